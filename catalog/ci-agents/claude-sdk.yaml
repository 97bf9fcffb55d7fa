id: claude-sdk
source: https://github.com/anthropics/claude-agent-sdk-python
checked: "2026-12-31"
libraries: [claude_agent_sdk, claude_code_sdk, "@anthropic-ai/claude-agent-sdk", "@anthropic-ai/claude-code"]
client: claude_code
library_options:
  allowed_tools: --allowedTools
  disallowed_tools: --disallowedTools
  tools: --tools
  permission_mode: --permission-mode
  max_turns: harmless
  system_prompt: harmless
  can_use_tool: unknown
  extra_args: unknown
  hooks: unknown
  mcp_servers: unknown
  permission_prompt_tool_name: unknown
  plugins: unknown
  settings: unknown
