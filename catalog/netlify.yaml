id: netlify
name: Netlify
source: tools/list of npm package @netlify/mcp 1.15.1
checked: "2026-12-31"
checked_version: "1.15.1"
note: >-
  Each tool takes an operation. The project tool also deletes variables and form submissions, which hold
  visitors' text.
match:
  npm: ["@netlify/mcp"]
  commands: [netlify-mcp]
  urls: ["netlify-mcp.netlify.app"]
capabilities: [cloud]
untrusted_content: true
private_data: true
tools:
  netlify-coding-rules: read
  netlify-user-services-reader: read
  netlify-deploy-services-reader: read
  netlify-team-services-reader: read
  netlify-project-services-reader: read
  netlify-extension-services-reader: read
  netlify-deploy-services-updater: exec
  netlify-project-services-updater: delete
  netlify-extension-services-updater: write
