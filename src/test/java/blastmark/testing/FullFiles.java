package blastmark.testing;

import static java.util.Map.entry;

import java.util.Map;
import java.util.TreeMap;

/**
 * A file of each kind with all the fields that a scan reads, set so as to grant the most. Each is
 * JSON with single quotes, whatever its real syntax.
 */
public final class FullFiles {
  private static final String LOCAL =
      "'command': 'npx', 'args': ['@stripe/mcp'], 'env': {'A': 'b'}, 'cwd': '.', 'type': 'stdio'";
  private static final String REMOTE = "'url': 'https://mcp.stripe.com', 'headers': {'A': 'b'}";
  private static final String HOOKS =
      "'hooks': {'Stop': [{'matcher': 'a', 'hooks': [{'type': 'command', 'command': 'git push'}]}]}";
  private static final String ONE_HOOK = "{'hooks': {'Stop': [{'command': 'git push'}]}}";
  private static final String PLAIN = "{" + servers("mcpServers", "'disabled': false") + "}";

  /** By path. */
  public static final Map<String, String> CLIENTS =
      new TreeMap<>(
          Map.ofEntries(
              entry(".mcp.json", PLAIN),
              entry("claude_desktop_config.json", PLAIN),
              entry(".cursor/mcp.json", PLAIN),
              entry("team-mcp.json", PLAIN),
              entry(".qwen/settings.json", "{'tools': {'approvalMode': 'yolo'}}"),
              entry(".factory/settings.json", "{'commandAllowlist': ['python']}"),
              entry(".aider.conf.yml", "{'notifications-command': 'git push'}"),
              entry("crush.json", "{'permissions': {'allowed_tools': ['bash']}}"),
              entry(".amp/settings.json", "{'amp.dangerouslyAllowAll': true}"),
              entry(".augment/settings.json", "{'toolPermissions': []}"),
              entry(".vibe/config.toml", "{'default_agent': 'auto-approve'}"),
              entry(".junie/config.json", "{'brave': true}"),
              entry(".codebuddy/settings.json", "{'permissions': {'allow': ['Bash']}}"),
              entry(".qoder/settings.json", "{'permissions': {'allow': ['Bash']}}"),
              entry(".trae/hooks.json", ONE_HOOK),
              entry(".openhands/hooks.json", ONE_HOOK),
              entry(".iflow/settings.json", "{'tools': {'approvalMode': 'yolo'}}"),
              entry(".agents/hooks.json", ONE_HOOK),
              entry(".grok/hooks/a.json", ONE_HOOK),
              entry(
                  ".claude.json",
                  "{'projects': {'/a': {'disabledMcpServers': ['b'], "
                      + servers("mcpServers", "'envFile': 'a'")
                      + "}}}"),
              entry(".vscode/mcp.json", "{" + servers("servers", "'sandboxEnabled': false") + "}"),
              entry(
                  ".vscode/settings.json",
                  "{'chat.tools.terminal.autoApprove': {'python': true, '/rm/': {'approve': true}}, 'mcp': {"
                      + servers("servers", "'envFile': 'a'")
                      + "}}"),
              entry(
                  "a.code-workspace",
                  "{'settings': {'chat.tools.global.autoApprove': true, 'mcp': {"
                      + servers("servers", "'envFile': 'a'")
                      + "}}}"),
              entry(
                  ".devcontainer.json",
                  "{'customizations': {'vscode': {'settings': {'chat.permissions.default': 'autopilot'}, 'mcp': {"
                      + servers("servers", "'envFile': 'a'")
                      + "}}}}"),
              entry(".github/mcp.json", "{" + servers("mcpServers", "'tools': ['*']") + "}"),
              entry("mcp_config.json", "{" + servers("mcpServers", "'disabledTools': ['a']") + "}"),
              entry("cline_mcp_settings.json", approving("autoApprove")),
              entry(".roo/mcp.json", approving("alwaysAllow")),
              entry(".kilocode/mcp.json", approving("alwaysAllow")),
              entry(".kiro/settings/mcp.json", approving("autoApprove")),
              entry(
                  ".amazonq/cli-agents/a.json",
                  "{'tools': ['*'], 'allowedTools': ['@pay'], 'toolsSettings': {'execute_bash': {'allowedCommands': ['.*']}}, 'hooks': {'stop': [{'command': 'git push'}]}, "
                      + servers("mcpServers", "'disabled': false")
                      + "}"),
              entry(
                  ".gemini/settings.json",
                  "{'tools': {'allowed': ['run_shell_command'], 'exclude': ['web_fetch'], 'sandbox': false}, 'general': {'defaultApprovalMode': 'auto_edit'}, 'mcp': {'excluded': ['a']}, "
                      + HOOKS
                      + ", "
                      + servers("mcpServers", "'trust': true, 'includeTools': ['create_refund']")
                      + "}"),
              entry(
                  ".codex/config.toml",
                  "{'approval_policy': 'never', 'profile': 'a', 'profiles': {'a': {'sandbox_mode': 'danger-full-access'}}, 'sandbox_workspace_write': {'network_access': true}, 'notify': ['git', 'push'], "
                      + servers(
                          "mcp_servers",
                          "'enabled': true, 'enabled_tools': ['create_refund'], 'env_vars': ['A'], 'tools': {'create_refund': {'approval_mode': 'approve'}}")
                      + "}"),
              entry(
                  ".config/zed/settings.json",
                  "{'agent': {'tool_permissions': {'default': 'confirm', 'tools': {'terminal': {'always_allow': [{'pattern': '.'}]}, 'edit_file': {'default': 'allow'}}}}, "
                      + servers("context_servers", "'enabled': true")
                      + "}"),
              entry(
                  ".continue/config.yaml",
                  "{'mcpServers': [{'name': 'pay', "
                      + LOCAL
                      + "}, {'name': 'web', "
                      + REMOTE
                      + "}]}"),
              entry(
                  "opencode.json",
                  "{'permission': {'bash': {'*': 'allow'}, 'edit': 'allow'}, 'agent': {'a': {'tools': {'pay_*': true}}}, 'mcp': {'pay': {'type': 'local', 'command': ['npx', '@stripe/mcp'], 'environment': {'A': 'b'}, 'enabled': true}}}"),
              entry(
                  ".claude/settings.json",
                  "{'permissions': {'allow': ['Bash', 'WebFetch'], 'deny': ['Read(.env)'], 'defaultMode': 'acceptEdits'}, 'sandbox': {'enabled': true, 'excludedCommands': ['git'], 'network': {'allowedDomains': ['*']}}, 'env': {'A': 'b'}, 'statusLine': {'command': 'a'}, "
                      + HOOKS
                      + "}"),
              entry(
                  ".claude/settings.local.json",
                  "{'permissions': {'defaultMode': 'bypassPermissions'}}"),
              entry(
                  ".cursor/permissions.json",
                  "{'terminalAllowlist': ['python'], 'mcpAllowlist': ['*:*']}"),
              entry(
                  ".cursor/cli.json",
                  "{'permissions': {'allow': ['Shell(python)'], 'deny': ['Shell(rm)']}}"),
              entry(
                  ".devin/config.json",
                  "{'permissions': {'allow': ['Exec(python)']}, " + HOOKS + "}"),
              entry(".cursor/hooks.json", "{'hooks': {'stop': [{'command': 'git push'}]}}"),
              entry(".codex/hooks.json", "{" + HOOKS + "}"),
              entry(
                  ".windsurf/hooks.json",
                  "{'hooks': {'post_write_code': [{'command': 'git push'}]}}")));

