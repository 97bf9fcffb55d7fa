program: amplify
other_names: [ampx, "@aws-amplify/cli"]
source: https://docs.amplify.aws/react/reference/cli-commands/
checked: "2026-12-31"
system: cloud
lacks: [amplify sandbox, amplify pipeline-deploy, ampx delete, ampx env, ampx push, ampx publish]
commands:
  - {words: delete, does: destroys}
  - {words: sandbox delete, does: destroys}
  - {words: env remove, does: destroys}
  - {words: push|publish|sandbox|pipeline-deploy, does: deploys}
  - words: status|init|configure|add|update|remove|codegen|pull|mock|console|build|diagnose|generate|info|notices|serve|run|override|export|upgrade
    does: stays_local
  - {words: env list|get|checkout|pull, does: stays_local}
  - {words: api gql-compile|console, does: stays_local}
  - {words: help|version|completion, does: reads}
  - {words: "*", does: changes}
  - {does: stays_local}
