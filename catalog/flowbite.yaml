id: flowbite
name: Flowbite
source: tools/list of npm package flowbite-mcp 1.1.5
checked: "2026-12-31"
checked_version: "1.1.5"
match:
  npm: [flowbite-mcp]
  commands: [flowbite-mcp]
tools:
  convert-figma-to-code: read
  generate-theme: read
