package blastmark.scan.postgres.snapshot;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads relations with their columns and keys, and links them to each other. */
final class RelationReader {
  interface DetailReader {
    void read(Relation relation, ResultSet row) throws SQLException;
  }

  final Map<Long, Relation> byId = new HashMap<>();
  final List<Relation> byName = new ArrayList<>();
  final Map<String, List<Relation>> named = new HashMap<>();
  private final List<Relation.Facts> unsorted = new ArrayList<>();
  private final Map<Long, Schema> schemas;
  private final GrantParser grants;

  RelationReader(Map<Long, Schema> schemas, GrantParser grants) {
    this.schemas = schemas;
    this.grants = grants;
  }

  /** For the queries whose first column is a relation's id. */
  CatalogResults.RowReader about(DetailReader reader) {
    return row -> {
      Relation relation = byId.get(row.getLong(1));
      if (relation != null) {
        reader.read(relation, row);
      }
    };
  }

  /**
   * Called once all relations are read. The objects are created in the order in which a scan visits
   * them, so that they are adjacent in memory.
   */
  void sortByName() {
    unsorted.sort(RelationReader::compareNames);
    for (Relation.Facts facts : unsorted) {
      Relation relation = new Relation(facts, byName.size());
      byName.add(relation);
      byId.put(facts.id(), relation);
      named.computeIfAbsent(relation.name(), name -> new ArrayList<>(1)).add(relation);
    }
  }

  private static int compareNames(Relation.Facts one, Relation.Facts other) {
    int bySchema = one.schema().name().compareTo(other.schema().name());
    return bySchema != 0 ? bySchema : one.name().compareTo(other.name());
  }

  void readRelation(ResultSet row) throws SQLException {
    Schema schema = schemas.get(row.getLong(2));
    if (schema == null) {
      return;
    }
    long rows = row.getLong(7);
    Relation.Facts facts =
        new Relation.Facts(
            row.getLong(1),
            schema,
            row.getString(3),
            kind(row.getString(4)),
            row.getLong(5),
            grants.parse(row.getString(6)),
            rows < 0 ? null : rows,
            rowSecurity(row.getBoolean(8), row.getBoolean(9)),
            row.getBoolean(10),
            row.getBoolean(11),
            row.getLong(12),
            row.getBoolean(13),
            row.getBoolean(14));
    unsorted.add(facts);
  }

  private static Relation.Kind kind(String letter) {
    return switch (letter) {
      case "p" -> Relation.Kind.PARTITIONED;
      case "v" -> Relation.Kind.VIEW;
      case "m" -> Relation.Kind.MATERIALIZED_VIEW;
      case "f" -> Relation.Kind.FOREIGN;
      case "S" -> Relation.Kind.SEQUENCE;
      default -> Relation.Kind.TABLE;
    };
  }

  private static Relation.RowSecurity rowSecurity(boolean enabled, boolean forced) {
    if (!enabled) {
      return Relation.RowSecurity.OFF;
    }
    return forced ? Relation.RowSecurity.FORCED : Relation.RowSecurity.ENABLED;
  }

  void readColumns(Relation relation, ResultSet row) throws SQLException {
    int[] numbers = Literals.smallNumbers(row.getString(2));
    List<String> names = Literals.array(row.getString(3));
    int[] traits = Literals.smallNumbers(row.getString(4));
    Map<Integer, List<Grant>> granted = columnGrants(row.getString(5), row.getString(6));
    Column[] columns = new Column[numbers.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] =
          new Column(
              numbers[i], names.get(i), traits[i], granted.getOrDefault(numbers[i], List.of()));
    }
    relation.setColumns(columns);
  }

  private Map<Integer, List<Grant>> columnGrants(@Nullable String numbers, @Nullable String lists) {
    if (numbers == null) {
      return Map.of();
    }
    Map<Integer, List<Grant>> granted = new HashMap<>();
    Iterator<String> list = Literals.array(lists).iterator();
    for (int number : Literals.smallNumbers(numbers)) {
      granted.put(number, grants.parse(list.next()));
    }
    return granted;
  }

  static void readKey(Relation relation, ResultSet row) throws SQLException {
    int[] numbers = Literals.smallNumbers(row.getString(3));
    String expressions = row.getString(4);
    if (expressions != null) {
      IntStream inExpressions =
          NodeTree.parse(expressions).descendants().stream()
              .mapToInt(node -> (int) node.number("varattno"));
      numbers = IntStream.concat(Arrays.stream(numbers), inExpressions).toArray();
    }
    Set<String> columns = relation.columnNamesAt(numbers);
    switch (row.getString(2)) {
      case "primary" -> relation.primaryKey = columns;
      case "replica" -> relation.replicaKey = columns;
      case "closed" -> relation.closed = true;
      default -> relation.partitionKey = columns;
    }
  }

  static void readType(Relation relation, ResultSet row) throws SQLException {
    relation.typeOwners =
        Relation.with(
            relation.typeOwners, new TypeOwner(row.getString(2), row.getLong(3), row.getLong(4)));
  }

  void readChild(Relation parent, ResultSet row) throws SQLException {
    Relation child = byId.get(row.getLong(2));
    if (child != null) {
      parent.children = Relation.with(parent.children, child);
      child.parents = Relation.with(child.parents, parent);
    }
  }

  void readForeignKey(Relation referencing, ResultSet row) throws SQLException {
    Relation referenced = byId.get(row.getLong(3));
    if (referenced != null) {
      referenced.referencedBy =
          Relation.with(
              referenced.referencedBy,
              new ForeignKey(
                  referencing,
                  columns(referencing, row.getString(2)),
                  referenced,
                  columns(referenced, row.getString(4)),
                  action(row.getString(5)),
                  action(row.getString(6)),
                  columns(referencing, row.getString(7))));
    }
  }

  private static Set<String> columns(Relation relation, String numbers) {
    return relation.columnNamesAt(Literals.smallNumbers(numbers));
  }

  private static ForeignKey.Action action(String letter) {
    return switch (letter) {
      case "c" -> ForeignKey.Action.CASCADE;
      case "n" -> ForeignKey.Action.SET_NULL;
      case "d" -> ForeignKey.Action.SET_DEFAULT;
      default -> ForeignKey.Action.NONE;
    };
  }
}
