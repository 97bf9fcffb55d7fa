package blastmark.scan.command;

import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A Makefile's variables, and those of make's functions that can put a command into a recipe. */
final class MakeVariables {
  /** {@code eval "$$HELPERS"}, by which a recipe runs the text of an exported variable. */
  private static final Pattern EVALUATES_A_VARIABLE =
      Pattern.compile("\\beval \"\\$\\$\\{?(\\w++)}?\"");

  private static final int MAX_DEPTH = 20;

  private final Map<String, String> values = new HashMap<>(Map.of("MAKE", "make"));
  private final Map<String, String> overrides = new HashMap<>();

  /** The first value of each variable that a conditional sets again. */
  private final Map<String, String> firstValues = new HashMap<>();

  private final List<String> evaluated = new ArrayList<>();
  private boolean usesFirstValues;
  private boolean metFirstValue;
  private long charactersLeft = Limits.ALIAS_EXPANSION * 12L;

  MakeVariables(List<String> fromCommandLine) {
    fromCommandLine.stream()
        .map(word -> word.split("=", 2))
        .forEach(parts -> overrides.put(parts[0], parts[1]));
  }

  void assign(String name, String operator, String value, boolean isConditional)
      throws UnreadableFile {
    String earlier = values.get(name);
    if (isConditional && earlier != null && !operator.equals("+")) {
      firstValues.putIfAbsent(name, operator.equals("?") ? value : earlier);
    }
    switch (operator) {
      case "?" -> values.putIfAbsent(name, value);
      case "+" ->
          values.put(
              name,
              earlier == null
                  ? value
                  : earlier + (earlier.isEmpty() || earlier.endsWith("\n") ? "" : " ") + value);
      case "!" -> values.put(name, "$(shell " + value + ")");
      default -> values.put(name, value.contains("(" + name + ")") ? expand(value) : value);
    }
    charge(values.getOrDefault(name, "").length() / 100);
  }

  String valueOr(String name, String fallback) {
    return values.getOrDefault(name, fallback);
  }

  /** A variable with no value becomes the shell's. {@code $$} stays as it is. */
  String expand(String text) throws UnreadableFile {
    return expand(text, Map.of(), 0);
  }

  /** The texts that a line hands to {@code eval}, which make reads as a part of the Makefile. */
  List<String> evaluatedBy(String line) throws UnreadableFile {
    evaluated.clear();
    expand(line);
    return List.copyOf(evaluated);
  }

  /** Where conditionals give a variable several values: once with the last, once with the first. */
  String expandEachWay(String written) throws UnreadableFile {
    String recipe =
        EVALUATES_A_VARIABLE
            .matcher(written)
            .replaceAll(eval -> values.containsKey(eval.group(1)) ? "\\$($1)" : "$0");
    metFirstValue = false;
    String last = expand(recipe);
    usesFirstValues = metFirstValue;
    String both = usesFirstValues ? last + "\n" + expand(recipe) : last;
    usesFirstValues = false;
    return both;
  }

  private String expand(String text, Map<String, String> locals, int depth) throws UnreadableFile {
    charge(text.length());
    StringBuilder expanded = new StringBuilder();
    int done = 0;
    for (int at = text.indexOf('$');
        at >= 0 && at + 1 < text.length();
        at = text.indexOf('$', done)) {
      expanded.append(text, done, at);
      char next = text.charAt(at + 1);
      int close = next == '(' || next == '{' ? closing(text, at + 1) : -1;
      expanded.append(
          close < 0
              ? locals.getOrDefault(String.valueOf(next), "$" + next)
              : reference(text.substring(at + 2, close), locals, depth + 1));
      done = close < 0 ? at + 2 : close + 1;
    }
    charge(expanded.length() / 4);
    return expanded.append(text, done, text.length()).toString();
  }

