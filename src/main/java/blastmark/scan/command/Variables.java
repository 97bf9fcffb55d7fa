package blastmark.scan.command;

import blastmark.common.io.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A script's arguments, and the variables to which it has given a value so far. */
final class Variables {
  /** {@code $NAME}, {@code $1}, {@code ${NAME}}, {@code ${NAME[@]}} or {@code ${NAME:-default}}. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "\\$(?:([A-Za-z_]\\w*+|[1-9])|\\{(\\w++)(?:\\[[@*]])?(?::?[-=]([^{}]*+)|:?\\?[^{}]*+)?})");

  /** {@code $@}, {@code $*} or {@code ${@:2}}. */
  private static final Pattern ALL_ARGUMENTS =
      Pattern.compile("\\$(?:[@*]|\\{[@*](?:: ?([1-9]))?(?::-[^{}]*+)?})");

  private static final Pattern SPACES = Pattern.compile("\\s++");

  /** {@code $(command -v terraform)}, which stands for that program. */
  private static final Pattern PATH_OF_PROGRAM =
      Pattern.compile("(?:\\$\\(|`) *+(?:command -v|which|type -[pP]) ++([\\w.-]++)[^()`]*+[)`]");

  /** {@code $@} or {@code $*} inside a longer word. */
  private static final Pattern JOINED_ARGUMENTS = Pattern.compile("\\$[@*]|\\$\\{[@*]}");

  /** What the agent's choice is called inside a longer word, which an inner shell may read. */
  private static final String CHOICE = "AGENTS_CHOICE";

  private static final int MAX_ALTERNATIVES = 12;

  private final Map<String, String> values;

  /** The other values that a variable may have: from another branch, or another turn of a loop. */
  private final Map<String, List<String>> others;

  private Map<String, String> assumed = Map.of();
  private final Set<String> copiesOfArguments = new HashSet<>();
  private List<String> arguments;

  /** A {@code shift} may sit in a branch or a loop, so positions are uncertain after one. */
  private boolean wasShifted;

  /** Whether its first arguments are one entry of an {@link ArgumentGuard}, and the rest free. */
  private boolean isGuarded;

  Variables(List<String> arguments) {
    this(new HashMap<>(Map.of(CHOICE, Marks.ONE_WORD)), new HashMap<>(), arguments);
  }

  private Variables(
      Map<String, String> values, Map<String, List<String>> others, List<String> arguments) {
    this.values = values;
    this.others = others;
    this.arguments = arguments;
  }

  static Variables startingWith(List<String> first) {
    Variables variables =
        new Variables(Stream.concat(first.stream(), Stream.of(Marks.FREE)).toList());
    variables.isGuarded = true;
    return variables;
  }

  boolean hasFreeArguments() {
    return arguments.equals(List.of(Marks.FREE));
  }

  /** For a function: the same variables, and arguments of its own. */
  Variables with(List<String> own) {
    Variables inner = new Variables(values, others, own);
    inner.isGuarded = isGuarded;
    return inner;
  }

  /** These variables, and a copy for each other value of one that the words use. */
  List<Variables> alternatives(List<String> words) {
    if (others.isEmpty()) {
      return List.of(this);
    }
    List<Variables> all = new ArrayList<>(List.of(this));
    List<String> used =
        words.stream()
            .flatMap(word -> REFERENCE.matcher(word).results())
            .map(Variables::name)
            .distinct()
            .toList();
    for (String name : used) {
      for (String value : others.getOrDefault(name, List.of())) {
        Variables copy = with(arguments);
        copy.assumed = Map.of(name, value);
        all.add(copy);
      }
    }
    return all;
  }

  /** The variable of a {@code for} loop. */
  void setEach(String name, List<String> items) {
    List<String> each =
        items.stream().map(i -> Marks.isChosen(i) ? Marks.ONE_WORD : i).distinct().toList();
    copiesOfArguments.remove(name);
    values.put(name, each.isEmpty() ? "$" + name : each.get(0));
    others.put(name, each.stream().skip(1).limit(MAX_ALTERNATIVES).toList());
  }

  /** Call this before an assignment. One that may be passed over leaves the old value possible. */
  void replacing(String name, boolean mayBePassedOver) {
    if (!mayBePassedOver) {
      others.remove(name);
    } else if (values.containsKey(name)) {
      others.put(
          name,
          Stream.concat(others.getOrDefault(name, List.of()).stream(), Stream.of(values.get(name)))
              .distinct()
              .limit(MAX_ALTERNATIVES)
              .toList());
    }
  }

  /** Sets a variable from the text after the equals sign. */
  void assign(String name, String written) {
    if (name.endsWith("+")) {
      String base = name.substring(0, name.length() - 1);
      String gap = written.startsWith("(") ? " " : "";
      copiesOfArguments.remove(base);
      set(base, values.getOrDefault(base, "") + gap + assigned(written));
      return;
    }
    boolean isArgument = isFromArguments(written);
    if (isArgument && !values.containsKey(name)) {
      copiesOfArguments.add(name);
    } else if (!isArgument) {
      copiesOfArguments.remove(name);
    }
    set(name, assigned(written));
  }

  /** The items of an array are as good as words with spaces between them. */
  private String assigned(String written) {
    if (!written.startsWith("(") || !written.endsWith(")")) {
      return text(written);
    }
    return SPACES
        .splitAsStream(written.substring(1, written.length() - 1).replace("\"", ""))
        .limit(Limits.NESTING)
        .flatMap(item -> words(item, false))
        .collect(Collectors.joining(" "));
  }

