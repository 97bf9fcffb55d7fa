package blastmark.scan.postgres.routine;

import blastmark.common.sql.SqlQuoting;
import blastmark.scan.postgres.routine.Body.Trait;
import blastmark.scan.postgres.snapshot.Routine;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Works out the texts that an EXECUTE may run. A quoted value becomes a placeholder in the text.
 * Any other outside value could carry a statement of its own, and is reported as a trait.
 */
final class DynamicSql {
  private static final int MOST_TEXTS = 64;
  private static final int MOST_STEPS = 500;
  private static final int LONGEST_TEXT = 100_000;
  private static final List<String> OPEN = List.of(Name.OPEN);
  private static final List<String> LITERAL = List.of("''");
  private static final Pattern PLACEHOLDER = Pattern.compile("%(?:(\\d{1,3})\\$)?-?\\d*([sIL%])");

  private final Routine routine;
  private final Tokens body;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<Integer> assignmentsInHand = new HashSet<>();
  private int steps;

  DynamicSql(Routine routine, Tokens body) {
    this.routine = routine;
    this.body = body;
  }

  Set<Trait> traits() {
    return traits;
  }

  List<String> texts(Tokens expression) {
    return ++steps > MOST_STEPS ? unknown(expression) : joined(expression.split("||"));
  }

  private List<String> joined(List<Tokens> pieces) {
    List<String> texts = List.of("");
    for (Tokens piece : pieces) {
      texts = append(texts, piece.find(0, "||") < piece.size() ? texts(piece) : piece(piece));
    }
    return texts;
  }

  private List<String> append(List<String> starts, List<String> ends) {
    List<String> texts = new ArrayList<>();
    for (String start : starts) {
      for (String end : ends) {
        if (texts.size() == MOST_TEXTS || start.length() + end.length() > LONGEST_TEXT) {
          traits.add(Trait.RUNS_UNKNOWN_SQL);
          return texts;
        }
        texts.add(start + end);
      }
    }
    return texts;
  }

  private List<String> piece(Tokens whole) {
    int cast = whole.find(0, "::");
    if (whole.get(cast + 1).is("regclass", "int", "integer", "bigint", "numeric", "date", "uuid")) {
      return OPEN;
    }
    Tokens piece = whole.slice(whole.skip(0, "pg_catalog", "."), cast);
    Token first = piece.get(0);
    if (piece.size() == 1) {
      return first.kind() == Token.Kind.STRING ? List.of(first.text()) : variable(piece);
    }
    int open = first.is("(") ? 0 : 1;
    if (piece.get(open).is("(") && piece.find(open + 1) == piece.size() - 1) {
      return function(first.text(), piece.slice(open + 1, piece.size() - 1));
    }
    return unknown(piece);
  }

  private List<String> function(String name, Tokens arguments) {
    return switch (name) {
      case "(" -> texts(arguments);
      case "concat" -> joined(arguments.split(","));
      case "format" -> format(arguments.split(","));
      case "quote_ident" -> identifier(arguments);
      case "to_char" -> OPEN;
      case "quote_literal", "quote_nullable" -> LITERAL;
      default -> unknown(arguments);
    };
  }

  private static List<String> identifier(Tokens value) {
    return value.size() == 1 && value.get(0).kind() == Token.Kind.STRING
        ? List.of(SqlQuoting.identifier(value.get(0).text()))
        : OPEN;
  }

  private List<String> format(List<Tokens> arguments) {
    List<String> all = new ArrayList<>();
    for (String template : arguments.isEmpty() ? OPEN : texts(arguments.get(0))) {
      all.addAll(fill(template, arguments));
    }
    return all;
  }

  private List<String> fill(String template, List<Tokens> arguments) {
    List<String> texts = List.of("");
    Matcher placeholder = PLACEHOLDER.matcher(template);
    int done = 0;
    int argument = 0;
    while (placeholder.find()) {
      String kind = placeholder.group(2);
      if (!kind.equals("%")) {
        argument =
            placeholder.group(1) == null ? argument + 1 : Integer.parseInt(placeholder.group(1));
      }
      List<String> values =
          switch (kind) {
            case "%" -> List.of("%");
            case "L" -> LITERAL;
            case "I" ->
                argument > 0 && argument < arguments.size()
                    ? identifier(arguments.get(argument))
                    : OPEN;
            default -> argument < arguments.size() ? texts(arguments.get(argument)) : unknown(body);
          };
      texts = append(append(texts, List.of(template.substring(done, placeholder.start()))), values);
      done = placeholder.end();
    }
    return append(texts, List.of(template.substring(done)));
  }

  /** A variable stands for everything that is assigned to it anywhere in the body. */
  private List<String> variable(Tokens use) {
    Token name = use.get(0);
    if (name.text().startsWith("tg_")
        || name.text().matches("\\d+")
        || (isArgument(name) && !routine.takesText())) {
      return OPEN;
    }
    List<String> texts = new ArrayList<>();
    for (int at = 0; at < body.size(); at++) {
      if (body.get(at).equals(name)) {
        texts.addAll(valuesGivenAt(at));
      }
    }
    if (isArgument(name) || texts.isEmpty()) {
      texts.addAll(unknown(use));
    }
    return texts;
  }

  private List<String> valuesGivenAt(int at) {
    if (isFilledByAQuery(at)) {
      return unknown(body.slice(at, body.find(at)));
    }
    int operator = body.find(at + 1, ":=", "=", "default");
    boolean declared =
        body.get(at - 1).is("declare", ";")
            && body.get(at + 1).isName()
            && body.get(operator).is(":=", "=", "default");
    // Tracking what is being assigned lets "sql := sql || more" build on the variable's other
    // values without looping.
    if (!(declared || isAssigned(body, at, at + 1)) || !assignmentsInHand.add(at)) {
      return List.of();
    }
    List<String> texts = texts(body.slice(operator + 1, body.find(operator + 1)));
    assignmentsInHand.remove(at);
    return texts;
  }

  private boolean isFilledByAQuery(int at) {
    int first = at;
    while (body.get(first - 1).is(",") && body.get(first - 2).isName()) {
      first -= 2;
    }
    return body.get(first - 1).is("into", "strict", "for", "foreach");
  }

  /** A plain {@code =} assigns only at the start of a statement. */
  static boolean isAssigned(Tokens tokens, int target, int operator) {
    return tokens.get(operator).is(":=")
        || (tokens.get(operator).is("=") && tokens.startsStatement(target));
  }

  private List<String> unknown(Tokens value) {
    traits.add(Trait.RUNS_UNKNOWN_SQL);
    if (routine.takesText() && value.list().stream().anyMatch(this::isArgument)) {
      traits.add(Trait.RUNS_CALLERS_SQL);
    }
    return OPEN;
  }

  private boolean isArgument(Token token) {
    return token.isName()
        && (routine.argumentNames().contains(token.text()) || token.text().matches("\\$\\d+"));
  }
}
