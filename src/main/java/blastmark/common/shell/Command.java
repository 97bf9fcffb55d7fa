package blastmark.common.shell;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A simple command, or a construct that holds others. Commands are equal only to themselves. */
public final class Command {
  /** Only a simple command has words. */
  public enum Kind {
    /** A program with its arguments, or only assignments or redirections. */
    SIMPLE,
    /** Braces, a subshell, or what a word substitutes. */
    GROUP,
    /** {@code if}, {@code case}, a loop, {@code [[ ]]} or {@code (( ))}. */
    CONTROL,
    /** The definition of a function. */
    FUNCTION
  }

  // The parser and then Script fill these in. Nothing changes once a Script is handed out.
  final List<Word> assignments = new ArrayList<>(0);
  final List<Word> words = new ArrayList<>(0);
  final List<Word> operands = new ArrayList<>(0);
  final List<Redirection> redirections = new ArrayList<>(0);
  final List<Command> body = new ArrayList<>(0);
  @Nullable Command inputFrom;
  @Nullable String inputText;
  String function = "";
  @Nullable Command parent;
  @Nullable Branch branch;

  /** Whether {@code &&}, {@code ||}, {@code |} or {@code &} stands beside it. */
  boolean isJoined;

  /** In an inner script, the commands whose output the outer shell put into this one's words. */
  @Nullable Command filledFrom;

  private final Kind kind;
  private final int line;
  private @Nullable Invocation invocation;

  Command(Kind kind, int line) {
    this.kind = kind;
    this.line = line;
  }

  public Kind kind() {
    return kind;
  }

  /** The line on which it starts, from 1. */
  public int line() {
    return line;
  }

  /** The {@code A=b} words before the program. */
  public List<Word> assignments() {
    return Collections.unmodifiableList(assignments);
  }

  /** The program and its arguments as written, wrappers included. */
  public List<Word> words() {
    return Collections.unmodifiableList(words);
  }

  /** The words of a construct, such as the list that a {@code for} goes through. */
  public List<Word> operands() {
    return Collections.unmodifiableList(operands);
  }

  /** What finally runs, behind any wrappers. */
  public Invocation invocation() {
    if (invocation == null) {
      invocation = Invocation.of(words);
    }
    return invocation;
  }

  public List<Redirection> redirections() {
    return Collections.unmodifiableList(redirections);
  }

  /** The commands directly inside it. For {@code sh -c} and its like, those of the script. */
  public List<Command> body() {
    return Collections.unmodifiableList(body);
  }

  /** The branches of {@code case} statements that it lies in, innermost first. */
  public List<Branch> branches() {
    return Stream.iterate(this, Objects::nonNull, command -> command.parent)
        .flatMap(command -> Stream.ofNullable(command.branch))
        .toList();
  }

  /** The conditions and loops that it lies in, innermost first. */
  public List<Command> controls() {
    return Stream.iterate(parent, Objects::nonNull, command -> command.parent)
        .filter(command -> command.kind == Kind.CONTROL)
        .toList();
  }

  /** Whether it, and all that it lies in, run in the script's own shell whatever went before. */
  public boolean standsAlone() {
    return Stream.iterate(this, Objects::nonNull, command -> command.parent)
        .noneMatch(command -> command.isJoined || command.kind == Kind.GROUP);
  }

  /** The name of the function that it defines or lies in; otherwise empty. */
  public String function() {
    return function;
  }

  /** Whose output it reads: by a pipe, by {@code < <(..)}, or as the construct around it does. */
  public Optional<Command> inputFrom() {
    return Optional.ofNullable(inputFrom);
  }

  /** Its input, where the script spells that out: a here-document, or {@code echo text |}. */
  public Optional<String> inputText() {
    return Optional.ofNullable(inputText);
  }

  /** Whether it, or a construct around it, takes its input from a file. */
  public boolean readsAFile() {
    return Stream.iterate(this, Objects::nonNull, command -> command.parent)
        .flatMap(command -> command.redirections.stream())
        .anyMatch(
            each ->
                each.kind() == Redirection.Kind.READ && !each.word().text().equals("/dev/stdin"));
  }

  /** Whether a condition, a loop, {@code &&} or {@code ||} may pass it over. */
  public boolean mayBePassedOver() {
    return isJoined || !controls().isEmpty();
  }

  /** The file that its standard output is sent to. */
  public Optional<Word> outputFile() {
    return redirections.stream()
        .filter(each -> each.kind() == Redirection.Kind.WRITE && each.isStandard())
        .map(Redirection::word)
        .reduce((earlier, later) -> later);
  }

  /** The commands whose output goes directly into this one: input, substitutions and body. */
  public List<Command> feeders() {
    return Stream.of(
            inputFrom().stream(), Stream.ofNullable(filledFrom), substitutions(), body.stream())
        .flatMap(commands -> commands)
        .toList();
  }

  /**
   * The commands whose output this one runs as a script, as in {@code a | sh}, {@code sh <(a)},
   * {@code sh -c "$(a)"} and {@code eval "$(a)"}.
   */
  public List<Command> scriptFeeders() {
    return invocation().shell().stream()
        .flatMap(
            shell ->
                shell.source() == ShellCall.Source.INPUT
                    ? inputFrom().stream()
                    : shell.script().stream().flatMap(word -> word.substitution().stream()))
        .toList();
  }

  /** The simple commands, among this one and those inside it, that print its standard output. */
  public Stream<Command> printers() {
    return kind == Kind.SIMPLE ? Stream.of(this) : printersAmong(body);
  }

  static Stream<Command> printersAmong(List<Command> commands) {
    Set<Command> piped =
        commands.stream().flatMap(each -> each.inputFrom().stream()).collect(Collectors.toSet());
    return commands.stream()
        .filter(each -> !piped.contains(each) && !each.printsElsewhere())
        .flatMap(Command::printers);
  }

  private boolean printsElsewhere() {
    return redirections.stream()
        .anyMatch(
            each ->
                each.isStandard()
                    && (each.kind() == Redirection.Kind.WRITE
                        || each.kind() == Redirection.Kind.COPY));
  }

  Stream<Command> substitutions() {
    return everyWord().flatMap(word -> word.substitution().stream());
  }

  Stream<Word> everyWord() {
    return Stream.concat(
        Stream.of(assignments, words, operands).flatMap(List::stream),
        redirections.stream().map(Redirection::word));
  }
}
