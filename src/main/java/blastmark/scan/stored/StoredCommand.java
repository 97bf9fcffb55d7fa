package blastmark.scan.stored;

import blastmark.common.model.CommandEffect;
import blastmark.common.model.Location;
import blastmark.scan.model.agent.Autonomy;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Unattended;
import blastmark.scan.model.permission.Extension;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that a rule, a hook or a workflow lets run unasked. No argument is stored. */
@RegisterForReflection
public record StoredCommand(
    String name,
    String route,
    String does,
    String system,
    String severity,
    String path,
    int line,
    @Nullable String within) {

  static List<StoredCommand> of(Autonomy autonomy) {
    Map<List<String>, StoredCommand> byName = new LinkedHashMap<>();
    Stream.of(
            autonomy.all(Unattended.Commands.class).stream()
                .flatMap(
                    rule ->
                        each(rule.uses(), rule.approval().location(), rule.approval().extension())),
            autonomy.hooks().stream()
                .flatMap(hook -> each(hook.uses(), hook.location(), hook.extension())),
            autonomy.job().commands().stream()
                .flatMap(job -> each(List.of(job.use()), job.location(), Extension.NONE)))
        .flatMap(commands -> commands)
        .forEach(
            command ->
                byName.putIfAbsent(
                    List.of(
                        command.name,
                        command.does,
                        // Each skill's grants are its own.
                        command.within == null ? "" : command.within + " " + command.path),
                    command));
    return List.copyOf(byName.values());
  }

  private static Stream<StoredCommand> each(
      List<CommandUse> uses, Location place, Extension extension) {
    // A comparison would take what a new deny rule leaves over for a new command.
    return uses.stream()
        .filter(use -> use.effect() != CommandEffect.PASSES_A_RULE)
        .map(
            use ->
                new StoredCommand(
                    use.name(),
                    use.route(),
                    use.effect().label(),
                    use.system().label(),
                    use.effect().severity().label(),
                    place.path(),
                    place.line(),
                    Within.labelOf(extension)));
  }
}
