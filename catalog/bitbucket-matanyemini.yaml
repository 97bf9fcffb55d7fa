id: bitbucket-matanyemini
name: Bitbucket (bitbucket-mcp)
source: tools/list of npm package bitbucket-mcp 5.0.6
checked: "2026-12-31"
checked_version: "5.0.6"
note: >-
  The deleting tools need BITBUCKET_ENABLE_DANGEROUS, and are counted in any case.
match:
  npm: [bitbucket-mcp]
  commands: [bitbucket-mcp]
capabilities: [source_control]
untrusted_content: true
private_data: true
tools:
  listRepositories: read
  getRepository: read
  getPullRequests: read
  getPullRequest: read
  getPullRequestActivity: read
  getPullRequestComments: read
  getPullRequestDiff: read
  getPullRequestCommits: read
  getRepositoryBranchingModel: read
  getRepositoryBranchingModelSettings: read
  getEffectiveRepositoryBranchingModel: read
  getProjectBranchingModel: read
  getProjectBranchingModelSettings: read
  getPendingReviewPRs: read
  listPipelineRuns: read
  getPipelineRun: read
  getPipelineSteps: read
  getPipelineStep: read
  getPullRequestComment: read
  getPullRequestDiffStat: read
  getPullRequestPatch: read
  getPullRequestTasks: read
  getPullRequestTask: read
  getPullRequestStatuses: read
  getEffectiveDefaultReviewers: read
  getPipelineStepLogs: local
  runPipeline: {effect: exec, power: pipelines}
  stopPipeline: {effect: exec, power: pipelines}
  mergePullRequest: write
  updateRepositoryBranchingModelSettings: {effect: write, power: branching_model}
  updateProjectBranchingModelSettings: {effect: write, power: branching_model}
  deletePullRequestComment: {effect: delete, power: delete_comments}
  deletePullRequestTask: {effect: delete, power: delete_comments}
  createPullRequest: {effect: write, power: pull_requests}
  createDraftPullRequest: {effect: write, power: pull_requests}
  createPullRequestTask: {effect: write, power: pull_requests}
  updatePullRequest: {effect: write, power: pull_requests}
  updatePullRequestComment: {effect: write, power: pull_requests}
  updatePullRequestTask: {effect: write, power: pull_requests}
  approvePullRequest: {effect: write, power: pull_requests}
  unapprovePullRequest: {effect: write, power: pull_requests}
  declinePullRequest: {effect: write, power: pull_requests}
  addPullRequestComment: {effect: write, power: pull_requests}
  addPendingPullRequestComment: {effect: write, power: pull_requests}
  publishPendingComments: {effect: write, power: pull_requests}
  publishDraftPullRequest: {effect: write, power: pull_requests}
  convertTodraft: {effect: write, power: pull_requests}
  resolveComment: {effect: write, power: pull_requests}
  reopenComment: {effect: write, power: pull_requests}