  private int closing(String text, int opening) throws UnreadableFile {
    char open = text.charAt(opening);
    char close = open == '(' ? ')' : '}';
    int level = 0;
    for (int i = opening; i < text.length(); i++) {
      level += text.charAt(i) == open ? 1 : text.charAt(i) == close ? -1 : 0;
      if (level == 0) {
        return i;
      }
    }
    charge(text.length() - opening);
    return -1;
  }

  private String reference(String inside, Map<String, String> locals, int depth)
      throws UnreadableFile {
    if (depth > MAX_DEPTH) {
      return unknown("MAKE_VALUE");
    } else if (inside.matches("[@*]")) {
      return "$" + inside;
    }
    String[] call = inside.split("[ \t]++", 2);
    if (call.length == 1) {
      return variable(expand(inside, locals, depth), locals, depth);
    }
    List<String> arguments = arguments(call[1]);
    return switch (call[0]) {
      case "shell" -> "$$(" + expand(call[1], locals, depth) + ")";
      case "strip", "wildcard", "sort", "abspath", "realpath" -> expand(call[1], locals, depth);
      case "or" -> expand(arguments.get(arguments.size() - 1), locals, depth);
      case "if" -> eitherBranch(arguments, locals, depth);
      case "foreach" -> forEach(arguments, locals, depth);
      case "call" -> call(arguments, locals, depth);
      case "eval" -> {
        evaluated.add(expand(call[1], locals, depth).replace("$$", "$"));
        yield "";
      }
      default -> unknown("MAKE_VALUE");
    };
  }

  private String variable(String name, Map<String, String> locals, int depth)
      throws UnreadableFile {
    if (locals.containsKey(name) || overrides.containsKey(name)) {
      return locals.getOrDefault(name, overrides.getOrDefault(name, ""));
    }
    metFirstValue |= firstValues.containsKey(name);
    String value =
        (usesFirstValues && firstValues.containsKey(name) ? firstValues : values).get(name);
    return value == null ? unknown(name) : expand(value, locals, depth);
  }

  private String eitherBranch(List<String> arguments, Map<String, String> locals, int depth)
      throws UnreadableFile {
    metFirstValue = true;
    int branch = usesFirstValues ? 2 : 1;
    return branch < arguments.size() ? expand(arguments.get(branch), locals, depth) : "";
  }

  private String forEach(List<String> arguments, Map<String, String> locals, int depth)
      throws UnreadableFile {
    if (arguments.size() < 3) {
      return "";
    }
    String body = String.join(",", arguments.subList(2, arguments.size()));
    Map<String, String> inner = new HashMap<>(locals);
    List<String> turns = new ArrayList<>();
    for (String item : expand(arguments.get(1), locals, depth).strip().split("\\s++", -1)) {
      inner.put(arguments.get(0).strip(), item);
      turns.add(expand(body, inner, depth));
    }
    return String.join(" ", turns);
  }

  private String call(List<String> arguments, Map<String, String> locals, int depth)
      throws UnreadableFile {
    Map<String, String> inner = new HashMap<>();
    for (int i = 1; i < arguments.size(); i++) {
      inner.put(String.valueOf(i), expand(arguments.get(i), locals, depth));
    }
    return variable(expand(arguments.get(0), locals, depth).strip(), inner, depth);
  }

  /** Splits at the commas that are outside brackets. */
  private static List<String> arguments(String text) {
    List<String> arguments = new ArrayList<>();
    int level = 0;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      level += letter == '(' || letter == '{' ? 1 : letter == ')' || letter == '}' ? -1 : 0;
      if (letter == ',' && level == 0) {
        arguments.add(text.substring(start, i));
        start = i + 1;
      }
    }
    arguments.add(text.substring(start));
    return arguments;
  }

  private static String unknown(String name) {
    return "$${" + (name.matches("\\d?") ? "MAKE_VALUE" : name.replaceAll("\\W", "_")) + "}";
  }

  void charge(long characters) throws UnreadableFile {
    if (characters >= charactersLeft) {
      throw UnreadableFile.tooLarge("a Makefile's variables expand past the limit");
    }
    charactersLeft -= characters + 1;
  }
}
