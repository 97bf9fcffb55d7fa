program: forge
other_names: [cast]
source: https://getfoundry.sh/forge/reference/overview
checked: "2026-12-31"
note: Foundry's programs. Atlassian's forge also deploys with that word.
lacks: [forge send, forge publish, cast script, cast create]
commands:
  - {words: send|publish, does: moves_money, system: payments}
  - {words: script|create, with: [--broadcast], does: deploys, system: cloud}
  - {words: deploy, does: deploys, only_if_named: true, system: cloud}
  - {does: stays_local}
