id: claude-code-docs
name: Claude Code docs
source: tool names recorded in public repositories that use it
checked: "2026-12-31"
note: >-
  The file system is a read-only copy of the pages, and feedback goes to their authors.
match:
  urls: [code.claude.com/docs/mcp]
tools:
  search_claude_code_docs: read
  query_docs_filesystem_claude_code_docs: read
  submit_feedback: local
