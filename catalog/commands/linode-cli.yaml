program: linode-cli
source: https://github.com/linode/linode-cli
checked: "2026-12-31"
system: cloud
commands:
  - words: "** delete|terminate|destroy|rm"
    does: destroys
    examples: [linodes|volumes|domains|images|nodebalancers|firewalls delete]
  - {words: "** list|ls|view|get|show", does: reads}
  - {words: "** create|update", does: changes, only_if_named: true}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
