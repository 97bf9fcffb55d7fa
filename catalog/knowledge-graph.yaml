id: knowledge-graph
name: Knowledge graph memory
source: https://github.com/shaneholloman/mcp-knowledge-graph
checked: "2026-12-31"
checked_version: "9f6268c"
match:
  npm: [mcp-knowledge-graph]
  commands: [mcp-knowledge-graph]
private_data: true
tools:
  aim_memory_read_all: read
  aim_memory_search: read
  aim_memory_get: read
  aim_memory_list_stores: read
  aim_memory_store: local
  aim_memory_link: local
  aim_memory_add_facts: local
  aim_memory_forget: local
  aim_memory_remove_facts: local
  aim_memory_unlink: local
