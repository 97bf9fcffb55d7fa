# Where HAPI FHIR's JPA server keeps each version of a resource.
method: l2.fhir.hapi.8
name: HAPI FHIR JPA 8

# One schema must have all of these columns.
recognised_by:
  hfj_res_ver:
    - pid int8
    - res_id int8
    - res_type varchar
    - res_ver int8
    - res_encoding varchar
    - res_text_vc text
    - request_id varchar
    - source_uri varchar
  hfj_resource: [res_id int8, res_type varchar, fhir_id varchar]
  # Release 8.0 added this column.
  hfj_search_result: [resource_partition_id int4]

# A version is inserted, and then updated with its request id. A delete in a bundle gets no id.
versions:
  table: hfj_res_ver
  key: pid
  resource: res_id
  type: res_type
  version: res_ver
  order: res_ver
  content: res_text_vc
  request_id: request_id
  # The content lacks meta.source.
  source: source_uri
  deleted_when: {column: res_encoding, is: DEL}

# A version names its resource by a number. Each write also changes the row that has the FHIR id.
resources:
  table: hfj_resource
  key: res_id
  type: res_type
  id: fhir_id

# Tags, security labels and profiles are in other tables.
content_has_labels: false

# Takes an id and a version, which is null for the newest.
lookup: >-
  SELECT v.res_ver, v.res_encoding, v.res_text_vc, v.source_uri
  FROM {schema}.hfj_resource r JOIN {schema}.hfj_res_ver v USING (res_id)
  WHERE r.res_type = '{type}' AND r.fhir_id = ? AND v.res_ver = coalesce(?::bigint, v.res_ver)
  ORDER BY v.res_ver DESC LIMIT 1
