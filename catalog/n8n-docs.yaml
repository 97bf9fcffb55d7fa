id: n8n-docs
name: n8n docs
source: tool names recorded in public repositories that use it
checked: "2026-12-31"
match:
  urls: [n8n.mcp.kapa.ai]
tools:
  search_n8n_knowledge_sources: read
