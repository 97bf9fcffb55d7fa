id: perplexity-mcp
name: Perplexity (perplexity-mcp)
source: tools/list of npm package perplexity-mcp 0.2.3
checked: "2026-12-31"
checked_version: "0.2.3"
match:
  npm: [perplexity-mcp]
capabilities: [web]
untrusted_content: true
tools:
  search: read
  reason: read
  deep_research: read
