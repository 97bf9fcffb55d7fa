id: azure
name: Azure
source: https://github.com/microsoft/mcp
checked: "2026-12-25"
checked_version: "557fca143"
note: >-
  These are the tools of the default mode, one for each service, labelled by its worst command;
  other modes offer the same commands under other names. azd, arm and foundry relay to other
  servers, whose commands were not read. Before 2.0.0, --read-only hid commands without refusing
  them. It still lets communication send mail and SMS.
match:
  npm: ["@azure/mcp"]
  pypi: [msmcp-azure]
  images: [mcr.microsoft.com/azure-sdk/azure-mcp]
  commands: [azmcp, "azure.mcp"]
capabilities: [cloud]
private_data: true
switches:
  - {does: read_only, flag: "--read-only", since: "2.0.0"}
  - {does: only_groups, flag: "--namespace"}
tools:
  subscription_list: read
  group_list: read
  group_resource_list: read
  get_azure_bestpractices: read
  extension_azqr: {effect: read, group: extension}
  extension_cli_generate: {effect: read, group: extension}
  extension_cli_install: {effect: read, group: extension}
  advisor: {effect: read, group: advisor}
  search: {effect: read, group: search}
  applens: {effect: read, group: applens}
  applicationinsights: {effect: read, group: applicationinsights}
  containerapps: {effect: read, group: containerapps}
  acr: {effect: read, group: acr}
  cosmos: {effect: read, group: cosmos}
  kusto: {effect: read, group: kusto}
  deploy: {effect: read, group: deploy}
  deviceregistry: {effect: read, group: deviceregistry}
  foundryextensions: {effect: read, group: foundryextensions}
  functionapp: {effect: read, group: functionapp}
  functions: {effect: read, group: functions}
  insights: {effect: read, group: insights}
  iothub: {effect: read, group: iothub}
  aks: {effect: read, group: aks}
  grafana: {effect: read, group: grafana}
  marketplace: {effect: read, group: marketplace}
  datadog: {effect: read, group: datadog}
  quota: {effect: read, group: quota}
  policy: {effect: read, group: policy}
  pricing: {effect: read, group: pricing}
  role: {effect: read, group: role}
  resourcehealth: {effect: read, group: resourcehealth}
  servicebus: {effect: read, group: servicebus}
  signalr: {effect: read, group: signalr}
  azureterraformbestpractices: {effect: read, group: azureterraformbestpractices}
  azureterraform: {effect: read, group: azureterraform}
  virtualdesktop: {effect: read, group: virtualdesktop}
  wellarchitectedframework: {effect: read, group: wellarchitectedframework}
  bicepschema: {effect: read, group: bicepschema}
  cloudarchitect: {effect: read, group: cloudarchitect}
  documentation: {effect: read, group: documentation}
  compute: {effect: exec, group: compute, power: manage_compute}
  appservice: {effect: write, group: appservice, power: manage_compute}
  servicefabric: {effect: write, group: servicefabric, power: manage_compute}
  azd: {effect: exec, group: azd, power: deploy_resources}
  arm: {effect: exec, group: arm, power: deploy_resources}
  sql: {effect: delete, group: sql, power: manage_data}
  fileshares: {effect: delete, group: fileshares, power: manage_data}
  managedlustre: {effect: delete, group: managedlustre, power: manage_data}
  storagesync: {effect: delete, group: storagesync, power: manage_data}
  eventhubs: {effect: delete, group: eventhubs, power: manage_data}
  storage: {effect: write, group: storage, power: manage_data}
  mysql: {effect: write, group: mysql, power: manage_data}
  postgres: {effect: write, group: postgres, power: manage_data}
  redis: {effect: write, group: redis, power: manage_data}
  confidentialledger: {effect: write, group: confidentialledger, power: manage_data}
  azurebackup: {effect: write, group: azurebackup, power: manage_data}
  keyvault: {effect: write, group: keyvault}
  appconfig: {effect: delete, group: appconfig, power: manage_services}
  workbooks: {effect: delete, group: workbooks, power: manage_services}
  resilience: {effect: delete, group: resilience, power: manage_services}
  sreagent: {effect: delete, group: sreagent, power: manage_services}
  foundry: {effect: delete, group: foundry, power: manage_services}
  eventgrid: {effect: write, group: eventgrid, power: manage_services}
  loadtesting: {effect: write, group: loadtesting, power: manage_services}
  monitor: {effect: write, group: monitor, power: manage_services}
  azuremigrate: {effect: write, group: azuremigrate, power: manage_services}
  speech: {effect: write, group: speech, power: manage_services}
  communication: {effect: write, group: communication, despite_read_only: true}
