id: code-reasoning
name: Code reasoning
source: https://github.com/mettamatt/code-reasoning
checked: "2026-12-31"
checked_version: "80b60d1"
note: >-
  The copy that was read dates from June 2025.
match:
  npm: ["@mettamatt/code-reasoning"]
  commands: [code-reasoning]
tools:
  code-reasoning: local
