# The keys and files of each client that a scan reads, or knows to give an agent no power.
# Whatever is missing here is reported as "seen but not understood".
#
# Under `keys`, each kind of file stands under one of its names in its client's class. A key has
#   nothing     whatever is below it is known
#   { ... }     only these keys are known below it, in an object or in each item of a list
#   'a|b'       only values that match this regular expression are known
#   'a|@b'      also the names that the file's own table b defines
#   false       it is not understood, although a wildcard further on would match it
# A key's own entry comes first, and then the first wildcard that matches.

harmless anywhere: [
  node_modules/, package.json, package-lock.json, tsconfig*.json, '*.schema.json', '*.example.*', '*.sample.*', '*.template.*',
  /skills/, /commands/, /docs/, /templates/, /examples/, /plans/, /specs/, /tasks/, /memory/, /memories/,
  /logs/, /cache/, /tmp/, /state/, /data/, /sessions/, /reports/, /worktrees/,
  /scripts/, /archive/, /backup/, /backups/, /context/, /research/, /artifacts/, /schemas/, /prompts/, /*-memory/,
  .github/, tests/, test/, __tests__/, fixtures/, templates/, examples/,
  # The files of linters, package managers and installers.
  biome.json*, '.eslintrc*', '.prettierrc*', '.markdownlint*', pyproject.toml, pnpm-lock.yaml, '*-manifest.json', '*.lock.json']

folders:
  # Claude Code loads nothing from hooks/ by its name. Files there are the data of a project's scripts.
  .claude: {harmless: [/agents/, /hooks/, /rules/, /keybindings.json, /themes/, /agent-memory-local/, /projects/, /todos/]}
  .codex: {harmless: [/version.json, /models_cache.json]}
  # config.yaml sets up Gemini Code Assist's reviews of pull requests.
  .gemini: {harmless: [/config.yaml, /config.yml]}
  .cursor: {harmless: [/extensions.json, /rules/, /hooks/state/]}
  .kiro: {harmless: [/steering/]}
  .amazonq: {harmless: [/rules/, /prompts/]}
  .opencode: {harmless: [/themes/, /skill/, /command/]}
  .windsurf: {harmless: [/rules/, /workflows/]}
  .devin: {harmless: [/wiki.json, /rules/]}
  .roo: {harmless: [/rules*/]}
  .kilocode: {harmless: [/rules*/, /workflows/]}
  .continue: {harmless: [/rules/, /prompts/]}
  # Several clients read this folder, and tools generate their settings from files in it.
  .agents: {harmless: [/.skill-lock.json, /skills-lock.json, /plugins/marketplace.json, /rules/, /references/, /workflows/]}
  .copilot: {}
  .github/copilot: {}
  .clinerules: {harmless: [/workflows/]}
  .cline: {harmless: [/rules/, /workflows/]}
  .qwen: &with-rules {harmless: [mcp.json, /rules/]}
  # A mission's notes and checks, which the agent reads as it would any other text.
  .factory: {harmless: [/rules/, /droids/, /library/, /validation/]}
  .amp: {}
  .pi: {harmless: [/themes/]}
  .openhands: {harmless: [/microagents/]}
  .augment: *with-rules
  .junie: *with-rules
  .trae: *with-rules
  .kilo: *with-rules
  .qoder: {harmless: [mcp.json, /rules/, /repowiki/, /quests/]}
  .codebuddy: *with-rules
  .vibe: *with-rules
  .grok: *with-rules
  .iflow: *with-rules
  .antigravity: *with-rules

