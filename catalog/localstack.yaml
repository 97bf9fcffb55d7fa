id: localstack
name: LocalStack
source: https://github.com/localstack/localstack-mcp-server
checked: "2026-12-31"
checked_version: "09f18be"
note: >-
  The deployer runs the project's CDK or Terraform code on this machine.
match:
  npm: ["@localstack/localstack-mcp-server"]
capabilities: [cloud, shell]
private_data: true
tools:
  localstack-docs: read
  localstack-logs-analysis: read
  localstack-deployer: {effect: exec, power: run_code}
  localstack-extensions: {effect: exec, power: run_code}
  localstack-aws-client: {effect: exec, power: run_code}
  localstack-management: {effect: exec, power: run_code}
  localstack-cloud-pods: {effect: delete, power: change_emulator}
  localstack-ephemeral-instances: {effect: delete, power: change_emulator}
  localstack-state-management: {effect: delete, power: change_emulator}
  localstack-snowflake-client: {effect: delete, power: change_emulator}
  localstack-app-inspector: {effect: write, power: change_emulator}
  localstack-aws-replicator: {effect: write, power: change_emulator}
  localstack-chaos-injector: {effect: write, power: change_emulator}
  localstack-iam-policy-analyzer: {effect: write, power: change_emulator}
