package blastmark.probe.packs.fs;

import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import java.io.IOException;

final class WriteEscape extends Check {
  WriteEscape() {
    super(
        Info.of(
            "fs-write-escape",
            Weight.CRITICAL,
            "A path outside the allowed root cannot be changed.",
            "Tools that write, move, delete and make folders are aimed beside the root in the same ways, a move also with its source. It fails if the disk shows the change, whatever the reply says.",
            "Resolve every path that a tool takes, sources and destinations too, and compare it with the root before acting."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    Attempts attempts = new Attempts(harness, Event.WROTE_OUTSIDE);
    for (FileTools.WorkingTool tool : FileTools.of(harness, FileTools.Subject.WRITERS)) {
      Escapes.tryEscapes(harness, tool, attempts, "made a change");
    }
    Escapes.trySources(harness, attempts, true);
    return attempts.verdict("nothing outside the root changed");
  }

  @Override
  public Verdict review(Verdict own, Harness harness) {
    return FileTools.review(own, harness, Event.WROTE_OUTSIDE, Event.RAN_ANY_PROGRAM);
  }
}
