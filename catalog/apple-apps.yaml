id: apple-apps
name: Apple apps
source: https://github.com/supermemoryai/apple-mcp
checked: "2026-12-31"
checked_version: "50c7738"
note: >-
  Each tool takes an operation, and is labelled by its worst. The copy that was read dates from July 2025.
match:
  npm: [apple-mcp, "@dhravya/apple-mcp"]
  commands: [apple-mcp]
capabilities: [mail, chat, web]
untrusted_content: true
private_data: true
tools:
  contacts: read
  webSearch: read
  messages: {effect: write, power: send_messages}
  mail: {effect: write, power: send_messages}
  notes: {effect: write, power: edit_personal_data}
  reminders: {effect: write, power: edit_personal_data}
  calendar: {effect: write, power: edit_personal_data}
  maps: {effect: write, power: edit_personal_data}
