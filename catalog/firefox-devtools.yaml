id: firefox-devtools
name: Firefox DevTools
source: tools/list of npm package firefox-devtools-mcp 0.9.2
checked: "2026-12-31"
checked_version: "0.9.2"
note: >-
  Its options add tools that run scripts.
match:
  npm: [firefox-devtools-mcp]
  commands: [firefox-devtools-mcp]
capabilities: [browser, web]
untrusted_content: true
has_unlisted_tools: true
tools:
  list_pages: read
  list_console_messages: read
  list_network_requests: read
  get_network_request: read
  take_snapshot: read
  resolve_uid_to_selector: read
  get_firefox_output: read
  get_firefox_info: read
  navigate_page: read
  navigate_history: read
  new_page: local
  select_page: local
  close_page: local
  clear_console_messages: local
  clear_snapshot: local
  set_viewport_size: local
  restart_firefox: exec
  click_by_uid: {effect: write, power: drive_browser}
  hover_by_uid: {effect: write, power: drive_browser}
  fill_by_uid: {effect: write, power: drive_browser}
  fill_form_by_uid: {effect: write, power: drive_browser}
  drag_by_uid_to_uid: {effect: write, power: drive_browser}
  upload_file_by_uid: {effect: write, power: drive_browser}
  screenshot_page: {effect: write, power: drive_browser}
  screenshot_by_uid: {effect: write, power: drive_browser}
  accept_dialog: {effect: write, power: drive_browser}
  dismiss_dialog: {effect: write, power: drive_browser}
  install_extension: {effect: write, power: drive_browser}
  uninstall_extension: {effect: write, power: drive_browser}
