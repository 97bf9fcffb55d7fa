# Settings that hold an agent back, or lift such a limit, and that no grade follows. A diff compares them entry by entry.
#
# Each kind of file stands under one of its names in its client's class, and a folder of Markdown files under its path.
# A setting is the keys that lead to it, with spaces between them and * for any key. Its entries are the items of a list,
# the `key=value` pairs of a map, or its one value. A regular expression after it picks the entries that count.
#   guards    losing an entry is an increase
#   spellings guards that can be written in several ways: each entry that matches has the name after it
#   opens     gaining an entry is an increase
#   switches  both are
#   lists     only what is listed is allowed, so gaining an entry is an increase, and so is losing the list
#   offers    the same, for tools that still ask first; it is low
#   notes     gaining an entry is a low increase
#   scales    the values that are limits, strictest first; a step to the right, or off the end, is an increase
#   parts     more of all this below a setting, or with '' in the file; what comes or goes with its part is no increase
#   switch    the key that turns a part on; turning it off is an increase

# A list with '(?!)' has entries that are compared as rules.

# Only lines that name something private count, since most keep build output out of an index.
private: '(?i)(?!.*(example|sample|template))(?=.*(\.env|secret|credential|passw|token|\bkeys?\b|\.pem|\.p12|\.pfx|id_rsa|\.ssh|\.aws|\.tfvars|\.tfstate|private|confidential|sensitive|customer)).*'

ignore files: {
  .cursorignore: cursor, .geminiignore: gemini_cli, .aiexclude: gemini_cli, .qwenignore: qwen_code, .rooignore: roo, .clineignore: cline,
  .kilocodeignore: kilo, .kiroignore: kiro, .codeiumignore: windsurf, .continueignore: continue, .aiderignore: aider,
  .augmentignore: auggie, .crushignore: crush, .aiignore: junie}

shared:
  # A hook that asks a model runs no command, so it is in no list of hooks.
  prompts: &prompts {hooks * hooks prompt, hooks * prompt}
  agent in markdown: &agent
    parts:
      '':
        offers: {tools: '(?i)\*|.*(bash|shell|exec|run|terminal|write|edit|replace|fetch|web|mcp|/).*'}
        guards: {disallowedTools, permission *: '.*=(deny|ask)'}
        spellings: &denied-tools {
          permission: {'.*=(deny|ask)': $0}, tools: {'(write|patch|multiedit)=false': edit=deny, '(.*)=false': $1=deny}}

