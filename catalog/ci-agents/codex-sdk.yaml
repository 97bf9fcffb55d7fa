id: codex-sdk
source: https://github.com/openai/codex/tree/main/sdk/typescript
checked: "2026-12-31"
unconfirmed: The options were checked against programs that use the library, and not against its source.
libraries: ["@openai/codex-sdk"]
client: codex
library_options:
  sandbox_mode: --sandbox
  network_access_enabled: --config sandbox_workspace_write.network_access=
  skip_git_repo_check: harmless
  working_directory: harmless
  config: unknown
