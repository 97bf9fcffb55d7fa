id: stellar-devtools
name: Stellar devtools
source: https://github.com/hypertheory-labs/stellar
checked: "2026-12-31"
note: >-
  Read from the package's README and its test of the tool list.
match:
  npm: ["@hypertheory-labs/stellar-mcp"]
private_data: true
tools:
  stellar_describe: read
  stellar_snapshot: read
  stellar_history: read
  stellar_diff: read
  stellar_http_traffic: read
  stellar_ai_context: read
  stellar_recording: local
