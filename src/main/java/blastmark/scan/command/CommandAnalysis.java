package blastmark.scan.command;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Location;
import blastmark.common.model.Problem;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.scan.code.Folders;
import blastmark.scan.command.Search.Found;
import blastmark.scan.command.Search.Origin;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.agent.CommandLookup.Example;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.TextPattern;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks commands up in the catalog and in one repository's scripts. Threads share it. */
public final class CommandAnalysis implements CommandLookup {
  /** A line that starts with a Windows path, such as {@code C:\tools\x} or {@code .\build.ps1}. */
  private static final Pattern WINDOWS_PROGRAM =
      Pattern.compile("(?s)(?:& )?\"?(?:[A-Za-z]:|[\\w.%-]++)\\\\[\\w.].*");

  /** Most comparisons of an example with a rule end at the first letters. */
  private static final int EXAMPLES_PER_COMPARISON = 5;

  private final CommandCatalog catalog;
  private final Budget budget;
  private final Consumer<Problem> problems;
  private final RepositoryFiles files;
  private final CodeFiles codeFiles;
  private final Set<String> unfinishedFiles = new HashSet<>();

  /** By text where no file took part, and else by text, project and folder. */
  private final Map<List<Object>, List<Found>> known = new HashMap<>();

  public CommandAnalysis(
      CommandCatalog catalog, FileTree tree, Budget budget, Consumer<Problem> problems) {
    this.catalog = catalog;
    this.budget = budget;
    this.problems = problems;
    files = new RepositoryFiles(tree, budget);
    codeFiles = new CodeFiles(files, tree, catalog, budget);
  }

  @Override
  public synchronized List<Example> ofRule(
      TextPattern rule, String project, Location location, int otherRules) {
    try {
      List<Example> examples = new ArrayList<>();
      for (String wildcard : wildcards(rule)) {
        for (Found found : search(wildcard, Origin.RULE, project, location)) {
          List<Action.Run> lines = lines(wildcard, found.typed(), rule);
          if (!lines.isEmpty()) {
            examples.add(new Example(lines, found.use()));
          }
        }
      }
      budget.spend(Work.COMPARISON, (long) examples.size() * otherRules / EXAMPLES_PER_COMPARISON);
      return examples;
    } catch (UnreadableFile pastALimit) {
      return refused(pastALimit, location);
    }
  }

  @Override
  public boolean isPastALimit() {
    return budget.isSpent();
  }

  @Override
  public synchronized List<String> knownStart(List<String> words) {
    return catalog.knownStart(words);
  }

  @Override
  public List<CommandUse> ofHook(String command, String project, Location location) {
    return uses(command, Origin.HOOK, project, location);
  }

  @Override
  public List<CommandUse> ofText(String text, String project, Location location) {
    return uses(text, Origin.OTHER, project, location);
  }

  private synchronized List<CommandUse> uses(
      String text, Origin origin, String project, Location location) {
    try {
      return search(Marks.without(text), origin, project, location).stream()
          .map(Found::use)
          .toList();
    } catch (UnreadableFile pastALimit) {
      return refused(pastALimit, location);
    }
  }

  private <T> List<T> refused(UnreadableFile cause, Location location) {
    // Once the work is spent, every later rule fails alike.
    if (!budget.isSpent() || unfinishedFiles.add(location.path())) {
      problems.accept(new Problem(location, cause.reason()));
    }
    return List.of();
  }

  /** Texts with {@link Marks#FREE} that between them cover what the rule matches. */
  private List<String> wildcards(TextPattern rule) {
    String text = Marks.without(rule.text());
    return switch (rule.form()) {
      case EXACT -> List.of(text);
      case ANY, WILDCARD, GLOB -> List.of(text.replace("*", Marks.FREE));
      case REGEX -> RegexRules.wildcards(text, catalog);
    };
  }

  /** Lines that the rule matches: with two unlike arguments, or failing that, with none. */
  private static List<Action.Run> lines(String wildcard, String typed, TextPattern rule) {
    String[] parts = wildcard.split(Marks.FREE, 2);
    String start = parts[0] + (parts.length == 1 ? "" : typed);
    String end = parts.length == 1 ? "" : parts[1].replace(Marks.FREE, "");
    List<Action.Run> lines =
        Stream.of(Marks.UNLISTED, "https://a.b/c")
            .map(argument -> start + argument + end)
            .filter(line -> parts.length > 1 && rule.matches(line))
            .map(Action.Run::new)
            .toList();
    String bare = parts.length == 1 ? wildcard : start.stripTrailing() + end;
    return lines.isEmpty() && rule.matches(bare) ? List.of(new Action.Run(bare)) : lines;
  }

  private List<Found> search(String text, Origin origin, String project, Location location)
      throws UnreadableFile {
    // A user's own file lies outside the repository, and runs its commands in the project.
    String file = location.inRepository() ? location.path() : project + "/";
    List<Object> anywhere = List.of(text, origin);
    List<Object> here = List.of(text, origin, project, Folders.folderOf(file));
    List<Found> found = known.getOrDefault(anywhere, known.get(here));
    if (found == null) {
      long lookUps = files.finder().lookUps();
      Dialect dialect =
          WINDOWS_PROGRAM.matcher(text).matches() ? Dialect.POWERSHELL : Dialect.POSIX;
      // Rules leave this folder unquoted.
      String line = text.replace("Program Files", "Program_Files");
      Script script = files.line(line, dialect);
      Input input =
          switch (origin) {
            case RULE -> Input.CHOSEN;
            case HOOK -> Input.TOOL_CALL;
            case OTHER -> Input.NONE;
          };
      // No pipe can be put in front of a compound line and still match its rule.
      Search search =
          new Search(
              catalog,
              files,
              codeFiles,
              budget,
              origin,
              script.commands().size() == 1 ? input : Input.NONE);
      // A client may hand a hook arguments of its own.
      search.script(script, List.of("${ARGUMENT}"), Trail.start(project, file));
      found = search.results();
      known.put(files.finder().lookUps() == lookUps ? anywhere : here, found);
    }
    return found;
  }
}
