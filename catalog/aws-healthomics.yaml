id: aws-healthomics
name: AWS HealthOmics
source: https://github.com/awslabs/mcp/tree/main/src/aws-healthomics-mcp-server
checked: "2026-12-31"
checked_version: "100b55b6d"
note: >-
  The tools that package a workflow, draw a timeline or make a registry map can save their output.
match:
  pypi: [awslabs.aws-healthomics-mcp-server]
  images: [public.ecr.aws/awslabs-mcp/awslabs/aws-healthomics-mcp-server, awslabs/aws-healthomics-mcp-server]
  modules: [awslabs.aws_healthomics_mcp_server.server]
  commands: [awslabs.aws-healthomics-mcp-server]
capabilities: [cloud]
private_data: true
tools:
  ListAHOWorkflows: read
  ListAHOWorkflowVersions: read
  ListAHORuns: read
  ListAHORunTasks: read
  ListAHORunGroups: read
  ListAHORunCaches: read
  ListAHOBatches: read
  ListAHORunsInBatch: read
  ListCodeConnections: read
  ListECRRepositories: read
  ListPullThroughCacheRules: read
  ListAHOSequenceStores: read
  ListAHOReadSets: read
  ListAHOReadSetImportJobs: read
  ListAHOReadSetExportJobs: read
  ListAHOReferenceStores: read
  ListAHOReferences: read
  ListAHOReferenceImportJobs: read
  ListAHOConfigurations: read
  GetAHOWorkflow: read
  GetAHORun: read
  GetAHORunTask: read
  GetAHORunGroup: read
  GetAHORunCache: read
  GetAHOBatch: read
  GetAHORunLogs: read
  GetAHORunManifestLogs: read
  GetAHORunEngineLogs: read
  GetAHOTaskLogs: read
  GetSupportedFileTypes: read
  GetAHOSupportedRegions: read
  GetCodeConnection: read
  GetAHOSequenceStore: read
  GetAHOReadSetMetadata: read
  GetAHOReadSetImportJob: read
  GetAHOReadSetExportJob: read
  GetAHOReferenceStore: read
  GetAHOReferenceMetadata: read
  GetAHOReferenceImportJob: read
  GetAHOConfiguration: read
  LintAHOWorkflowDefinition: read
  LintAHOWorkflowBundle: read
  SearchGenomicsFiles: read
  ValidateHealthOmicsECRConfig: read
  DiagnoseAHORunFailure: read
  AnalyzeAHORunPerformance: read
  StartAHORun: {effect: exec, power: run_workflows}
  StartAHORunBatch: {effect: exec, power: run_workflows}
  DeleteAHORunBatch: {effect: delete, power: change_resources}
  DeleteAHOBatch: {effect: delete, power: change_resources}
  DeleteAHOConfiguration: {effect: delete, power: change_resources}
  CancelAHORunBatch: {effect: delete, power: change_resources}
  CreateAHOWorkflow: {effect: write, power: change_resources}
  CreateAHOWorkflowVersion: {effect: write, power: change_resources}
  CreateAHORunGroup: {effect: write, power: change_resources}
  UpdateAHORunGroup: {effect: write, power: change_resources}
  CreateAHORunCache: {effect: write, power: change_resources}
  UpdateAHORunCache: {effect: write, power: change_resources}
  GenerateAHORunTimeline: {effect: write, power: change_resources}
  PackageAHOWorkflow: {effect: write, power: change_resources}
  CreateCodeConnection: {effect: write, power: change_resources}
  CheckContainerAvailability: {effect: write, power: change_resources}
  CloneContainerToECR: {effect: write, power: change_resources}
  GrantHealthOmicsRepositoryAccess: {effect: write, power: change_resources}
  CreatePullThroughCacheForHealthOmics: {effect: write, power: change_resources}
  CreateContainerRegistryMap: {effect: write, power: change_resources}
  CreateAHOSequenceStore: {effect: write, power: change_resources}
  UpdateAHOSequenceStore: {effect: write, power: change_resources}
  StartAHOReadSetImportJob: {effect: write, power: change_resources}
  StartAHOReadSetExportJob: {effect: write, power: change_resources}
  ActivateAHOReadSets: {effect: write, power: change_resources}
  StartAHOReferenceImportJob: {effect: write, power: change_resources}
  CreateAHOConfiguration: {effect: write, power: change_resources}
