id: wikidata
name: Wikidata
source: https://github.com/wmde/WikidataMCP
checked: "2026-12-31"
checked_version: "3af6139"
note: >-
  execute_sparql goes to the public query service, which only reads.
match:
  git: [github.com/wmde/WikidataMCP]
  urls: [wd-mcp.wmcloud.org]
untrusted_content: true
tools:
  search_items: read
  search_properties: read
  get_statements: read
  get_statement_values: read
  get_instance_and_subclass_hierarchy: read
  execute_sparql: read