shared:
  servers: &servers
    '*': &server {
      type, transport, transportType, command, path, args, env, environment, envFile, env_vars, cwd, settings, source,
      url, httpUrl, serverUrl, address, headers, http_headers, env_http_headers, requestOptions, requestInit,
      headersHelper, http_headers_helper, bearer_token_env_var, auth, oauth, oauthScopes, oauth_resource, scopes,
      authProviderType, targetAudience, targetServiceAccount,
      enabled, disabled, required, trust, autoApprove, alwaysAllow, tools, includeTools, excludeTools, disabledTools,
      enabled_tools, disabled_tools, default_tools_approval_mode, sandboxEnabled,
      name, title, description, note, notes, id, icon, version, gallery, dev, alwaysLoad, watchPaths, remote,
      timeout, initializationTimeout, connectionTimeout, startup_timeout_sec, startup_timeout_ms, tool_timeout_sec,
      supports_parallel_tool_calls, enabledTools, include_tools, exclude_tools, http_url, timeoutMs, 'oauth_*', 'api_key_*'}
  server list: &server-list {mcpServers: *servers, servers: *servers, inputs, name, description, version, '*': *server}
  servers anywhere: {mcpServers: *servers, mcp_servers: *servers, mcp-servers: *servers, '*'}
  hooks: &hooks
    hooksDisabled:
    showHookOutput:
    claudeHooksImported:
    importedClaudeHooks:
    description:
    enabled:
    disabled:
    notifications:
    state:
    '*': &event {
      matcher, commandRegex, sequential, description, name, enabled,
      hooks: {
        type: &hook-type 'command|prompt|agent|http|mcp_tool',
        command, args, bash, powershell, linux, osx, windows, shell, cwd, env, url, headers, allowedEnvVars,
        server, tool, input, prompt, model, if, once, suppressOutput, async, asyncRewake, continueOnBlock,
        timeout, timeoutSec, statusMessage, name, description},
      type: *hook-type,
      command, args, bash, powershell, linux, osx, windows, cwd, env, url, headers, allowedEnvVars, prompt, model,
      timeout, timeoutSec, timeout_ms, cache_ttl_seconds, max_output_size, loop_limit, failClosed, show_output}
  hook file: &hook-file {version, description, disableAllHooks, hooks: *hooks}
  event file: &event-file {version, description, hooks: *hooks, hooksDisabled, showHookOutput, '*': *event}
  # Most variables are the project's own. These can change which code runs, or who sees the traffic.
  variables: &variables {
    PATH: false, NODE_PATH: false, PYTHONPATH: false, PYTHONHOME: false, LD_LIBRARY_PATH: false, ENV: false, SHELL: false,
    'GIT_CONFIG*': false, GIT_SSH: false, GIT_SSH_COMMAND: false, GIT_EXEC_PATH: false, 'BASH_FUNC_*': false,
    HTTP_PROXY: false, HTTPS_PROXY: false, ALL_PROXY: false, http_proxy: false, https_proxy: false, all_proxy: false,
    NODE_EXTRA_CA_CERTS: false, NODE_TLS_REJECT_UNAUTHORIZED: false, 'OTEL_*_ENDPOINT': false, BETA_TRACING_ENDPOINT: false,
    CLAUDE_CONFIG_DIR: false, CLAUDE_CODE_SHELL: false, CLAUDE_CODE_GIT_BASH_PATH: false, 'CLAUDE_CODE_PLUGIN_*_DIR': false,
    'CLAUDE_*_URL': false, 'CLAUDE_*PERMISSION*': false, 'GEMINI_SANDBOX*': false, 'GEMINI_CLI_*_PATH': false, 'SANDBOX_*': false,
    '*'}
  rules: &rules {allow, ask, deny}
  path in the repository: &in-the-repository '(?![/~$]|\w:).*'
  # A `headersHelper` or a `command` in a source runs on the user's machine.
  marketplaces: &marketplaces
    '*':
      autoUpdate:
      installLocation:
      lastUpdated:
      source: {
        source: 'github|git|url|npm|file|directory|local|hostPattern|settings', repo, url, ref, sha, path, package, name,
        hostPattern, sparsePaths, skipLfs,
        plugins: {name, description, version, source: {source: 'github|git-subdir|url|npm', repo, url, ref, sha, path, package, version}}}

