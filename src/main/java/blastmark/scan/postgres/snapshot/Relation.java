package blastmark.scan.postgres.snapshot;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptySet;

import blastmark.common.model.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table, view or sequence, with its columns, keys, triggers and rules. Relations refer to each
 * other, even in cycles, so they are compared by identity. Only the reader changes them.
 */
public final class Relation {
  /** What pg_class.relkind says. */
  public enum Kind {
    TABLE,
    PARTITIONED,
    VIEW,
    MATERIALIZED_VIEW,
    FOREIGN,
    SEQUENCE
  }

  /** Whether policies apply, and whether to the owner too. */
  public enum RowSecurity {
    OFF,
    ENABLED,
    FORCED
  }

  /**
   * The relation's row in pg_class.
   *
   * @param estimatedRows null if the table was never analysed
   * @param extensionOwner the owner of the extension that the relation is part of, or 0
   * @param asInstalled whether it has the owner and the grants that its extension gave it
   */
  public record Facts(
      long id,
      Schema schema,
      String name,
      Kind kind,
      long owner,
      List<Grant> grants,
      @Nullable Long estimatedRows,
      RowSecurity rowSecurity,
      boolean fullReplicaIdentity,
      boolean securityInvoker,
      long extensionOwner,
      boolean logged,
      boolean asInstalled) {}

  private static final Column[] NO_COLUMNS = {};
  private static final Comparator<Column> BY_NUMBER = Comparator.comparingInt(Column::number);

  private final Facts facts;
  private final int index;
  private final String qualifiedName;
  private Column[] columns = NO_COLUMNS;
  private List<String> columnNames = emptyList();
  private int traitsOfAnyColumn;

  // Most of these lists stay empty, and iterating the shared empty list allocates nothing.
  private List<Column> columnsWithGrants = emptyList();
  List<Relation> parents = emptyList();
  List<Relation> children = emptyList();
  List<ForeignKey> referencedBy = emptyList();
  List<Trigger> triggers = emptyList();
  List<RewriteRule> rules = emptyList();
  List<Policy> policies = emptyList();
  List<RoutineUse> uses = emptyList();
  List<TypeOwner> typeOwners = emptyList();
  List<SequenceUse> sequences = emptyList();
  Set<String> primaryKey = emptySet();
  Set<String> replicaKey = emptySet();
  Set<String> partitionKey = emptySet();
  @Nullable ViewQuery viewQuery;
  Map<String, Lineage> lineage = Map.of();
  boolean closed;

  Relation(Facts facts, int index) {
    this.facts = facts;
    this.index = index;
    qualifiedName = facts.schema().name() + "." + facts.name();
  }

  /** One of the relation's lists with one more item. */
  static <T> List<T> with(List<T> list, T item) {
    List<T> longer = list.isEmpty() ? new ArrayList<>(1) : list;
    longer.add(item);
    return longer;
  }

  /** Its index among the snapshot's relations. */
  public int index() {
    return index;
  }

  public Facts facts() {
    return facts;
  }

  public Schema schema() {
    return facts.schema();
  }

  public String name() {
    return facts.name();
  }

  public String qualifiedName() {
    return qualifiedName;
  }

  public long owner() {
    return facts.owner();
  }

  public List<Grant> grants() {
    return facts.grants();
  }

  /** The grants on the relation and on its columns. */
  public List<Grant> allGrants() {
    if (columnsWithGrants.isEmpty()) {
      return grants();
    }
    List<Grant> all = new ArrayList<>(grants());
    columnsWithGrants.forEach(column -> all.addAll(column.grants()));
    return all;
  }

  public boolean is(Kind kind) {
    return facts.kind() == kind;
  }

  public boolean holdsRows() {
    return is(Kind.TABLE) || is(Kind.FOREIGN);
  }

  public boolean takesWrites() {
    return !is(Kind.SEQUENCE) && !is(Kind.MATERIALIZED_VIEW);
  }

  public boolean hasRuleOn(Operation operation) {
    return rules.stream().anyMatch(rule -> rule.event() == operation);
  }

