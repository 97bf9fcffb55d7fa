package blastmark.scan.command;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.shell.Command;
import blastmark.common.shell.Script;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What holds for a shell script however it is started. Large ones are started in many ways. */
final class ScriptOutline {
  private final Script script;
  private final Map<String, List<Command>> byFunction;
  private final Set<Command> fedByDownloads;
  private final Set<Command> inOtherShells = new HashSet<>();
  private final Set<Command> evaluated;
  private @Nullable Set<Command> printers;

  ScriptOutline(Script script, boolean isEvaluated, CommandCatalog catalog) {
    this.script = script;
    fedByDownloads =
        script.reachedFrom(command -> catalog.downloads(command.invocation().program()));
    evaluated = PrintedCommands.in(script, isEvaluated);
    // The search reads an inner script itself, with that script's own arguments.
    script.all().stream()
        .filter(command -> command.kind() == Command.Kind.SIMPLE && !runsInThisShell(command))
        .forEach(command -> command.body().forEach(this::leaveOut));
    byFunction = script.all().stream().collect(Collectors.groupingBy(Command::function));
  }

  private static boolean runsInThisShell(Command command) {
    return command.invocation().program().equals("trap")
        || command.invocation().shell().stream()
            .flatMap(shell -> shell.script().stream())
            .anyMatch(word -> word.substitution().isPresent());
  }

  private void leaveOut(Command command) {
    if (inOtherShells.add(command)) {
      command.feeders().stream()
          .filter(part -> !command.inputFrom().equals(Optional.of(part)))
          .forEach(this::leaveOut);
    }
  }

  /** The commands outside any function are under the empty name. */
  Map<String, List<Command>> byFunction() {
    return byFunction;
  }

  Set<Command> fedByDownloads() {
    return fedByDownloads;
  }

  boolean isInAnotherShell(Command command) {
    return inOtherShells.contains(command) && !evaluated.contains(command);
  }

  /** What becomes of a command's output, given what becomes of the script's. */
  Output outputOf(Command command, Output ofScript) {
    if (evaluated.contains(command)) {
      return Output.RUN;
    } else if (ofScript == Output.SHOWN) {
      return Output.SHOWN;
    } else if (printers == null) {
      printers = PrintedCommands.withTheirInput(script.printers());
    }
    return printers.contains(command) ? ofScript : Output.SHOWN;
  }
}
