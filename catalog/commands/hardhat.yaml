program: hardhat
other_names: [truffle]
source: https://hardhat.org/docs
checked: "2026-12-31"
note: Without --network, it uses a chain on this machine.
lacks: [hardhat migrate, truffle ignition]
commands:
  - {with: [--network localhost|hardhat|development], does: stays_local}
  - {words: ignition deploy, with: [--network], does: deploys, system: cloud}
  - {words: deploy|migrate|run, with: [--network], does: deploys, system: cloud}
  - {does: stays_local}
