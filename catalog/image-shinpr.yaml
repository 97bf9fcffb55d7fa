id: image-shinpr
name: Image generation (mcp-image)
source: tools/list of npm package mcp-image 0.14.0
checked: "2026-12-31"
checked_version: "0.14.0"
note: >-
  It saves in its own output folder.
match:
  npm: [mcp-image]
  commands: [mcp-image]
tools:
  generate_image: local
