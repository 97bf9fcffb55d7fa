package blastmark.scan.postgres.snapshot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one column of a view through its stored query, to the columns that it is made of. */
final class LineageReader {
  private static final long FIRST_USER_ID = 16_384;
  private static final long BOOLEAN_TYPE = 16;
  private static final long WHOLE_ROW = 0;

  // The values of a range table entry's rtekind.
  private static final long RELATION = 0;
  private static final long SUBQUERY = 1;
  private static final long COMMON_TABLE = 6;

  /** The ids of count(x), and of the functions that give the length of a text. */
  private static final Set<Long> MEASURES = Set.of(2147L, 1257L, 1317L, 1369L, 1374L, 1381L, 2010L);

  /**
   * The values of subLinkType for (SELECT ...) and ARRAY(SELECT ...). The others give a boolean.
   */
  private static final Set<Long> SUBQUERIES_WITH_A_VALUE = Set.of(4L, 6L);

  /** A query, inside the one whose columns it can also name. */
  private record Scope(NodeTree query, @Nullable Scope outer) {
    Scope up(long levels) {
      return levels == 0 || outer == null ? this : outer.up(levels - 1);
    }
  }

  private record Output(NodeTree query, long number) {}

  private final Map<Long, Relation> relations;
  private final List<ServerObject> serverObjects;
  private final Set<Lineage.Source> sources = new LinkedHashSet<>();

  /** A recursive common table expression leads back to its own columns. */
  private final Set<Output> followed = new HashSet<>();

  private boolean hasUnseenSource;
  private boolean showsServerCredential;

  private LineageReader(Map<Long, Relation> relations, List<ServerObject> serverObjects) {
    this.relations = relations;
    this.serverObjects = serverObjects;
  }

  static Map<String, Lineage> read(
      Relation view,
      NodeTree tree,
      Map<Long, Relation> relations,
      List<ServerObject> serverObjects) {
    NodeTree query = tree.children().get(0);
    Map<String, Lineage> lineage = new LinkedHashMap<>();
    for (Column column : view.columns()) {
      lineage.put(
          column.name(), new LineageReader(relations, serverObjects).of(query, column.number()));
    }
    return lineage;
  }

  /** A routine with a SQL-standard body returns what its last statement gives. */
  static @Nullable Lineage ofResult(
      NodeTree body, Map<Long, Relation> relations, List<ServerObject> serverObjects) {
    List<NodeTree> statements = body.children();
    return statements.isEmpty()
        ? null
        : new LineageReader(relations, serverObjects)
            .of(statements.get(statements.size() - 1), WHOLE_ROW);
  }

  private Lineage of(NodeTree query, long number) {
    followOutput(new Scope(query, null), number);
    return new Lineage(sources, hasUnseenSource, showsServerCredential);
  }

  private void followOutput(Scope scope, long number) {
    NodeTree query = scope.query();
    if (!followed.add(new Output(query, number))) {
      return;
    }
    if (!query.children("setOperations").isEmpty()) {
      // The target list of a UNION names only its first branch.
      for (NodeTree entry : query.children("rtable")) {
        entry
            .children("subquery")
            .forEach(branch -> followOutput(new Scope(branch, scope), number));
      }
      return;
    }
    for (NodeTree entry :
        query.children(query.number("resultRelation") > 0 ? "returningList" : "targetList")) {
      if (number == WHOLE_ROW || entry.number("resno") == number) {
        followExpression(scope, entry);
      }
    }
  }

  private void followExpression(Scope scope, NodeTree node) {
    if (node.is("VAR")) {
      Scope owner = scope.up(node.number("varlevelsup"));
      NodeTree entry = owner.query().children("rtable").get((int) node.number("varno") - 1);
      followColumn(owner, entry, node.number("varattno"));
    } else if (node.is("SUBLINK")) {
      if (SUBQUERIES_WITH_A_VALUE.contains(node.number("subLinkType"))) {
        node.children("subselect")
            .forEach(query -> followOutput(new Scope(query, scope), WHOLE_ROW));
      }
    } else if (!revealsNoValue(node)) {
      hasUnseenSource |= node.number("funcid") >= FIRST_USER_ID;
      node.children().forEach(child -> followExpression(scope, child));
    }
  }

  /** Tests, counts and sort keys, as in {@code password_hash IS NOT NULL}. */
  private static boolean revealsNoValue(NodeTree node) {
    return node.flag("resjunk")
        || Stream.of("NULLTEST", "BOOLEXPR", "BOOLEANTEST", "SCALARARRAYOPEXPR").anyMatch(node::is)
        || (node.number("opresulttype") == BOOLEAN_TYPE && !node.is("NULLIFEXPR"))
        || node.number("funcresulttype") == BOOLEAN_TYPE
        || Stream.of("funcid", "aggfnoid", "winfnoid")
            .map(node::number)
            .anyMatch(MEASURES::contains);
  }

  private void followColumn(Scope scope, NodeTree entry, long number) {
    long kind = entry.number("rtekind");
    if (kind == RELATION) {
      addColumns(entry.number("relid"), number);
    } else if (kind == SUBQUERY) {
      entry.children("subquery").forEach(query -> followOutput(new Scope(query, scope), number));
    } else if (kind == COMMON_TABLE) {
      Scope owner = scope.up(entry.number("ctelevelsup"));
      owner.query().children("cteList").stream()
          .filter(table -> table.word("ctename").equals(entry.word("ctename")))
          .flatMap(table -> table.children("ctequery").stream())
          .forEach(query -> followOutput(new Scope(query, owner), number));
    } else {
      expressionsBehind(entry, number).forEach(expression -> followExpression(scope, expression));
    }
  }

  /**
   * A join, and from version 18 a GROUP BY, has one expression for each column. Any column of a
   * function or of VALUES may come from any of its arguments.
   */
  private static List<NodeTree> expressionsBehind(NodeTree entry, long number) {
    List<NodeTree> byColumn = new ArrayList<>(entry.children("joinaliasvars"));
    byColumn.addAll(entry.children("groupexprs"));
    return number != WHOLE_ROW && number <= byColumn.size()
        ? List.of(byColumn.get((int) number - 1))
        : entry.children();
  }

  private void addColumns(long id, long number) {
    Relation relation = relations.get(id);
    if (relation == null) {
      hasUnseenSource = true;
      showsServerCredential |=
          serverObjects.stream()
              .filter(catalog -> catalog.id() == id)
              .flatMap(catalog -> catalog.columns().stream())
              .anyMatch(column -> number == WHOLE_ROW || number == column.number());
      return;
    }
    Collection<String> names =
        number == WHOLE_ROW ? relation.columnNames() : relation.columnNamesAt((int) number);
    names.forEach(name -> sources.add(new Lineage.Source(relation, name)));
  }
}
