program: databricks
source: https://docs.databricks.com/aws/en/dev-tools/cli/commands
checked: "2026-12-31"
system: cloud
options_with_value: [-p, --profile, -t, --target, -o, --output]
commands:
  - {words: bundle destroy, does: destroys}
  - {words: bundle|apps deploy, does: deploys}
  - {words: bundle run, does: runs_remotely}
  - {words: jobs run-now|submit, does: runs_remotely}
  - {words: auth|configure, does: stays_local}
  - {words: bundle validate|init|summary|schema|generate|plan, does: stays_local}
  - words: "* delete|permanent-delete|rm"
    does: destroys
    examples:
      - clusters|jobs|tables|schemas|catalogs|volumes|warehouses|pipelines delete
      - workspace|apps|repos delete
      - fs rm
  - {words: "* list|list-*|get|get-*|ls|cat|me|export", does: reads}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
