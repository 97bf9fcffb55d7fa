package blastmark.scan.discovery;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Location;
import blastmark.common.model.Problem;
import blastmark.scan.fingerprint.FileWords;
import blastmark.scan.fingerprint.ScriptFiles;
import blastmark.scan.fingerprint.Scripts;
import blastmark.scan.model.Client;
import blastmark.scan.model.StartedCode;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * What the readers of one tree share: its other files, the limits, and the problems so far. It has
 * raw values, and is dropped before a report is made. Threads share it.
 */
public final class ReadContext {
  private static final int MAX_LISTED_PROBLEMS = 10_000;
  private static final int JUDGED_PAST_A_LIMIT = 5_000;

  /** Even an empty file sets an agent up, which takes as long to judge as this many rules. */
  private static final int ITEMS_PER_FILE = 5;

  private static final Problem TOO_MANY_PROBLEMS =
      new Problem(
          new Location(".", 1),
          "more than " + MAX_LISTED_PROBLEMS + " problems; the rest are not listed");

  private final Budget budget = new Budget();
  private final FileTree tree;
  private final ScriptFiles scripts;
  private final Map<String, AgentSize> agents = new HashMap<>();
  private final Set<Problem> problems = new LinkedHashSet<>();

  private final Map<String, String> wordsByPath = new HashMap<>();

  private record AgentSize(long servers, long rules) {}

  public ReadContext(FileTree tree) {
    this.tree = new CountedTree(tree, budget, new ConcurrentHashMap<>());
    this.scripts = new ScriptFiles(this.tree, budget);
  }

  synchronized boolean isPastALimit() {
    return budget.isSpent() || problems.size() >= MAX_LISTED_PROBLEMS;
  }

  /** For the files that a config refers to. */
  public FileTree tree() {
    return tree;
  }

  /** For the scripts that a config starts. */
  public Scripts scriptsOf(SourceFile config) {
    return new Scripts(scripts, config.path(), refusal -> report(refusal.in(config.path())));
  }

  public Map<StartedCode.Starter, StartedCode.Parts> startedCode() {
    return scripts.started();
  }

  public Budget budget() {
    return budget;
  }

  /** Counts towards the scan's work, or refuses the file in hand. */
  public void spend(Work kind, long count) throws UnreadableFile {
    budget.spend(kind, count);
  }

  /** Counts the work of checking each of an agent's rules against each of its servers. */
  public synchronized void spendOnAgent(Client client, String project, int servers, int rules)
      throws UnreadableFile {
    String agent = client.id() + ":" + project;
    AgentSize known = agents.getOrDefault(agent, new AgentSize(0, 0));
    long pairs = servers * known.rules + rules * known.servers;
    if (pairs > 0) {
      spend(Work.COMPARISON, pairs);
    }
    agents.put(agent, new AgentSize(known.servers + servers, known.rules + rules));
  }

  public synchronized void report(Problem problem) {
    problems.add(problems.size() < MAX_LISTED_PROBLEMS ? problem : TOO_MANY_PROBLEMS);
  }

  synchronized int problemCount() {
    return problems.size();
  }

  synchronized void forgetProblemsAfter(int count) {
    problems.stream().skip(count).toList().forEach(problems::remove);
  }

  /**
   * All the files, unless a total has been passed. The scan has then failed, and to judge and
   * report all that it read would take far longer, so all but the first are refused.
   *
   * @param size how many rules or tools a file has
   */
  public <T> List<T> toJudge(List<T> files, ToLongFunction<T> size, Function<T, String> path) {
    try {
      budget.check();
      return List.copyOf(files);
    } catch (UnreadableFile pastALimit) {
      List<T> kept = new ArrayList<>();
      long items = 0;
      for (T file : files) {
        items += ITEMS_PER_FILE + size.applyAsLong(file);
        if (items <= JUDGED_PAST_A_LIMIT) {
          kept.add(file);
        } else {
          report(pastALimit.in(path.apply(file)));
        }
      }
      return kept;
    }
  }

  /** For a fault in the file's own text. A later scan can tell whether that text has changed. */
  public synchronized void reportFault(SourceFile file, UnreadableFile fault) {
    Problem problem = fault.in(file.path());
    String words =
        fault.isTooLarge() || budget.isSpent()
            ? ""
            : wordsByPath.computeIfAbsent(file.path(), path -> FileWords.of(file));
    report(new Problem(problem.location(), problem.reason(), words));
  }

  /** Past a limit other files go unread too, so no problem is then a matter of one file. */
  public synchronized List<Problem> problems() {
    return problems.stream()
        .map(each -> budget.isSpent() ? new Problem(each.location(), each.reason()) : each)
        .distinct()
        .sorted(Comparator.comparing(Problem::location))
        .toList();
  }

  /**
   * The files that configs refer to count too, each time that they are read. TOML is slow to parse,
   * and every step may ask for the same {@code pyproject.toml}, so such a file is kept.
   */
  private record CountedTree(FileTree tree, Budget budget, Map<String, SourceFile> kept)
      implements FileTree {
    @Override
    public Listing list(Selection selection) {
      return tree.list(selection);
    }

    @Override
    public Optional<SourceFile> file(String path) {
      return tree.file(path).map(this::counted);
    }

    private SourceFile counted(SourceFile file) {
      return file.path().endsWith(".toml")
          ? kept.computeIfAbsent(file.path(), path -> file.countedIn(budget))
          : file.countedIn(budget);
    }
  }
}
