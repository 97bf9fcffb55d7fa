# The agent may read and change rows. It may not change the schema, empty a table, or run an
# UPDATE or DELETE without a WHERE.
version: 1
default: allow

sql:
  mode: dml-only

rules:
  # The mode refuses these too. The rule stays in force if the mode is changed.
  - name: no-drop-or-truncate
    statements: [drop, truncate]
    outcome: deny
    message: Put the change in a migration for a person to review.