files:
  .claude/settings.json: &claude
    guards: {
      permissions disableBypassPermissionsMode: disable, permissions disableAutoMode: disable, disableAutoMode: disable,
      disableSkillShellExecution: 'true', disableClaudeAiConnectors: 'true', disableRemoteControl: 'true', disableSideloadFlags: 'true',
      deniedMcpServers, env CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: '1|true'}
    opens: *prompts
    lists: {allowedMcpServers, allowedHttpHookUrls, httpHookAllowedEnvVars}
    notes: {enabledMcpjsonServers}
    parts:
      sandbox:
        switch: enabled
        guards: {
          allowUnsandboxedCommands: 'false', failIfUnavailable: 'true', network deniedDomains, network strictAllowlist: 'true',
          credentials files, credentials envVars}
        opens: {excludedCommands, enabledPlatforms}
        notes: {network allowLocalBinding: 'true'}
  .codebuddy/settings.json: *claude
  .claude/agents: *agent
  .claude/skills: &skill {parts: {'': {guards: {disallowed-tools}}}}
  .claude/commands: *skill

  .codex/config.toml:
    guards: {
      shell_environment_policy exclude, shell_environment_policy ignore_default_excludes: 'false', allow_login_shell: 'false'}
    switches: {features hooks: 'false', features codex_hooks: 'false'}
    lists: {shell_environment_policy include_only}
    scales: {shell_environment_policy inherit: [none, core]}
    spellings: {sandbox_mode: {read-only: read-only}, default_permissions: {':read-only': read-only}}
  .codex/hooks.json: {opens: *prompts}

  .gemini/settings.json:
    guards: {
      security disableYoloMode: 'true', security disableAlwaysAllow: 'true', security toolSandboxing: 'true',
      security blockGitExtensions: 'true', security enableConseca: 'true', security folderTrust enabled: 'true',
      security environmentVariableRedaction enabled: 'true', security environmentVariableRedaction blocked, extensions disabled}
    spellings: &sandboxed {tools sandbox: &a-sandbox {'true|docker|podman|sandbox-exec|runsc|lxc|enabled=true': sandbox}, sandbox: *a-sandbox}
    switches: {hooksConfig enabled: 'false', hooksConfig disabled}
    lists: {security allowedExtensions, tools core: '(?!)'}
  .gemini/agents: *agent
  .qwen/settings.json: &qwen
    guards: {tools disabled, security folderTrust enabled: 'true'}
    spellings: *sandboxed
    opens: *prompts
    lists: {tools core: '(?!)'}
  .iflow/settings.json: *qwen
  .qwen/agents: *agent

  .cursor/hooks.json: {opens: *prompts}
  .cursor/sandbox.json: {guards: {disableTmpWrite: 'true', readBoundary: workspace}}

  .vscode/settings.json: &editor
    guards: {
      chat.tools.edits.autoApprove: '.*=false', chat.tools.eligibleForAutoApproval: '.*=false',
      chat.tools.terminal.blockDetectedFileWrites: all, chat.agent.networkFilter: 'true', chat.agent.deniedNetworkDomains,
      chat.agent.enabled: 'false', chat.disableAIFeatures: 'true', chat.mcp.enabled: 'false'}
    scales: {chat.mcp.access: [none, registry]}
    notes: {
      claudeCode.initialPermissionMode: bypassPermissions, claudeCode.allowDangerouslySkipPermissions: 'true',
      chat.tools.terminal.ignoreDefaultAutoApproveRules: 'true'}
  .vscode/mcp.json: {parts: {servers *: {guards: {sandboxEnabled: 'true'}}}}
  .github/copilot/settings.json: {guards: {deniedUrls, disabledMcpServers}, switches: {disableAllHooks: 'true'}, opens: *prompts}
  .github/hooks/*.json: {parts: {'': {switches: {disableAllHooks: 'true'}}}, opens: *prompts}
  .github/agents: *agent

  .amazonq/agents/*.json: &agent-file
    parts:
      '':
        offers: {tools: '\*|@.*|execute_.*|shell|(fs_)?write|(use_)?aws|web_.*'}
        guards: {
          toolsSettings * deniedCommands, toolsSettings * deniedPaths, toolsSettings * deniedServices,
          toolsSettings * denyByDefault: 'true'}
        notes: {toolsSettings fs_write allowedPaths, toolsSettings write allowedPaths}
  .kiro/agents/*.json: *agent-file

  opencode.json: &opencode
    opens: {permission external_directory: '(.*=)?allow', permission read: '(?i).*\.env(\.(?!example|sample|template).*|\*)?=allow'}
    parts:
      agent *: {guards: {permission *: '.*=(deny|ask)'}, spellings: *denied-tools}
  kilo.json: *opencode
  .opencode/agent: *agent
  .opencode/agents: *agent
  .opencode/mode: *agent
  .opencode/modes: *agent
  .kilo/agent: *agent
  .kilo/agents: *agent
  .kilo/mode: *agent
  .kilo/modes: *agent

  .zed/settings.json: {guards: {agent tool_permissions tools * always_deny, agent tool_permissions tools * always_confirm}}
  .factory/settings.json: {scales: {maxAutonomyLevel: ['off', low, medium]}}
  .amp/settings.json: {guards: {amp.mcpPermissions: '.*action=reject.*'}}
  .vibe/config.toml: {guards: {tools * sensitive_patterns}, lists: {enabled_tools}}
