program: vsce
other_names: ["@vscode/vsce", ovsx]
source: https://code.visualstudio.com/api/working-with-extensions/publishing-extension
checked: "2026-12-31"
system: cloud
lacks: [ovsx unpublish, ovsx delete-publisher]
commands:
  - {words: publish, does: publishes}
  - {words: unpublish|delete-publisher, does: destroys}
  - {does: stays_local}
