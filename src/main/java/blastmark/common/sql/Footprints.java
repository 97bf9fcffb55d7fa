package blastmark.common.sql;

import blastmark.common.sql.Footprint.Change;
import blastmark.common.sql.Footprint.Condition;
import blastmark.common.sql.Footprint.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what each write in a statement should change. */
final class Footprints {
  private final Values values;
  private final List<Footprint> found = new ArrayList<>();

  private Footprints(String sql) {
    this.values = new Values(sql);
  }

  /** Empty unless every write in the statement has one. */
  static List<Footprint> of(String sql, List<Token> tokens, SqlStatement statement) {
    Footprints footprints = new Footprints(sql);
    try {
      footprints.statement(tokens, true);
    } catch (Unreadable e) {
      return List.of();
    }
    return statement.innerStatementsKnown()
            && statement.actions().stream().allMatch(footprints::accountFor)
        ? List.copyOf(footprints.found)
        : List.of();
  }

  private boolean accountFor(Action action) {
    return action.kind() == StatementKind.SELECT
        || action.kind() == StatementKind.MERGE
        || found.stream()
            .filter(footprint -> footprint.table().equals(action.table()))
            .flatMap(footprint -> footprint.changes().stream())
            .anyMatch(change -> change.operation() == action.kind());
  }

  private void statement(List<Token> tokens, boolean outermost) {
    Cursor cursor = new Cursor(tokens);
    WithClause.read(cursor).queries().forEach(query -> statement(query.body(), false));
    Target.read(cursor)
        .map(target -> write(target, Tokens.before(cursor.rest(), "returning"), outermost))
        .filter(footprint -> !footprint.changes().isEmpty())
        .ifPresent(found::add);
  }

  private Footprint write(Target target, List<Token> rest, boolean outermost) {
    if (target.kind() == StatementKind.INSERT) {
      return insertOrUpsert(target, rest, outermost);
    }
    List<Change> changes =
        target.kind() == StatementKind.MERGE
            ? merge(target, rest)
            : List.of(updateOrDelete(target.kind(), target, rest));
    return new Footprint(target.table(), changes, outermost, false, List.of());
  }

  private Footprint insertOrUpsert(Target target, List<Token> rest, boolean outermost) {
    int conflict = Queries.onConflict(rest);
    List<Token> onConflict = Tokens.from(rest, conflict + 2);
    List<Change> changes = new ArrayList<>(List.of(insert(rest.subList(0, conflict))));
    if (Tokens.contain(onConflict, "do", "update")) {
      changes.add(
          updateOrDelete(StatementKind.UPDATE, target, Tokens.after(onConflict, "do", "update")));
    }
    List<List<Token>> listed = Tokens.split(Tokens.at(onConflict, 0).inner(), ",");
    List<String> conflictColumns =
        listed.stream().allMatch(Footprints::isName) ? firstNames(listed) : List.of();
    return new Footprint(
        target.table(), changes, outermost, !onConflict.isEmpty(), conflictColumns);
  }

  private List<Change> merge(Target target, List<Token> rest) {
    List<Change> changes = new ArrayList<>();
    for (MergeClauses.When when : MergeClauses.of(rest).whens()) {
      List<Token> action = Tokens.from(when.action(), 1);
      when.operation()
          .map(
              kind ->
                  kind == StatementKind.INSERT
                      ? insert(action).forAnyNumberOfRows()
                      : updateOrDelete(kind, target, action))
          .ifPresent(changes::add);
    }
    return changes;
  }

  private Change insert(List<Token> tokens) {
    Cursor cursor = new Cursor(tokens);
    List<List<Token>> targets =
        cursor.peek().isParentheses()
                && cursor.peek().first().isIdentifier()
                && !Tokens.isQuery(cursor.peek())
            ? Tokens.split(cursor.next().inner(), ",")
            : List.of();
    cursor.accept("overriding", "system", "value");
    if (cursor.at("overriding", "user", "value")) {
      throw new Unreadable("the server ignores some of the values");
    }
    List<Token> source = cursor.rest();
    while (source.size() == 1 && source.get(0).isParentheses()) {
      source = source.get(0).inner();
    }
    List<List<Value>> rows =
        listedRows(source).stream().map(row -> wholeColumns(targets, row)).toList();
    return new Change(
        StatementKind.INSERT,
        firstNames(targets),
        wholeColumns(targets, selected(source)),
        rows,
        List.of());
  }

  /** Empty unless the source is VALUES with nothing after it, or DEFAULT VALUES. */
  private List<List<Value>> listedRows(List<Token> source) {
    if (Tokens.match(source, 0, "default", "values")) {
      return List.of(List.of());
    }
    List<List<Token>> rows = Tokens.split(Tokens.from(source, 1), ",");
    return Tokens.match(source, 0, "values")
            && rows.stream().allMatch(row -> row.size() == 1 && row.get(0).isParentheses())
        ? rows.stream().map(row -> values.inList(row.get(0))).toList()
        : List.of();
  }

  /** A SELECT's values up to its first {@code *}, after which their positions are unknown. */
  private List<Value> selected(List<Token> source) {
    Cursor cursor = new Cursor(source);
    WithClause.read(cursor);
    boolean isOneSelect =
        source.stream().noneMatch(token -> token.in(Keywords.SET_OPERATIONS))
            // A grouping set turns even a constant into NULL.
            && !Tokens.contain(source, "grouping", "sets")
            && source.stream().noneMatch(token -> token.is("rollup") || token.is("cube"));
    if (!isOneSelect || !cursor.accept("select")) {
      return List.of();
    }
    if (cursor.accept("distinct", "on")) {
      cursor.next();
    } else if (!cursor.accept("distinct")) {
      cursor.accept("all");
    }
    List<Token> list =
        cursor.rest().subList(0, Tokens.findFrom(cursor.rest())).stream()
            .takeWhile(token -> !token.in(Keywords.AFTER_FROM))
            .toList();
    return Tokens.split(list, ",").stream()
        .takeWhile(item -> !isStar(Tokens.before(item, "as")))
        .map(item -> values.of(withoutLabel(item)))
        .toList();
  }

