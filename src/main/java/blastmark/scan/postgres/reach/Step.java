package blastmark.scan.postgres.reach;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Something that the server may be made to do. Equal steps have equal consequences. */
sealed interface Step {

  /**
   * Who is acting.
   *
   * @param now the current user
   * @param afterwards who AFTER triggers run as, which differs under a cascade before version 18
   */
  record Acting(Actor now, Actor afterwards) {}

  /**
   * A change to a relation.
   *
   * @param columns the columns that an UPDATE sets
   * @param only whether inheritance children are left out
   */
  record Change(Relation relation, Operation operation, Set<String> columns, boolean only) {
    Change on(Relation other) {
      return new Change(other, operation, columns, false);
    }

    /** Neighbouring tables get neighbouring hashes, which keeps a large graph in the cache. */
    @Override
    public int hashCode() {
      int ofColumns = columns.isEmpty() ? 0 : columns.hashCode();
      return relation.index() + operation.hashCode() + 31 * ofColumns + Boolean.hashCode(only);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Change change
          && relation == change.relation
          && operation == change.operation
          && only == change.only
          && columns.equals(change.columns);
    }
  }

  /** Any statement of the actor's choice. */
  record Session(Actor actor, Freedom freedom) implements Step {}

  /** The writes that an actor is assumed to be allowed, whatever its grants are today. */
  record Allowed(
      BiPredicate<Relation, Operation> writes,
      BiFunction<Relation, Operation, List<String>> columns,
      Actor actor)
      implements Step {}

  /** Which statements the actor is free to run. */
  enum Freedom {
    /** The agent's own connection. */
    CONNECTION,
    /**
     * Statements that another of the login's roles prepared, on objects that the actor cannot name.
     */
    PREPARED,
    /** Only what goes around plain statements: see {@link Detours}. */
    DETOURS,
    /** A routine that runs what its caller hands it. */
    CALLERS_SQL,
    /** A routine whose statements are not known. It is not assumed to drop tables. */
    UNKNOWN_SQL
  }

  /**
   * An INSERT, UPDATE or DELETE that names a relation.
   *
   * @param checkedAs whose privileges and policies count; {@code ANYONE} for a foreign key's action
   */
  record Statement(Change change, Actor checkedAs, Acting acting) implements Step {}

  /** A permitted write that has no further effects, and that nothing can stop. */
  record PlainWrite(Relation table, Operation operation) implements Step {}

  /**
   * Rows changing in a table and in its children, after all checks have passed.
   *
   * @param moved whether they are moving from one partition to another
   */
  record Rows(Change change, boolean moved, Acting acting) implements Step {}

  /** A table being truncated, after the actor's privilege on it has been checked. */
  record Truncation(Relation table, boolean withChildren, Actor actor) implements Step {}

  /** A relation being read. */
  record Read(Relation relation, Actor checkedAs, Actor caller) implements Step {}

  /**
   * A routine running.
   *
   * @param anyText whether its arguments may be any statement, a DROP included
   */
  record Call(Routine routine, Actor actor, boolean anyText) implements Step {}

  /** A table being dropped. */
  record Drop(Relation table) implements Step {}
}
