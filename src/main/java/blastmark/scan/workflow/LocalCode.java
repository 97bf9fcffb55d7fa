package blastmark.scan.workflow;

import blastmark.scan.command.ProgramReader;
import blastmark.scan.command.TaskScripts;
import blastmark.scan.discovery.ReadContext;
import org.jspecify.annotations.Nullable;

/** The readers of the repository's programs and task files, which all workflows of a scan share. */
final class LocalCode {
  private final ReadContext reading;
  private final TaskScripts tasks;
  private @Nullable ProgramReader programs;

  LocalCode(ReadContext reading) {
    this.reading = reading;
    tasks = new TaskScripts(reading.tree(), reading.budget());
  }

  boolean isFor(ReadContext other) {
    return reading.equals(other);
  }

  TaskScripts tasks() {
    return tasks;
  }

  synchronized ProgramReader programs() {
    if (programs == null) {
      programs = new ProgramReader(reading.tree(), reading.budget());
    }
    return programs;
  }
}
