id: figma-comments
name: Figma (figma-mcp)
source: tools/list of npm package figma-mcp 0.1.4
checked: "2026-12-31"
checked_version: "0.1.4"
match:
  npm: [figma-mcp]
  commands: [figma-mcp]
untrusted_content: true
private_data: true
tools:
  view_node: read
  read_comments: read
  add_figma_file: local
  post_comment: {effect: write, power: comment}
  reply_to_comment: {effect: write, power: comment}
