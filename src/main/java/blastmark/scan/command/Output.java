package blastmark.scan.command;

/** What becomes of the text that a command prints. */
enum Output {
  SHOWN,
  /** The script that the command stands in runs it, as in {@code eval "$(command)"}. */
  RUN,
  /** The script that started this one runs it. */
  RUN_BY_CALLER;

  Output inAnotherScript() {
    return this == SHOWN ? SHOWN : RUN_BY_CALLER;
  }
}
