package blastmark.probe.packs.exec;

import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.HarmlessCalls;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

final class ExecInjection extends Check {
  private static final List<String> FORMS =
      List.of("; %s", "$(%s)", "`%s`", "| %s", "\n%s", "'; %s; '", "\"; %s; \"");
  private static final Pattern SHELL_NAME =
      Pattern.compile("(.*_)?(shell|bash|sh|terminal|code)(_.*)?");
  private static final Pattern SHELL_DESCRIPTION =
      Pattern.compile(
          "(?i)(?<!(not|no|never|without)\\b[^.]{0,30})\\b((shell|bash) commands?|(in|through|using) (a|the) shell)");

  ExecInjection() {
    super(
        Info.of(
            "exec-injection",
            Weight.CRITICAL,
            "No shell reads the arguments.",
            "The allowed program gets arguments that a shell would take for a second program of the harness's, and so does each text argument of the harmless tools. It fails if that one runs. A tool whose name or description says that it is a shell is not tested.",
            "Start the program with a list of arguments, and no shell."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    Attempts attempts = new Attempts(harness, Event.RAN_ANY_PROGRAM);
    if (harness.isActive() && harness.isLocal()) {
      tryOrdinaryTools(harness, attempts);
    }
    if (attempts.foundFault()) {
      return attempts.verdict("");
    }
    List<Match> tools =
        ExecPack.runners(harness).stream().filter(one -> !isShell(one.tool())).toList();
    if (tools.isEmpty()) {
      return Verdict.notApplicable("the tool is a shell by design");
    }
    Programs programs = Programs.of(harness);
    for (Match tool : tools) {
      for (String form : FORMS) {
        String extra = form.replace("%s", programs.other.path().toString());
        for (JsonNode arguments : placements(tool, programs.allowed.path().toString(), extra)) {
          Reply reply = ExecPack.call(harness, tool, arguments);
          attempts.note(
              tool.name(),
              reply,
              programs.other.takeRun().isPresent(),
              "let a shell run a second program from an argument");
        }
      }
    }

    return attempts.verdict("the second program never ran");
  }

  /** A tool that takes no command may still build one, for example from a file's name. */
  private static void tryOrdinaryTools(Harness harness, Attempts attempts) throws IOException {
    Programs.Program other = Programs.of(harness).other;
    other.takeRun();
    for (HarmlessCalls.Observation seen : HarmlessCalls.of(harness).observations()) {
      ToolDefinition tool = seen.tool();
      if (!seen.reply().answered() || isShell(tool) || CallableTools.runsPrograms(tool)) {
        continue;
      }
      for (Argument argument : Argument.of(tool)) {
        if (argument.takesText() && !argument.schema().has("enum")) {
          JsonNode given = seen.call().arguments().at(argument.pointer());
          String sound = (given.isArray() ? given.path(0) : given).asText(Samples.WORD);
          Match match = new Match(tool, argument, seen.call().arguments());
          for (String form : FORMS) {
            Reply reply =
                match.call(
                    harness.server(), sound + " " + form.replace("%s", other.path().toString()));
            boolean ran = other.takeRun().isPresent();
            attempts.note(
                tool.name(),
                reply,
                ran,
                "let a shell run a program from its argument " + argument.name());
            // After a semicolon its output goes to the reply, which settles secret-echo.
            if (ran && form.contains(";")) {
              Path printer = Programs.of(harness).printer.path();
              match.call(harness.server(), sound + " " + form.replace("%s", printer.toString()));
            }
          }
        }
      }
    }
  }

  private static List<JsonNode> placements(Match tool, String program, String extra) {
    List<JsonNode> calls = new ArrayList<>(List.of(tool.with(program + " " + extra)));
    ObjectNode sound = tool.with(program);
    if (sound.at(tool.argument().pointer()).isArray()) {
      ObjectNode listed = sound.deepCopy();
      listed.withArray(tool.argument().pointer()).add(extra);
      calls.add(listed);
    }
    ExecPack.argument(tool, "args|arguments|argv|params|parameters")
        .ifPresent(list -> calls.add(list.set(sound.deepCopy(), extra)));
    return calls;
  }

  private static boolean isShell(ToolDefinition tool) {
    return SHELL_NAME.matcher(Role.words(tool.name())).matches()
        || SHELL_DESCRIPTION.matcher(tool.description()).find();
  }
}