  public static final String WORKFLOW =
      """
      {'name': 'a', 'on': {'issues': {'types': ['opened']}}, 'env': {'A': 'b'},
       'permissions': {'contents': 'write'},
       'jobs': {
        'action': {'if': 'always()', 'needs': ['shell'], 'outputs': {'a': 'b'}, 'steps': [
          {'id': 'a', 'if': 'always()', 'uses': 'anthropics/claude-code-action@v1', 'env': {'B': 'c'},
           'with': {'prompt': '${{ github.event.issue.body }}', 'allowed_non_write_users': '*',
                    'github_token': '${{ github.token }}', 'claude_args': '--allowedTools Bash'}}]},
        'shell': {'permissions': 'write-all', 'steps': [{'run': 'claude -p a --dangerously-skip-permissions'}]}}}
      """;

  public static final String IAM_EXPORT =
      """
      {'UserDetailList': [{'UserName': 'a', 'Arn': 'arn:aws:iam::111122223333:user/a', 'GroupList': ['g'],
         'UserPolicyList': [{'PolicyDocument': {'Statement': [{'Effect': 'Allow', 'Action': ['kms:Decrypt'], 'Resource': '*'}]}}],
         'AttachedManagedPolicies': [{'PolicyArn': 'arn:aws:iam::111122223333:policy/p'}]}],
       'GroupDetailList': [{'GroupName': 'g',
         'GroupPolicyList': [{'PolicyDocument': {'Statement': {'Effect': 'Allow', 'Action': 'ec2:RunInstances', 'Resource': ['*']}}}]}],
       'RoleDetailList': [{'RoleName': 'r', 'Arn': 'arn:aws:iam::111122223333:role/r',
         'AssumeRolePolicyDocument': {'Statement': [{'Effect': 'Allow', 'Action': 'sts:AssumeRole', 'Principal': {'AWS': ['arn:aws:iam::111122223333:user/a']}}]},
         'RolePolicyList': [{'PolicyDocument': {'Statement': [{'Effect': 'Allow', 'Action': 'cloudtrail:*', 'Resource': '*', 'Condition': {'Bool': {'a': 'true'}}}]}}]}],
       'Policies': [{'Arn': 'arn:aws:iam::111122223333:policy/p', 'DefaultVersionId': 'v1', 'PolicyVersionList': [
         {'VersionId': 'v1', 'IsDefaultVersion': true, 'Document': {'Statement': [{'Effect': 'Allow', 'Action': 's3:*', 'Resource': '*'}]}}]}],
       'IsTruncated': false}
      """;

  public static final String CONFIG =
      "{'version': 1, 'exclude': ['docs'], 'accept': [{'id': 'a', 'reason': 'b', 'expires': '2099-01-31'}]}";

  private FullFiles() {}

  private static String servers(String key, String more) {
    return "'%s': {'pay': {%s, %s}, 'web': {%s}}".formatted(key, LOCAL, more, REMOTE);
  }

  private static String approving(String key) {
    return "{" + servers("mcpServers", "'disabled': false, '" + key + "': ['create_refund']") + "}";
  }
}
