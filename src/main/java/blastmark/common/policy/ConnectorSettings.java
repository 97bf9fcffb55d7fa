package blastmark.common.policy;

import blastmark.common.document.Section;
import blastmark.common.sql.ColumnName;
import java.util.Set;

/**
 * The {@code connector} block, which only {@code db serve}, {@code fhir serve} and {@code undo}
 * read.
 *
 * @param rowLimit the most rows that a call returns
 * @param maxRows the most rows that one write may change
 * @param strictTriggers a write that may have reached an unwatched table is unverifiable
 * @param selfCountersign an undo needs no second signer
 * @param allowsUnwitnessed a write goes ahead even if the change log would not show it
 */
public record ConnectorSettings(
    int rowLimit,
    long maxRows,
    boolean strictTriggers,
    Set<ColumnName> sensitiveColumns,
    boolean selfCountersign,
    boolean allowsUnwitnessed) {
  public static final ConnectorSettings DEFAULTS =
      new ConnectorSettings(200, 1000, false, Set.of(), false, false);

  private static final int MOST_RETURNED = 100_000;
  private static final int MOST_CHANGED = 1_000_000_000;

  static ConnectorSettings read(Section block) {
    PolicyValues.mapping(
        block,
        "row_limit",
        "max_rows",
        "strict_triggers",
        "sensitive_columns",
        "self_countersign",
        "unwitnessed_writes");
    return new ConnectorSettings(
        block.get("row_limit").number(DEFAULTS.rowLimit, 1, MOST_RETURNED),
        block.get("max_rows").number((int) DEFAULTS.maxRows, 1, MOST_CHANGED),
        block.get("strict_triggers").flag(DEFAULTS.strictTriggers),
        PolicyValues.set(
            block.get("sensitive_columns"),
            ColumnName::parse,
            "a name as SQL writes it, such as ssn, users.ssn or public.users.ssn"),
        isAllowed(block.get("self_countersign")),
        isAllowed(block.get("unwitnessed_writes")));
  }

  private static boolean isAllowed(Section value) {
    return value.isPresent() && value.matching("allow|deny", "one of allow, deny").equals("allow");
  }
}
