package blastmark.scan.postgres.fix;

import blastmark.scan.postgres.routine.Body;
import blastmark.scan.postgres.snapshot.ParsedSql;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the SECURITY DEFINER routines that may write. The others stay executable, since row
 * security policies often need them.
 */
final class WritingRoutines {
  private final Snapshot snapshot;
  private final Map<Routine, Body> bodies = new HashMap<>();
  private final Set<Long> writers = new HashSet<>();
  private final Set<String> writerNames = new HashSet<>();

  private WritingRoutines(Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  /**
   * The writing definer routines that a role can call or put on a table of its own, or that an
   * event trigger runs for any role.
   */
  static List<Routine> definersIn(Snapshot snapshot) {
    WritingRoutines found = new WritingRoutines(snapshot);
    int before;
    do {
      before = found.writers.size();
      found.addCallersOfWriters();
    } while (found.writers.size() > before);
    return snapshot.routines().values().stream()
        .filter(routine -> routine.securityDefiner() && found.writers.contains(routine.id()))
        .toList();
  }

  private void addCallersOfWriters() {
    for (Routine routine : snapshot.routines().values()) {
      if (mayWrite(bodies.computeIfAbsent(routine, Body::of)) || mayWrite(routine.parsedBody())) {
        writers.add(routine.id());
        writerNames.add(routine.name());
      }
    }
  }

  private boolean mayWrite(Body body) {
    return !body.writes().isEmpty()
        || !body.drops().isEmpty()
        || body.has(Body.Trait.RUNS_UNKNOWN_SQL)
        || body.has(Body.Trait.HAS_UNFOLLOWED_STATEMENT)
        || body.calls().stream().anyMatch(call -> writerNames.stream().anyMatch(call::matchesName));
  }

  private boolean mayWrite(@Nullable ParsedSql body) {
    return body != null
        && (!body.writes().isEmpty() || body.calls().stream().anyMatch(writers::contains));
  }
}
