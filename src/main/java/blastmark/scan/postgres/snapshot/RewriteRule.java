package blastmark.scan.postgres.snapshot;

import blastmark.common.model.Operation;

/**
 * A rule made with CREATE RULE.
 *
 * @param where what its WHERE condition reads and calls
 * @param usesRows whether it refers to OLD or NEW, and so acts once for each row written
 * @param always whether it also acts while session_replication_role is replica
 */
public record RewriteRule(
    String name,
    Operation event,
    boolean instead,
    Condition condition,
    ParsedSql where,
    boolean usesRows,
    ParsedSql actions,
    boolean always) {

  /** What decides whether the rule acts. */
  public enum Condition {
    NONE,
    ALWAYS_TRUE,
    NEVER_TRUE,
    /** The rows decide, as with a view's WHERE. */
    ROWS,
    /** A routine's body decides. */
    CODE
  }

  /** Whether the rule replaces the triggering statement completely. */
  public boolean replacesEveryRow() {
    return instead && (condition == Condition.NONE || condition == Condition.ALWAYS_TRUE);
  }

  /** Whether it takes some rows away from the statement that fired it. */
  public boolean replacesSomeRows() {
    return instead && (condition == Condition.ROWS || condition == Condition.CODE);
  }
}
