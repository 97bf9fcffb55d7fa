library: opentelemetry-api
note: It only records. An exporter sends.
python: [opentelemetry]
javascript: ["@opentelemetry"]
calls:
  - {does: stays_local}
