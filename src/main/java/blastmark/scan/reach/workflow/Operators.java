package blastmark.scan.reach.workflow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The operators and functions of GitHub's expressions, over values that may be unknown. */
final class Operators {
  private static final Pattern STRING_LIST =
      Pattern.compile("\\s*+\\[(?:\\s*+\"[^\"\\\\]*+\"\\s*+,?)*+\\s*+]\\s*+");
  private static final Pattern STRING = Pattern.compile("\"([^\"]*+)\"");

  private Operators() {}

  static Value not(Value value) {
    if (value == Value.Symbol.REFUSAL) {
      return value;
    }
    return value instanceof Value.Unknown || value instanceof Value.OneOf
        ? Value.Unknown.ANY
        : Value.of(value.isFalse());
  }

  /** {@code &&} gives its first false operand, or else its last. */
  static Value all(List<Value> operands) {
    Optional<Value> failing = operands.stream().filter(Value::isFalse).findFirst();
    if (failing.isPresent()) {
      return failing.get();
    }
    if (operands.contains(Value.Symbol.REFUSAL)) {
      return Value.Symbol.REFUSAL;
    }
    Value last = operands.get(operands.size() - 1);
    return operands.stream().limit(operands.size() - 1L).allMatch(Value::isTrue)
        ? last
        : new Value.Unknown(last.outsiderField());
  }

  /** {@code ||} gives its first true operand, or else its last. */
  static Value any(List<Value> operands) {
    List<Value> open = new ArrayList<>();
    for (Value operand : operands) {
      if (operand.isTrue()) {
        Value either = mixed(open);
        return open.isEmpty()
            ? operand
            : either.outsiderField() == null ? Value.Symbol.PRESENT : either;
      }
      if (operand.admits()) {
        open.add(operand);
      }
    }
    if (!open.isEmpty()) {
      return mixed(open);
    }
    return operands.contains(Value.Symbol.REFUSAL)
        ? Value.Symbol.REFUSAL
        : operands.get(operands.size() - 1);
  }

  static Value equal(Value left, Value right) {
    if (left instanceof Value.OneOf choice) {
      return right instanceof Value.OneOf
          ? Value.Unknown.ANY
          : choice.map(one -> equal(one, right));
    } else if (right instanceof Value.OneOf) {
      return equal(right, left);
    }
    if (left == Value.Symbol.REFUSAL || right == Value.Symbol.REFUSAL) {
      return Value.Symbol.REFUSAL;
    }
    if (left == Value.Symbol.STRANGER || right == Value.Symbol.STRANGER) {
      return Value.of(left.equals(right));
    }
    if (left instanceof Value.Known a && right instanceof Value.Known b) {
      return Value.of(a.text().equalsIgnoreCase(b.text()) || (!a.truthy() && !b.truthy()));
    }
    return (left.isTrue() && right.isFalse()) || (left.isFalse() && right.isTrue())
        ? Value.of(false)
        : Value.Unknown.ANY;
  }

  static Value call(String function, List<Value> arguments) {
    return switch (function) {
      case "always" -> Value.of(true);
      case "contains", "startswith", "endswith" ->
          arguments.size() == 2
              ? search(function, arguments.get(0), arguments.get(1))
              : Value.Unknown.ANY;
      case "fromjson" ->
          arguments.size() == 1 && arguments.get(0) instanceof Value.Known json
              ? parsed(json.text())
              : derived(arguments);
      case "join", "tojson" ->
          arguments.isEmpty() ? Value.Unknown.ANY : joined(arguments.get(0), arguments);
      case "format" -> format(arguments);
      case "concat" -> mixed(arguments);
      default -> Value.Unknown.ANY;
    };
  }

  private static Value joined(Value list, List<Value> arguments) {
    if (list instanceof Value.OneOf choice) {
      return choice.map(one -> joined(one, arguments));
    }
    return list instanceof Value.Items items
        ? Value.of(String.join(",", items.texts()))
        : derived(arguments);
  }

  private static Value search(String function, Value whole, Value part) {
    if (whole instanceof Value.OneOf choice) {
      return part instanceof Value.OneOf
          ? Value.Unknown.ANY
          : choice.map(one -> search(function, one, part));
    } else if (part instanceof Value.OneOf choice) {
      return choice.map(one -> search(function, whole, one));
    }
    if (whole == Value.Symbol.REFUSAL || part == Value.Symbol.REFUSAL) {
      return Value.Symbol.REFUSAL;
    }
    if (part == Value.Symbol.STRANGER
        || whole.isFalse()
        || whole.equals(new Value.Items(List.of()))) {
      return Value.of(whole.equals(part));
    }
    if (!(part instanceof Value.Known wanted)) {
      return Value.Unknown.ANY;
    }
    if (whole instanceof Value.Items items) {
      return Value.of(items.texts().stream().anyMatch(wanted.text()::equalsIgnoreCase));
    }
    if (!(whole instanceof Value.Known known)) {
      return Value.Unknown.ANY;
    }
    String text = known.text().toLowerCase(Locale.ROOT);
    String needle = wanted.text().toLowerCase(Locale.ROOT);
    return Value.of(
        switch (function) {
          case "startswith" -> text.startsWith(needle);
          case "endswith" -> text.endsWith(needle);
          default -> text.contains(needle);
        });
  }

  private static Value parsed(String json) {
    if (json.equals("true") || json.equals("false")) {
      return Value.of(json.equals("true"));
    }
    return STRING_LIST.matcher(json).matches()
        ? new Value.Items(STRING.matcher(json).results().map(item -> item.group(1)).toList())
        : Value.Unknown.ANY;
  }

  private static Value format(List<Value> arguments) {
    if (arguments.size() == 2
        && arguments.get(0) instanceof Value.Known pattern
        && arguments.get(1) instanceof Value.Known value
        && pattern.text().indexOf("{0}") == pattern.text().lastIndexOf("{0}")) {
      return Value.of(pattern.text().replace("{0}", value.text()));
    }
    return derived(arguments);
  }

  /** A stranger's name in another form is still a stranger's. */
  private static Value derived(List<Value> arguments) {
    Value mixed = mixed(arguments);
    return mixed.outsiderField() != null
        ? mixed
        : arguments.stream()
            .filter(
                argument -> argument == Value.Symbol.STRANGER || argument == Value.Symbol.REFUSAL)
            .findFirst()
            .orElse(mixed);
  }

  private static Value mixed(List<Value> parts) {
    return parts.stream()
        .filter(part -> part.outsiderField() != null)
        .min(Comparator.comparing(part -> !FetchedValues.OF_ANYONE.equals(part.outsiderField())))
        .orElse(Value.Unknown.ANY);
  }
}
