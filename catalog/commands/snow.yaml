program: snow
source: https://docs.snowflake.com/en/developer-guide/snowflake-cli/command-reference/overview
checked: "2026-12-31"
system: database
database: snowflake
code_options: [-q, --query]
file_options: [-f, --filename]
commands:
  - {words: sql, runs: sql}
  - words: "* drop|teardown"
    does: destroys
    examples: [object|stage|streamlit|git drop, app teardown]
  - words: "* deploy"
    does: deploys
    system: cloud
    examples: [app|streamlit|snowpark deploy]
  - {words: "* list|describe|list-files", does: reads}
  - {words: connection|init, does: stays_local}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
