id: maa
name: MaaMCP
source: https://github.com/MAA-AI/MaaMCP
checked: "2026-12-31"
checked_version: "134a92b"
note: >-
  It drives the keyboard and the pointer of a desktop or a phone, and so can type any command. The copy that
  was read dates from December 2025.
match:
  pypi: [maa-mcp]
  git: [github.com/MAA-AI/MaaMCP]
  modules: [maa_mcp]
  commands: [maa-mcp]
capabilities: [shell, files]
private_data: true
has_unlisted_tools: true
tools:
  find_window_list: read
  get_pipeline_protocol: read
  load_pipeline: read
  find_adb_device_list: read
  wait: read
  get_current_datetime: read
  connect_window: local
  connect_adb_device: local
  check_and_download_ocr: local
  open_pipeline_in_browser: local
  screencap_and_ocr: local
  screencap_only: local
  save_pipeline: write
  click: {effect: exec, power: control_device}
  double_click: {effect: exec, power: control_device}
  swipe: {effect: exec, power: control_device}
  input_text: {effect: exec, power: control_device}
  click_key: {effect: exec, power: control_device}
  keyboard_shortcut: {effect: exec, power: control_device}
  scroll: {effect: exec, power: control_device}
  run_pipeline: {effect: exec, power: control_device}
