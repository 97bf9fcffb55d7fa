id: axis
name: Axis (hosted)
source: https://github.com/VirSanghavi/axis/blob/1c4a9659/src/shared/tool-manifest.ts
checked: "2026-12-31"
match:
  urls: [useaxis.dev/api/mcp]
private_data: true
tools:
  list_jobs: read
  list_locks: read
  verify_file_lock: read
  list_agents: read
  get_shared_context: read
  search_codebase: read
  deep_search: read
  get_subscription_status: read
  get_usage_stats: read
  post_job: {effect: write, power: change_board}
  claim_next_job: {effect: write, power: change_board}
  claim_job: {effect: write, power: change_board}
  complete_job: {effect: write, power: change_board}
  cancel_job: {effect: write, power: change_board}
  release_job: {effect: write, power: change_board}
  propose_file_access: {effect: write, power: change_board}
  release_file_access: {effect: write, power: change_board}
  force_unlock: {effect: write, power: change_board}
  finalize_session: {effect: write, power: change_board}
  update_shared_context: {effect: write, power: change_board}
  index_codebase: {effect: write, power: change_board}
