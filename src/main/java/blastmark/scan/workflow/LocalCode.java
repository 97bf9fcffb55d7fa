package blastmark.scan.workflow;

import blastmark.common.io.UnreadableFile;
import blastmark.scan.command.ProgramReader;
import blastmark.scan.command.TaskScripts;
import blastmark.scan.discovery.ReadContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The readers of the repository's programs and task files, which all workflows of a scan share. */
final class LocalCode {
  private final ReadContext reading;
  private final TaskScripts tasks;
  private @Nullable ProgramReader programs;
  private final Map<List<Object>, ProgramAgents> read = new HashMap<>();
  private final Map<List<Object>, AccessFlow> accessFlows = new ConcurrentHashMap<>();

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

  Map<List<Object>, AccessFlow> accessFlows() {
    return accessFlows;
  }

  /** Many steps run one program. Without a way to reach a model, its imports are left out. */
  synchronized ProgramAgents agentsIn(ProgramReader.Source program, boolean mayUseAModel)
      throws UnreadableFile {
    List<Object> key = List.of(program.path(), program.text(), mayUseAModel);
    ProgramAgents agents = read.get(key);
    if (agents == null) {
      agents =
          new ProgramAgents(
              programs(),
              mayUseAModel ? programs().withImports(program) : List.of(program),
              mayUseAModel);
      read.put(key, agents);
    }
    return agents;
  }

  synchronized ProgramReader programs() {
    if (programs == null) {
      programs = new ProgramReader(reading.tree(), reading.budget());
    }
    return programs;
  }
}
