id: pithflow
name: Pithflow
source: https://github.com/0bad-dragon0/pithflow-claude-plugin/blob/426c05ba/README.md
checked: "2026-12-31"
match:
  urls: [api.pithflow.com/mcp]
untrusted_content: true
private_data: true
tools:
  list_meetings: read
  search_meetings: read
  get_meeting: read
  get_meeting_transcript: read
  get_vocabulary: read
  get_snippets: read
  get_usage_summary: read
