program: kubectl
other_names: [oc, kubecolor]
source: https://kubernetes.io/docs/reference/kubectl/generated/
checked: "2026-12-31"
system: cloud
options_with_value: [-n, --namespace, --context, --kubeconfig, --cluster, --user, -s, --server, --as, --token]
harmless_with: [--dry-run]
lacks:
  - kubectl new-app
  - kubectl start-build
  - kubectl rsh
  - kubectl rsync
  - kubecolor new-app
  - kubecolor start-build
  - kubecolor rsh
  - kubecolor rsync
commands:
  - {words: delete, does: destroys}
  - {words: apply view-last-applied, does: reads}
  - {words: rollout status|history, does: reads}
  - {words: apply|create|replace|patch|edit|set|scale|autoscale|expose|rollout|drain|new-app|start-build, does: deploys}
  - {words: exec|run|debug|attach|rsh, does: runs_remotely}
  - {words: cp|rsync, does: sends}
  - words: get|describe|logs|top|explain|diff|events|wait|api-resources|api-versions|cluster-info|status|whoami|projects
    does: reads
  - {words: auth can-i|whoami, does: reads}
  - {words: config|options|kustomize|port-forward|proxy|completion|plugin|login|logout|project, does: stays_local}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
