# Where Medplum keeps each version of a resource, going by the source of its release 5.1.12.
method: l2.fhir.medplum.5
name: Medplum 5

# One schema must have all of these columns.
recognised_by:
  Patient_History: [versionId uuid, id uuid, content text, lastUpdated timestamptz]
  Patient: [id uuid, content text, deleted bool, projectId uuid, __version int4]
  DatabaseMigration: [version int4, dataVersion int4, firstBoot bool]

# Each type has a table of its own, with no request id. The answer to a delete names no version.
versions:
  table: "{type}_History"
  key: versionId
  resource: id
  version: versionId
  order: lastUpdated
  content: content
  deleted_when: {column: content, is: ""}

content_has_labels: true

# Why the server may write a transaction bundle in several database transactions.
splits_bundles: >-
  Medplum runs a transaction as a batch, in which an entry can fail alone, unless the project has the
  feature transaction-bundles.

# Takes an id and a version, which is null for the newest.
lookup: >-
  SELECT "versionId", content FROM {schema}."{type}_History"
  WHERE id = ?::uuid AND "versionId" = coalesce(?::uuid, "versionId")
  ORDER BY "lastUpdated" DESC LIMIT 1
