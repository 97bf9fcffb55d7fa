id: playwright-qaby
name: Playwright (playwright-mcp)
source: tools/list of npm package playwright-mcp 0.0.19
checked: "2026-12-31"
checked_version: "0.0.19"
note: >-
  Not Microsoft's server, whose package is @playwright/mcp.
match:
  npm: [playwright-mcp]
capabilities: [browser]
untrusted_content: true
tools:
  init-browser: read
  get-full-dom: read
  get-screenshot: read
  get-interactive-snapshot: read
  get-full-snapshot: read
  get-text-snapshot: read
  execute-code: exec
