id: whimsical
name: Whimsical
source: https://github.com/WhimsicalCode/skills/blob/24edc05e/skills/app-wireframe/SKILL.md
checked: "2026-12-31"
note: >-
  These are the tools that Whimsical's own skill uses.
match:
  urls: [mcp.whimsical.com]
private_data: true
has_unlisted_tools: true
tools:
  how_to: read
  fetch: read
  create_file: {effect: write, power: edit_boards}
  add_board_content: {effect: write, power: edit_boards}
  wireframe_edit: {effect: write, power: edit_boards}
  edit: {effect: write, power: edit_boards}
  delete: {effect: delete, power: edit_boards}
