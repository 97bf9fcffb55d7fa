program: mkdocs
other_names: [mike]
source: https://www.mkdocs.org/user-guide/cli/
checked: "2026-12-31"
lacks: [mike gh-deploy]
commands:
  - {words: gh-deploy, does: deploys, system: cloud}
  - {words: deploy, with: [--push, -p], does: deploys, only_if_named: true, system: cloud}
  - {does: stays_local}
