package blastmark.scan.workflow;

import blastmark.common.document.Node;
import blastmark.common.shell.Command;
import blastmark.common.shell.Redirection;
import blastmark.common.shell.Word;
import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Expression.Fetched;
import blastmark.scan.tree.FileTree;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows expressions through the variables, files and outputs of one job's scripts. */
final class TextFlow {
  private static final int MAX_SOURCES = 200;

  /** A larger program is the project's product, and no script that prepares a prompt. */
  static final int MAX_CODE = 300_000;

  private static final String SLOT = "BLASTMARK_EXPRESSION_";
  private static final TextSearch VARIABLE = new TextSearch("\\$\\{?(?:env:)?(\\w++|[@*])");
  private static final Pattern ASSIGNMENT = Pattern.compile("(?m)^([\\w-]++)(?:\\+?=|<<)");
  private static final Pattern FILE_NAME = Pattern.compile("[\\w.-]++");

  private static final Set<String> PRINTS_FILES = Set.of("cat", "sed", "envsubst", "cp");

  /** The file in {@code writeFileSync('a.json'}, {@code open("a.md", "w")} or {@code > a.json}. */
  private static final TextSearch WRITTEN_BY_CODE =
      new TextSearch(
          "(?:writeFile(?:Sync)?\\(|> ?)[\"'`]?([\\w./-]+\\.\\w++)|[\"']([\\w./-]++)[\"'](?:, *+[\"']w|\\)\\.write_text)");

  static final Expression EVENT = new Expression.Reference("github.event");

  /** The field in {@code jq .issue.body}. */
  private static final Pattern EVENT_TEXT = Pattern.compile("\\b(?:body|title)\\b");

  /** A file's text, and the line of the script that wrote it from a here-document. */
  record Document(String text, int line) {}

  private final Map<String, Set<Expression>> variables = new HashMap<>();
  private final Map<String, Set<Expression>> files = new HashMap<>();
  private final Map<String, Document> documents = new HashMap<>();
  private final IdentityHashMap<Command, Set<Expression>> taken = new IdentityHashMap<>();
  private final Map<String, Set<Expression>> outputs = new HashMap<>();
  private final WrittenFiles writtenFiles = new WrittenFiles();
  private Map<String, Node> env = Map.of();
  private String lastName = "";

  /** Null where nothing that is fetched can reach an agent. */
  private final @Nullable FileTree prompts;

  /** The listings of issues in the job so far. */
  private final Set<Expression> listings = new LinkedHashSet<>();

  /** The variables that have the answer of a check of access. */
  private final Map<String, Expression> accessAnswers = new HashMap<>();

  private int line;

  TextFlow(@Nullable FileTree prompts) {
    this.prompts = prompts;
  }

  /** Begins a step. What it writes keeps the meaning that its own variables gave it. */
  void enter(RawStep step) {
    env = step.env();
    line = step.subject().line();

    variables.keySet().removeAll(env.keySet());
  }

  /** The text with a variable in place of each expression, so that it splits and parses. */
  String withSlots(String text) {
    return Templates.replace(
        Templates.inline(text, "env", env),
        source -> OptionExpressions.text(ExpressionParser.parse(source), this::slot));
  }

  private String slot(Expression expression) {
    String path = expression instanceof Expression.Reference reference ? reference.path() : "";
    Node value =
        path.startsWith("env.")
            ? env.get(path.substring("env.".length()).toUpperCase(Locale.ROOT))
            : null;
    if (value != null && !value.text().contains("${{")) {
      return value.text();
    }
    // The name lets a reader of the command tell that options may be hidden in it.
    boolean isOptions =
        OptionVariables.isNamedLikeOptions(path) || OptionExpressions.mayBeOptions(expression);
    // Its number does not depend on its place, or a new expression above would edit a fingerprint.
    String number = Integer.toUnsignedString(expression.toString().hashCode());
    String name = SLOT + number + (isOptions ? "_OPTIONS" : "");
    variables.computeIfAbsent(name, first -> new LinkedHashSet<>()).add(expression);
    return "${" + name + "}";
  }

