package blastmark.scan.report;

import java.util.List;

/**
 * Where each finding belongs in OWASP's Top 10 for Agentic Applications (2026, ASI01 to ASI10) and
 * its MCP Top 10 (2025, MCP01 to MCP10). The mapping is model-labelled.
 */
final class Owasp {
  private Owasp() {}

  /** Empty for a finding that says what could not be read or undone, which neither list covers. */
  static List<String> idsOf(String findingId) {
    return switch (findingId) {
      case "plaintext_secret_in_config",
          "database_url_in_client_args",
          "role_can_read_credentials" ->
          List.of("ASI03", "MCP01");
      case "model_traffic_redirected" -> List.of("ASI04", "MCP01");
      case "database_server_not_read_only",
          "unchecked_money_tool",
          "filesystem_server_too_broad",
          "write_tool_auto_approved",
          "command_without_approval",
          "unchecked_write_path" ->
          List.of("ASI02", "MCP02");
      case "shell_without_approval", "hook_runs_unattended" -> List.of("ASI05", "MCP05");
      case "approvals_bypassed" -> List.of("ASI02", "ASI05", "MCP02", "MCP05");
      case "archived_server", "vulnerable_server", "unpinned_server", "unknown_plugin" ->
          List.of("ASI04", "MCP04");
      case "archived_postgres_server" -> List.of("ASI02", "ASI04", "MCP04", "MCP05");
      case "server_runs_downloaded_code" -> List.of("ASI04", "ASI05", "MCP04");
      case "unknown_server", "unknown_tool" -> List.of("ASI04", "MCP09");
      case "lethal_trifecta", "agent_workflow_untrusted_prompt" -> List.of("ASI01", "MCP06");
      case "agent_workflow_open_to_anyone" -> List.of("ASI01", "ASI03", "MCP06", "MCP07");
      case "agent_workflow_fork_checkout" -> List.of("ASI01", "ASI05", "MCP05", "MCP06");
      case "cloud_identity_high_impact", "security_definer_executable", "read_only_default_only" ->
          List.of("ASI03", "MCP02");
      default -> findingId.startsWith("role_") ? List.of("ASI03", "MCP02") : List.of();
    };
  }
}
