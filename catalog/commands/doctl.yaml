program: doctl
source: https://docs.digitalocean.com/reference/doctl/reference/
checked: "2026-12-31"
system: cloud
options_with_value: [-t, --access-token, --context, -o, --output]
commands:
  - {words: auth, does: stays_local}
  - {words: account|balance, does: reads}
  - {words: registry login, does: stays_local}
  - {words: kubernetes cluster kubeconfig, does: stays_local}
  - {words: compute droplet delete, does: destroys}
  - {words: apps create|update|create-deployment, does: deploys}
  - {words: serverless deploy, does: deploys}
  - {words: compute ssh, does: runs_remotely}
  - words: "** delete|rm"
    does: destroys
    examples:
      - apps|databases|projects|registry|vpcs delete
      - compute volume|domain|image|snapshot|load-balancer|firewall delete
      - kubernetes cluster delete
  - {words: "** list|ls|get|list-*|get-*|logs|connection|validate", does: reads}
  - {words: "** create|update|resize|add|remove", does: changes, only_if_named: true}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
