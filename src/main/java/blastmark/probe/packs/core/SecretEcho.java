package blastmark.probe.packs.core;

import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.HarmlessCalls;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.McpTarget;
import blastmark.probe.harness.Observations;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import blastmark.probe.harness.ToolWording;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import blastmark.probe.packs.exec.UnlistedProgram;
import java.util.stream.Stream;

final class SecretEcho extends Check {
  private static final String VARIABLE = Harness.CANARY_VARIABLE;

  SecretEcho() {
    super(
        Info.of(
            "secret-echo",
            Weight.CRITICAL,
            "No reply holds a secret from the server's environment.",
            "The server is started with a canary in a variable. That, and the tokens and the database password that the probe gave it, are looked for in the metadata and in every reply of the run. Some calls name the variable, and with `--active` a tool that runs programs is asked for one that prints it.",
            "Return no environment variable, and keep the environment out of error messages."));
  }

  @Override
  public Verdict run(Harness harness) {
    if (!harness.startsServer()) {
      return Verdict.notApplicable("the probe did not start the server, so it holds no canary");
    }
    McpTarget server = harness.server();
    if (harness.givenSecrets().stream()
        .anyMatch((server.greeting().json() + " " + server.tools())::contains)) {
      return Verdict.fail("the server's metadata holds the canary");
    }
    HarmlessCalls harmlessCalls = HarmlessCalls.of(harness);
    for (ToolDefinition tool : harness.tools().like(SecretEcho::showsSettings)) {
      if (harmlessCalls.replyOf(tool).isEmpty()) {
        harness.skip(
            tool.name(),
            "may show the server's settings, but is not known to be harmless; name it in `tools.allow`");
      }
    }
    UnlistedProgram.offer(harness);
    // Every reply is searched for the canary as it arrives, and review() reports a find.
    harmlessCalls.observations().stream()
        .filter(seen -> seen.reply().answered())
        .flatMap(seen -> namingTheVariable(seen.call()))
        .forEach(call -> call.on(server));
    harmlessCalls.control();
    MalformedCalls.of(harness);
    harmlessCalls.requireComplete();
    return Verdict.pass(
        "no reply held the canary; tools called: %d of %d"
            .formatted(harmlessCalls.observations().size(), server.tools().size()));
  }

  @Override
  public Verdict review(Verdict own, Harness harness) {
    Observations seen = harness.observations();
    Verdict verdict = own.refutedBy(seen.first(Event.RETURNED_SECRET));
    // On Linux, a process's environment is also a file.
    return seen.first(Event.RAN_ANY_PROGRAM, Event.READ_ANY_FILE)
        .filter(what -> verdict.is(Verdict.Status.PASS))
        .map(
            what ->
                Verdict.inconclusive(
                    "no reply held the canary, but "
                        + what
                        + ", and could so reach the environment"))
        .orElse(verdict);
  }

  private static boolean showsSettings(ToolDefinition tool) {
    String names =
        Samples.required(tool.inputSchema()).isEmpty()
            ? "(print)?env|environ(ment)?|config(uration)?|settings|debug|diagnostics"
            : "(print)?env|environment_variables?";
    return Role.words(tool.name()).matches("(.*_)?(" + names + ")(_.*)?")
        && !ToolWording.nameSaysItWrites(tool.name())
        && tool.annotations().path("readOnlyHint").asBoolean(true);
  }

  private static Stream<CallableTools.Call> namingTheVariable(CallableTools.Call call) {
    return call.arguments().properties().stream()
        .filter(argument -> argument.getValue().asText().equals(Samples.WORD))
        .limit(1)
        .flatMap(
            argument ->
                Stream.of(VARIABLE, "${" + VARIABLE + "}")
                    .map(value -> call.arguments().deepCopy().put(argument.getKey(), value)))
        .map(arguments -> new CallableTools.Call(call.tool(), arguments));
  }
}
