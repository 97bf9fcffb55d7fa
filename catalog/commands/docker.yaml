program: docker
other_names: [podman, nerdctl, finch]
source: https://docs.docker.com/reference/cli/docker/
checked: "2026-12-31"
note: >-
  Containers, images and volumes are taken to be on this machine. A subcommand that is not listed is a
  plugin, which may do anything.
options_with_value:
  [-H, --host, -c, --context, -l, --config, --log-level, -f, --file, -p, --project-name, --profile, --env-file,
   --project-directory]
harmless_with: [--dry-run]
lacks:
  - podman stack
  - podman service
  - podman swarm
  - podman node
  - podman config
  - podman plugin
  - nerdctl stack
  - nerdctl service
  - nerdctl swarm
  - nerdctl node
  - nerdctl config
  - nerdctl plugin
  - finch stack
  - finch service
  - finch swarm
  - finch node
  - finch config
  - finch plugin
commands:
  - {words: run|exec, does: runs_code}
  - {words: container|compose run|exec, does: runs_code}
  - {words: push, does: publishes, system: cloud}
  - {words: image|compose|manifest|plugin push, does: publishes, system: cloud}
  - {words: compose publish, does: publishes, system: cloud}
  - {words: build|buildx|bake|builder|image|compose, with: [--push], does: publishes, only_if_named: true, system: cloud}
  - {words: stack deploy, does: deploys, system: cloud}
  - {words: service create|update|scale|rollback, does: deploys, system: cloud}
  - {words: stack|service rm, does: destroys, system: cloud}
  - {words: compose down, with: [-v, --volumes, --rmi], does: deletes_files}
  - {words: volume|system|image|container|builder|buildx prune, does: deletes_files}
  - {words: volume|image|container|compose rm|remove, does: deletes_files}
  - {words: rm|rmi, does: deletes_files}
  - {words: node|secret|config ls|inspect|ps, does: reads}
  - {words: swarm|node|secret|config, does: changes, system: cloud}
  - {words: create, does: can_run_code}
  - {words: container create, does: can_run_code}
  - {words: plugin install, does: can_run_code}
  - {words: ps|images|logs|inspect|info|version|stats|top|port|history|events|diff|search, does: reads}
  - {words: service|stack ls|ps|logs|inspect|services|config, does: reads}
  - {words: manifest|plugin|context|network|checkpoint|volume|image|container|system|builder, does: stays_local}
  - words: build|bake|pull|login|logout|attach|commit|cp|export|import|kill|load|pause|rename|restart|save|start|stop
    does: stays_local
  - {words: tag|unpause|update|wait|help|completion|init|desktop|machine|pod|scan|sbom, does: stays_local}
  - {words: scout cves|quickview|compare|recommendations|sbom|version, does: reads}
  - {words: buildx imagetools create, does: publishes, system: cloud}
  - words: compose attach|bridge|build|commit|config|convert|cp|create|down|events|export|images|kill|logs|ls|pause|port|ps|pull|restart|scale|start|stats|stop|top|unpause|up|version|volumes|wait|watch|help
    does: stays_local
  - {words: buildx, does: stays_local}
  # A script's variable, such as $FLAGS, says nothing of the subcommand.
  - {with: ["*$*"], does: stays_local, only_if_named: true}
  - {words: compose, with: [--version, -v], does: reads}
  - {words: "*", does: changes, system: cloud}
  - {does: reads}
