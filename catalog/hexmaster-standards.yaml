id: hexmaster-standards
name: HexMaster coding standards
source: its tool list in its README
checked: "2026-12-31"
match:
  urls: [standards-mcp.hexmaster.nl]
tools:
  list_documents: read
  get_document: read
  find_documents_by_tag: read
  recommend_skills: read
