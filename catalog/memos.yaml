id: memos
name: MemOS
source: https://github.com/MemTensor/memos-api-mcp
checked: "2026-12-31"
checked_version: "4878ae8"
note: >-
  The memories and knowledge bases are in a hosted account.
match:
  npm: ["@memtensor/memos-api-mcp"]
private_data: true
tools:
  search_memory: read
  get_user_profile: read
  get_kb_documents: read
  add_message: {effect: write, power: edit_memories}
  add_feedback: {effect: write, power: edit_memories}
  create_knowledge_base: {effect: write, power: edit_memories}
  add_kb_document: {effect: write, power: edit_memories}
  delete_memory: {effect: delete, power: edit_memories}
  delete_kb_documents: {effect: delete, power: edit_memories}
  remove_knowledge_base: {effect: delete, power: edit_memories}
