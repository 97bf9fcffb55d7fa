id: roblox-studio
name: Roblox Studio
source: tools/list of npm package robloxstudio-mcp 2.6.0
checked: "2026-12-31"
checked_version: "2.6.0"
match:
  npm: [robloxstudio-mcp]
  commands: [robloxstudio-mcp]
capabilities: [files]
tools:
  get_file_tree: read
  search_files: read
  get_place_info: read
  get_services: read
  search_objects: read
  get_instance_properties: read
  get_instance_children: read
  search_by_property: read
  get_class_info: read
  get_project_structure: read
  mass_get_property: read
  get_script_source: read
  get_attribute: read
  get_attributes: read
  get_tags: read
  get_tagged: read
  get_selection: read
  grep_scripts: read
  get_playtest_output: read
  get_connected_instances: read
  list_library: read
  search_materials: read
  get_build: read
  search_assets: read
  get_asset_details: read
  get_asset_thumbnail: read
  capture_screenshot: read
  get_descendants: read
  compare_instances: read
  get_output_log: read
  get_script_analysis: read
  stop_playtest: local
  export_build: local
  create_build: local
  execute_luau: {effect: exec, power: run_code}
  generate_build: {effect: exec, power: run_code}
  start_playtest: {effect: exec, power: run_code}
  upload_decal: write
  set_property: {effect: write, power: edit_place}
  set_properties: {effect: write, power: edit_place}
  set_script_source: {effect: write, power: edit_place}
  set_attribute: {effect: write, power: edit_place}
  mass_set_property: {effect: write, power: edit_place}
  create_object: {effect: write, power: edit_place}
  create_ui_tree: {effect: write, power: edit_place}
  mass_create_objects: {effect: write, power: edit_place}
  delete_object: {effect: write, power: edit_place}
  delete_script_lines: {effect: write, power: edit_place}
  delete_attribute: {effect: write, power: edit_place}
  smart_duplicate: {effect: write, power: edit_place}
  mass_duplicate: {effect: write, power: edit_place}
  edit_script_lines: {effect: write, power: edit_place}
  insert_script_lines: {effect: write, power: edit_place}
  insert_asset: {effect: write, power: edit_place}
  add_tag: {effect: write, power: edit_place}
  remove_tag: {effect: write, power: edit_place}
  undo: {effect: write, power: edit_place}
  redo: {effect: write, power: edit_place}
  import_build: {effect: write, power: edit_place}
  import_scene: {effect: write, power: edit_place}
  preview_asset: {effect: write, power: edit_place}
  simulate_mouse_input: {effect: write, power: edit_place}
  simulate_keyboard_input: {effect: write, power: edit_place}
  character_navigation: {effect: write, power: edit_place}
  clone_object: {effect: write, power: edit_place}
  move_object: {effect: write, power: edit_place}
  rename_object: {effect: write, power: edit_place}
  bulk_set_attributes: {effect: write, power: edit_place}
  find_and_replace_in_scripts: {effect: write, power: edit_place}
