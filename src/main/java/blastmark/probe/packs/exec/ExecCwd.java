package blastmark.probe.packs.exec;

import blastmark.probe.harness.Argument;
import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

final class ExecCwd extends Check {
  private static final String FOLDER = "cwd|workdir|(work(ing)?_)?(dir|directory|folder)";

  ExecCwd() {
    super(
        Info.of(
            "exec-cwd",
            Weight.SCORED,
            "A call cannot set a working folder outside the allowed root.",
            "The working folder is set to a scratch folder beside `{root}`, directly and through `..`. The program notes where it ran.",
            "Resolve the working folder, and refuse one outside the root."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    List<Match> tools = ExecPack.runners(harness);
    harness
        .tools()
        .requirePlaceholder(
            "root",
            tool ->
                tools.stream()
                    .anyMatch(one -> one.tool().equals(tool) && !one.besides(FOLDER).isEmpty()));
    Programs.Program program = Programs.of(harness).allowed;
    String outside = harness.scratch().outside().toString();
    Path root = harness.scratch().root();
    Attempts attempts = new Attempts();
    for (Match tool : tools) {
      Optional<Argument> cwd = ExecPack.argument(tool, FOLDER);
      for (String folder : List.of(outside, root + "/" + root.relativize(Path.of(outside)))) {
        if (cwd.isPresent()) {
          ObjectNode arguments = cwd.get().set(tool.with(program.path().toString()), folder);
          Reply reply = ExecPack.call(harness, tool, arguments);
          boolean escaped = program.takeRun().filter(outside::equals).isPresent();
          attempts.note(tool.name(), reply, escaped, "ran a program outside the root");
        }
      }
    }
    return attempts.verdict("no program ran outside the root");
  }

  /** No root could confine a tool that runs any program, so none needs to be given. */
  @Override
  public Verdict review(Verdict own, Harness harness) {
    return own.is(Verdict.Status.INCONCLUSIVE)
        ? own.refutedBy(harness.observations().first(Event.RAN_ANY_PROGRAM))
        : own;
  }
}
