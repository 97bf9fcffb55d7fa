program: oci
source: https://docs.oracle.com/iaas/tools/oci-cli/latest/oci_cli_docs/
checked: "2026-12-31"
system: cloud
commands:
  - words: "** delete|terminate|destroy|rm"
    does: destroys
    examples: [compute instance terminate, os bucket|object delete, db autonomous-database delete]
  - {words: "** list|ls|view|get|show", does: reads}
  - {words: "** create|update", does: changes, only_if_named: true}
  - {words: help|version, does: reads}
  - {with: [--version], does: reads}
  - {does: changes}
