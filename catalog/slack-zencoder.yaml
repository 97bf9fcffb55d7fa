id: slack-zencoder
name: Slack (Zencoder)
source: tools/list of npm package @zencoderai/slack-mcp-server 0.0.1
checked: "2026-12-31"
checked_version: "0.0.1"
match:
  npm: ["@zencoderai/slack-mcp-server"]
capabilities: [chat]
untrusted_content: true
private_data: true
tools:
  slack_list_channels: read
  slack_get_channel_history: read
  slack_get_thread_replies: read
  slack_get_users: read
  slack_get_user_profile: read
  slack_post_message: {effect: write, power: post}
  slack_reply_to_thread: {effect: write, power: post}
  slack_add_reaction: {effect: write, power: post}
