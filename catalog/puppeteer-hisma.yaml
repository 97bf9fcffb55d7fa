id: puppeteer-hisma
name: Puppeteer (Hisma)
source: tools/list of npm package @hisma/server-puppeteer 0.6.5
checked: "2026-12-31"
checked_version: "0.6.5"
match:
  npm: ["@hisma/server-puppeteer"]
capabilities: [browser, web]
untrusted_content: true
tools:
  puppeteer_screenshot: read
  puppeteer_navigate: {effect: write, power: drive_browser}
  puppeteer_click: {effect: write, power: drive_browser}
  puppeteer_fill: {effect: write, power: drive_browser}
  puppeteer_select: {effect: write, power: drive_browser}
  puppeteer_hover: {effect: write, power: drive_browser}
  puppeteer_evaluate: {effect: write, power: drive_browser}
