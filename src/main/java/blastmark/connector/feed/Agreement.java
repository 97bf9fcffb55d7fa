package blastmark.connector.feed;

/** Whether a value in a feed is the one that a statement gave. */
enum Agreement {
  SAME,
  DIFFERENT,
  UNKNOWN;

  static Agreement of(boolean same) {
    return same ? SAME : DIFFERENT;
  }

  Agreement opposite() {
    return this == UNKNOWN ? this : of(this == DIFFERENT);
  }

  static Agreement sameOrUnknown(boolean same) {
    return same ? SAME : UNKNOWN;
  }
}
