package blastmark.scan.postgres.snapshot;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what runs when rows are written: routines, triggers, policies and defaults. */
final class CodeReader {
  private static final Pattern NOT_ZERO = Pattern.compile(":constvalue \\d+ \\[[ 0]*1");

  final Map<Long, Routine> routines = new LinkedHashMap<>();
  final List<Routine> wrappedRoutines = new ArrayList<>();
  private final Map<Long, Schema> schemas;
  private final GrantParser grants;
  private final Map<Long, Relation> relations;
  private final List<ServerObject> serverObjects;
  private final QueryTrees trees;

  CodeReader(AccessReader access, Map<Long, Relation> relations) {
    schemas = access.schemas;
    grants = access.grants;
    serverObjects = access.serverObjects;
    this.relations = relations;
    trees = new QueryTrees(relations);
  }

  void readRoutine(ResultSet row) throws SQLException {
    Schema schema = schemas.get(row.getLong(2));
    if (schema == null) {
      return;
    }
    String searchPath = row.getString(12);
    String stored = row.getString(15);
    NodeTree tree = stored == null ? null : NodeTree.parse(stored);
    routines.put(
        row.getLong(1),
        new Routine(
            row.getLong(1),
            schema,
            row.getString(3),
            row.getString(4),
            row.getLong(5),
            grants.parse(row.getString(6)),
            row.getBoolean(7),
            row.getString(8),
            row.getBoolean(9),
            row.getBoolean(10),
            row.getString(11),
            searchPath == null ? null : Literals.names(searchPath, ","),
            Literals.array(row.getString(13)),
            row.getString(14),
            tree == null ? null : trees.parsedSql(tree),
            tree == null ? null : LineageReader.ofResult(tree, relations, serverObjects),
            row.getBoolean(16)));
  }

  void readTrigger(Relation relation, ResultSet row) throws SQLException {
    relation.triggers =
        Relation.with(
            relation.triggers,
            new Trigger(
                row.getString(2),
                routines.get(row.getLong(3)),
                row.getInt(4),
                relation.columnNamesAt(Literals.smallNumbers(row.getString(5)))));
  }

  static void readPolicy(Relation relation, ResultSet row) throws SQLException {
    Set<Privilege> commands =
        switch (row.getString(3)) {
          case "r" -> EnumSet.of(Privilege.SELECT);
          case "a" -> EnumSet.of(Privilege.INSERT);
          case "w" -> EnumSet.of(Privilege.UPDATE);
          case "d" -> EnumSet.of(Privilege.DELETE);
          default ->
              EnumSet.of(Privilege.SELECT, Privilege.INSERT, Privilege.UPDATE, Privilege.DELETE);
        };
    relation.policies =
        Relation.with(
            relation.policies,
            new Policy(
                row.getString(2),
                commands,
                row.getBoolean(4),
                Literals.ids(row.getString(5)),
                test(row.getString(6)),
                test(row.getString(7))));
  }

  static Policy.Test test(@Nullable String expression) {
    if (expression == null) {
      return Policy.Test.ABSENT;
    }
    if (!expression.startsWith("{CONST ")) {
      return Policy.Test.DEPENDS;
    }
    return NOT_ZERO.matcher(expression).find() ? Policy.Test.TRUE : Policy.Test.FALSE;
  }

  void readUse(ResultSet row) throws SQLException {
    Relation user = relations.get(row.getLong(4));
    Routine routine = row.getBoolean(2) ? routines.get(row.getLong(1)) : null;
    Relation sequence = row.getBoolean(2) ? null : relations.get(row.getLong(1));
    String place = row.getString(3);
    if (routine != null && place.equals("WRAPPER")) {
      wrappedRoutines.add(routine);
    } else if (user != null && routine != null && !routine.triggerOnly()) {
      user.uses =
          Relation.with(
              user.uses,
              new RoutineUse(
                  routine,
                  RoutineUse.Place.valueOf(place),
                  user.columnNamesAt(row.getInt(5)),
                  row.getBoolean(6)));
    } else if (user != null && sequence != null && sequence.is(Relation.Kind.SEQUENCE)) {
      user.sequences =
          Relation.with(
              user.sequences,
              new SequenceUse(sequence, user.columnNamesAt(row.getInt(5)), row.getBoolean(6)));
    }
  }
}
