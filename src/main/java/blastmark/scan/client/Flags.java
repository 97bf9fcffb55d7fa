package blastmark.scan.client;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.document.Node;
import blastmark.common.shell.Script;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A command line's options, each with the words that follow it up to the next option. */
public final class Flags {
  /** Matches {@code -p} and {@code --add-dir}, and not a prompt that starts with a dash. */
  private static final Pattern OPTION = Pattern.compile("--?([A-Za-z][\\w-]*+)");

  private record Flag(String name, List<String> words) {}

  private final List<Flag> flags = new ArrayList<>();
  private final int line;

  private final List<String> texts = new ArrayList<>();

  Flags(List<String> words, int line) {
    this(words, "", line);
  }

  /** {@code input} is the command's standard input, where the script spells that out. */
  public Flags(List<String> words, String input, int line) {
    texts.addAll(words);
    texts.add(input);
    this.line = line;
    for (String word : words) {
      if (word.startsWith("-")) {
        List<String> parts = List.of(word.split("=", 2));
        flags.add(new Flag(parts.get(0), new ArrayList<>(parts.subList(1, parts.size()))));
      } else if (!flags.isEmpty()) {
        flags.get(flags.size() - 1).words().add(word);
      }
    }
  }

  /** The options in an action's input. */
  public static Flags in(Node text) {
    return new Flags(Script.words(text.text()), text.line());
  }

  boolean has(String... names) {
    return named(names).findAny().isPresent();
  }

  /** Every word after an option that takes a list. */
  List<Node> all(String... names) {
    return nodes(named(names).flatMap(flag -> flag.words().stream()));
  }

  /** The value of each use of an option. */
  List<Node> each(String... names) {
    return nodes(named(names).flatMap(flag -> flag.words().stream().limit(1)));
  }

  Node last(String... names) {
    return each(names).stream().reduce((earlier, later) -> later).orElse(Node.missing(line));
  }

  /** Each option's values by its name without the dashes. A switch has the value {@code true}. */
  Map<String, Node> byName() {
    Map<String, String> values = new LinkedHashMap<>();
    for (Flag flag : flags) {
      Matcher name = OPTION.matcher(flag.name());
      if (name.matches()) {
        // What follows the values may be the prompt.
        String given =
            flag.words().stream()
                .takeWhile(
                    word -> !word.isEmpty() && word.chars().noneMatch(Character::isWhitespace))
                .collect(Collectors.joining(" "));
        values.merge(name.group(1), given.isEmpty() ? "true" : given, (a, b) -> a + " " + b);
      }
    }
    Map<String, Node> nodes = new LinkedHashMap<>();
    values.forEach((name, value) -> nodes.put(name, word(value)));
    return nodes;
  }

  /** Every word and the input, since any of them may be the prompt. */
  List<Node> texts() {
    return nodes(texts.stream());
  }

  /** The first of the catalog's flags that is given: as an option, an input or a variable. */
  Optional<CiAgent.Flag> firstGiven(List<CiAgent.Flag> known, WorkflowStep step) {
    return known.stream()
        .filter(
            flag ->
                flag.value().isEmpty()
                    ? has(flag.name()) || !values(flag.name(), step).isEmpty()
                    : values(flag.name(), step).stream()
                        .anyMatch(value -> value.text().equals(flag.value())))
        .findFirst();
  }

  /** Whether one of the catalog's flags has a value that is only known at run time. */
  boolean mayBeGiven(List<CiAgent.Flag> known, WorkflowStep step) {
    return known.stream()
        .flatMap(flag -> values(flag.name(), step).stream().limit(1))
        .anyMatch(value -> value.text().startsWith("$"));
  }

  /** The values of an option, or else of the input or the variable of that name. */
  List<Node> values(String name, WorkflowStep step) {
    if (name.startsWith("-")) {
      return each(name);
    }
    Node value = step.input(name).or(step.variable(name));
    return value.text().isBlank() ? List.of() : List.of(step.text(value));
  }

  /** A word that stands where these options do. */
  Node word(String text) {
    return Embedded.text(text, line);
  }

  private Stream<Flag> named(String... names) {
    return flags.stream().filter(flag -> List.of(names).contains(flag.name()));
  }

  private List<Node> nodes(Stream<String> words) {
    return words.map(this::word).toList();
  }
}
