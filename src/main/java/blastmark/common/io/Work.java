package blastmark.common.io;

/**
 * What a scan spends its time on. A cost is a weight, of the order of the nanoseconds that one item
 * takes the native binary from reading to report. Counting, unlike a clock, ends a scan at the same
 * point on every machine. {@code bench/limits} shows the times.
 */
public enum Work {
  JSON_CHARACTER(5, "JSON text"),
  YAML_CHARACTER(50, "YAML text"),
  /** Punctuation that may start a value, counted before the parser holds them all in memory. */
  YAML_PUNCTUATION(1_000, "YAML values"),
  YAML_VALUE(3_000, "YAML values"),
  TOML_CHARACTER(300, "TOML text"),
  TOML_PUNCTUATION(4_000, "TOML values"),
  VALUE(500, "JSON values"),
  SCRIPT_CHARACTER(3, "scripts"),
  EXCLUDE_CHARACTER(1, "excludes"),
  CODE_CHARACTER(40, "Python, JavaScript and Ruby scripts"),
  SHELL_CHARACTER(100, "shell scripts"),
  COMMAND(3_000, "commands that rules and hooks lead to"),
  PATH(2_000, "paths that may be scripts"),
  CONFIG(80_000, "configs and settings files"),
  PLUGIN(300_000, "plugins"),
  SERVER(100_000, "servers"),
  /** An argument, a variable or a header. */
  SERVER_WORD(30_000, "servers"),
  TOOL(4_000, "tools"),
  RULE(5_000, "rules and hooks"),
  /** On top of a rule: its command is split and given a fingerprint. */
  HOOK(50_000, "hooks"),
  /** Of a rule, a hook or a variable's value. */
  SEARCHED_CHARACTER(200, "searching rules, hooks and variables for secrets"),
  NAME(2_000, "dependencies and variables"),
  /** A line or an equals sign. Each value is searched for a secret. */
  VARIABLE(4_000, "variables in environment files"),
  SECRET(15_000, "secrets in environment files"),
  STEP(4_000, "steps of workflows"),
  AGENT_RUN(1_000_000, "agent runs in workflows"),
  /** One item checked against another, such as a rule against a server. */
  COMPARISON(200, "comparing rules, servers, variables or jobs with each other");

  final long cost;
  final String description;

  Work(long cost, String description) {
    this.cost = cost;
    this.description = description;
  }
}
