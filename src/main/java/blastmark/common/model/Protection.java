package blastmark.common.model;

import java.util.List;

/**
 * What a policy is certain to do, whatever a call's arguments. A call is restricted if it is
 * denied, asked about or budgeted.
 */
public interface Protection {
  /**
   * Whether every call of the tool that changes something is restricted, or checked by the SQL
   * guard.
   */
  boolean routes(Tool tool);

  /** Whether every call of the tool that changes something is denied or asked about. */
  boolean stopsWrites(Tool tool);

  /** As {@link #routes}, for a server whose tools are not known. */
  boolean routesAnyTool();

  /**
   * What may write and passes unasked, if the catalog lacks it: the tools of the lock file, which
   * are expected, or else the names and patterns of the policy.
   */
  List<UnlistedTool> allowedIfUnlisted();

  /** Whether the mode is {@code read-only} or {@code dml-only}. */
  boolean guardsSql();

  /**
   * Whether the SQL tool can write only with INSERT, UPDATE, DELETE and MERGE, and built-in
   * functions.
   */
  boolean confines(Tool tool);

  /** Whether the SQL tool is always restricted when it does this to the table or view. */
  boolean restricts(Tool tool, Operation operation, String schema, String table);

  /**
   * The same policy, judged as if it had no budgets: only a deny or a question restricts a call.
   */
  Protection withoutBudgets();

  /** The policy without its comments, messages and layout. The text is itself a valid policy. */
  String terms();
}
