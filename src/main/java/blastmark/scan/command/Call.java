package blastmark.scan.command;

import blastmark.common.catalog.command.ProgramEntry;
import blastmark.scan.command.SubcommandMatcher.Match;
import java.util.List;
import java.util.stream.Stream;

/**
 * A command line that fits one item of a program's entry.
 *
 * @param program the one of the entry's names that the line uses
 */
record Call(
    String program,
    ProgramEntry entry,
    Arguments arguments,
    Match match,
    Input input,
    Trail trail) {

  /** Such as {@code prisma migrate reset}. */
  String name() {
    return String.join(" ", Stream.concat(Stream.of(program), match.name().stream()).toList());
  }

  /** An entry's choices and other names can combine into a command that nobody can run. */
  boolean exists() {
    return entry.lacks().stream().noneMatch(start -> (name() + " ").startsWith(start + " "));
  }

  /** The words after the subcommand. */
  List<String> rest() {
    if (match.typed().isEmpty()) {
      return arguments.after(match.used());
    }
    return arguments.areFree() ? List.of(Marks.FREE) : List.of();
  }

  /** Whether an option such as {@code --dry-run} keeps it from doing anything. */
  boolean isHarmless() {
    return arguments.isSwitchedOn("--help")
        || entry.options().harmless().stream().anyMatch(arguments::isSwitchedOn);
  }

  @Override
  public String toString() {
    return name();
  }
}