  /** Whether it has a CHECK (false), which no new or updated row passes. */
  public boolean isClosed() {
    return closed;
  }

  public boolean fromExtension() {
    return facts.extensionOwner() != 0;
  }

  public List<Column> columns() {
    return Arrays.asList(columns);
  }

  public List<Column> columnsWithGrants() {
    return columnsWithGrants;
  }

  public List<String> columnNames() {
    return columnNames;
  }

  /** The server returns columns in no particular order. */
  void setColumns(Column[] unsorted) {
    columns = unsorted;
    Arrays.sort(columns, BY_NUMBER);
    columnNames = new ArrayList<>(columns.length);
    for (Column column : columns) {
      columnNames.add(column.name());
      if (!column.grants().isEmpty()) {
        columnsWithGrants = with(columnsWithGrants, column);
      }
      traitsOfAnyColumn |= column.traits();
    }
  }

  public boolean hasGeneratedColumn() {
    return (traitsOfAnyColumn & Column.GENERATED) != 0;
  }

  public boolean hasVirtualColumn() {
    return (traitsOfAnyColumn & Column.VIRTUAL) != 0;
  }

  public List<Relation> parents() {
    return parents;
  }

  /** Partitions, or inheritance children. */
  public List<Relation> children() {
    return children;
  }

  /** The table that this one is a partition of. */
  public @Nullable Relation partitionParent() {
    return parents.isEmpty() || !parents.get(0).is(Kind.PARTITIONED) ? null : parents.get(0);
  }

  /** The top of this table's partition tree, or else the table itself. */
  public Relation partitionRoot() {
    Relation parent = partitionParent();
    return parent == null ? this : parent.partitionRoot();
  }

  /** The foreign keys that point at this table's rows, by way of a partitioned parent too. */
  public List<ForeignKey> referencedBy() {
    Relation parent = partitionParent();
    if (parent == null) {
      return referencedBy;
    }
    List<ForeignKey> all = new ArrayList<>(referencedBy);
    all.addAll(parent.referencedBy());
    return Collections.unmodifiableList(all);
  }

  /** The triggers that fire in an ordinary session. */
  public List<Trigger> triggers() {
    return triggers;
  }

  /** An INSTEAD OF trigger cannot have a list of columns, so the operation alone decides. */
  public boolean hasInsteadOfTrigger(Operation operation) {
    return !triggers.isEmpty()
        && triggers.stream()
            .anyMatch(trigger -> trigger.insteadOf() && trigger.firesOn(operation, Set.of()));
  }

  /** The enabled rules on INSERT, UPDATE and DELETE. */
  public List<RewriteRule> rules() {
    return rules;
  }

  public List<Policy> policies() {
    return policies;
  }

  public List<RoutineUse> uses() {
    return uses;
  }

  public List<TypeOwner> typeOwners() {
    return typeOwners;
  }

  /** The sequences that column defaults draw from. */
  public List<SequenceUse> sequences() {
    return sequences;
  }

  public Set<String> primaryKey() {
    return primaryKey;
  }

  /** The columns of the index that serves as the replica identity. */
  public Set<String> replicaKey() {
    return replicaKey;
  }

  public Set<String> partitionKey() {
    return partitionKey;
  }

  public @Nullable ViewQuery viewQuery() {
    return viewQuery;
  }

  /** For each column of a view or a materialized view, where its values come from. */
  public Map<String, Lineage> lineage() {
    return lineage;
  }

  /** Columns go by name, since a partition may number them differently from its parent. */
  Set<String> columnNamesAt(int... numbers) {
    if (numbers.length == 1) {
      return columnNameAt(numbers[0]);
    }
    Set<String> names = new LinkedHashSet<>();
    Arrays.stream(numbers).sorted().forEach(number -> names.addAll(columnNameAt(number)));
    return Collections.unmodifiableSet(names);
  }

  private Set<String> columnNameAt(int number) {
    for (Column column : columns) {
      if (column.number() == number) {
        return Set.of(column.name());
      }
    }
    return Set.of();
  }

  @Override
  public String toString() {
    return qualifiedName();
  }
}
