package blastmark.scan.postgres.fix;

import blastmark.common.model.Operation;
import blastmark.scan.postgres.reach.CredentialFlow;
import blastmark.scan.postgres.reach.Reach;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Snapshot;
import blastmark.scan.postgres.snapshot.ViewQuery;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The privileges that the role should end up with: what it reads today, and the chosen writes. */
final class Needs {
  private final Snapshot snapshot;
  private final Reach today;
  private final boolean keepsTodaysWrites;

  /** Null if the role may go on reading credentials. */
  private final @Nullable CredentialFlow hidden;

  private final Map<Relation, Set<Privilege>> whole = new HashMap<>();
  private final Map<Relation, Map<Privilege, List<String>>> columns = new HashMap<>();

  Needs(Snapshot snapshot, Reach today, FixOptions options) {
    this.snapshot = snapshot;
    this.today = today;
    hidden = options.hidesCredentials() ? new CredentialFlow(snapshot) : null;
    keepsTodaysWrites = options.mode() == Mode.DML_ONLY && options.allowedWrites().isEmpty();
    for (Relation relation : snapshot.relations()) {
      if (!relation.is(Relation.Kind.SEQUENCE)) {
        keep(relation, Privilege.SELECT);
      }
      if (keepsTodaysWrites && relation.takesWrites()) {
        List.of(Privilege.INSERT, Privilege.UPDATE, Privilege.DELETE)
            .forEach(privilege -> keep(relation, privilege));
      } else if (keepsTodaysWrites
          && relation.is(Relation.Kind.SEQUENCE)
          && today.holds(relation, Privilege.USAGE)) {
        need(relation, Privilege.USAGE);
      }
    }
    for (AllowedWrites allowedWrite : options.allowedWrites()) {
      allow(allowedWrite.find(snapshot), allowedWrite.operations());
    }
  }

  /** Keeps the privilege on the columns that have it today. Returns false if none does. */
  private boolean keep(Relation relation, Privilege privilege) {
    if (today.holds(relation, privilege)) {
      need(relation, privilege);
      return true;
    }
    List<String> granted = today.grantedColumns(relation, privilege);
    needColumns(relation, privilege, granted);
    return !granted.isEmpty();
  }

  private void needColumns(Relation relation, Privilege privilege, List<String> wanted) {
    List<String> granted =
        wanted.stream()
            .filter(column -> !hiddenColumns(relation, privilege).contains(column))
            .toList();
    if (!granted.isEmpty()) {
      columns
          .computeIfAbsent(relation, key -> new EnumMap<>(Privilege.class))
          .put(privilege, granted);
    }
  }

  private void allow(Relation relation, Set<Operation> operations) {
    for (Operation operation : operations) {
      Privilege privilege = Privilege.valueOf(operation.name());
      if (!keep(relation, privilege)) {
        need(relation, privilege);
      }
    }
    // A WHERE clause needs SELECT. Without it, the role could only change the whole table.
    boolean hasWhere =
        operations.contains(Operation.UPDATE) || operations.contains(Operation.DELETE);
    if (hasWhere && !keep(relation, Privilege.SELECT)) {
      needFirstRead(relation);
    }
    if (operations.contains(Operation.INSERT)) {
      needSequences(relation);
    }
  }

  /** The user asked for a write, and not for the table's credentials. */
  private void needFirstRead(Relation relation) {
    Set<String> credentials = new CredentialFlow(snapshot).columnsOf(relation);
    if (credentials.isEmpty()) {
      need(relation, Privilege.SELECT);
    } else {
      needColumns(
          relation,
          Privilege.SELECT,
          relation.columnNames().stream().filter(name -> !credentials.contains(name)).toList());
    }
  }

  /**
   * A serial column's default runs as the caller, even through a view, so the caller needs the
   * sequence.
   */
  private void needSequences(Relation relation) {
    Set<Relation> seen = new HashSet<>();
    for (Relation next = relation; next != null && seen.add(next); ) {
      next.sequences().forEach(use -> need(use.sequence(), Privilege.USAGE));
      ViewQuery query = next.viewQuery();
      next = query == null ? null : query.base();
    }
  }

  private void need(Relation relation, Privilege privilege) {
    if (hiddenColumns(relation, privilege).isEmpty()) {
      whole.computeIfAbsent(relation, key -> EnumSet.noneOf(Privilege.class)).add(privilege);
    } else {
      needColumns(relation, privilege, relation.columnNames());
    }
  }

  /** Whether the role must not run the routine, because it returns a credential. */
  boolean hides(Routine routine) {
    return hidden != null
        && routine.securityDefiner()
        && !routine.triggerOnly()
        && hidden.returnedBy(routine).any();
  }

  boolean hidesCredentials() {
    return hidden != null;
  }

  /** The columns that the role must not have this privilege on, because they show credentials. */
  Set<String> hiddenColumns(Relation relation, Privilege privilege) {
    return hidden == null || privilege != Privilege.SELECT ? Set.of() : hidden.columnsOf(relation);
  }

  boolean keepsTodaysWrites() {
    return keepsTodaysWrites;
  }

  boolean onAllOf(Relation relation, Privilege privilege) {
    return whole.getOrDefault(relation, Set.of()).contains(privilege);
  }

  /** The columns that need the privilege, if only some of them do. */
  List<String> columns(Relation relation, Privilege privilege) {
    return columns.getOrDefault(relation, Map.of()).getOrDefault(privilege, List.of());
  }

  /** The columns that the role may name in this write. */
  List<String> writtenColumns(Relation relation, Operation operation) {
    List<String> some = columns(relation, Privilege.valueOf(operation.name()));
    return some.isEmpty() ? relation.columnNames() : some;
  }

  boolean touch(Relation relation) {
    return whole.containsKey(relation) || columns.containsKey(relation);
  }
}
