program: zappa
other_names: [chalice]
source: https://github.com/zappa/Zappa
checked: "2026-12-31"
system: cloud
lacks:
  - zappa delete
  - chalice undeploy
  - chalice update
  - chalice rollback
  - chalice manage
  - chalice schedule
  - chalice unschedule
  - chalice certify
commands:
  - {words: undeploy|delete, does: destroys}
  - {words: deploy|update|rollback, does: deploys}
  - {words: invoke|manage, does: runs_remotely}
  - {words: schedule|unschedule|certify, does: changes}
  - {words: init|package|status|tail|template|shell|save-python-settings-file, does: stays_local}
  - {words: help|version|completion, does: reads}
  - {words: "*", does: changes}
  - {does: stays_local}
