program: screen
other_names: [zellij]
source: https://www.gnu.org/software/screen/manual/screen.html
checked: "2026-12-31"
commands:
  - {words: ls|list-sessions, does: reads}
  - {words: attach|kill-session, does: stays_local}
  - {does: runs_code}
