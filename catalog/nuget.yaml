id: nuget
name: NuGet
source: its tool list in the README of NuGet.Mcp.Server
checked: "2026-12-31"
match:
  commands: [nuget.mcp.server]
capabilities: [files]
has_unlisted_tools: true
tools:
  get-latest-package-version: read
  get-package-readme: read
  get-nuget-solver: {effect: write, power: update_packages}
  get-nuget-solver-latest-versions: {effect: write, power: update_packages}
  update-package: {effect: write, power: update_packages}
