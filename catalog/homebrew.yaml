id: homebrew
name: Homebrew
source: https://github.com/Homebrew/brew/blob/23183ad1/Library/Homebrew/mcp_server.rb
checked: "2026-12-31"
note: >-
  Installing a formula or a cask runs its code, and the caller may name any tap.
match:
  commands: [brew mcp-server]
capabilities: [shell]
private_data: true
tools:
  search: read
  info: read
  list: read
  config: read
  doctor: read
  typecheck: read
  commands: read
  help: read
  update: write
  style: write
  uninstall: delete
  install: {effect: exec, power: run_code}
  upgrade: {effect: exec, power: run_code}
  tests: {effect: exec, power: run_code}
