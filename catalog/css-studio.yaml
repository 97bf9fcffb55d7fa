id: css-studio
name: CSS Studio
source: npm package cssstudio 1.2.0
checked: "2026-12-31"
checked_version: "1.2.0"
note: >-
  Its one tool takes an action, and exchanges edits and messages with the open page.
match:
  npm: [cssstudio]
capabilities: [browser]
untrusted_content: true
private_data: true
tools:
  css-studio: write
