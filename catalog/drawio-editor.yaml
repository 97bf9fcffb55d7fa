id: drawio-editor
name: Draw.io editor (drawio-mcp-server)
source: tools/list of npm package drawio-mcp-server 2.3.0
checked: "2026-12-31"
checked_version: "2.3.0"
match:
  npm: [drawio-mcp-server]
  commands: [drawio-mcp-server]
tools:
  get-selected-cell: read
  get-shape-categories: read
  get-shapes-in-category: read
  get-shape-by-name: read
  list-paged-model: read
  list-layers: read
  get-active-layer: read
  list-documents: read
  list-pages: read
  get-current-page: read
  add-rectangle: {effect: write, power: edit_diagram}
  add-edge: {effect: write, power: edit_diagram}
  add-cell-of-shape: {effect: write, power: edit_diagram}
  delete-cell-by-id: {effect: write, power: edit_diagram}
  set-cell-shape: {effect: write, power: edit_diagram}
  set-cell-data: {effect: write, power: edit_diagram}
  set-active-layer: {effect: write, power: edit_diagram}
  set-cell-parent: {effect: write, power: edit_diagram}
  set-document-title: {effect: write, power: edit_diagram}
  edit-cell: {effect: write, power: edit_diagram}
  edit-edge: {effect: write, power: edit_diagram}
  move-cell-to-layer: {effect: write, power: edit_diagram}
  create-layer: {effect: write, power: edit_diagram}
  create-page: {effect: write, power: edit_diagram}
  import-diagram: {effect: write, power: edit_diagram}
  import-mermaid: {effect: write, power: edit_diagram}
  copy-page: {effect: write, power: edit_diagram}
  rename-page: {effect: write, power: edit_diagram}
  save-document: {effect: write, power: edit_diagram}
  export-diagram: write
