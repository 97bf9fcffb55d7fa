id: jetro
name: Jetro
source: https://github.com/JetroExtension/Jetro
checked: "2026-12-31"
checked_version: "a3db071"
match:
  commands: ["node-win32-x64 */.jetro/mcp-server/index.js"]
  scripts: ["*/.jetro/mcp-server/index.js"]
capabilities: [shell, files]
private_data: true
tools:
  jet_skill: read
  jet_template: read
  jet_search: read
  jet_exec: {effect: exec, power: run_code}
  jet_render: {effect: exec, power: run_code}
  jet_deploy: {effect: exec, power: run_code}
  jet_connector: {effect: exec, power: run_code}
  jet_data: {effect: write, power: edit_workspace}
  jet_save: {effect: write, power: edit_workspace}
  jet_parse: {effect: write, power: edit_workspace}
  jet_share: {effect: write, power: edit_workspace}
  jet_canvas: {effect: delete, power: edit_workspace}
  jet_query: {effect: delete, power: edit_workspace}
