package blastmark.scan.postgres.reach;

import blastmark.common.secret.CredentialColumns;
import blastmark.scan.postgres.routine.Name;
import blastmark.scan.postgres.routine.Results;
import blastmark.scan.postgres.snapshot.Column;
import blastmark.scan.postgres.snapshot.Lineage;
import blastmark.scan.postgres.snapshot.Lineage.Source;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.ServerObject;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which columns hold credentials, and which columns of views show them, whoever the role is. */
public final class CredentialFlow {
  /** Most tables share their columns' names, and the test is a long regular expression. */
  private final Map<String, Boolean> credentialNames = new HashMap<>();

  private final Set<Source> named = new HashSet<>();
  private final Map<Relation, Set<String>> showing = new LinkedHashMap<>();

  private final Snapshot snapshot;

  public CredentialFlow(Snapshot snapshot) {
    this.snapshot = snapshot;
    Map<Source, List<Source>> shownBy = new HashMap<>();
    Deque<Source> queue = new ArrayDeque<>();
    for (Relation relation : snapshot.relations()) {
      for (Column column : relation.columns()) {
        Lineage lineage = relation.lineage().get(column.name());
        if ((isNamedAsCredential(relation, column) && !isConstant(lineage))
            || (lineage != null && lineage.showsServerCredential())) {
          queue.add(new Source(relation, column.name()));
        }
        if (lineage != null) {
          Source shown = new Source(relation, column.name());
          lineage
              .sources()
              .forEach(
                  source -> shownBy.computeIfAbsent(source, key -> new ArrayList<>(1)).add(shown));
        }
      }
    }
    named.addAll(queue);
    while (!queue.isEmpty()) {
      Source next = queue.remove();
      if (showing
          .computeIfAbsent(next.relation(), key -> new LinkedHashSet<>())
          .add(next.column())) {
        queue.addAll(shownBy.getOrDefault(next, List.of()));
      }
    }
  }

  private boolean isNamedAsCredential(Relation relation, Column column) {
    String name = column.name();
    return !column.isFlagTimeOrFraction()
        && (credentialNames.computeIfAbsent(name, CredentialColumns::isCredential)
            || CredentialColumns.isValueOfCredentialTable(relation.partitionRoot().name(), name))
        && (!column.isNumber() || CredentialColumns.mayBeANumber(name));
  }

  /** As in {@code '***' AS password}. */
  private static boolean isConstant(@Nullable Lineage lineage) {
    return lineage != null && lineage.sources().isEmpty() && !lineage.hasUnseenSource();
  }

  /** The columns of the table or view that hold or show a credential. */
  public Set<String> columnsOf(Relation relation) {
    return showing.getOrDefault(relation, Set.of());
  }

  /**
   * The credentials that a routine hands to its caller.
   *
   * @param catalogs the system catalogs that they come from
   * @param unnamedCatalog whether a parsed body returns one from a system catalog
   */
  public record Returned(
      List<Source> columns, List<ServerObject> catalogs, boolean unnamedCatalog) {
    public boolean any() {
      return !columns.isEmpty() || !catalogs.isEmpty() || unnamedCatalog;
    }
  }

  public Returned returnedBy(Routine routine) {
    List<Source> columns = new ArrayList<>();
    List<ServerObject> catalogs = new ArrayList<>();
    Lineage parsed = routine.parsedResult();
    if (parsed != null) {
      parsed.sources().stream()
          .filter(source -> columnsOf(source.relation()).contains(source.column()))
          .forEach(columns::add);
    }
    for (Results.Returned value : Results.of(routine)) {
      Name table = value.table();
      Predicate<String> isMeant =
          column -> value.column().equals(Results.ALL) || value.column().equals(column);
      for (Relation relation : snapshot.relationsByName().getOrDefault(table.name(), List.of())) {
        if (table.matchesSchema(relation.schema().name())) {
          columnsOf(relation).stream()
              .filter(isMeant)
              .forEach(column -> columns.add(new Source(relation, column)));
        }
      }
      snapshot.serverObjects(ServerObject.Kind.CREDENTIAL).stream()
          .filter(
              catalog ->
                  catalog.name().equals(table.name())
                      && isMeant.test(catalog.columns().get(0).name()))
          .forEach(catalogs::add);
    }
    return new Returned(columns, catalogs, parsed != null && parsed.showsServerCredential());
  }

  Set<Relation> relations() {
    return showing.keySet();
  }

  /** Whether the column's own name and type say that it is a credential. */
  boolean isNamed(Source column) {
    return named.contains(column);
  }
}
