package blastmark.scan.postgres.routine;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.snapshot.Routine;
import java.util.List;
import java.util.Set;

/**
 * What a routine's source mentions. We do not know whether each statement ever runs.
 *
 * @param assignedColumns the columns of NEW that a trigger function sets
 */
public record Body(
    List<Write> writes,
    List<Name> reads,
    List<Name> calls,
    List<Name> drops,
    Set<String> assignedColumns,
    Set<Trait> traits) {

  /** Something that a body does, beyond naming objects. */
  public enum Trait {
    /** It runs SQL that cannot be read from its source. */
    RUNS_UNKNOWN_SQL,
    /** It runs text that its caller hands it. */
    RUNS_CALLERS_SQL,
    /** It has a statement whose effects are not followed, such as a GRANT or a scheduled job. */
    HAS_UNFOLLOWED_STATEMENT,
    /** It names a type without its schema, as in {@code ::text}. */
    NAMES_A_BARE_TYPE,
    RAISES,
    RETURNS_NULL,
    RETURNS_OLD,
    RETURNS_NEW,
    /** It is compiled, so there is no source to read. */
    COMPILED
  }

  /**
   * A statement that changes rows.
   *
   * @param columns the columns that an UPDATE sets; none if they are not known
   * @param readsTarget whether it has a WHERE or a RETURNING, and so needs SELECT too
   */
  public record Write(
      Name target, Operation operation, Set<String> columns, boolean only, boolean readsTarget) {}

  public static Body of(Routine routine) {
    return BodyReader.read(routine);
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
