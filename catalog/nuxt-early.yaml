id: nuxt-early
name: Nuxt docs (first address)
source: tool names recorded in public repositories that use it
checked: "2026-12-31"
match:
  urls: [mcp.nuxt.com]
tools:
  search_nuxt_docs: read
  list_nuxt_modules: read
