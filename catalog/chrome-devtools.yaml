id: chrome-devtools
name: Chrome DevTools
source: npm package chrome-devtools-mcp 1.13.0
checked: "2026-12-31"
checked_version: "1.13.0"
note: >-
  Acting on a page is one power; navigate_page belongs to it because it can inject a script. The list includes
  the optional categories and the three tools of --slim.
  A tool that takes a path saves a file wherever the caller says: in newer releases with a fixed extension, and
  only in the client's folders and the temporary one.
match:
  npm: [chrome-devtools-mcp]
  git: [github.com/ChromeDevTools/chrome-devtools-mcp]
  commands: [chrome-devtools-mcp]
capabilities: [browser, web]
untrusted_content: true
tools:
  click: { effect: write, power: drive_browser }
  click_at: { effect: write, power: drive_browser }
  drag: { effect: write, power: drive_browser }
  hover: { effect: write, power: drive_browser }
  fill: { effect: write, power: drive_browser }
  fill_form: { effect: write, power: drive_browser }
  type_text: { effect: write, power: drive_browser }
  press_key: { effect: write, power: drive_browser }
  handle_dialog: { effect: write, power: drive_browser }
  upload_file: { effect: write, power: drive_browser }
  evaluate_script: { effect: write, power: drive_browser }
  evaluate: { effect: write, power: drive_browser }
  set_logpoints: { effect: write, power: drive_browser }
  navigate_page: { effect: write, power: drive_browser }
  execute_3p_developer_tool: { effect: write, power: drive_browser }
  execute_webmcp_tool: { effect: write, power: drive_browser }
  configure_webauthn: { effect: write, power: drive_browser }
  mock_network: { effect: write, power: drive_browser }
  remove_network_mock: { effect: write, power: drive_browser }
  install_extension: { effect: write, power: drive_browser }
  reload_extension: { effect: write, power: drive_browser }
  uninstall_extension: { effect: write, power: drive_browser }
  trigger_extension_action: { effect: write, power: drive_browser }
  install_pwa: { effect: write, power: drive_browser }
  launch_pwa: { effect: write, power: drive_browser }
  uninstall_pwa: { effect: write, power: drive_browser }
  take_screenshot: { effect: write, power: drive_browser, writes_since: "0.6.0" }
  take_snapshot: { effect: write, power: drive_browser, writes_since: "0.10.0" }
  performance_start_trace: { effect: write, power: drive_browser, writes_since: "0.13.0" }
  performance_stop_trace: { effect: write, power: drive_browser, writes_since: "0.13.0" }
  get_network_request: { effect: write, power: drive_browser, writes_since: "0.14.0" }
  lighthouse_audit: { effect: write, power: drive_browser }
  screencast_start: { effect: write, power: drive_browser }
  take_heapsnapshot: { effect: write, power: drive_browser }
  close_page: local
  new_page: local
  select_page: local
  resize_page: local
  emulate: local
  screencast_stop: local
  close_heapsnapshot: local
  screenshot: local
  analyze_heapsnapshot_contexts: read
  compare_heapsnapshots: read
  get_console_message: read
  get_css_styles: read
  get_heapsnapshot_class_nodes: read
  get_heapsnapshot_details: read
  get_heapsnapshot_dominators: read
  get_heapsnapshot_duplicate_strings: read
  get_heapsnapshot_edges: read
  get_heapsnapshot_object_details: read
  get_heapsnapshot_retainers: read
  get_heapsnapshot_retaining_paths: read
  get_heapsnapshot_summary: read
  get_os_app_state: read
  list_3p_developer_tools: read
  list_console_messages: read
  list_extensions: read
  list_network_requests: read
  list_pages: read
  list_webmcp_tools: read
  performance_analyze_insight: read
  query_heapsnapshot_objects: read
  wait_for: read
  navigate: read
