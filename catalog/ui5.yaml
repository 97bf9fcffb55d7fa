id: ui5
name: SAP UI5
source: https://github.com/UI5/mcp-server
checked: "2026-12-31"
checked_version: "9c9ded7"
note: >-
  The linter can apply its fixes. The copy that was read dates from September 2025.
match:
  npm: ["@ui5/mcp-server"]
capabilities: [files]
private_data: true
has_unlisted_tools: true
tools:
  get_api_reference: read
  get_guidelines: read
  get_project_info: read
  get_version_info: read
  create_ui5_app: {effect: write, power: edit_files}
  run_ui5_linter: {effect: write, power: edit_files}
