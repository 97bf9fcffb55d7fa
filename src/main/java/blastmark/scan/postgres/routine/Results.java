package blastmark.scan.postgres.routine;

import blastmark.scan.postgres.snapshot.Routine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the columns whose values a routine's source hands back to its caller. */
public final class Results {
  /** Stands for every column of a table. */
  public static final String ALL = "*";

  /** A name that may be a column of the table. */
  public record Returned(Name table, String column) {}

  private final Routine routine;
  private final Tokens body;
  private final Set<Returned> returned = new LinkedHashSet<>();

  /** The names in RETURN expressions, as {@code found} or {@code found.token}. */
  private final Set<Name> returnedVariables = new HashSet<>();

  private Results(Routine routine) {
    this.routine = routine;
    body = Lexer.read(routine.source());
  }

  public static Set<Returned> of(Routine routine) {
    Results results = new Results(routine);
    results.read();
    return results.returned;
  }

  private void read() {
    for (int at = 0; at < body.size(); at++) {
      if (body.get(at).is("return") && !body.get(at + 1).is("query")) {
        returnedVariables.addAll(values(body.slice(at + 1, body.find(at + 1))));
      }
    }
    for (int at = 0; at < body.size(); at++) {
      if (body.get(at).is("select", "returning")) {
        readList(at);
      }
    }
  }

  private void readList(int at) {
    int start = at;
    while (!body.startsStatement(start)) {
      start--;
    }
    Tokens before = body.slice(start, at);
    boolean select = body.get(at).is("select");
    if (select
        && before.mentions("where", "exists", "insert", "update", "perform", "if", "create")) {
      return;
    }
    int end = body.find(at + 1);
    int into = body.find(at + 1, "into");
    int targets = body.skip(into + 1, "strict");
    // The list may follow the variables, as in SELECT INTO found * FROM users.
    int list = into == at + 1 ? afterNames(targets) : body.skip(at + 1, "distinct");
    List<Tokens> variables =
        into < end ? body.slice(targets, afterNames(targets)).split(",") : assigned(before);
    List<Tokens> items = body.slice(list, body.find(list, "from", "into")).split(",");
    Map<String, Name> tables = tables(select ? body.slice(at, end) : before);
    for (int i = 0; i < items.size(); i++) {
      for (Name value : values(items.get(i))) {
        String variable =
            variables.isEmpty()
                ? null
                : variables.get(Math.min(i, variables.size() - 1)).get(0).text();
        tables.forEach((alias, table) -> add(value, alias, table, variable));
      }
    }
  }

  /** The variable of {@code found := (SELECT ...)} or of {@code FOR found IN SELECT ...}. */
  private static List<Tokens> assigned(Tokens before) {
    int name = before.skip(0, "for");
    return before.get(name + 1).is(":=", "=", "in")
        ? List.of(before.slice(name, name + 1))
        : List.of();
  }

  private int afterNames(int first) {
    int at = body.afterName(first);
    while (body.get(at).is(",")) {
      at = body.afterName(at + 1);
    }
    return at;
  }

  private void add(Name value, String alias, Name table, @Nullable String variable) {
    if (value.schema() != null && !value.schema().equals(alias)) {
      return;
    }
    String column = value.name().equals(alias) ? ALL : value.name();
    if (variable == null
        || routine.argumentNames().contains(variable)
        || returnedVariables.contains(new Name(null, variable))) {
      returned.add(new Returned(table, column));
      return;
    }
    for (Name field : returnedVariables) {
      if (variable.equals(field.schema()) && (column.equals(ALL) || column.equals(field.name()))) {
        returned.add(new Returned(table, field.name()));
      }
    }
  }

  /** The tables that a query names outside its subqueries, by their aliases and their own names. */
  private static Map<String, Name> tables(Tokens query) {
    Map<String, Name> tables = new LinkedHashMap<>();
    for (int at = query.find(0, "from", "update", "into");
        at < query.size();
        at = query.find(at + 1, "from", "join", ",")) {
      Name table = query.nameAt(query.skip(at + 1, "only"));
      if (table != null) {
        tables.put(table.name(), table);
        tables.put(
            query.get(query.skip(query.afterName(query.skip(at + 1, "only")), "as")).text(), table);
      }
    }
    return tables;
  }

  /** The names whose values an expression shows. A test or a count shows none. */
  private static List<Name> values(Tokens expression) {
    if (expression.mentions("select")) {
      return List.of();
    }
    List<Name> names = new ArrayList<>();
    int at = 0;
    if (expression.get(expression.find(0, "=", "is", "like")).is("=", "is", "like")
        && !expression.mentions("case")) {
      return names;
    }
    while (at < expression.size()) {
      Name name = expression.nameAt(at);
      int next = name == null ? at + 1 : expression.afterName(at);
      boolean opens = expression.get(at).is("(");
      if (expression.get(at).is("count", "length") && expression.get(next).is("(")) {
        next = expression.find(next + 1);
      } else if (opens) {
        next = expression.find(at + 1);
        expression.slice(at + 1, next).split(",").forEach(part -> names.addAll(values(part)));
      } else if (expression.get(at).is("*") && expression.size() == 1) {
        names.add(new Name(null, ALL));
      } else if (name != null
          && !expression.get(at - 1).is("as")
          && !expression.get(next).is("=", "is")) {
        names.add(name);
      }
      at = next;
    }
    return names;
  }
}
