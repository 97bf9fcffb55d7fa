id: obsidian-stavrakis
name: Obsidian (obsidian-mcp)
source: tools/list of npm package obsidian-mcp 2.0.1
checked: "2026-12-31"
checked_version: "2.0.1"
match:
  npm: [obsidian-mcp]
capabilities: [files]
private_data: true
tools:
  obsidian_list_vaults: read
  obsidian_read_note: read
  obsidian_search_vault: read
  obsidian_delete_note: delete
  obsidian_create_note: {effect: write, power: edit_notes}
  obsidian_create_directory: {effect: write, power: edit_notes}
  obsidian_edit_note: {effect: write, power: edit_notes}
  obsidian_move_note: {effect: write, power: edit_notes}
  obsidian_add_tags: {effect: write, power: edit_notes}
  obsidian_remove_tags: {effect: write, power: edit_notes}
  obsidian_manage_tags: {effect: write, power: edit_notes}
  obsidian_rename_tag: {effect: write, power: edit_notes}
