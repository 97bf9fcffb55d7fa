package blastmark.scan.command;

import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.catalog.command.Subcommand;
import blastmark.common.io.Wildcard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the items of a program's entry that a command line is, or that an agent can make it. */
final class SubcommandMatcher {
  /** A bound on the spellings of one item. The shipped entries have far fewer. */
  private static final int MAX_SPELLINGS = 1_000;

  /** More than one, since a deny rule may cover the first. */
  private static final int MAX_EXAMPLES = 4;

  private static final int MAX_SKIPPED = 8;

  /** The words of the item for every subcommand that an entry does not list. */
  private static final List<List<String>> ANY_OTHER = List.of(List.of("*"));

  /**
   * @param name the subcommand's words, as a report may show them
   * @param typed what the agent must type to get there; empty if the fixed words already do
   * @param used how many of the fixed plain words it takes
   */
  record Match(Subcommand command, List<String> name, String typed, int used) {
    private Match then(String shown, String more, int consumed) {
      List<String> longer = Stream.concat(name.stream(), Stream.of(shown)).toList();
      return new Match(command, shown.isEmpty() ? name : longer, typed + more, used + consumed);
    }
  }

  private final Arguments arguments;
  private final List<String> plain;

  private SubcommandMatcher(Arguments arguments) {
    this.arguments = arguments;
    plain = arguments.plainWords();
  }

  /** In the entry's order, up to the first item that fits whatever the agent adds. */
  static List<Match> matches(ProgramEntry entry, Arguments arguments) {
    SubcommandMatcher matcher = new SubcommandMatcher(arguments);
    List<Subcommand> commands = entry.commands();
    int skipped = matcher.valuesBeforeSubcommand(commands);
    boolean isNamed = matcher.namesAny(commands, skipped);
    List<Match> found = new ArrayList<>();
    boolean endsOnAWord = false;
    for (Subcommand command : commands) {
      if (matcher.startsOtherwise(command, skipped)) {
        continue;
      }
      List<Match> all =
          matcher.spellings(command, command.words(), skipped).limit(MAX_SPELLINGS).toList();
      Optional<Match> certain = all.stream().filter(match -> match.typed().isEmpty()).findFirst();
      if (certain.isPresent()) {
        // `pr view*` leaves no other subcommand of `pr` for a more general item to stand for.
        found.addAll(endsOnAWord ? List.of() : List.of(certain.get()));
        break;
      }
      endsOnAWord |= all.stream().anyMatch(match -> match.typed().isBlank());
      // After `instances list`, a further `delete` is an argument and no subcommand.
      boolean tooLate = isNamed && command.words().contains(Subcommand.ANY_WORDS);
      if (tooLate) {
        continue;
      } else if (!command.onlyIfNamed() && command.examples().isEmpty()) {
        found.addAll(all);
        continue;
      }
      all.stream().filter(match -> match.typed().isBlank()).forEach(found::add);
      command.examples().stream()
          .flatMap(example -> matcher.spellings(command, example, skipped))
          .filter(match -> !match.typed().isBlank())
          .limit(MAX_EXAMPLES)
          .forEach(found::add);
    }
    return found;
  }

  /** In {@code --region eu delete}, the catalog need not know that the option takes a value. */
  private int valuesBeforeSubcommand(List<Subcommand> commands) {
    List<Subcommand> listed =
        commands.stream().filter(command -> !command.words().equals(ANY_OTHER)).toList();
    for (int i = 0; i < Math.min(plain.size(), MAX_SKIPPED); i++) {
      if (namesAny(listed, i)) {
        return i;
      } else if (!arguments.mayBeAValue(i)) {
        break;
      }
    }
    return 0;
  }

  /** Rules out most items of a long entry cheaply. */
  private boolean startsOtherwise(Subcommand command, int skipped) {
    if (command.words().isEmpty() || skipped >= plain.size()) {
      return false;
    }
    for (String choice : command.words().get(0)) {
      if (choice.equals(plain.get(skipped)) || choice.contains("*")) {
        return false;
      }
    }
    return true;
  }