  private static boolean isStar(List<Token> item) {
    List<Token> bare = Tokens.unwrap(item);
    return Tokens.at(bare, bare.size() - 1).is("*");
  }

  /** {@code 'new' AS status} and {@code 'new' status} are both {@code 'new'}. */
  private static List<Token> withoutLabel(List<Token> item) {
    return item.size() == 2
            && item.get(1).isIdentifier()
            && !item.get(0).isName()
            && item.get(0).type() != Token.Type.OPERATOR
        ? item.subList(0, 1)
        : Tokens.before(item, "as");
  }

  private Change updateOrDelete(StatementKind operation, Target target, List<Token> rest) {
    WriteClauses clauses = WriteClauses.of(rest);
    List<List<Token>> targets = new ArrayList<>();
    List<Value> assigned = new ArrayList<>();
    Expressions expressions = new Expressions(values, target.alias());
    Map<String, Footprint.Computed> computed = new HashMap<>();
    if (operation == StatementKind.UPDATE) {
      for (List<Token> assignment : Tokens.split(clauses.assignments(), ",")) {
        List<Token> column = Tokens.before(assignment, "=");
        List<Token> value = Tokens.after(assignment, "=");
        assign(column, value, targets, assigned);
        Expression read = expressions.value(value);
        if (isName(column)
            && (read instanceof Expression.Operation || read instanceof Expression.Column)) {
          computed.put(column.get(0).text(), new Footprint.Computed(read, values.spelling(value)));
        }
      }
    }
    List<Condition> conditions =
        conjuncts(clauses.where()).stream()
            .flatMap(conjunct -> condition(conjunct, target).stream())
            .toList();
    Expression where =
        clauses.where().isEmpty() ? Expressions.and() : expressions.condition(clauses.where());
    boolean hasOtherSource = target.kind() == StatementKind.MERGE || !clauses.sources().isEmpty();
    return new Change(
        operation,
        firstNames(targets),
        wholeColumns(targets, assigned),
        List.of(),
        conditions,
        hasOtherSource ? Expressions.and(where, Expression.OPAQUE) : where,
        Map.copyOf(computed));
  }

  /** {@code a = 1}, {@code (a, b) = [ROW] (1, 2)} or {@code (a, b) = (SELECT …)}. */
  private void assign(
      List<Token> left, List<Token> right, List<List<Token>> targets, List<Value> assigned) {
    if (!Tokens.at(left, 0).isParentheses()) {
      targets.add(left);
      assigned.add(values.of(right));
      return;
    }
    List<List<Token>> columns = Tokens.split(left.get(0).inner(), ",");
    Token list = Tokens.at(right, Tokens.match(right, 0, "row") ? 1 : 0);
    List<Value> row = Tokens.isQuery(list) ? List.of() : values.inList(list);
    for (int i = 0; i < columns.size(); i++) {
      targets.add(columns.get(i));
      assigned.add(row.size() == columns.size() ? row.get(i) : Values.OTHER);
    }
  }

  /** A value for {@code tags[1]} or {@code address.city} is not the column's value. */
  private static List<Value> wholeColumns(List<List<Token>> targets, List<Value> row) {
    List<Value> whole = new ArrayList<>(row);
    for (int i = 0; i < Math.min(targets.size(), row.size()); i++) {
      if (!isName(targets.get(i))) {
        whole.set(i, Values.OTHER);
      }
    }
    return List.copyOf(whole);
  }

  private static List<String> firstNames(List<List<Token>> targets) {
    return targets.stream().map(target -> new Cursor(target).name()).toList();
  }

  private static List<List<Token>> conjuncts(List<Token> condition) {
    List<Token> tokens = Tokens.unwrap(condition);
    List<List<Token>> parts = Tokens.split(tokens, "and");
    return parts.size() == 1 || Tokens.split(tokens, "or").size() > 1
        ? List.of(tokens)
        : parts.stream().flatMap(part -> conjuncts(part).stream()).toList();
  }

  private Optional<Condition> condition(List<Token> tokens, Target target) {
    List<Token> list = Tokens.after(tokens, "in");
    if (list.size() == 1 && list.get(0).isParentheses()) {
      return condition(Tokens.before(tokens, "in"), values.inList(list.get(0)), target);
    }
    List<Token> left = Tokens.before(tokens, "=");
    List<Token> right = Tokens.after(tokens, "=");
    return condition(left, List.of(values.of(right)), target)
        .or(() -> condition(right, List.of(values.of(left)), target));
  }

  private static Optional<Condition> condition(
      List<Token> column, List<Value> values, Target target) {
    boolean qualified = Tokens.match(column, 1, ".") && column.get(0).text().equals(target.alias());
    List<Token> name = qualified ? Tokens.from(column, 2) : column;
    return isName(name) && values.stream().allMatch(Value.Constant.class::isInstance)
        ? Optional.of(
            new Condition(
                name.get(0).text(), values.stream().map(Value.Constant.class::cast).toList()))
        : Optional.empty();
  }

  private static boolean isName(List<Token> tokens) {
    return tokens.size() == 1 && tokens.get(0).isIdentifier();
  }
}
