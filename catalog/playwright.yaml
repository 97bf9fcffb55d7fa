id: playwright
name: Playwright
source: npm package @playwright/mcp 0.0.86
checked: "2026-12-31"
checked_version: "0.0.86"
note: >-
  Acting on a page is one power. browser_run_code_unsafe, earlier browser_run_code, is another: its JavaScript
  runs in the server's own process. The list includes the tools behind --caps and those of older releases;
  none of them adds a power.
  Since 0.0.63 a tool that takes a filename can replace any file of the project with what a page holds. Before
  that it wrote only in the output folder.
match:
  npm: ["@playwright/mcp"]
  images: [mcp/playwright, mcr.microsoft.com/playwright/mcp]
  git: [github.com/microsoft/playwright-mcp]
  commands: [playwright-mcp, mcp-server-playwright]
  urls: ["localhost:8931", "127.0.0.1:8931"]
capabilities: [browser, web]
untrusted_content: true
tools:
  browser_click: { effect: write, power: drive_browser }
  browser_drag: { effect: write, power: drive_browser }
  browser_drop: { effect: write, power: drive_browser }
  browser_hover: { effect: write, power: drive_browser }
  browser_type: { effect: write, power: drive_browser }
  browser_press_key: { effect: write, power: drive_browser }
  browser_fill_form: { effect: write, power: drive_browser }
  browser_select_option: { effect: write, power: drive_browser }
  browser_handle_dialog: { effect: write, power: drive_browser }
  browser_file_upload: { effect: write, power: drive_browser }
  browser_evaluate: { effect: write, power: drive_browser }
  browser_mouse_move_xy: { effect: write, power: drive_browser }
  browser_mouse_click_xy: { effect: write, power: drive_browser }
  browser_mouse_drag_xy: { effect: write, power: drive_browser }
  browser_mouse_down: { effect: write, power: drive_browser }
  browser_mouse_up: { effect: write, power: drive_browser }
  browser_mouse_wheel: { effect: write, power: drive_browser }
  browser_cookie_set: { effect: write, power: drive_browser }
  browser_cookie_delete: { effect: write, power: drive_browser }
  browser_cookie_clear: { effect: write, power: drive_browser }
  browser_localstorage_set: { effect: write, power: drive_browser }
  browser_localstorage_delete: { effect: write, power: drive_browser }
  browser_localstorage_clear: { effect: write, power: drive_browser }
  browser_sessionstorage_set: { effect: write, power: drive_browser }
  browser_sessionstorage_delete: { effect: write, power: drive_browser }
  browser_sessionstorage_clear: { effect: write, power: drive_browser }
  browser_set_storage_state: { effect: write, power: drive_browser }
  browser_route: { effect: write, power: drive_browser }
  browser_unroute: { effect: write, power: drive_browser }
  browser_screen_move_mouse: { effect: write, power: drive_browser }
  browser_screen_click: { effect: write, power: drive_browser }
  browser_screen_drag: { effect: write, power: drive_browser }
  browser_screen_type: { effect: write, power: drive_browser }
  browser_take_screenshot: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_pdf_save: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_snapshot: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_find: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_console_messages: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_network_requests: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_network_request: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_storage_state: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_start_video: { effect: write, power: drive_browser, writes_since: "0.0.63" }
  browser_run_code_unsafe: { effect: exec, power: run_code }
  browser_run_code: { effect: exec, power: run_code }
  browser_close: local
  browser_resize: local
  browser_emulate_media: local
  browser_tabs: local
  browser_resume: local
  browser_highlight: local
  browser_hide_highlight: local
  browser_annotate: local
  browser_network_state_set: local
  browser_start_recording: local
  browser_stop_recording: local
  browser_start_tracing: local
  browser_stop_tracing: local
  browser_stop_video: local
  browser_video_chapter: local
  browser_video_show_actions: local
  browser_video_hide_actions: local
  browser_install: local
  browser_tab_new: local
  browser_tab_select: local
  browser_tab_close: local
  browser_screen_capture: read
  browser_tab_list: read
  browser_navigate_forward: read
  browser_wait: read
  browser_generate_playwright_test: read
  browser_get_config: read
  browser_cookie_list: read
  browser_cookie_get: read
  browser_navigate: read
  browser_navigate_back: read
  browser_route_list: read
  browser_generate_locator: read
  browser_verify_element_visible: read
  browser_verify_text_visible: read
  browser_verify_list_visible: read
  browser_verify_value: read
  browser_wait_for: read
  browser_localstorage_list: read
  browser_localstorage_get: read
  browser_sessionstorage_list: read
  browser_sessionstorage_get: read
