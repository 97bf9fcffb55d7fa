program: corepack
source: https://github.com/nodejs/corepack
checked: "2026-12-31"
lacks: [corepack npm dlx]
commands:
  - {words: npx|pnpx, does: runs_code}
  - {words: npm|pnpm|yarn exec|dlx, does: runs_code}
  - {words: npm|pnpm|yarn publish, does: publishes, system: cloud}
  - {words: npm|pnpm|yarn run, runs: package_script}
  - {words: npm|pnpm|yarn install|i|ci|add, does: can_run_code}
  - {words: pnpm|yarn, runs: package_script_or_command}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: can_run_code}
