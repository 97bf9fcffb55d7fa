id: gdrive-isaacphi
name: Google Drive and Sheets (isaacphi)
source: npm package @isaacphi/mcp-gdrive 0.2.0
checked: "2026-12-31"
checked_version: "0.2.0"
match:
  npm: ["@isaacphi/mcp-gdrive"]
untrusted_content: true
private_data: true
tools:
  gdrive_read_file: read
  gdrive_search: read
  gsheets_read: read
  gsheets_update_cell: write
