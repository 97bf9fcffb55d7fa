package blastmark.scan.client;

import java.util.List;

/** Cline. It compares tool names letter for letter, so a star approves nothing. */
final class Cline extends AgentClient {
  private static final List<String> EVENTS =
      List.of(
          "TaskStart",
          "TaskResume",
          "TaskCancel",
          "TaskComplete",
          "TaskError",
          "PreToolUse",
          "PostToolUse",
          "UserPromptSubmit",
          "PreCompact",
          "Notification",
          "SessionShutdown");

  Cline() {
    super(
        "cline",
        "Cline",
        ClientFile.named("cline_mcp_settings.json")
            .orUsers("~/.cline/data/settings/cline_mcp_settings.json")
            .orInApplicationData(
                "Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json")
            .withServers(DisabledKeys.SERVERS)
            .withSettings(new ServerApprovals("autoApprove", false)),
        ScriptHook.in(
                List.of(".clinerules/hooks", ".cline/hooks"),
                List.of(
                    "", ".sh", ".bash", ".zsh", ".ps1", ".py", ".js", ".mjs", ".cjs", ".ts", ".mts",
                    ".cts"))
            .orUsers("~/Documents/Cline/Hooks/*", "~/.cline/hooks/*")
            .withSettings(new ScriptHook("hook", EVENTS)),
        ScriptHook.modules("plugin", ".cline/plugins"));
  }
}
