package blastmark.scan.postgres.snapshot;

import blastmark.common.model.Operation;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads rules, including those that define views. */
final class RuleReader {
  /** A row of pg_rewrite. A view's own rule has no event. */
  private record Stored(
      Relation relation,
      String name,
      @Nullable Operation event,
      boolean instead,
      String where,
      NodeTree actions,
      boolean always) {}

  private final List<Stored> stored = new ArrayList<>();
  private final QueryTrees trees;
  private final Map<Long, Relation> relations;

  RuleReader(Map<Long, Relation> relations) {
    trees = new QueryTrees(relations);
    this.relations = relations;
  }

  void read(Relation relation, ResultSet row) throws SQLException {
    stored.add(
        new Stored(
            relation,
            row.getString(2),
            QueryTrees.command(row.getLong(3)),
            row.getBoolean(4),
            row.getString(5),
            NodeTree.parse(row.getString(6)),
            row.getBoolean(7)));
  }

  /** Gives each relation its rules, once the columns that they name are known. */
  void attach(List<ServerObject> serverObjects) {
    for (Stored rule : stored) {
      Relation relation = rule.relation();
      Operation event = rule.event();
      if (event == null) {
        relation.lineage = LineageReader.read(relation, rule.actions(), relations, serverObjects);
        if (relation.is(Relation.Kind.VIEW)) {
          relation.viewQuery = trees.viewQuery(relation, rule.actions());
        }
      } else {
        relation.rules = Relation.with(relation.rules, onWrites(rule, event));
      }
    }
  }

  private RewriteRule onWrites(Stored rule, Operation event) {
    boolean conditional = !rule.where().equals("<>");
    ParsedSql inWhere = trees.parsedSql(NodeTree.parse(rule.where()));
    return new RewriteRule(
        rule.name(),
        event,
        rule.instead(),
        conditional ? condition(rule.where(), inWhere) : RewriteRule.Condition.NONE,
        inWhere,
        conditional || QueryTrees.refersToOldOrNew(rule.actions()),
        trees.parsedSql(rule.actions()),
        rule.always());
  }

  private static RewriteRule.Condition condition(String where, ParsedSql parsed) {
    return switch (CodeReader.test(where)) {
      case TRUE -> RewriteRule.Condition.ALWAYS_TRUE;
      case FALSE -> RewriteRule.Condition.NEVER_TRUE;
      default -> parsed.calls().isEmpty() ? RewriteRule.Condition.ROWS : RewriteRule.Condition.CODE;
    };
  }
}
