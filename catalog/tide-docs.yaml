id: tide-docs
name: Tide guidance
source: https://github.com/tide-foundation/raziel-mcp
checked: "2026-12-31"
checked_version: "34053c5"
match:
  npm: ["@tideorg/mcp"]
  urls: [mcp.tide.org]
tools:
  tide_adapter: read
  tide_blast_radius: read
  tide_branding: read
  tide_canon: read
  tide_choose_playbook: read
  tide_choose_scenario: read
  tide_dpop_asset: read
  tide_gaps: read
  tide_hosting: read
  tide_list: read
  tide_list_scenarios: read
  tide_onboarding: read
  tide_playbook: read
  tide_prompt: read
  tide_scenario: read
  tide_scenario_bootstrap: read
  tide_scenario_manifest: read
  tide_scenario_roles: read
  tide_security_analysis: read
  tide_skill: read
