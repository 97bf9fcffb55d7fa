program: wrangler
source: https://developers.cloudflare.com/workers/wrangler/commands/
checked: "2026-12-31"
system: cloud
options_with_value: [-c, --config, -e, --env, --cwd]
harmless_with: [--dry-run, --local]
commands:
  - {words: deploy|publish|rollback, does: deploys}
  - {words: pages deploy|publish, does: deploys}
  - {words: versions|triggers deploy, does: deploys}
  - {words: pages deployment create, does: deploys}
  - {words: pages dev|functions|download, does: stays_local}
  - {words: delete, does: destroys}
  - {words: d1|queues|vectorize|hyperdrive|workflows delete, does: destroys}
  - words: "kv|r2|pages * delete"
    does: destroys
    examples: [kv namespace|key|bulk delete, r2 bucket|object delete, pages project delete]
  - words: "kv:* delete"
    does: destroys
    examples: ["kv:namespace|kv:key delete"]
  - {words: d1 execute, with: [--remote], does: writes_database, system: database}
  - {words: d1 migrations apply, with: [--remote], does: writes_database, system: database}
  - {words: d1 time-travel restore, does: writes_database, system: database}
  - {words: d1 execute|export, does: stays_local}
  - {words: d1 migrations, does: stays_local}
  - {words: whoami|tail|docs, does: reads}
  - {words: "* list|info|view|status|get|insights", does: reads}
  - {words: "kv|r2|pages * list|get|info|tail", does: reads}
  - {words: dev|types|init|login|logout|check|build|telemetry|setup, does: stays_local}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
