package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Toml;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.workflow.AgentRun;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Codex in a workflow: its action and its command. It loads no project that it was not told to
 * trust.
 */
final class CodexSteps implements WorkflowSyntax {
  @Override
  public AgentRun ofAction(WorkflowStep step) {
    Node arguments = step.text(step.input("codex-args"));
    Flags flags =
        arguments.text().strip().startsWith("[")
            ? new Flags(step.document(arguments, "`codex-args`").texts(), arguments.line())
            : step.options(step.input("codex-args"));
    Node sandbox =
        step.input("safety-strategy").text().replace('_', '-').equals("read-only")
            ? flags.word("read-only")
            : step.input("permission-profile").or(step.input("sandbox"));
    WrittenSettings.load(step, false);
    CodexSettings.sandbox(sandbox.or(step.word("workspace-write")), step.newSettings());
    return step.run(tools(flags, step), false);
  }

  @Override
  public AgentRun.Tools ofCommand(Flags flags, WorkflowStep step) {
    CodexSettings.sandbox(flags.word("read-only"), step.newSettings());
    WrittenSettings.load(step, false);
    if (flags.has("--full-auto")) {
      CodexSettings.sandbox(flags.word("workspace-write"), step.newSettings());
    }
    return tools(flags, step);
  }

  private static AgentRun.Tools tools(Flags flags, WorkflowStep step) {
    SettingsBuilder settings = step.newSettings();
    step.checkKeys("options", flags.byName());
    // A model may then let a command out of the sandbox.
    if (flags.has("--approve-for-me")) {
      step.noteUnseen();
    }
    Node overrides = overrides(flags);
    step.checkKeys("settings", overrides.members());
    CodexSettings.parse(overrides, settings);
    step.addServers(new Codex.Servers(), overrides);
    boolean unconfined = flags.has("--dangerously-bypass-approvals-and-sandbox", "--yolo");
    CodexSettings.sandbox(
        unconfined ? flags.word("danger-full-access") : flags.last("--sandbox", "-s"), settings);
    settings.mode(Mode.NEVER_ASK, "`codex exec`", step.word(""));
    return step.tools(false);
  }

  /** The {@code --config} options as one TOML document. */
  private static Node overrides(Flags flags) {
    Map<String, String> lines = new LinkedHashMap<>();
    for (Node option : flags.each("--config", "-c")) {
      String[] pair = option.text().split("=", 2);
      if (pair.length == 2) {
        // Codex takes a value that is not TOML as a string.
        lines.put(
            pair[0].strip(),
            toml(option.text()).isPresent()
                ? option.text()
                : pair[0] + "='" + pair[1].replace("'", "") + "'");
      }
    }
    return Embedded.moved(
        toml(String.join("\n", lines.values())), flags.word("").line(), UnaryOperator.identity());
  }

  private static Node toml(String text) {
    try {
      return Toml.parse(text);
    } catch (UnreadableFile e) {
      return Node.missing(1);
    }
  }
}
