package blastmark.scan.command;

import blastmark.common.io.UnreadableFile;
import blastmark.common.model.CommandEffect;
import blastmark.common.shell.Command;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Programs;
import blastmark.common.shell.Script;
import blastmark.common.shell.ShellCall;
import blastmark.common.shell.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges the text that a command prints, where a shell goes on to run that text. */
final class PrintedCommands {
  /** These print what they read, or a part of it. */
  private static final Set<String> FILTERS =
      Set.of(
          "cat",
          "tee",
          "head",
          "tail",
          "grep",
          "sort",
          "uniq",
          "tr",
          "cut",
          "sed",
          "awk",
          "jq",
          "yq",
          "envsubst");

  private static final Set<String> DECODERS =
      Set.of("base64", "xxd", "openssl", "gunzip", "zcat", "rev");

  /** {@code export A=}, {@code NAME=}, or the like with a gap for the name. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile("\\s*+(?:export\\b|(?:[A-Z_][A-Z0-9_]*+|\0[^\0]*+\0|%s|\\{\\w*+})?=)");

  /** A placeholder of {@code printf}. */
  private static final Pattern PLACEHOLDER = Pattern.compile("%[-\\d.]*+[sqbd]");

  /** {@code $line} or {@code $(pick)}, but not the path {@code $dir/tool} or {@code $name=1}. */
  private static final Pattern UNKNOWN_WORD =
      Pattern.compile("(?s)\\$(?:\\w++|\\{[^{}]*+}|\\(.*\\))");

  private final Search search;

  PrintedCommands(Search search) {
    this.search = search;
  }

  static boolean startsAnAssignment(String text) {
    return ASSIGNMENT.matcher(text).lookingAt() && !text.strip().startsWith("==");
  }

  /**
   * The commands of a script whose output that script runs.
   *
   * @param isEvaluated whether it is the text that {@code eval} or {@code sh -c} was given
   */
  static Set<Command> in(Script script, boolean isEvaluated) {
    List<Command> sources = new ArrayList<>();
    Set<String> filesRun = new HashSet<>();
    for (Command command : script.commands()) {
      sources.addAll(command.scriptFeeders());
      command
          .invocation()
          .shell()
          .filter(shell -> shell.source() == ShellCall.Source.FILE)
          .ifPresent(shell -> filesRun.addAll(Word.texts(shell.script())));
      if (command.invocation().shell().filter(shell -> runsOneValue(command, shell)).isPresent()) {
        command.inputFrom().ifPresent(sources::add);
      }
      Word first = command.words().get(0);
      if ((isEvaluated || command.words().size() == 1)
          && first.substitution().isPresent()
          && (first.text().startsWith("`") || UNKNOWN_WORD.matcher(first.text()).matches())) {
        sources.add(first.substitution().get());
      }
    }
    for (Command command : filesRun.isEmpty() ? List.<Command>of() : script.all()) {
      command
          .outputFile()
          .filter(file -> filesRun.contains(file.text()))
          .ifPresent(file -> sources.add(command));
    }
    return withTheirInput(sources.stream().flatMap(Command::printers).toList());
  }

  /** As {@code xargs -I{} sh -c {}}, or {@code eval "$line"} in a loop that reads its input. */
  private static boolean runsOneValue(Command command, ShellCall shell) {
    String text = String.join(" ", Word.texts(shell.script()));
    return shell.source() == ShellCall.Source.ARGUMENT
        && (command.invocation().wrappers().stream().anyMatch(each -> each.name().equals("xargs"))
            ? text.isEmpty() || text.equals("{}")
            : UNKNOWN_WORD.matcher(text).matches() && !command.controls().isEmpty());
  }

  /** What a filter prints is as good as what it is given. */
  static Set<Command> withTheirInput(Collection<Command> printers) {
    Set<Command> all = new HashSet<>();
    Deque<Command> pending = new ArrayDeque<>(printers);
    while (!pending.isEmpty()) {
      Command next = pending.remove();
      if (all.add(next)
          && FILTERS.contains(next.invocation().program())
          && !makesAssignments(Word.texts(next.words()))
          && !next.invocation().program().endsWith("q")) {
        next.inputFrom().ifPresent(earlier -> earlier.printers().forEach(pending::add));
      }
    }
    return all;
  }

  /** As {@code jq '@sh "A=\(.a)"'} or {@code sed 's/^/export /' .env}. */
  private static boolean makesAssignments(List<String> words) {
    return words.stream()
        .skip(1)
        .anyMatch(
            word ->
                word.contains("=")
                    || word.contains("export")
                    || word.contains("@sh")
                    || word.contains(".env"));
  }

  /** A command whose output is run, with its variables filled in. */
  void command(Command command, List<String> words, Input input, Trail trail)
      throws UnreadableFile {
    String program = Programs.name(words.get(0));
    boolean isFromAfar = search.output() == Output.RUN_BY_CALLER;
    List<String> rest =
        words.stream().skip(1).dropWhile(word -> word.matches("-[neE-]++")).toList();
    if (program.equals("echo") || program.equals("write-output")) {
      text(String.join(" ", rest), isFromAfar, List.of(), trail);
    } else if (program.equals("printf") && !rest.isEmpty() && !rest.get(0).equals("-v")) {
      text(formatted(rest), isFromAfar, List.of(), trail);
    } else if (isFromAfar
        && search.catalog().downloads(program)
        && rest.stream().noneMatch(word -> word.matches("-\\w*o|--output"))) {
      search.runsDownload("eval", trail);
    } else if (DECODERS.contains(program)) {
      unseen(trail);
    } else if (FILTERS.contains(program) && !makesAssignments(words)) {
      filter(program, rest, command, input, trail);
    }
  }

  private void filter(String program, List<String> rest, Command command, Input input, Trail trail)
      throws UnreadableFile {
    boolean isFromAfar = search.output() == Output.RUN_BY_CALLER;
    if (program.equals("cat") && !rest.isEmpty()) {
      search.scripts().argument("source", rest.get(0), Dialect.POSIX, List.of(), trail.deeper());
    } else if (command.inputFrom().isEmpty()
        && input.text() != null
        && command.inputText().isPresent()) {
      text(input.text(), isFromAfar, List.of(), trail);
    } else if (command.inputFrom().isEmpty() || program.endsWith("q")) {
      if (isFromAfar) {
        unseen(trail);
      } else {
        search.notJudged("what " + program + " prints", trail);
      }
    }
  }

  private static String formatted(List<String> words) {
    Iterator<String> values = words.listIterator(1);
    return PLACEHOLDER
        .matcher(words.get(0).replace("\\n", "\n"))
        .replaceAll(any -> Matcher.quoteReplacement(values.hasNext() ? values.next() : ""));
  }

  /**
   * @param mustBeKnown whether a line that is all unknown counts
   */
  void text(String text, boolean mustBeKnown, List<String> arguments, Trail trail)
      throws UnreadableFile {
    Script script = search.files().line(text, Dialect.POSIX);
    boolean isUnknown =
        script.commands().stream()
            .anyMatch(
                command ->
                    command.words().stream()
                        .allMatch(word -> UNKNOWN_WORD.matcher(word.text()).matches()));
    if (isUnknown && mustBeKnown) {
      unseen(trail);
    }
    search.printing(
        Output.SHOWN, trail.deeper(), (same, here) -> same.script(script, arguments, here));
  }

  void unseen(Trail trail) {
    search.found("eval", CommandEffect.RUNS_UNSEEN_CODE, trail);
  }
}
