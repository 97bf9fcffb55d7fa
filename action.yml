name: Blastmark
description: Grade what this repository's AI agents can change, from their configs and their Postgres role.
branding:
  icon: target
  color: gray-dark

inputs:
  command:
    description: "`scan`; `snapshot` to record a database for a later step's `base-report`; or `probe` to test an MCP server that the job runs as a service."
    default: scan
  url:
    description: With `probe`, the server's URL.
  packs:
    description: With `probe`, the packs to run, separated by commas. The default is all that apply.
  probe-config:
    description: With `probe`, its config file, relative to the workspace.
  dir:
    description: The folder to scan, inside the workspace.
    default: .
  exclude:
    description: Globs to leave out, relative to `dir`, one a line or separated by commas.
  postgres-dsn-env:
    description: The name of the environment variable that holds a Postgres URL. Without it, no database is checked.
  postgres-role:
    description: The role to grade, when it is not the one that connects.
  fail-under:
    description: Fail below this grade (A, B, C or D), or `none`. The default is C, but a pull request is not failed for what was there before.
  fail-on-severity:
    description: Fail on a finding of this severity or worse (high, medium or low), or `none`. The default is high, but a pull request is not failed for what was there before.
  fail-above:
    description: Fail when any agent scores above this number (0 to 100), or `none`.
    default: none
  fail-on-increase:
    description: Fail on an increase in reach of this severity or worse (high, medium or low); `true` for any, `false` for none. The default is medium, on a pull request or a merge group.
  base-report:
    description: A saved JSON report of the base, so that the database is compared too.
  config:
    description: A file with your organisation's excludes and accepts, which add to `.blastmark/config.yaml`.
  catalog:
    description: A folder with your organisation's catalog entries.
  ledger:
    description: An approvals file to review, relative to the workspace. A pull request is judged by its base's.
  fail-on-review:
    description: With `ledger`, fail when an approval needs a re-review, has expired or cannot be verified.
    default: "true"
  allow-incomplete:
    description: Let a scan pass its gates although a config could not be read.
    default: "false"
  upload-sarif:
    description: "Upload the findings to code scanning. Needs `security-events: write`."
    default: "true"
  category:
    description: Tells this scan's alerts from another's. The default is `blastmark`, followed by `dir` for a sub-folder.
  badge:
    description: Write `.blastmark/score.json` under `dir`.
    default: "true"
  badge-branch:
    description: "On a push to the default branch, commit the badge file to this branch. Needs `contents: write`."
  token:
    description: The token for the upload, the badge branch, and a pull request's base and labels.
    default: ${{ github.token }}

outputs:
  grade:
    description: A, B, C, D or F.
  points:
    description: The score, from 0 to 100.
  complete:
    description: "`false` when a config or the database could not be read or was skipped, so that the grade is an upper bound."
  sarif-file:
    description: The SARIF file, relative to the workspace.
  badge-file:
    description: The badge file, relative to the workspace. Empty when `badge` is false.
  report-file:
    description: The JSON report, relative to the workspace. The HTML and Markdown reports are beside it.
  increased:
    description: "`true` when reach grew since the base, `false` when not, and empty when nothing was compared."
  increase-label:
    description: The label that would let exactly these increases through. Empty when none is needed.
  sarif-uploaded:
    description: "`true` when code scanning accepted the upload."

runs:
  using: docker
  image: Dockerfile.native
  args:
    - action
