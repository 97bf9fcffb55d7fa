id: refero
name: Refero
source: https://github.com/referodesign/refero_skill/blob/09329e56/references/mcp-tools.md
checked: "2026-12-31"
match:
  urls: [api.refero.design]
tools:
  refero_search_styles: read
  refero_get_style: read
  refero_search_screens: read
  refero_get_screen: read
  refero_get_similar_screens: read
  refero_get_screen_content: read
  refero_search_flows: read
  refero_get_flow: read
