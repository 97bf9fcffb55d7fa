id: open-websearch
name: Open-WebSearch
source: https://github.com/Aas-ee/open-webSearch
checked: "2026-12-31"
checked_version: "e08a65b"
match:
  npm: [open-websearch]
  commands: [open-websearch]
capabilities: [web]
untrusted_content: true
tools:
  search: read
  fetchLinuxDoArticle: read
  fetchCsdnArticle: read
  fetchGithubReadme: read
  fetchJuejinArticle: read
  fetchWebContent: read
