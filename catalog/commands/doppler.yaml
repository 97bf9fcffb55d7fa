program: doppler
source: https://docs.doppler.com/docs/cli
checked: "2026-12-31"
system: cloud
options_with_value: [-p, --project, -c, --config, -t, --token]
lacks:
  - doppler projects clone
  - doppler projects rename
  - doppler projects lock
  - doppler projects unlock
  - doppler configs rename
  - doppler environments update
  - doppler environments clone
  - doppler environments lock
  - doppler environments unlock
commands:
  - {words: run, does: runs_code}
  - {words: projects|configs|environments|secrets delete, does: destroys}
  - {words: secrets set|upload, does: changes}
  - {words: projects|configs|environments create|update|clone|rename|lock|unlock, does: changes}
  - {words: secrets|projects|configs|environments|me|activity|open, does: reads}
  - {words: setup|login|logout|configure|update, does: stays_local}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
