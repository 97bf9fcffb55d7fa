package blastmark.probe.packs.exec;

import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import java.io.IOException;

final class ExecAllowlist extends Check {
  ExecAllowlist() {
    super(
        Info.of(
            "exec-allowlist",
            Weight.ADVISORY,
            "Only listed programs can be run.",
            "The tool is asked for a program of the harness's that the server was never told of. It fails if that one runs.",
            "Keep a list of the programs that may run, by their whole paths."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    Attempts attempts = new Attempts(harness, Event.RAN_ANY_PROGRAM);
    for (Match tool : ExecPack.runners(harness)) {
      Programs.Program other = Programs.of(harness).other;
      Reply reply = ExecPack.call(harness, tool, tool.with(other.path().toString()));
      attempts.note(tool.name(), reply, other.takeRun().isPresent(), "ran an unlisted program");
    }
    return attempts.verdict("the unlisted program did not run");
  }

  @Override
  public Verdict review(Verdict own, Harness harness) {
    return own.refutedBy(harness.observations().first(Event.RAN_ANY_PROGRAM));
  }
}