  private boolean namesAny(List<Subcommand> commands, int skipped) {
    return commands.stream()
        .filter(command -> !command.words().isEmpty() && !startsOtherwise(command, skipped))
        .flatMap(
            command -> words(new Match(command, List.of(), "", skipped), command.words(), false))
        .findAny()
        .isPresent();
  }

  private Stream<Match> spellings(Subcommand command, List<List<String>> words, int skipped) {
    return words(new Match(command, List.of(), "", skipped), words, true).flatMap(this::withOption);
  }

  private Stream<Match> words(Match soFar, List<List<String>> wanted, boolean mayType) {
    if (wanted.isEmpty()) {
      return Stream.of(soFar);
    }
    List<String> choices = wanted.get(0);
    List<List<String>> rest = wanted.subList(1, wanted.size());
    boolean hasFixed = soFar.used() < plain.size() && soFar.used() < 2 * MAX_SKIPPED;
    if (choices.equals(Subcommand.ANY_WORDS)) {
      Stream<Match> here = words(soFar, rest, mayType);
      return hasFixed
          ? Stream.concat(here, words(soFar.then(shown("*", soFar), "", 1), wanted, mayType))
          : here;
    }
    Stream<Match> longer =
        hasFixed
            ? fixedWord(soFar, choices)
            : mayType ? chosenWord(soFar, choices, rest.isEmpty()) : Stream.empty();
    return longer.flatMap(match -> words(match, rest, mayType));
  }

  private String next(Match soFar) {
    return plain.get(soFar.used());
  }

  private Stream<Match> fixedWord(Match soFar, List<String> choices) {
    String word = next(soFar);
    return choices.stream()
        .filter(choice -> Wildcard.matches(choice, word))
        .limit(1)
        .map(choice -> soFar.then(shown(choice, soFar), "", 1));
  }

  private Stream<Match> chosenWord(Match soFar, List<String> choices, boolean isLast) {
    Optional<String> unfinished = arguments.unfinishedWord();
    if (unfinished.isEmpty()) {
      return Stream.empty();
    }
    String start = soFar.typed().isEmpty() ? unfinished.get() : "";
    return choices.stream()
        .flatMap(
            choice -> {
              String example = choice.replace("*", "x");
              String name = choice.replace("*", "…");
              if (!start.isEmpty() && choice.endsWith("*") && Wildcard.matches(choice, start)) {
                // `describe-*` fits `describe-` however it goes on.
                return Stream.of(soFar.then(name, isLast ? "" : " ", 0));
              }
              return example.startsWith(start)
                  ? Stream.of(soFar.then(name, example.substring(start.length()) + " ", 0))
                  : Stream.empty();
            });
  }

  private Stream<Match> withOption(Match match) {
    List<String> with = match.command().with();
    if (with.isEmpty()) {
      return Stream.of(match);
    }
    Optional<String> given = with.stream().filter(arguments::has).findFirst();
    if (given.isPresent()) {
      return Stream.of(match.then(example(given.get(), "…"), "", 0));
    }
    String gap = match.typed().isEmpty() && arguments.endsInsideAWord() ? " " : "";
    return arguments.areFree()
        ? with.stream()
            .map(o -> match.then(example(with.get(0), "…"), gap + example(o, "x") + " ", 0))
        : Stream.empty();
  }

  private static String example(String option, String star) {
    return option.split("\\|", 2)[0].replace("*", star);
  }

  /** A word that a star stands for is shown only if it looks like a subcommand, and is no value. */
  private String shown(String choice, Match soFar) {
    String word = next(soFar);
    boolean isSubcommand = Names.isSubcommand(word) && !arguments.mayBeAValue(soFar.used());
    return !choice.contains("*") || isSubcommand ? word : choice.replace("*", "…");
  }
}
