package blastmark.review.fix;

import blastmark.common.edit.Change;
import blastmark.common.edit.Document;
import blastmark.common.edit.LineEdit;
import blastmark.common.model.Location;
import blastmark.scan.DatabasePart;
import blastmark.scan.ScanInput;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.fix.Edit;
import blastmark.scan.fix.Proposal;
import blastmark.scan.fix.Selection;
import blastmark.scan.model.Fixes;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Suppression;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The proved edits for one repository, and what they leave. */
public final class FixPlan {

  /**
   * One edit, as it is explained.
   *
   * @param place in the file as it was
   * @param findings the keys of the findings that it is made for
   * @param isShown false if the printed patch leaves it out, since its hunk would show a secret
   */
  public record Step(Location place, String reason, Set<String> findings, boolean isShown) {}

  private final Trials trials;
  private final Prover prover;
  private final Trial result;
  private final Patches patches;

  public FixPlan(ScanRequest request, ScanInput input, Selection selection) {
    this(new Trials(request, input, null), selection);
  }

  private FixPlan(Trials trials, Selection selection) {
    this.trials = trials;
    prover = new Prover(trials, selection);
    result = prover.run(trials.original());

    patches = new Patches(trials, result);
  }

  /** For a report that has been made already. Empty if it has nothing that an edit could remove. */
  public static Optional<FixPlan> after(Report report, ScanRequest request) {
    return mayHaveFixes(report) ? Optional.of(of(report, request)) : Optional.empty();
  }

  /** The same for a report of exactly this request, which then need not be scanned again. */
  public static Optional<FixPlan> afterScanOf(ScanRequest request, Report report) {
    // A comparison is judged on its base's terms, and only a scan reads the user's catalog entries.
    if (!mayHaveFixes(report)
        || report.comparison() != null
        || report.allowances().declared().stream()
            .anyMatch(each -> each.kind() == Suppression.Kind.CATALOG)) {
      return after(report, request);
    }
    ScanInput input = inputOf(report, request);
    Scanner.BaseScan made = new Scanner.BaseScan(report, input.own());
    return Optional.of(new FixPlan(new Trials(request, input, made), Selection.ALL));
  }

  /** Past a limit, no further scan could prove an edit, and each would take as long again. */
  private static boolean mayHaveFixes(Report report) {
    return !report.facts().coverage().pastALimit()
        && report.findings().stream().anyMatch(Selection.ALL::has);
  }

  static FixPlan of(Report report, ScanRequest request) {
    return new FixPlan(request, inputOf(report, request), Selection.ALL);
  }

  /** The files on their own terms, with the database as the report saw it. */
  private static ScanInput inputOf(Report report, ScanRequest request) {
    ScanInput files = Scanner.filesOnly(request);
    DatabasePart database =
        new DatabasePart(report.facts().database(), report.facts().coverage().databaseProblem());
    return new ScanInput(files.files(), files.own(), files.own(), database, false);
  }

  /** The ids of the findings that the edits are made for. */
  Set<String> fixedIds() {
    return result.edits().stream()
        .flatMap(edit -> prover.findingsOf(edit).stream())
        .map(Proposal::idOf)
        .collect(Collectors.toSet());
  }

  public Report before() {
    return trials.original().report();
  }

  /** With every edit made. */
  public Report after() {
    return result.report();
  }

  /** With only the printed patch applied. */
  public Report afterPatch() {
    return patches.shown().size() == result.edits().size()
        ? after()
        : trials.scan(patches.shown(), trials.revise(patches.shown(), new HashMap<>())).report();
  }

  /** Why the file of a finding could not be edited, if that is why it is left. */
  public Optional<String> obstacle(String findingKey) {
    return Optional.ofNullable(prover.obstacles().get(findingKey));
  }

  /** Those of the write paths that are left which {@code --wrap} is proved to remove. */
  Set<String> wrappable() {
    Set<String> keys = new HashSet<>(Selection.writePathsKeys(after()));
    if (!keys.isEmpty()) {
      Trial wrapped = new Prover(trials, new Selection(Set.copyOf(keys), true)).run(result);
      keys.removeAll(Selection.writePathsKeys(wrapped.report()));
    }
    return keys;
  }

  public List<Step> steps() {
    Set<String> ids = patches.shown().stream().map(Edit::id).collect(Collectors.toSet());
    return result.edits().stream()
        .map(edit -> step(edit, ids.contains(edit.id())))
        .sorted(Comparator.comparing(Step::place))
        .toList();
  }

  private Step step(Edit edit, boolean isShown) {
    Change first = edit.changes().get(0);
    return new Step(
        new Location(first.file(), result.linesOf(first).first()),
        edit.reason(),
        prover.findingsOf(edit),
        isShown);
  }

  /** Where a line of {@link #after} is in the file as it was. */
  public Location asItWas(Location edited) {
    Document.Revision revision = result.revisions().get(edited.path());
    int line = edited.line();
    for (LineEdit edit : revision == null ? List.<LineEdit>of() : revision.edits()) {
      if (line >= edit.line() + edit.added().size()) {
        line += edit.removed().size() - edit.added().size();
      } else {
        return new Location(edited.path(), Math.min(line, edit.line()));
      }
    }
    return new Location(edited.path(), line);
  }

  /** The edits that can be shown. */
  public String patch() {
    return patches.of(patches.shown());
  }

  /** The same for some of the steps. */
  public String patch(Predicate<Step> wanted) {
    return patches.of(
        patches.fitToShow(
            patches.shown().stream().filter(it -> wanted.test(step(it, true))).toList()));
  }

  public Fixes fixes() {
    return new ReportFixes(trials, prover).of(result, patches.shown());
  }

  /** See {@link FixWriter#write}. */
  public Set<String> write() throws IOException {
    return new FixWriter(result).write();
  }

  Map<String, Set<String>> linesThatShowNewFiles() {
    return new FixWriter(result).linesThatShowNewFiles();
  }
}
