program: rtk
source: https://github.com/rtk-ai/rtk
checked: "2026-12-31"
note: These are its own subcommands. Any other word is a program that it runs, and is judged as that program.
commands:
  - {words: init|config, does: stays_local}
  - {does: reads}
