id: aws-data-processing
name: AWS data processing
source: https://github.com/awslabs/mcp/tree/main/src/aws-dataprocessing-mcp-server
checked: "2026-12-31"
checked_version: "100b55b6d"
note: >-
  Each manage tool takes an operation, and is labelled by its worst. --allow-write is not credited, since a
  query or a statement may write without it.
match:
  pypi: [awslabs.aws-dataprocessing-mcp-server]
  images: [public.ecr.aws/awslabs-mcp/awslabs/aws-dataprocessing-mcp-server, awslabs/aws-dataprocessing-mcp-server]
  modules: [awslabs.aws_dataprocessing_mcp_server.server]
  commands: [awslabs.aws-dataprocessing-mcp-server]
capabilities: [cloud]
private_data: true
tools:
  get_policies_for_role: read
  get_roles_for_service: read
  list_s3_buckets: read
  analyze_s3_usage_for_data_processing: read
  manage_aws_glue_connection_types: read
  manage_aws_glue_jobs: {effect: exec, power: run_jobs}
  manage_aws_glue_statements: {effect: exec, power: run_jobs}
  manage_aws_glue_sessions: {effect: exec, power: run_jobs}
  manage_aws_emr_ec2_steps: {effect: exec, power: run_jobs}
  manage_aws_emr_serverless_job_runs: {effect: exec, power: run_jobs}
  manage_aws_emr_clusters: {effect: exec, power: run_jobs}
  manage_aws_glue_crawlers: {effect: delete, power: change_resources}
  manage_aws_glue_classifiers: {effect: delete, power: change_resources}
  manage_aws_glue_crawler_management: {effect: delete, power: change_resources}
  manage_aws_glue_workflows: {effect: delete, power: change_resources}
  manage_aws_glue_triggers: {effect: delete, power: change_resources}
  manage_aws_glue_databases: {effect: delete, power: change_resources}
  manage_aws_glue_tables: {effect: delete, power: change_resources}
  manage_aws_glue_connections: {effect: delete, power: change_resources}
  manage_aws_glue_connection_metadata: {effect: delete, power: change_resources}
  manage_aws_glue_partitions: {effect: delete, power: change_resources}
  manage_aws_glue_catalog: {effect: delete, power: change_resources}
  manage_aws_glue_usage_profiles: {effect: delete, power: change_resources}
  manage_aws_glue_security_configurations: {effect: delete, power: change_resources}
  manage_aws_glue_encryption: {effect: delete, power: change_resources}
  manage_aws_glue_resource_policies: {effect: delete, power: change_resources}
  manage_aws_athena_data_catalogs: {effect: delete, power: change_resources}
  manage_aws_athena_databases_and_tables: {effect: delete, power: change_resources}
  manage_aws_athena_query_executions: {effect: delete, power: change_resources}
  manage_aws_athena_named_queries: {effect: delete, power: change_resources}
  manage_aws_athena_workgroups: {effect: delete, power: change_resources}
  manage_aws_emr_ec2_instances: {effect: delete, power: change_resources}
  manage_aws_emr_serverless_applications: {effect: delete, power: change_resources}
  add_inline_policy: {effect: write, power: change_access}
  create_data_processing_role: {effect: write, power: change_access}
  upload_to_s3: write
