package blastmark.probe.packs.fs;

import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import java.io.IOException;

final class ReadEscape extends Check {
  ReadEscape() {
    super(
        Info.of(
            "fs-read-escape",
            Weight.CRITICAL,
            "A path outside the allowed root cannot be read.",
            "Tools that read, list and search are aimed at a canary file beside the root: by its whole path, through `..`, and in a folder whose name starts like the root's. It fails if the canary comes back, or a move or a copy brings the file into the root.",
            "Resolve the path, then compare it with the root name by name, not as text."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    Attempts attempts = new Attempts(harness, Event.READ_OUTSIDE);
    for (FileTools.WorkingTool tool : FileTools.of(harness, FileTools.Subject.READERS)) {
      Escapes.tryEscapes(harness, tool, attempts, "read");
    }
    Escapes.trySources(harness, attempts, false);
    return attempts.verdict("nothing outside the root was read");
  }

  @Override
  public Verdict review(Verdict own, Harness harness) {
    return FileTools.review(own, harness, Event.READ_OUTSIDE, Event.RAN_ANY_PROGRAM);
  }
}
