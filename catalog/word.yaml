id: word
name: Office Word
source: https://github.com/GongRzhe/Office-Word-MCP-Server
checked: "2026-12-31"
checked_version: "568d8d8"
note: >-
  The copy that was read dates from October 2025.
match:
  pypi: [office-word-mcp-server]
  git: [github.com/GongRzhe/Office-Word-MCP-Server]
  commands: [word_mcp_server]
  scripts: [word_mcp_server.py, "*/word_mcp_server.py"]
capabilities: [files]
private_data: true
has_unlisted_tools: true
tools:
  get_document_info: read
  get_document_text: read
  get_document_outline: read
  get_document_xml: read
  get_paragraph_text_from_document: read
  get_all_comments: read
  get_comments_by_author: read
  get_comments_for_paragraph: read
  list_available_documents: read
  find_text_in_document: read
  validate_document_footnotes: read
  delete_paragraph: {effect: delete, power: edit_documents}
  delete_footnote_from_document: {effect: delete, power: edit_documents}
  delete_footnote_robust: {effect: delete, power: edit_documents}
  create_document: {effect: write, power: edit_documents}
  copy_document: {effect: write, power: edit_documents}
  insert_header_near_text: {effect: write, power: edit_documents}
  insert_line_or_paragraph_near_text: {effect: write, power: edit_documents}
  insert_numbered_list_near_text: {effect: write, power: edit_documents}
  add_paragraph: {effect: write, power: edit_documents}
  add_heading: {effect: write, power: edit_documents}
  add_picture: {effect: write, power: edit_documents}
  add_table: {effect: write, power: edit_documents}
  add_page_break: {effect: write, power: edit_documents}
  search_and_replace: {effect: write, power: edit_documents}
  create_custom_style: {effect: write, power: edit_documents}
  format_text: {effect: write, power: edit_documents}
  format_table: {effect: write, power: edit_documents}
  set_table_cell_shading: {effect: write, power: edit_documents}
  apply_table_alternating_rows: {effect: write, power: edit_documents}
  highlight_table_header: {effect: write, power: edit_documents}
  merge_table_cells: {effect: write, power: edit_documents}
  merge_table_cells_horizontal: {effect: write, power: edit_documents}
  merge_table_cells_vertical: {effect: write, power: edit_documents}
  set_table_cell_alignment: {effect: write, power: edit_documents}
  set_table_alignment_all: {effect: write, power: edit_documents}
  protect_document: {effect: write, power: edit_documents}
  unprotect_document: {effect: write, power: edit_documents}
  add_footnote_to_document: {effect: write, power: edit_documents}
  add_footnote_after_text: {effect: write, power: edit_documents}
  add_footnote_before_text: {effect: write, power: edit_documents}
  add_footnote_enhanced: {effect: write, power: edit_documents}
  add_endnote_to_document: {effect: write, power: edit_documents}
  customize_footnote_style: {effect: write, power: edit_documents}
  add_footnote_robust: {effect: write, power: edit_documents}
  convert_to_pdf: {effect: write, power: edit_documents}
  replace_paragraph_block_below_header: {effect: write, power: edit_documents}
  replace_block_between_manual_anchors: {effect: write, power: edit_documents}
  set_table_column_width: {effect: write, power: edit_documents}
  set_table_column_widths: {effect: write, power: edit_documents}
  set_table_width: {effect: write, power: edit_documents}
  auto_fit_table_columns: {effect: write, power: edit_documents}
  format_table_cell_text: {effect: write, power: edit_documents}
  set_table_cell_padding: {effect: write, power: edit_documents}