  /** Hands a script its arguments. */
  void passArguments(List<Word> arguments) {
    List<Set<Expression>> each = arguments.stream().map(word -> in(word.text())).toList();
    Set<Expression> all = new LinkedHashSet<>();
    for (int i = 0; i < each.size(); i++) {
      variables.put(String.valueOf(i + 1), each.get(i));
      add(all, each.get(i));
    }
    variables.put("@", all);
    variables.put("*", all);
  }

  /** Runs a command, in effect, and gives the expressions that went into it. */
  Set<Expression> follow(Command command) {

    writtenFiles.note(command, line);
    String document = document(command);
    String words = String.join(" ", mentioned(command));
    Set<Expression> sources = in(words);
    if (prompts != null) {
      boolean readsFiles =
          command.readsAFile() || PRINTS_FILES.contains(command.invocation().program());
      add(sources, readsFiles ? askedFor(words) : fetchedBy(words));
      if (words.contains("GITHUB_EVENT_PATH") && (readsFiles || EVENT_TEXT.matcher(words).find())) {
        sources.add(EVENT);
      }
    }
    command.feeders().forEach(feeder -> add(sources, taken.getOrDefault(feeder, Set.of())));
    taken.put(command, sources);
    String target = command.outputFile().map(Word::text).orElse("");
    if (target.contains("GITHUB_OUTPUT") || target.contains("GITHUB_ENV")) {
      lastName =
          Stream.concat(Stream.of(command), command.body().stream())
              .flatMap(writer -> assignedBy(writer).stream())
              .findFirst()
              .orElse(lastName);
      add(
          (target.contains("GITHUB_ENV") ? variables : outputs)
              .computeIfAbsent(lastName, name -> new LinkedHashSet<>()),
          sources);
    } else if (!target.isEmpty() && !target.startsWith("/dev/")) {
      add(files.computeIfAbsent(baseName(target), name -> new LinkedHashSet<>()), sources);
      if (!document.isEmpty()) {
        documents.put(baseName(target), new Document(document, line));
      }
    } else if (!command.invocation().program().equals("echo")) {
      assignedBy(command).ifPresent(name -> variables.put(name, new LinkedHashSet<>(sources)));
    }
    return sources;
  }

  /** What a prompt has its agent fetch: by its own words, or by those of a file that it names. */
  Set<Expression> askedFor(String prompt) {
    Set<Expression> found = new LinkedHashSet<>(fetchedBy(prompt));
    if (prompts != null) {
      found.addAll(FetchedText.inFilesNamedBy(prompt, prompts));
    }
    return found;
  }

  private Set<Expression> fetchedBy(String text) {
    Set<Expression> found = prompts == null ? Set.of() : FetchedText.in(text);
    found.stream()
        .filter(each -> is(each, Fetched.What.ALL, Fetched.What.SOME))
        .forEach(listings::add);
    return found;
  }

  private static boolean is(Expression source, Fetched.What... kinds) {
    return source instanceof Fetched fetched && List.of(kinds).contains(fetched.what());
  }

  /** An issue that is fetched by its number is taken to come from the job's listings. */
  Set<Expression> withListings(Set<Expression> sources) {
    Set<Expression> all = new LinkedHashSet<>(sources);
    if (sources.stream().anyMatch(each -> is(each, Fetched.What.ONE, Fetched.What.COMMENTS))) {
      all.addAll(listings);
    }
    return all;
  }

  /** All that a program may read: the variables and files that it names, the event, the API. */
  Set<Expression> inProgram(String code) {
    Set<Expression> sources = in(code);
    Stream.concat(env.keySet().stream(), variables.keySet().stream())
        .filter(name -> name.length() > 1 && code.contains(name))
        .sorted()
        .forEach(name -> add(sources, variable(name)));
    if (readsTheEvent(code) && EVENT_TEXT.matcher(code).find()) {
      sources.add(EVENT);
    }
    sources.addAll(code.length() < MAX_CODE ? askedFor(code) : fetchedBy(code));
    return sources;
  }

  private static boolean readsTheEvent(String code) {
    return code.contains("GITHUB_EVENT_PATH") || code.contains("context.payload");
  }

