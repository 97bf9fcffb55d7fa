id: vitest
name: Vitest
source: tools/list of npm package @djankies/vitest-mcp 0.5.1
checked: "2026-12-31"
checked_version: "0.5.1"
match:
  npm: ["@djankies/vitest-mcp"]
  commands: [vitest-mcp]
tools:
  list_tests: read
  set_project_root: local
  run_tests: {effect: exec, power: run_tests}
  analyze_coverage: {effect: exec, power: run_tests}
