program: s3cmd
other_names: [s5cmd]
source: https://s3tools.org/usage
checked: "2026-12-31"
system: cloud
harmless_with: [--dry-run]
lacks: [s5cmd del]
commands:
  - {words: del|rm|rb, does: destroys}
  - {words: ls|la|du|info|cat|head, does: reads}
  - {words: get, does: stays_local}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
