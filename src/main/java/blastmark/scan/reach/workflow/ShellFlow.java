package blastmark.scan.reach.workflow;

import blastmark.common.model.Location;
import blastmark.common.shell.Command;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Invocation;
import blastmark.common.shell.Redirection;
import blastmark.common.shell.Script;
import blastmark.common.shell.Word;
import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows agents' answers through the pipes, variables and files of one job's scripts. An answer is
 * known by the place of its agent's job.
 */
final class ShellFlow {
  /** Matches $PLAN and ${PLAN}. */
  private static final TextSearch VARIABLE = new TextSearch("\\$\\{?(\\w++)");

  /** Matches python3 and node, which run the file or the input that they are given. */
  private static final Pattern INTERPRETER = Pattern.compile("python[\\d.]*+|node|ruby|perl");

  /** Matches wc -l, grep -c and jq length, which print a number or nothing. */
  private static final Pattern GIVES_NO_TEXT =
      Pattern.compile("(?s)(?:wc|test|\\[|sha\\d++sum|gh) .*|grep -\\w*[cq].*|jq .*\\blength\\b.*");

  private final Map<String, Set<Location>> files = new HashMap<>();
  private final Map<String, Set<Location>> outputs = new HashMap<>();
  private final Set<String> filesRun = new HashSet<>();
  private final Map<String, Set<Location>> exported = new HashMap<>();

  /** The variables, by lower-case name, that earlier steps set through {@code GITHUB_ENV}. */
  Map<String, Set<Location>> exported() {
    return exported;
  }

  /** By a file's name, the answers that are in it. */
  Map<String, Set<Location>> files() {
    return files;
  }

  /** The answers in the outputs that the last step set. An unknown name is the empty one. */
  Map<String, Set<Location>> outputs() {
    return outputs;
  }

  /** The programs and scripts that the last step ran, as written. */
  Set<String> filesRun() {
    return filesRun;
  }

  /** Goes through a step, and gives the answers that it runs as code. */
  Set<Location> follow(
      Step step, Location job, Map<String, Set<Location>> env, boolean hasDownloads) {
    Set<Location> run = new HashSet<>();
    outputs.clear();
    filesRun.clear();
    String outputFile = step.source().input("output-file");
    if (!step.agents().isEmpty() && !outputFile.isEmpty()) {
      files.put(baseName(outputFile), Set.of(job));
    }
    if (!hasDownloads && step.agents().isEmpty() && env.isEmpty() && files.isEmpty()) {
      return run;
    }
    Map<String, Set<Location>> variables = new HashMap<>(env);
    Map<Command, Set<Location>> printed = new HashMap<>();
    for (Command command : Script.read(step.source().shellScript(), Dialect.WORKFLOW).all()) {
      Set<Location> fed = new HashSet<>();
      command.feeders().forEach(feeder -> fed.addAll(printed.getOrDefault(feeder, Set.of())));
      command.scriptFeeders().forEach(each -> run.addAll(printed.getOrDefault(each, Set.of())));
      run.addAll(runDirectly(command, variables, fed));
      Set<Location> carried = new HashSet<>(fed);
      Stream.of(
              command.assignments().stream(),
              command.words().stream(),
              command.redirections().stream()
                  .filter(each -> each.kind() != Redirection.Kind.WRITE)
                  .map(Redirection::word))
          .flatMap(Function.identity())
          .forEach(word -> carried.addAll(in(word, variables)));
      if (isAgent(command, step)) {
        carried.add(job);
        List<String> words = Word.texts(command.invocation().arguments());
        IntStream.range(1, words.size())
            .filter(i -> words.get(i - 1).matches("-o|--output(?:-last-message|-file)?"))
            .forEach(i -> files.put(baseName(words.get(i)), Set.of(job)));
      } else if (GIVES_NO_TEXT
          .matcher(String.join(" ", Word.texts(command.invocation().words())))
          .matches()) {
        carried.clear();
      }
      printed.put(command, carried);
      if (!carried.isEmpty()) {
        store(command, carried, variables);
      }
    }
    return run;
  }

  private Set<Location> runDirectly(
      Command command, Map<String, Set<Location>> variables, Set<Location> fed) {
    Invocation call = command.invocation();
    List<Word> code = new ArrayList<>(call.words().stream().limit(1).toList());
    call.shell().ifPresent(shell -> code.addAll(shell.script()));
    Set<Location> run = new HashSet<>();
    if (INTERPRETER.matcher(call.program()).matches()) {
      List<Word> arguments = call.arguments();
      arguments.stream()
          .dropWhile(word -> word.text().matches("-[ce]"))
          .limit(1)
          .forEach(code::add);
      if (arguments.stream().allMatch(word -> word.text().equals("-"))) {
        run.addAll(fed);
      }
    }
    code.stream().map(Word::text).forEach(filesRun::add);
    // In single quotes a variable is left to the inner script, whose commands are listed too.
    code.stream()
        .filter(word -> word.expands() || !word.text().contains("$"))
        .forEach(word -> run.addAll(in(word, variables)));
    return run;
  }

  private void store(Command command, Set<Location> answers, Map<String, Set<Location>> variables) {
    if (command.words().isEmpty()) {
      command.assignments().forEach(word -> variables.put(nameIn(word), answers));
    }
    List<Word> arguments = command.invocation().arguments();
    Stream<Word> teed =
        command.invocation().program().equals("tee") ? arguments.stream() : Stream.empty();
    for (Word target : Stream.concat(command.outputFile().stream(), teed).toList()) {
      if (target.text().contains("GITHUB_ENV")) {
        arguments.stream()
            .filter(word -> word.text().contains("="))
            .forEach(word -> exported.put(nameIn(word), answers));
      } else if (target.text().contains("GITHUB_OUTPUT")) {
        outputs.put(
            arguments.stream()
                .filter(word -> word.text().matches("(?s)[\\w-]++=.*"))
                .map(ShellFlow::nameIn)
                .findFirst()
                .orElse(""),
            answers);
      } else if (!target.text().startsWith("/dev/")) {
        files.put(baseName(target.text()), answers);
      }
    }
  }

  /** The answers in the variables that a word uses, or in the file that it names. */
  private Set<Location> in(Word word, Map<String, Set<Location>> variables) {
    Set<Location> answers = new HashSet<>(files.getOrDefault(baseName(word.text()), Set.of()));
    VARIABLE
        .matchesIn(word.text())
        .map(found -> found.group(1).toLowerCase(Locale.ROOT))
        .forEach(name -> answers.addAll(variables.getOrDefault(name, Set.of())));
    return answers;
  }

  /** An agent's kind starts with the name of its program or package, as in gemini-cli. */
  private static boolean isAgent(Command command, Step step) {
    List<String> words = List.of(command.invocation().program().split("[^a-z]++", -1));
    boolean mayStartIt =
        !step.agents().isEmpty()
            && !step.source().read().isEmpty()
            && BuildCommands.starts(String.join(" ", Word.texts(command.invocation().words())));
    return mayStartIt
        || step.agents().stream().anyMatch(agent -> words.contains(agent.kind().split("-", 2)[0]));
  }

  private static String nameIn(Word assignment) {
    return assignment.text().split("=", 2)[0].toLowerCase(Locale.ROOT);
  }

  static String baseName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
