id: duckduckgo-npm
name: DuckDuckGo (npm)
source: tools/list of npm package duckduckgo-mcp-server 0.1.2
checked: "2026-12-31"
checked_version: "0.1.2"
match:
  npm: [duckduckgo-mcp-server]
capabilities: [web]
untrusted_content: true
tools:
  duckduckgo_web_search: read
