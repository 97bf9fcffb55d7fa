id: replicate
name: Replicate
source: tools/list of npm package replicate-mcp 0.9.0
checked: "2026-12-31"
checked_version: "0.9.0"
note: >-
  Predictions, trainings and deployments are billed. Its dynamic and code modes offer other tools.
match:
  npm: [replicate-mcp]
capabilities: [cloud]
private_data: true
has_unlisted_tools: true
tools:
  list_collections: read
  get_collections: read
  list_deployments: read
  get_deployments: read
  list_hardware: read
  get_account: read
  list_models: read
  get_models: read
  search_models: read
  list_models_examples: read
  get_models_readme: read
  list_models_versions: read
  get_models_versions: read
  list_predictions: read
  get_predictions: read
  list_trainings: read
  get_trainings: read
  get_default_webhooks_secret: read
  list_files: read
  download_files: read
  get_files: read
  delete_deployments: {effect: delete, power: delete_resources}
  delete_models: {effect: delete, power: delete_resources}
  delete_models_versions: {effect: delete, power: delete_resources}
  delete_files: {effect: delete, power: delete_resources}
  create_predictions: {effect: write, power: run_models}
  create_deployments_predictions: {effect: write, power: run_models}
  create_models_predictions: {effect: write, power: run_models}
  cancel_predictions: {effect: write, power: run_models}
  cancel_trainings: {effect: write, power: run_models}
  create_trainings: {effect: write, power: run_models}
  create_deployments: {effect: write, power: manage_models}
  create_models: {effect: write, power: manage_models}
  create_files: {effect: write, power: manage_models}
  update_deployments: {effect: write, power: manage_models}