  /** Whether a word is one of the arguments, directly or through {@code action=$1}. */
  boolean isFromArguments(String word) {
    Matcher reference = REFERENCE.matcher(word);
    if (!reference.matches() || wasShifted) {
      return reference.matches() && copiesOfArguments.contains(name(reference));
    }
    return isPosition(name(reference)) || copiesOfArguments.contains(name(reference));
  }

  private static String name(MatchResult reference) {
    return reference.group(1) == null ? reference.group(2) : reference.group(1);
  }

  void set(String name, String value) {
    // A value that the agent may choose stays so, whatever default another branch gives it.
    if (value.length() <= Limits.STRING_LENGTH && !Marks.isChosen(values.getOrDefault(name, ""))) {
      values.put(name, value);
    }
  }

  /** Whether the word is like <code>${ARGS:-}</code>, and the script has not set that. */
  boolean isUnsetWithNoDefault(String word) {
    String name =
        word.startsWith("${") && word.endsWith(":-}") ? word.substring(2, word.length() - 3) : "";
    return !name.isEmpty() && Character.isLetter(name.charAt(0)) && !values.containsKey(name);
  }

  /** What an array was given, at once and entry by entry. */
  Stream<String> entries(String array) {
    return values.entrySet().stream()
        .filter(entry -> entry.getKey().equals(array) || entry.getKey().startsWith(array + "["))
        .map(Map.Entry::getValue);
  }

  void shift() {
    wasShifted = true;
    if (isGuarded) {
      // A loop, or a count, may shift further than one place.
      arguments = List.of(Marks.FREE);
    } else if (!arguments.isEmpty() && !arguments.get(0).contains(Marks.FREE)) {
      arguments = arguments.subList(1, arguments.size());
    }
  }

  /**
   * The words that a word becomes.
   *
   * @param splits whether a value with spaces is several words, as it is outside quotes
   */
  Stream<String> words(String word, boolean splits) {
    Matcher all = ALL_ARGUMENTS.matcher(word);
    if (all.matches()) {
      return from(all.group(1) == null ? 1 : Integer.parseInt(all.group(1))).stream();
    }
    String text = text(word);
    boolean isList =
        (splits || word.endsWith("[@]}"))
            && !text.contains("$(")
            && REFERENCE.matcher(word).matches();
    return isList ? SPACES.splitAsStream(text.strip()).filter(w -> !w.isEmpty()) : Stream.of(text);
  }

  /** A variable whose value is not known stays as it is written. */
  String text(String word) {
    if (word.startsWith("$") && ALL_ARGUMENTS.matcher(word).matches()) {
      return String.join(" ", arguments);
    } else if (word.startsWith("$(") || word.startsWith("`")) {
      Matcher program = PATH_OF_PROGRAM.matcher(word);
      if (program.matches()) {
        return program.group(1);
      }
    }
    String written = withArguments(word);
    Matcher reference = REFERENCE.matcher(written);
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (int at = written.indexOf('$');
        at >= 0 && text.length() <= Limits.STRING_LENGTH;
        at = written.indexOf('$', Math.max(done, at + 1))) {
      if (reference.region(at, written.length()).lookingAt()) {
        boolean isWhole = at == 0 && reference.end() == written.length();
        text.append(written, done, at).append(filled(reference, isWhole));
        done = reference.end();
      }
    }
    return done == 0 ? written : text.append(written, done, written.length()).toString();
  }

  private String filled(MatchResult reference, boolean isWholeWord) {
    String value = value(name(reference));
    String fallback = reference.group(3);
    if (value != null && !isWholeWord && Marks.isChosen(value)) {
      // Inside a longer word, the agent's choice is a detail such as a name in a path.
      return "${" + CHOICE + "}";
    } else if (fallback != null && (value == null || value.isEmpty())) {
      return fallback;
    }
    return value == null ? reference.group() : value;
  }

  /** Fills in a {@code $@} or {@code $*} inside a longer word. */
  private String withArguments(String word) {
    if (word.indexOf('@') < 0 && word.indexOf('*') < 0) {
      return word;
    }
    String joined =
        arguments.stream()
            .map(each -> Marks.isChosen(each) ? "${" + CHOICE + "}" : each)
            .collect(Collectors.joining(" "));
    boolean fits = (long) joined.length() * word.length() <= Limits.ALIAS_EXPANSION;
    return fits
        ? JOINED_ARGUMENTS.matcher(word).replaceAll(Matcher.quoteReplacement(joined))
        : word;
  }

  private static boolean isPosition(String name) {
    return name.length() == 1 && name.charAt(0) >= '1' && name.charAt(0) <= '9';
  }

  private @Nullable String value(String name) {
    if (!isPosition(name)) {
      return assumed.containsKey(name) ? assumed.get(name) : values.get(name);
    }
    List<String> rest = from(Integer.parseInt(name));
    return rest.isEmpty() ? "" : Marks.isChosen(rest.get(0)) ? Marks.ONE_WORD : rest.get(0);
  }

  private List<String> from(int position) {
    List<String> before = arguments.subList(0, Math.min(position - 1, arguments.size()));
    return before.stream().anyMatch(word -> word.contains(Marks.FREE))
        ? List.of(Marks.FREE)
        : arguments.subList(before.size(), arguments.size());
  }
}
