program: hcloud
source: https://github.com/hetznercloud/cli
checked: "2026-12-31"
system: cloud
commands:
  - {words: context|config, does: stays_local}
  - {words: server delete|rebuild, does: destroys}
  - words: "* delete"
    does: destroys
    examples: [volume|image|network|firewall|load-balancer|floating-ip|ssh-key delete]
  - {words: server ssh, does: runs_remotely}
  - {words: "* list|describe|ip|metrics", does: reads}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
