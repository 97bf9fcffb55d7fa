id: reddit-buddy
name: Reddit (reddit-mcp-buddy)
source: tools/list of npm package reddit-mcp-buddy 1.1.14
checked: "2026-12-31"
checked_version: "1.1.14"
match:
  npm: [reddit-mcp-buddy]
  commands: [reddit-mcp-buddy]
capabilities: [web]
untrusted_content: true
tools:
  browse_subreddit: read
  search_reddit: read
  get_post_details: read
  user_analysis: read
  reddit_explain: read
