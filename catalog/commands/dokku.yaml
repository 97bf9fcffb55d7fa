program: dokku
other_names: [caprover]
source: https://dokku.com/docs/deployment/application-management/
checked: "2026-12-31"
system: cloud
lacks:
  - "caprover apps:destroy"
  - "caprover ps:rebuild"
  - "caprover git:sync"
  - "caprover git:from-image"
  - caprover run
  - caprover enter
  - dokku deploy
commands:
  - words: "apps:destroy|*:destroy"
    does: destroys
    examples: ["apps:destroy|postgres:destroy"]
  - {words: "deploy|ps:rebuild|git:sync|git:from-image", does: deploys}
  - {words: run|enter, does: runs_remotely}
  - {words: "logs|list|*:list|*:report|*:show|*:info", does: reads}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
