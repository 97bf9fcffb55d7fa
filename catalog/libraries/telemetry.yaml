library: telemetry
note: Errors, traces, logs and analytics that go to a service.
python:
  [agentops, amplitude, arize, axiom_py, braintrust, bugsnag, comet_ml, datadog, datadog_api_client, ddtrace,
   helicone, honeybadger, influxdb_client, langfuse, langsmith, ldclient, libhoney, lmnr, logfire, logtail, mixpanel,
   mlflow, newrelic, opentelemetry.exporter, opik, phoenix.otel, posthog, rollbar, rudderstack, segment, sentry_sdk,
   statsig, traceloop, wandb, weave]
javascript:
  ["@amplitude", "@axiomhq", "@bugsnag", "@datadog", "@honeybadger-io", "@influxdata", "@langfuse", "@launchdarkly",
   "@lmnr-ai", "@logtail", "@opentelemetry/exporter-*", "@opentelemetry/sdk-node", "@rudderstack", "@segment",
   "@sentry", "@traceloop", analytics-node, applicationinsights, braintrust, dd-trace, langfuse, langsmith, libhoney,
   mixpanel, newrelic, posthog-js, posthog-node, rollbar, statsig-node]
ruby:
  [bugsnag, datadog, ddtrace, honeybadger, mixpanel-ruby, newrelic_rpm, posthog, posthog-ruby, rollbar, segment,
   sentry-ruby]
calls:
  - {does: sends}
