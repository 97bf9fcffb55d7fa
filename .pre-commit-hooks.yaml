# Any file can be a server's script, so the hooks scan the whole repository on every commit.
- id: blastmark
  name: Blastmark
  description: Grades what the repository's AI agents can change. Builds itself once, with JDK 17 and Maven.
  language: script
  entry: bin/blastmark scan --ci --no-write
  args: [--fail-under, C, --fail-on-severity, high]
  pass_filenames: false
  always_run: true

- id: blastmark-system
  name: Blastmark
  description: The same, with the blastmark that is on PATH.
  language: system
  entry: blastmark scan --ci --no-write
  args: [--fail-under, C, --fail-on-severity, high]
  pass_filenames: false
  always_run: true
