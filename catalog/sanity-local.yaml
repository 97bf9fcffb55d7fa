id: sanity-local
name: Sanity (local)
source: npm package @sanity/mcp-server 0.12.1
checked: "2026-12-31"
checked_version: "0.12.1"
match:
  npm: ["@sanity/mcp-server"]
  commands: [sanity-mcp-server]
private_data: true
tools:
  get_groq_specification: read
  get_initial_context: read
  get_project_studios: read
  get_schema: read
  list_datasets: read
  list_embeddings_indices: read
  list_projects: read
  list_releases: read
  list_workspace_schemas: read
  query_documents: read
  semantic_search: read
  create_document: {effect: write, power: edit_content}
  create_version: {effect: write, power: edit_content}
  patch_document: {effect: write, power: edit_content}
  update_document: {effect: write, power: edit_content}
  transform_document: {effect: write, power: edit_content}
  transform_image: {effect: write, power: edit_content}
  translate_document: {effect: write, power: edit_content}
  version_replace_document: {effect: write, power: edit_content}
  publish_document: {effect: write, power: publish}
  unpublish_document: {effect: write, power: publish}
  version_unpublish_document: {effect: write, power: publish}
  archive_release: {effect: write, power: publish}
  unarchive_release: {effect: write, power: publish}
  create_release: {effect: write, power: publish}
  edit_release: {effect: write, power: publish}
  publish_release: {effect: write, power: publish}
  schedule_release: {effect: write, power: publish}
  unschedule_release: {effect: write, power: publish}
  create_dataset: write
  update_dataset: write
  delete_document: {effect: delete, power: delete_content}
  delete_release: {effect: delete, power: delete_content}
  version_discard_document: {effect: delete, power: delete_content}
