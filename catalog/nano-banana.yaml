id: nano-banana
name: Nano Banana images
source: tools/list of npm package nano-banana-mcp 1.0.3
checked: "2026-12-31"
checked_version: "1.0.3"
match:
  npm: [nano-banana-mcp]
  commands: [nano-banana-mcp]
tools:
  get_configuration_status: read
  get_last_image_info: read
  configure_gemini_token: local
  generate_image: local
  edit_image: local
  continue_editing: local
