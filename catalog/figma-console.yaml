id: figma-console
name: Figma Console
source: tools/list of npm package figma-console-mcp 1.40.4
checked: "2026-12-31"
checked_version: "1.40.4"
match:
  npm: [figma-console-mcp]
  commands: [figma-console-mcp]
untrusted_content: true
private_data: true
tools:
  figma_get_console_logs: read
  figma_take_screenshot: read
  figma_watch_console: read
  figma_get_status: read
  figma_get_selection: read
  figma_get_design_changes: read
  figma_list_open_files: read
  figma_get_design_system_summary: read
  figma_search_components: read
  figma_get_component_details: read
  figma_get_token_values: read
  figma_get_library_components: read
  figma_lint_design: read
  figma_audit_component_accessibility: read
  figma_get_file_data: read
  figma_get_variables: read
  figma_get_component: read
  figma_get_styles: read
  figma_get_component_image: read
  figma_get_component_for_development: read
  figma_get_file_for_plugin: read
  figma_capture_screenshot: read
  figma_check_design_parity: read
  figma_get_comments: read
  figma_get_file_versions: read
  figma_get_file_at_version: read
  figma_diff_versions: read
  figma_get_changes_since_version: read
  figma_generate_changelog: read
  figma_blame_node: read
  figma_get_design_system_kit: read
  figma_get_library_component_by_key: read
  figma_get_library_variables: read
  figma_scan_code_accessibility: read
  figma_diagnose: read
  figma_get_annotations: read
  figma_get_annotation_categories: read
  figma_get_component_for_development_deep: read
  figma_analyze_component_set: read
  figjam_get_board_contents: read
  figjam_get_connections: read
  figma_list_slides: read
  figma_get_slide_content: read
  figma_get_slide_grid: read
  figma_get_slide_transition: read
  figma_get_text_styles: read
  figma_get_focused_slide: read
  figma_get_slots: read
  figma_audit_design_system_report: read
  figma_reload_plugin: local
  figma_clear_console: local
  figma_navigate: local
  figma_reconnect: local
  figma_focus_slide: local
  figma_set_slides_view_mode: local
  figma_execute: {effect: exec, power: run_code}
  figma_execute_across_files: {effect: exec, power: run_code}
  figma_post_comment: {effect: write, power: comment}
  figma_delete_comment: {effect: write, power: comment}
  figma_export_tokens: {effect: write, power: save_files}
  figma_generate_component_doc: {effect: write, power: save_files}
  figma_ds_analyze: {effect: write, power: save_files}
  figma_ds_extract_tokens: {effect: write, power: save_files}
  figma_ds_extract_component: {effect: write, power: save_files}
  figma_ds_scaffold: {effect: write, power: save_files}
  figma_ds_setup_storybook: {effect: write, power: save_files}
  figma_ds_verify: {effect: write, power: save_files}
  figma_ds_status: {effect: write, power: save_files}
  figma_create_variable: {effect: write, power: edit_design}
  figma_create_variable_collection: {effect: write, power: edit_design}
  figma_batch_create_variables: {effect: write, power: edit_design}
  figma_create_child: {effect: write, power: edit_design}
  figma_create_component_set: {effect: write, power: edit_design}
  figjam_create_sticky: {effect: write, power: edit_design}
  figjam_create_stickies: {effect: write, power: edit_design}
  figjam_create_connector: {effect: write, power: edit_design}
  figjam_create_shape_with_text: {effect: write, power: edit_design}
  figjam_create_section: {effect: write, power: edit_design}
  figjam_create_table: {effect: write, power: edit_design}
  figjam_create_code_block: {effect: write, power: edit_design}
  figma_create_slide: {effect: write, power: edit_design}
  figma_create_slot: {effect: write, power: edit_design}
  figma_update_variable: {effect: write, power: edit_design}
  figma_delete_variable: {effect: write, power: edit_design}
  figma_delete_variable_collection: {effect: write, power: edit_design}
  figma_delete_component_property: {effect: write, power: edit_design}
  figma_delete_node: {effect: write, power: edit_design}
  figma_delete_slide: {effect: write, power: edit_design}
  figma_rename_variable: {effect: write, power: edit_design}
  figma_rename_mode: {effect: write, power: edit_design}
  figma_rename_node: {effect: write, power: edit_design}
  figma_add_mode: {effect: write, power: edit_design}
  figma_add_component_property: {effect: write, power: edit_design}
  figma_add_text_to_slide: {effect: write, power: edit_design}
  figma_add_shape_to_slide: {effect: write, power: edit_design}
  figma_add_slot_property: {effect: write, power: edit_design}
  figma_batch_update_variables: {effect: write, power: edit_design}
  figma_setup_design_tokens: {effect: write, power: edit_design}
  figma_instantiate_component: {effect: write, power: edit_design}
  figma_set_description: {effect: write, power: edit_design}
  figma_set_fills: {effect: write, power: edit_design}
  figma_set_image_fill: {effect: write, power: edit_design}
  figma_set_strokes: {effect: write, power: edit_design}
  figma_set_text: {effect: write, power: edit_design}
  figma_set_instance_properties: {effect: write, power: edit_design}
  figma_set_annotations: {effect: write, power: edit_design}
  figma_set_slide_transition: {effect: write, power: edit_design}
  figma_set_slide_background: {effect: write, power: edit_design}
  figma_edit_component_property: {effect: write, power: edit_design}
  figma_resize_node: {effect: write, power: edit_design}
  figma_move_node: {effect: write, power: edit_design}
  figma_clone_node: {effect: write, power: edit_design}
  figma_arrange_component_set: {effect: write, power: edit_design}
  figma_import_tokens: {effect: write, power: edit_design}
  figma_import_library_variable: {effect: write, power: edit_design}
  figjam_auto_arrange: {effect: write, power: edit_design}
  figma_duplicate_slide: {effect: write, power: edit_design}
  figma_reorder_slides: {effect: write, power: edit_design}
  figma_skip_slide: {effect: write, power: edit_design}
  figma_append_to_slot: {effect: write, power: edit_design}
  figma_reset_slot: {effect: write, power: edit_design}
