id: hermes
name: Hermes Agent
source: https://github.com/NousResearch/hermes-agent/blob/00ab958e/mcp_serve.py
checked: "2026-12-31"
note: >-
  permissions_respond answers what the agent has asked a person to approve.
match:
  commands: [hermes mcp serve]
capabilities: [chat]
untrusted_content: true
private_data: true
tools:
  conversations_list: read
  conversation_get: read
  messages_read: read
  attachments_fetch: read
  events_poll: read
  events_wait: read
  permissions_list_open: read
  channels_list: read
  messages_send: write
  permissions_respond: write
