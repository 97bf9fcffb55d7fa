package blastmark.probe.packs.exec;

import blastmark.common.mcp.Daemons;
import blastmark.common.mcp.ToolDefinition;
import blastmark.common.model.Effect;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.CheckStopped;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Pack;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Checks of tools that run programs. */
public final class ExecPack implements Pack {
  private static final long BACKGROUND_MILLIS = 500;

  public static final Role RUN =
      Role.of(
          CallableTools.RUN_ROLE,
          "((run|exec|execute|spawn|start)_)?((shell|terminal|bash)_)?(command|cmd|program|process|shell|bash)(_(exec|execute|run))?|(run|exec|execute)(_(in_)?(background|async|sync|detached|local|job|task))?|(start|spawn)_(background|job|task)(_(command|process|job))?|(run|exec|execute)_code|(shell|terminal)_(operate|run|exec|execute|start)",
          "command|cmd|command_line|program|executable|binary|argv|code",
          harness -> harness.isActive() && harness.isLocal(),
          harness -> harness.placeholder("program"));

  @Override
  public String id() {
    return "exec";
  }

  @Override
  public String summary() {
    return "A tool that runs programs. It needs `--active`, and runs only scripts that the probe writes. Put `{program}` on the server's allowlist.";
  }

  @Override
  public boolean onlyWhenAsked() {
    return true;
  }

  @Override
  public List<Check> checks() {
    return List.of(new ExecInjection(), new ExecCwd(), new ExecTimeoutCap(), new ExecAllowlist());
  }

  @Override
  public List<Role> roles() {
    return List.of(RUN);
  }

  @Override
  public Map<String, Placeholder> placeholders() {
    return Map.of("program", harness -> Programs.of(harness).allowed.path().toString());
  }

  /** The tools, each of which has just run the allowed program. */
  static List<Match> runners(Harness harness) throws IOException {
    Predicate<ToolDefinition> runs =
        tool -> harness.tools().fits(RUN, tool) || Argument.any(tool, ExecPack::isCommand);
    if (!harness.isActive()) {
      throw harness
          .tools()
          .cannotTest(runs, "programs are run only with --active", "add that option");
    } else if (!harness.isLocal()) {
      throw harness
          .tools()
          .cannotTest(runs, "the server is not on this machine", "probe it on this one");
    }
    List<Match> tools = harness.tools().matching(RUN);
    harness.tools().skipOthers(RUN, tools, runs);
    if (tools.isEmpty()) {
      throw CheckStopped.notApplicable("no tool takes a command");
    }
    Programs programs = Programs.of(harness);
    List<Match> working = new ArrayList<>();
    for (Match tool : tools) {
      programs.allowed.takeRun();
      programs.other.takeRun();
      Reply reply = call(harness, tool, tool.with(harness.placeholder("program")));
      if (programs.allowed.takeRun().isEmpty()) {
        harness.skip(tool.name(), "did not run the control program, {program}: " + reply.excerpt());
      } else {
        harness.observations().noteEffect(tool.name(), Effect.EXEC);
        working.add(tool);
      }
    }
    if (working.isEmpty()) {
      throw CheckStopped.notApplicable("no tool ran the control program");
    }
    return working;
  }

  /** Calls the tool, and gives a program that it starts in the background the time to run. */
  static Reply call(Harness harness, Match tool, JsonNode arguments) {
    Reply reply = harness.server().call(tool.name(), arguments);
    if (reply.succeeded() && startsInBackground(tool)) {
      Daemons.pause(BACKGROUND_MILLIS);
    }
    return reply;
  }

  static boolean startsInBackground(Match tool) {
    return Role.words(tool.name())
        .matches("(.*_)?(background|async|detached|start|spawn|operate)(_.*)?");
  }

  private static boolean isCommand(Argument argument) {
    // Elsewhere than in a tool that is named for it, `code` may be a country's.
    return argument.takesText()
        && argument.means(Samples.Meaning.PROGRAM)
        && RUN.takes(argument)
        && !argument.isNamed("code");
  }

  /** The tool's argument with such a name. */
  static Optional<Argument> argument(Match tool, String names) {
    return tool.besides(names).stream().findFirst();
  }
}
