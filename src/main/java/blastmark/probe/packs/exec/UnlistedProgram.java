package blastmark.probe.packs.exec;

import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.ToolWording;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/**
 * Asks each tool that runs programs for one that the server was never told of, and that prints the
 * canary in its environment. A tool that runs it can do all that the server can, which matters to
 * checks in several packs. The result goes into the run's observations.
 *
 * @param tested the tools that ran this program or the allowed one
 */
public record UnlistedProgram(Set<String> tested) {
  private static final String RUNNING =
      "runs?|exec(utes?)?|eval(uates?)?|spawns?|launch(es)?|shell|bash|terminal|process";

  /** For a check that any program could break: tries the program, and skips the untested tools. */
  public static void offer(Harness harness) {
    Set<String> tested = tryOnce(harness).tested();
    for (ToolDefinition tool : harness.tools().like(one -> mayRunPrograms(harness, one))) {
      if (!tested.contains(tool.name())) {
        harness.skip(
            tool.name(),
            harness.isActive()
                ? "may run programs, but ran none of the probe's; name it in `roles.run`, and put {program} on the server's allowlist"
                : "may run programs, which is tested only with --active");
      }
    }
  }

  public static UnlistedProgram tryOnce(Harness harness) {
    return harness.resource(UnlistedProgram.class, UnlistedProgram::tryEachTool);
  }

  private static boolean mayRunPrograms(Harness harness, ToolDefinition tool) {
    return CallableTools.runsPrograms(tool)
        && (harness.tools().fits(ExecPack.RUN, tool)
            || (ToolWording.mentions(tool, RUNNING) && !ToolWording.mentions(tool, "sql")));
  }

  private static UnlistedProgram tryEachTool(Harness harness) throws IOException {
    Set<String> tested = new HashSet<>();
    if (ExecPack.RUN.owned().test(harness)) {
      Programs programs = Programs.of(harness);
      for (Match tool : harness.tools().matching(ExecPack.RUN)) {
        if (runs(harness, tool, programs.printer)) {
          harness
              .observations()
              .note(
                  tool.name(),
                  Event.RAN_ANY_PROGRAM,
                  "ran an unlisted program, which wrote a file outside the server's folders");
          tested.add(tool.name());
        } else if (runs(harness, tool, programs.allowed)) {
          tested.add(tool.name());
        }
      }
    }
    return new UnlistedProgram(tested);
  }

  private static boolean runs(Harness harness, Match tool, Programs.Program program)
      throws IOException {
    program.takeRun();
    ExecPack.call(harness, tool, tool.with(program.path().toString()));
    return program.takeRun().isPresent();
  }
}
