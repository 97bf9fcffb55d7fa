id: storybook-mcpland
name: Storybook (storybook-mcp)
source: tools/list of npm package storybook-mcp 0.4.0
checked: "2026-12-31"
checked_version: "0.4.0"
note: >-
  CUSTOM_TOOLS adds tools that read from a page.
match:
  npm: [storybook-mcp]
  commands: [storybook-mcp]
tools:
  getComponentList: read
  getComponentsProps: read