  /** Takes a script or program that starts no agent: what it fetches goes wherever it writes. */
  Set<Expression> followCode(String code) {
    Set<Expression> fetched = code.length() < MAX_CODE ? fetchedBy(code) : Set.of();
    if (!fetched.isEmpty()) {
      WRITTEN_BY_CODE
          .matchesIn(code)
          .map(found -> baseName(found.group(1) == null ? found.group(2) : found.group(1)))
          .forEach(name -> add(files.computeIfAbsent(name, key -> new LinkedHashSet<>()), fetched));
    }
    return fetched;
  }

  void setAccessAnswers(Map<String, Expression> answers) {
    accessAnswers.putAll(answers);
  }

  /** Sets the variables that a command such as {@code A=b sh -c ..} hands to its inner script. */
  void handOver(Command shell) {
    Stream.concat(
            shell.assignments().stream(),
            shell.invocation().wrappers().stream().flatMap(each -> each.assignments().stream()))
        .forEach(word -> variables.put(word.text().split("=", 2)[0], in(word.text())));
  }

  /** The expressions behind the variables and written files that a text names. */
  Set<Expression> in(String text) {
    Set<Expression> sources = new LinkedHashSet<>();
    VARIABLE
        .matchesIn(text)
        .map(result -> result.group(1))
        .forEach(name -> add(sources, variable(name)));
    if (!files.isEmpty()) {
      FILE_NAME
          .matcher(text)
          .results()
          .map(
              result ->
                  result.group().endsWith(".")
                      ? result.group().substring(0, result.group().length() - 1)
                      : result.group())
          .forEach(name -> add(sources, files.getOrDefault(name, Set.of())));
    }
    return sources;
  }

  Set<Expression> variable(String name) {
    Set<Expression> set = variables.get(name);
    if (set != null) {
      return set;
    }
    Node value = env.getOrDefault(name, Node.missing(1));
    Set<Expression> sources = new LinkedHashSet<>(List.of(Templates.value(value)));
    if (value.text().contains(" ")) {
      sources.addAll(fetchedBy(value.text()));
    }
    return sources;
  }

  /** What the job's scripts have set, by lower-case name; a step's own {@code env} comes on top. */
  Map<String, Expression> exported() {
    Map<String, Expression> set = new HashMap<>();
    variables.forEach(
        (name, sources) -> {
          if (!name.startsWith(SLOT)) {
            set.put(name.toLowerCase(Locale.ROOT), Expression.concat(sources));
          }
        });
    set.putAll(accessAnswers);
    return set;
  }

  /** The outputs that were set since the last call. */
  Map<String, Expression> takeOutputs() {
    Map<String, Expression> set = new HashMap<>();
    outputs.forEach(
        (name, sources) -> set.put(name.toLowerCase(Locale.ROOT), Expression.concat(sources)));
    outputs.clear();
    return set;
  }

  /** The text of a file that an earlier command wrote from a here-document. */
  Optional<Document> written(String path) {
    return Optional.ofNullable(documents.get(baseName(path)));
  }

  WrittenFiles writtenFiles() {
    return writtenFiles;
  }

  /** Its words, and the files and documents that it reads. */
  private static List<String> mentioned(Command command) {
    Stream<Word> read =
        command.redirections().stream()
            .filter(each -> each.kind() != Redirection.Kind.WRITE)
            .map(Redirection::word);
    return Stream.concat(allWords(command), read).map(Word::text).toList();
  }

  private static Stream<Word> allWords(Command command) {
    return Stream.concat(command.assignments().stream(), command.words().stream());
  }

  /** The text of its here-document. That ends in a line end, and a here-string does not. */
  private static String document(Command command) {
    return command.redirections().stream()
        .filter(each -> each.kind() == Redirection.Kind.TEXT)
        .map(each -> each.word().text())
        .filter(text -> text.endsWith("\n"))
        .findFirst()
        .orElse("");
  }

  private static Optional<String> assignedBy(Command command) {
    return Stream.concat(allWords(command).limit(2).map(Word::text), Stream.of(document(command)))
        .map(ASSIGNMENT::matcher)
        .filter(Matcher::lookingAt)
        .map(matcher -> matcher.group(1))
        .findFirst();
  }

  private static void add(Set<Expression> sources, Set<Expression> more) {
    if (sources.size() < MAX_SOURCES) {
      sources.addAll(more);
    }
  }

  private static String baseName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
