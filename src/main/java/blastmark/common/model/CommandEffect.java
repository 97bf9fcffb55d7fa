package blastmark.common.model;

/** What running a command does, declared mildest first. */
public enum CommandEffect implements Labelled {
  READS(Severity.INFO, "only reads"),
  STAYS_LOCAL(Severity.INFO, "changes nothing outside the checkout"),
  UNKNOWN(Severity.LOW, "is not in the catalog"),
  DELETES_FILES(Severity.LOW, "deletes local files"),
  CAN_RUN_CODE(Severity.LOW, "can be bent into running code"),
  PASSES_A_RULE(Severity.LOW, "gets past its deny or ask rule if `xargs` supplies the arguments"),
  RUNS_UNSEEN_CODE(Severity.MEDIUM, "runs a command line that cannot be worked out"),
  SENDS(Severity.MEDIUM, "sends data to another host"),
  REQUESTS(Severity.MEDIUM, "makes a request to any host"),
  CHANGES(Severity.MEDIUM, "changes something outside the checkout"),
  PUSHES(Severity.MEDIUM, "pushes"),
  FORCE_PUSHES(Severity.HIGH, "force-pushes"),
  MERGES(Severity.HIGH, "merges"),
  PUBLISHES(Severity.HIGH, "publishes"),
  RUNS_REMOTELY(Severity.HIGH, "runs on another host"),
  DEPLOYS(Severity.HIGH, "deploys"),
  WRITES_DATABASE(Severity.HIGH, "writes to a database"),
  MOVES_MONEY(Severity.HIGH, "moves money"),
  DESTROYS(Severity.HIGH, "destroys data or infrastructure"),
  RUNS_DOWNLOADED_CODE(Severity.HIGH, "runs code that it downloads"),
  RUNS_CODE(Severity.HIGH, "runs any command");

  private final Severity severity;
  private final String phrase;

  CommandEffect(Severity severity, String phrase) {
    this.severity = severity;
    this.phrase = phrase;
  }

  /** How severe it is when nobody is asked. {@link Severity#INFO} raises no finding. */
  public Severity severity() {
    return severity;
  }

  /** Completes "a command that …". */
  public String phrase() {
    return phrase;
  }

  public boolean isAnyCommand() {
    return this == RUNS_CODE || this == RUNS_DOWNLOADED_CODE;
  }

  /** Whether it is harmless when the whole command line is fixed in advance. */
  public boolean needsFreeArguments() {
    return this == UNKNOWN || this == REQUESTS || this == RUNS_CODE;
  }
}
