program: skopeo
other_names: [crane, oras]
source: https://github.com/containers/skopeo
checked: "2026-12-31"
system: cloud
lacks: [skopeo cp, skopeo push, skopeo tag, crane sync, oras sync, oras delete]
commands:
  - {words: copy|cp|push|sync|tag, does: publishes}
  - {words: delete, does: destroys}
  - {words: inspect|list-tags|login|logout|manifest-digest|standalone-*, does: stays_local}
  - {words: help|version|completion, does: reads}
  - {words: "*", does: changes}
  - {does: stays_local}
