id: logfire
name: Pydantic Logfire
source: https://github.com/pydantic/logfire-mcp
checked: "2026-12-31"
checked_version: "9850c41"
note: >-
  The SQL goes to Logfire's query service, which only reads.
archived: true
match:
  pypi: [logfire-mcp]
  git: [github.com/pydantic/logfire-mcp]
  commands: [logfire-mcp]
untrusted_content: true
private_data: true
tools:
  find_exceptions_in_file: read
  arbitrary_query: read
  logfire_link: read
  schema_reference: read
