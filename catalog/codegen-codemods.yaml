id: codegen-codemods
name: Codegen codemods
source: https://github.com/codegen-sh/codegen-sdk/blob/6c64ab20/codegen-examples/examples/codegen-mcp-server/server.py
checked: "2026-12-31"
match:
  git: [github.com/codegen-sh/codegen-sdk]
  commands: [codegen-mcp-server]
capabilities: [shell, files]
private_data: true
tools:
  check_parsing_status: read
  parse_codebase: local
  execute_codemod: exec