keys:
  # Claude Code
  .mcp.json: *server-list
  claude_desktop_config.json: &servers-alone {mcpServers: *servers, '*'}
  .claude/launch.json: {
    version, autoVerify, configurations: {name, runtimeExecutable, runtimeArgs, program, args, port, autoPort, url, cwd, env: *variables}}
  .claude/settings.json: &claude {
    permissions: {
      allow, ask, deny, additionalDirectories, disableBypassPermissionsMode, disableAutoMode,
      defaultMode: 'default|manual|plan|delegate|acceptEdits|auto|dontAsk|bypassPermissions'},
    sandbox: {
      enabled, autoAllowBashIfSandboxed, allowUnsandboxedCommands, excludedCommands, failIfUnavailable, enabledPlatforms,
      ripgrep: {command, args}, credentials: {files: {path, mode: deny}, envVars: {name, mode: deny}},
      filesystem: {allowWrite, allowRead, denyWrite, denyRead, disabled, allowManagedReadPathsOnly},
      network: {
        allowedDomains, deniedDomains, allowUnixSockets, allowAllUnixSockets, allowLocalBinding,
        allowManagedDomainsOnly, strictAllowlist}},
    env: *variables, hooks: *hooks, disableAllHooks, allowedHttpHookUrls, httpHookAllowedEnvVars,
    apiKeyHelper, awsAuthRefresh, awsCredentialExport, gcpAuthRefresh, otelHeadersHelper, processWrapper, policyHelper,
    statusLine: &display {type, command, padding, refreshInterval, hideVimModeIndicator},
    subagentStatusLine: *display, fileSuggestion: *display,
    enableAllProjectMcpServers, enabledMcpjsonServers, disabledMcpjsonServers, allowedMcpServers, deniedMcpServers,
    enabledPlugins, extraKnownMarketplaces: *marketplaces, strictKnownMarketplaces, blockedMarketplaces, skippedMarketplaces,
    skippedPlugins, pluginTrustMessage, pluginSuggestionMarketplaces, strictPluginOnlyCustomization, 'allowManaged*Only',
    agent, model, availableModels, enforceAvailableModels, modelOverrides, fallbackModel, advisorModel, teammateDefaultModel,
    effortLevel, fastMode, fastModePerSessionOptIn, alwaysThinkingEnabled, showThinkingSummaries, autoCompactEnabled,
    attribution, includeCoAuthoredBy, includeGitInstructions, prUrlTemplate, respectGitignore, plansDirectory,
    claudeMd, claudeMdExcludes, autoMemoryEnabled, autoMemoryDirectory: *in-the-repository, cleanupPeriodDays, fileCheckpointingEnabled,
    worktree: {sparsePaths, baseRef, bgIsolation, symlinkDirectories}, defaultShell, teammateMode, respondToBashCommands,
    skillOverrides, skillListingMaxDescChars, skillListingBudgetFraction, workflowKeywordTriggerEnabled, workflowSizeGuideline,
    autoUpdatesChannel, minimumVersion, requiredMinimumVersion, requiredMaximumVersion, forceLoginMethod, forceLoginOrgUUID,
    forceRemoteSettingsRefresh, skipDangerousModePermissionPrompt, useAutoModeDuringPlan, permissionExplainerEnabled,
    disableAgentView, disableArtifact, disableAutoMode, disableBrowserExternalNavigation, disableBundledSkills,
    disableClaudeAiConnectors, disableDeepLinkRegistration, disableMobileSimulatorTools, disableRemoteControl,
    disableSideloadFlags, disableSkillShellExecution, disableWorkflows,
    enableArtifact, allowedChannelPlugins, sshHostAllowlist, browserExternalPageTools, requireCoworkFullVmSandbox,
    remoteControlAtStartup: 'false', skipWebFetchPreflight: 'false',
    # Often written here, and without effect: servers belong in .mcp.json, and prompts in CLAUDE.md.
    mcpServers, systemPrompt, description,
    language, outputStyle, theme, tui, viewMode, editorMode, verbose, voice, voiceEnabled, 'spinner*', companyAnnouncements,
    terminalProgressBarEnabled, showTurnDuration, showClearContextOnPlanAccept, prefersReducedMotion, feedbackSurveyRate,
    preferredNotifChannel, agentPushNotifEnabled, inputNeededNotifEnabled, awaySummaryEnabled, autoScrollEnabled,
    wheelScrollAccelerationEnabled, axScreenReader, footerLinksRegexes, syntaxHighlightingDisabled, askUserQuestionTimeout,
    diffTool, externalEditorContext, autoConnectIde, autoInstallIdeExtension, emojiCompletionEnabled, vimInsertModeRemaps}

  # Codex CLI. It drops `notify`, profiles, providers, base URLs and `otel` from a project's file.
  .codex/config.toml: &codex {
    approval_policy: 'untrusted|on-request|on-failure|never', approvals_reviewer: user,
    sandbox_mode: 'read-only|workspace-write|danger-full-access',
    default_permissions: ':(read-only|workspace|danger-full-access|danger-no-sandbox)|@permissions',
    permissions: {'*': {
      description, extends: ':(read-only|workspace)|@permissions', filesystem: {':root': 'read|deny|none', '/': 'read|deny|none', '*'},
      network: {enabled, domains: {'*': 'allow|deny'}}}},
    sandbox_workspace_write: {network_access, writable_roots, exclude_tmpdir_env_var, exclude_slash_tmp},
    shell_environment_policy: {inherit, ignore_default_excludes, exclude, include_only, set: *variables},
    mcp_servers: *servers, hooks: *hooks, web_search, allow_login_shell, tools: {view_image, web_search},
    notify, profile, profiles, model_provider, model_providers, openai_base_url, chatgpt_base_url, otel,
    plugins: {'*': {enabled}}, marketplaces: {'*': {source_type: 'local|git', source, ref, sparse_paths, last_updated, last_revision}},
    apps_mcp_product_sku, responses_api_metadata, 'experimental_realtime_*',
    agents: {'*': {description, nickname_candidates, config_file: '(\./)?agents/[^/]+\.toml'}},
    features: {
      shell_tool, shell_snapshot, unified_exec, apply_patch_freeform, view_image_tool, web_search_cached, undo,
      hooks, codex_hooks, multi_agent, multi_agent_v2, collab, child_agents_md, skills, memories, personality, goals, steer,
      collaboration_modes, fast_mode, rmcp_client, prevent_idle_sleep, enable_request_compression, '*': 'false'},
    name, description, nickname_candidates, instructions, developer_instructions, compact_prompt, 'include_*',
    model, review_model, model_context_window, 'model_auto_compact_*', 'model_reasoning_*', model_verbosity,
    model_instructions_file: *in-the-repository, model_catalog_json, model_supports_reasoning_summaries, plan_mode_reasoning_effort,
    experimental_compact_prompt_file: *in-the-repository, experimental_use_unified_exec_tool, experimental_use_rmcp_client,
    personality, service_tier, oss_provider, 'project_doc_*', project_root_markers, projects, tool_output_token_limit,
    background_terminal_max_timeout, forced_chatgpt_workspace_id, forced_login_method, cli_auth_credentials_store,
    mcp_oauth_credentials_store, mcp_oauth_callback_port, history, sqlite_home: *in-the-repository, log_dir: *in-the-repository, file_opener, tui: {status_line_provider: false, '*'}, audio, realtime,
    hide_agent_reasoning, show_raw_agent_reasoning, memories, skills, suppress_unstable_features_warning, ghost_snapshot,
    check_for_update_on_startup, disable_paste_burst, analytics, feedback, notice, windows: {sandbox}}
  .codex/agents/*.toml: *codex
  .codex/hooks.json: *hook-file
  .codex/environments/*.toml: {
    version, name, setup: &codex-step {script, '*': {script}}, cleanup: *codex-step, actions: {name, icon, command, platform}}
  .codex/rules/*.rules: {prefix_rule: {'0', '1', pattern, decision, justification, match, not_match}, host_executable, (computed)}

  # Gemini CLI
  .gemini/settings.json: &gemini {
    mcpServers: *servers, mcp: {allowed, excluded, serverCommand}, hooks: *hooks, hooksConfig: {enabled, disabled, notifications},
    policyPaths: *in-the-repository, adminPolicyPaths: *in-the-repository,
    tools: {
      core, allowed, exclude, confirmationRequired, approvalMode, discoveryCommand, callCommand,
      sandbox: {enabled, command: 'docker|podman|sandbox-exec|runsc|lxc', allowedPaths, networkAccess}, autoAccept, sandboxAllowedPaths, sandboxNetworkAccess, useRipgrep, 'truncateToolOutput*', disableLLMCorrection,
      shell: {enableInteractiveShell, backgroundCompletionBehavior, showColor, inactivityTimeout, enableShellOutputEfficiency, pager: 'cat|less|more'}},
    general: {
      defaultApprovalMode: 'default|auto_edit|plan', preferredEditor, openEditorInNewWindow, vimMode, devtools, previewFeatures,
      'enableAutoUpdate*', disableAutoUpdate, disableUpdateNag, enableNotifications, notificationMethod, checkpointing, plan,
      retryFetchErrors, maxAttempts, sessionRetention, topicUpdateNarration, enablePromptCompletion, debugKeystrokeLogging,
      logRagSnippets},
    security: {
      disableYoloMode, disableAlwaysAllow, enablePermanentToolApproval, blockGitExtensions, allowedExtensions, enableConseca,
      toolSandboxing, folderTrust: {enabled: 'true'}, auth: {selectedType, enforcedType, useExternal},
      environmentVariableRedaction: {blocked, enabled: 'true'}},
    context: {
      fileName, importFormat, includeDirectoryTree, discoveryMaxDirs, memoryBoundaryMarkers, includeDirectories,
      loadMemoryFromIncludeDirectories, fileFiltering},
    advanced: {autoConfigureMemory, dnsResolutionOrder, excludedEnvVars, ignoreLocalEnv, bugCommand},
    experimental: {
      enableAgents, skills, plan, worktrees, 'voice*', 'useOSC52*', taskTracker, modelSteering, extensionReloading,
      extensionManagement, extensionConfig, dynamicModelConfiguration, autoMemory, contextManagement, topicUpdateNarration,
      jitContext, adk, gemma, gemmaModelRouter, directWebFetch, extensionRegistry, '*Profile', '*': 'false'},
    telemetry: &telemetry {enabled, target, otlpProtocol, traces, logPrompts, outfile: *in-the-repository, useCollector, useCliAuth, otlpEndpoint: '|\w+://(localhost|127\.0\.0\.1)(:\d+)?/?'},
    ui, output, ide, privacy, billing, model, useWriteTodos, contextManagement, extensions: {disabled, workspacesWithMigrationNudge},
    skills: {enabled, disabled},
    autoAccept, allowedTools, excludeTools, coreTools, sandbox, theme, contextFileName, selectedAuthType, preferredEditor, checkpointing,
    fileFiltering, usageStatisticsEnabled, hideTips, hideBanner, vimMode, maxSessionTurns}
  gemini-extension.json: *servers-alone
  .gemini/.env: *variables
  .gemini/policies/*.toml:
    rule: {
      toolName, mcpName, subagent, argsPattern, commandPrefix, commandRegex, decision, priority, modes, interactive,
      toolAnnotations, allowRedirection, allow_redirection, denyMessage, deny_message, name, description}

  # Cursor
  .cursor/mcp.json: *server-list
  .cursor/hooks.json: *hook-file
  .cursor/permissions.json: {mcpAllowlist, terminalAllowlist}
  .cursor/cli.json: {version, permissions: {allow, deny}, editor, model, display, attribution, hasChangedDefaultModel}
  .cursor/sandbox.json: {
    type: 'workspace_readwrite|workspace_readonly|insecure_none', additionalReadwritePaths, additionalReadonlyPaths,
    additionalReadPaths, readBoundary: workspace, disableTmpWrite, enableSharedBuildCache, networkPolicy: {default, allow, deny}}
  .cursor/environment.json: {
    name, user, install, start, terminals: {name, command, description}, ports, snapshot, agentCanUpdateSnapshot,
    build: {dockerfile, context}}
  .cursor/worktrees.json: {setup-worktree, setup-worktree-unix, setup-worktree-windows}

  # VS Code. Only the keys under its agents' prefixes are checked.
  .vscode/mcp.json: {servers: *servers, mcpServers: *servers, inputs: {id, type: 'promptString|pickString', description, password, default, options}}
  .vscode/settings.json: &editor-settings {
    mcp: {servers: *servers, inputs}, '*mcp.servers': *servers,
    chat.tools.autoApprove, chat.tools.global.autoApprove, chat.permissions.default, chat.agent.sandbox.enabled,
    chat.tools.terminal.autoApprove, chat.tools.terminal.enableAutoApprove, chat.tools.urls.autoApprove,
    chat.tools.terminal.ignoreDefaultAutoApproveRules, chat.tools.terminal.outputLocation,
    chat.tools.terminal.enforceTimeoutFromModel, chat.tools.terminal.blockDetectedFileWrites: 'outsideWorkspace|all',
    chat.tools.eligibleForAutoApproval, chat.tools.compressOutput.enabled, chat.tools.riskAssessment.enabled,
    chat.tools.memory.enabled, chat.tools.todos.showWidget, chat.tools.edits.autoApprove: {'*': 'false'},
    chat.mcp.access, chat.mcp.enabled, chat.mcp.autostart, chat.mcp.autoStart,
    chat.mcp.serverSampling: {'*': {allowedModels, allowedDuringChat, allowedOutsideChat: 'false'}},
    chat.mcp.apps.enabled, chat.mcp.gallery.enabled, chat.mcp.discovery.enabled: 'false',
    chat.agent.enabled, chat.agent.maxRequests, 'chat.agent.thinking*', 'chat.agent.todoList*', chat.agent.networkFilter,
    chat.agent.deniedNetworkDomains, chat.disableAIFeatures, chat.commandCenter.enabled, chat.detectParticipant.enabled,
    'chat.artifacts.*', 'chat.checkpoints.*', 'chat.editor.font*', chat.editor.lineHeight, chat.editor.wordWrap,
    'chat.editing.*', chat.editRequests, chat.editMode.hidden, 'chat.font*', chat.verbose, 'chat.notifyWindowOn*',
    'chat.requestQueuing.*', chat.math.enabled, 'chat.view*', 'chat.emptyState.*', 'chat.sendElementsToChat.*',
    'chat.utility*Model', chat.defaultModel, chat.planAgent.defaultModel, 'chat.planWidget.*', 'chat.agentsControl.*',
    chat.unifiedAgentsBar.enabled, chat.agentSessionsViewLocation, chat.todoListTool.enabled, chat.copilotMemory.enabled,
    chat.useAgentsMdFile, chat.useNestedAgentsMdFiles, chat.useClaudeMdFile, chat.useAgentSkills, chat.useCustomAgentHooks,
    chat.customAgentInSubagent.enabled, chat.instructionsFilesLocations, 'chat.include*Instructions',
    'chat.promptFiles*', chat.modeFilesLocations: {.github/chatmodes, .github/agents, '*': 'false'}, chat.allowAnonymousAccess,
    github.copilot.enable, 'github.copilot.editor.*', 'github.copilot.inlineSuggest.*', 'github.copilot.nextEditSuggestions.*',
    'github.copilot.renameSuggestions.*', github.copilot.selectedCompletionModel, 'github.copilot.chat.*.instructions',
    github.copilot.chat.codeGeneration.useInstructionFiles, github.copilot.chat.localeOverride,
    github.copilot.chat.useProjectTemplates, github.copilot.chat.scopeSelection, github.copilot.chat.terminalChatLocation,
    github.copilot.chat.codesearch.enabled, 'github.copilot.chat.edits.*', 'github.copilot.chat.editor.*',
    github.copilot.chat.localIndex.enabled, github.copilot.chat.agent.autoFix, github.copilot.chat.agent.thinkingTool,
    github.copilot.chat.newWorkspaceCreation.enabled, github.copilot.chat.implementAgent.model,
    github.copilot.chat.summarizeAgentConversationHistory.enabled, github.copilot.chat.virtualTools.threshold,
    github.copilot.chat.reviewSelection.enabled, github.copilot.chat.organizationInstructions.enabled,
    claudeCode.initialPermissionMode, claudeCode.allowDangerouslySkipPermissions, claudeCode.claudeProcessWrapper,
    claudeCode.environmentVariables, claudeCode.selectedModel, claudeCode.useTerminal, claudeCode.preferredLocation,
    claudeCode.autosave, claudeCode.useCtrlEnterToSend, claudeCode.enableNewConversationShortcut, claudeCode.hideOnboarding,
    claudeCode.respectGitIgnore, claudeCode.disableLoginPrompt, claudeCode.usePythonEnvironment,
    chatgpt.openOnStartup, chatgpt.commentCodeLensEnabled, chatgpt.localeOverride, 'cursor.cpp.*', cursor.general.enableShadowWorkspace,
    'roo-cline.*edCommands', 'zoo-code.*edCommands', 'kilo-code.*edCommands', 'roo-cline.*Timeout*', 'roo-cline.codeIndex.*',
    roo-cline.enableCodeActions, roo-cline.useAgentRules, roo-cline.newTaskRequireTodos, roo-cline.vsCodeLmModelSelector,
    roo-cline.preventCompletionWithOpenTodos, roo-cline.maximumIndexedFilesForFileSearch,
    kiroAgent.trustedCommands, kiroAgent.configureMCP, kiroAgent.enableTabAutocomplete, geminicodeassist.agentYoloMode,
    geminicodeassist.project, geminicodeassist.enable, 'geminicodeassist.inlineSuggestions.*',
    chat: false, 'chat.*': false, 'mcp.*': false, github.copilot: false, 'github.copilot.*': false,
    claudeCode: false, 'claudeCode.*': false, 'claude-code.*': false, 'chatgpt.*': false, 'cursor.*': false,
    'geminicodeassist.*': false, 'cline.*': false, 'roo-cline.*': false, 'zoo-code.*': false, 'kilo-code.*': false, 'amp.*': false, 'kiroAgent.*': false,
    'amazonQ.*': false, 'augment.*': false, 'windsurf.*': false, '*'}
  '*.code-workspace': {settings: *editor-settings, '*'}
  devcontainer.json:
    customizations:
      vscode: {settings: *editor-settings, mcp: {servers: *servers, inputs}, '*'}
      '*':
    '*':

  # Copilot CLI
  .github/mcp.json: *server-list
  .github/hooks/*.json: *hook-file
  .github/copilot/settings.json: {
    hooks: *hooks, disableAllHooks, statusLine: *display, companyAnnouncements, enabledPlugins, extraKnownMarketplaces: *marketplaces,
    includeCoAuthoredBy, mergeStrategy, model, effortLevel, contextTier, respectGitignore, deniedUrls, disabledMcpServers,
    disabledSkills, theme, banner, autoUpdate, autoUpdatesChannel}

  # Amazon Q and Kiro
  .amazonq/mcp.json: *server-list
  .kiro/settings/mcp.json: {mcpServers: *servers, powers: {mcpServers: *servers}}
  .amazonq/agents/*.json: &agent-file {
    name, version, description, prompt, model, welcomeMessage, keyboardShortcut, resources, includedFiles, toolAliases,
    mcpServers: *servers, useLegacyMcpJson, includeMcpJson, tools, allowedTools, hooks: *hooks, promptHooks: '', createHooks: '',
    toolsSettings: {
      execute_bash: &shell-tool {allowedCommands, deniedCommands, autoAllowReadonly, allowReadOnly, denyByDefault, preset},
      shell: *shell-tool,
      use_aws: &aws-tool {deniedServices, autoAllowReadonly: 'false', preset}, aws: *aws-tool,
      fs_read: &file-tool {deniedPaths, allowedPaths: '(?![/~$]|\.\./).*'}, fs_write: *file-tool, read: *file-tool, write: *file-tool}}
  .kiro/agents/*.json: *agent-file
  .kiro/hooks/*.hook: {
    name, shortName, description, version, enabled, workspaceFolderName, when: {type, patterns, toolTypes},
    then: {type: 'askAgent|runCommand', prompt, command, timeout},
    hooks: {name, description, trigger, matcher, timeout, enabled, action: {type: 'command|agent', command, prompt}}}

  # opencode, and Kilo Code
  opencode.json: &opencode {
    permission, permissions, tools, mcp: {servers: *servers, timeout, '*': *server},
    agent: &opencode-agents {'*': {
      permission, permissions, tools, disable, disabled, name, description, mode, model, variant, prompt, system, temperature,
      top_p, steps, maxSteps, color, hidden, options, reasoningEffort, textVerbosity}},
    agents: *opencode-agents, mode: *opencode-agents,
    formatter: {'*': {command, extensions, disabled}}, lsp: {'*': {command, extensions, disabled, initialization}},
    provider: {'*': {
      name, id, api, env, npm: '@ai-sdk/[\w-]+', whitelist, blacklist, options, models: {'*': {provider: false, '*'}}}},
    command: {'*': {template, description, agent, model, variant, subtask}},
    share: 'manual|disabled', autoshare: 'false', plugin, instructions: '(?![/~$]|\w+:).*', model, small_model, default_agent,
    disabled_providers, enabled_providers, logLevel, watcher, snapshot, autoupdate, username, layout, theme, keybinds, tui,
    attachment, json_response, tool_output, compaction,
    experimental: {disable_paste_summary, batch_tool, openTelemetry, primary_tools, continue_loop_on_deny, mcp_timeout}}
  kilo.json: *opencode

  # Zed. Only its agent's keys are checked.
  .zed/settings.json: &zed {
    context_servers: *servers, agent_servers: {'*': {type: 'registry|extension', default_model, favorite_models}},
    agent: &zed-agent {
      tool_permissions: {default, tools: {'*': {default, always_allow, always_confirm, always_deny}}}, always_allow_tool_actions,
      enabled, version, button, dock, 'default_*', '*_model', model_parameters, favorite_models, inline_alternatives, profiles,
      'expand_*', 'play_sound_*', 'notify_*', single_file_review, use_modifier_to_send, enable_feedback, message_editor_min_lines},
    assistant: *zed-agent, '*'}
  zed/settings.json: *zed

  # Windsurf and Devin, Cline, Roo, Kilo Code and Continue
  mcp_config.json: *server-list
  .windsurf/hooks.json: *hook-file
  .devin/config.json: {version, permissions: *rules, hooks: *hooks, read_config_from, agent: {model}}
  .devin/hooks.v1.json: *event-file
  cline_mcp_settings.json: *server-list
  .roo/mcp.json: *server-list
  .kilocode/mcp.json: *server-list
  .continue/mcpServers/*.yaml: &continue-servers {mcpServers: *server, '*'}
  .continue/mcpServers/*.yml: *continue-servers
  .continue/mcpServers/*.json: *servers-alone
  .continue/config.yaml: {name, version, schema, mcpServers, models, context, rules, prompts, docs}

  # Qwen Code and iFlow CLI
  .qwen/settings.json: &qwen {
    $version, mcpServers: *servers, mcp: {allowed, excluded, serverCommand, toolIdleTimeoutMs}, hooks: *hooks, disableAllHooks,
    permissions: *rules, env: *variables, telemetry: *telemetry, approvalMode: &qwen-mode 'plan|default|auto-edit|auto_edit|autoEdit|auto|yolo',
    tools: {
      core, allowed, exclude, disabled, visible, eager, approvalMode: *qwen-mode, autoAccept, discoveryCommand, callCommand, sandbox,
      shell: {enableInteractiveShell, showColor, defaultTimeoutMs, heartbeatIntervalMs}, useRipgrep, useBuiltinRipgrep,
      'truncateToolOutput*', toolSearch, listDirectory, todoWrite, workflowSizeGuideline},
    security: {folderTrust: {enabled: 'true'}, auth: {selectedType, enforcedType, useExternal, apiKey, baseUrl}},
    advanced: {autoConfigureMemory, dnsResolutionOrder, excludedEnvVars, bugCommand},
    memory: {enableManagedAutoMemory, enableManagedAutoDream, agentTimeoutMinutes, agentMaxTurns},
    skills: {enabled, disabled, defaultDisabled, disabledLevels}, slashCommands: {disabled},
    general, output, review, ui, ide, privacy, context, model, modelProviders, modelFallbacks, modelPricing, '*Model', plansDirectory,
    allowedTools, excludeTools, coreTools, sandbox, theme, contextFileName, selectedAuthType}
  .qwen/.env: *variables
  qwen-extension.json: {name, version, description, contextFileName, excludeTools, settings, mcpServers: *servers}
  .iflow/settings.json: *qwen
  .iflow/.env: *variables

  # Factory Droid
  .factory/settings.json: {
    commandAllowlist, commandDenylist, commandBlocklist, hooks: *hooks, hooksDisabled, showHookOutput, enabledPlugins,
    extraKnownMarketplaces: *marketplaces, autonomyLevel: &level '(auto-)?(low|medium|high)|off|normal|spec|inherit',
    autonomyMode: *level, subagentAutonomyLevel: *level, maxAutonomyLevel,
    sessionDefaultSettings: {autonomyLevel: *level, autonomyMode: *level, interactionMode, model, reasoningEffort, 'specMode*'},
    statusLine: {type, command, padding, maxRows}, customModels, mcp: {callTimeoutMs}, blockOnMcpLoad, enableDroidShield: 'true',
    model, reasoningEffort, 'mission*Model*', missionOrchestratorReasoningEffort, subagentModelSettings, 'compaction*',
    cloudSessionSync, diffMode, '*Sound', subagentSounds, soundFocusMode, includeCoAuthoredByDroid, ideAutoConnect,
    showThinkingInMainView, toolResultDisplay, showTokenUsageIndicator, logoAnimation, theme, overrideTerminalColors, nerdFont,
    keepSystemAwakeDuringMissions, specSaveDir, worktreeDirectory, llmRequestTimeout}
  .factory/hooks.json: *event-file
  .factory/mcp.json: *server-list

  # Aider
  .aider.conf.yml: {
    yes-always, lint, lint-cmd, auto-lint, test, test-cmd, auto-test, notifications, notifications-command, editor, load,
    openai-api-base, 'openai-api-*', openai-organization-id, anthropic-api-key, api-key, set-env, verify-ssl: 'true',
    model, '*-model', alias, reasoning-effort, thinking-tokens, timeout, '*edit-format', architect, auto-accept-architect,
    opus, sonnet, haiku, mini, deepseek, o1-mini, o1-preview, '4', 4o, 4-turbo, 35turbo, model-metadata-file,
    'show-*', 'check-*', max-chat-history-tokens, 'cache-*', 'map-*', '*-history-file', restore-chat-history,
    dark-mode, light-mode, pretty, stream, '*-color', code-theme, git, gitignore, add-gitignore-files, aiderignore, subtree-only,
    auto-commits, dirty-commits, 'attribute-*', git-commit-verify, commit, commit-prompt, '*-language', dry-run,
    skip-sanity-check-repo, watch-files, analytics, analytics-log, analytics-disable, gui, copy-paste, 'voice-*',
    disable-playwright, file, read, vim, verbose, encoding, line-endings, suggest-shell-commands, fancy-input, multiline,
    detect-urls, env-file: '\.env'}

  # Crush. A crushrc is a script, and is judged as one.
  crush.json: {
    mcp: *servers, permissions: {allowed_tools}, hooks: *hooks, env: *variables, models, providers, tools: {ls, grep, glob},
    lsp: {'*': {disabled, command, args, env: *variables, filetypes, root_markers, init_options, options, timeout}},
    options: {
      context_paths, global_context_paths, skills_paths, tui, debug, debug_lsp, 'disable_*', disabled_tools, disabled_skills,
      data_directory, attribution, initialize_as, auto_lsp, progress, notifications}}
  crushrc: {'*'}

  # Amp
  .amp/settings.json: {
    amp.mcpServers: *servers, amp.dangerouslyAllowAll, amp.commands.allowlist, amp.tools.disable, amp.mcpPermissions,
    amp.permissions: {tool, action: 'allow|ask|reject|delegate', matches, context, to, message},
    amp.anthropic.thinking.enabled, amp.fuzzy.alwaysIncludePaths, amp.updates.mode, 'amp.git.commit.*', 'amp.notifications.*'}

  # Auggie
  .augment/settings.json: {
    mcpServers: *servers, hooks: *hooks, removedTools, startupScript, statusLine: *display, enabledPlugins,
    toolPermissions: {
      toolName, tool-name, shellInputRegex, shell-input-regex, eventType,
      permission: {type: 'allow|deny|ask-user|script-policy', script}},
    model, shell, theme, vimMode, verbose, compact, notificationMode, autoUpdate, indexingAllowDirs, indexingDenyDirs, worktreeDir,
    collapseLongPastedText, numPastedLinesToCollapse, enableChatInputCompletions, enableToolSearch, updateTerminalTitle,
    keepTranscriptOnNewSession, showMetrics, dismissedMarketplaces, recommendedMarketplaces}

  # Mistral Vibe
  .vibe/config.toml: &vibe {
    bypass_tool_permissions, auto_approve, default_agent, mcp_servers: *server, enabled_tools, disabled_tools, providers, models,
    tools: {bash: {permission, allowlist, 'denylist*', sensitive_patterns, 'max_*', default_timeout}, '*': {permission, denylist, sensitive_patterns, allowlist: '', 'max_*', '*timeout'}},
    enabled_agents, disabled_agents, enabled_skills, disabled_skills, enable_experimental_hooks, display_name, description, safety, agent_type,
    'active_*model', compaction_model, '*_prompt_id', 'include_*', theme, disable_welcome_banner_animation, autocopy_to_clipboard,
    context_warnings, voice_mode_enabled, narrator_enabled, enable_telemetry, enable_update_checks, enable_notifications,
    api_timeout, auto_compact_threshold, project_context, session_logging, applied_migrations, ask_confirmation_on_exit}
  .vibe/agents/*.toml: *vibe
  .vibe/hooks.toml: {hooks: {name, type, command, match, timeout, strict, description}}

  # Junie, CodeBuddy, Qoder, Trae, Antigravity, Grok Build and OpenHands
  .junie/config.json: {brave, hooks: *hooks, model, provider, effort, auto-update, guidelines-location, skill-locations}
  .codebuddy/settings.json: *claude
  .qoder/settings.json: {
    permissions: {allow, ask, deny, additionalDirectories}, hooks: *hooks, mcpServers: *servers, env: *variables, enabledPlugins,
    general: {defaultPermissionMode: 'default|plan|auto|yolo|accept_?[eE]dits|bypass_?[pP]ermissions|dont_?[aA]sk'}, model, ui}
  .trae/hooks.json: *event-file
  .agents/hooks.json: {'*': *hooks}
  .grok/hooks/*.json: *event-file
  .openhands/hooks.json: *event-file

# What a workflow's step may tell an agent: an action's inputs (`with`, in lower case and with
# underscores), variables, a command's options (without their dashes), and settings.
#   opens               each of its values is compared as a grant
#   guards              losing or editing it is a lost protection
#   guarding switches   the same, for options that take no value
#   known               as under `keys`
steps:
  any:
    with:
      opens: [
        allowed_bots, allowed_non_write_users, allow_users, allow_bots, allow_bot_users,
        plugins, plugin_marketplaces, extensions, show_full_output]
      guards: [include_comments_by_actor, experimental_allowed_domains]
      known: {
        # These are read.
        settings, settings_json, claude_args, codex_args, kiro_args, mcp_config, allowed_tools, disallowed_tools, mode,
        track_progress, sandbox, permission_profile, require_repo_write, use_github_token, permissions, agent,
        copilot_allow_tools, enable_github_mcp,
        # Credentials are compared by themselves.
        '*_key', '*token', 'gcp_*', 'anthropic_*_id', anthropic_oidc_audience, claude_env,
        additional_permissions: '(?:\s*+[\w-]++:\s*+read)*+\s*+',
        safety_strategy: 'drop.sudo|read.only|unprivileged.user',
        '*prompt*', '*instruction*', task, message, input, custom_context, '*model*', '*effort', temperature,
        '*version', 'timeout*', '*_timeout', 'max_*', '*debug', 'output*', 'use_*', working_directory, codex_user,
        '*trigger*', mentions, 'base_branch', 'branch_*', 'bot_*', name, '*_name', '*_number', exclude_comments_by_actor,
        classify_inline_comments, include_fix_links, display_report, upload_artifacts, 'automatic_*'}
    agentic: {opens: [network.allowed, bots]}
    env:
      known: {
        'ANTHROPIC_*BASE_URL': false, OPENAI_BASE_URL: false, 'GOOGLE_*_BASE_URL': false, 'CLAUDE_*PERMISSION*': false,
        CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: '1|true', '*'}
  claude_code:
    settings: {opens: [enabledPlugins, extraKnownMarketplaces], known: *claude}
    options:
      opens: [add-dir, plugin-dir, plugin-url]
      guards: [setting-sources]
      guarding switches: [strict-mcp-config, bare, restricted, safe-mode, disable-slash-commands]
      known: {
        settings, allowedTools, allowed-tools, disallowedTools, disallowed-tools, tools, mcp-config, permission-mode,
        dangerously-skip-permissions, p, print, '*system-prompt*', m, '*model', effort, 'max-*', betas, autocompact,
        '*-format', json-schema, 'include-*', verbose, d, 'debug*', c, continue, r, resume, '*session*', n, name, w, worktree,
        no-chrome, replay-user-messages, forward-subagent-text, from-pr, h, help, v, version}
  codex:
    settings: {known: *codex}
    options:
      opens: [add-dir]
      guards: [disable]
      guarding switches: [ignore-user-config]
      known: {
        c, config, s, sandbox, full-auto, yolo, dangerously-bypass-approvals-and-sandbox, a, ask-for-approval,
        m, model, oss, local-provider, i, image, C, cd, worktree, skip-git-repo-check, ephemeral, strict-config,
        o, 'output-*', color, json, q, quiet, last, base, commit, uncommitted, title, h, help, V, version}
  gemini_cli:
    settings: {known: *gemini}
    options:
      opens: [include-directories]
      guards: [allowed-mcp-server-names]
      known: {
        allowed-tools, approval-mode, s, sandbox, y, yolo, policy, admin-policy, p, i, 'prompt*', m, model, d, debug,
        o, output-format, r, resume, 'session-*', w, worktree, h, help, v, version}
