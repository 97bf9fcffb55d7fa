id: rust-docs
name: Rust crate docs
source: https://github.com/Govcraft/rust-docs-mcp-server
checked: "2026-12-31"
checked_version: "7ee11e7"
note: >-
  The copy that was read dates from November 2025.
match:
  commands: [rustdocs_mcp_server]
tools:
  query_rust_docs: read
