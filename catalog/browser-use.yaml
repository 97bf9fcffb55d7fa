id: browser-use
name: Browser Use
source: https://github.com/browser-use/browser-use
checked: "2026-12-31"
checked_version: "85ddbfedf"
match:
  pypi: [browser-use --mcp, browser-use --cli-mcp]
  commands: [browser-use --mcp, browser-use --cli-mcp]
capabilities: [browser]
untrusted_content: true
private_data: true
tools:
  browser_screenshot: read
  browser_get_state: read
  browser_extract_content: read
  browser_get_html: read
  browser_list_tabs: read
  browser_list_sessions: read
  browser_navigate: read
  browser_scroll: local
  browser_go_back: local
  browser_switch_tab: local
  browser_close_tab: local
  browser_close_session: local
  browser_close_all: local
  browser_click: {effect: write, power: use_browser}
  browser_type: {effect: write, power: use_browser}
  retry_with_browser_use_agent: {effect: write, power: use_browser}
  browser_exec: exec
