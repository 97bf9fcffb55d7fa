program: tmux
source: https://github.com/tmux/tmux/wiki
checked: "2026-12-31"
commands:
  - words: new-session|new|new-window|neww|split-window|splitw|send-keys|send|run-shell|run|respawn-pane
    does: runs_code
  - {words: "ls|list-*|capture-pane|has-session|has|show-*|display-message|display", does: reads}
  - {words: "kill-*|select-*|rename-*|resize-*|attach|attach-session", does: stays_local}
  - {does: runs_code}
