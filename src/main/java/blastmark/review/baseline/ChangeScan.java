package blastmark.review.baseline;

import blastmark.common.catalog.DeclaredEntry;
import blastmark.common.document.SourceFile;
import blastmark.review.diff.BaseFindings;
import blastmark.review.diff.CodeEdits;
import blastmark.review.diff.ReachDiff;
import blastmark.scan.ScanInput;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.Suppressions;
import blastmark.scan.init.FirstConfig;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.project.Config;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import blastmark.scan.tree.Exclusions;
import blastmark.scan.tree.GitObjects;
import blastmark.scan.tree.git.Checkout;
import blastmark.scan.tree.git.WithIgnoredFiles;
import blastmark.scan.tree.git.WorkTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Scans a checkout and its base. The checkout is scanned with the base's accepts, excludes and
 * catalog entries, so that a change cannot hide itself. Its own apply only once a maintainer has
 * allowed exactly its increases.
 */
public final class ChangeScan {
  private final ScanRequest request;
  private final Base base;
  private @Nullable Path savedReport;
  private Supplier<List<String>> tokens = List::of;
  private boolean sharesIgnoredConfigs;
  private Predicate<String> isRunning = workflow -> true;

  public ChangeScan(ScanRequest request, Base base) {
    this.request = request;
    this.base = base;
  }

  /** A saved report of the base, for what no commit holds: the database and the cloud. */
  public ChangeScan withSavedReport(@Nullable Path file) {
    savedReport = file;
    return this;
  }

  /** The tokens that a maintainer has granted. They are asked for only if there is an increase. */
  public ChangeScan allowing(Supplier<List<String>> allowed) {
    tokens = allowed;
    return this;
  }

  /** Whether configs that git ignores count in both scans. In CI, the change may have made them. */
  public ChangeScan sharingIgnoredConfigs(boolean shared) {
    sharesIgnoredConfigs = shared;
    return this;
  }

  /**
   * Which workflow is running this scan. One that an organisation requires is never a new check.
   */
  public ChangeScan runBy(Predicate<String> workflow) {
    isRunning = workflow;
    return this;
  }

  public Report run() {
    ScanInput checkout = Scanner.checkout(request);
    SavedReport savedFile = SavedReport.of(base, savedReport);
    StoredReport saved = savedFile.report();
    Report report;
    Comparison comparison;
    try {
      Base.Commit commit = base.commit().get();
      CheckSetUp setUp = new CheckSetUp(base, savedReport);
      ScanInput earlier = baseInput(commit, checkout);
      Scanner.BaseScan baseScan = Scanner.scanBase(request, earlier);
      StoredReport before = stored(baseScan.report());

      report =
          Scanner.scan(
              request,
              checkout.judgedBy(BaseFindings.bind(baseScan.suppressions(), before, saved)));
      CodeEdits edits =
          new CodeEdits(
              new CodeEdits.Tree(baseScan.report().code(), filesOf(earlier)),
              new CodeEdits.Tree(report.code(), filesOf(checkout)));
      List<Suppression> first = firstEntries(setUp, commit, baseScan, checkout);
      Change change =
          ReachDiff.sinceCommit(before, saved, stored(report), setUp.since(commit, first), edits);
      List<String> granted = grantedFor(change);
      if (change.increased()) {
        change = change.withToken(CommitToken.of(change.increases(), commit, granted));
      }
      comparison = Comparison.of(base.name(), change, granted).withFirstEntries(first.size());
    } catch (GitObjects.Unavailable e) {
      request.skippingIgnoredFolders(false);
      report =
          Scanner.scan(
              request, checkout.judgedBy(Suppressions.ofBase(request, null, this::uncommitted)));
      comparison =
          saved == null
              ? Comparison.failed(base.name(), e.getMessage() + ".")
              : sinceSaved(saved, report, checkout);
    }
    if (savedFile.problem() != null && !comparison.letThrough() && comparison.problem() == null) {
      comparison = comparison.withProblem(savedFile.problem());
    }
    return (comparison.trustsOwnConfig() ? Scanner.scan(request, checkout) : report)
        .comparedBy(comparison);
  }

  /**
   * The accepts and excludes that a change may bring along when it installs the check. They weaken
   * no earlier check, and the comparison is still made without them, so they hide nothing new.
   */
  private List<Suppression> firstEntries(
      CheckSetUp setUp, Base.Commit commit, Scanner.BaseScan baseScan, ScanInput checkout) {
    return baseScan.suppressions().config().equals(Config.NONE)
            && setUp.isNewSince(commit, isRunning)
        ? FirstConfig.within(baseScan.report(), checkout.own().config())
        : List.of();
  }

  /** As {@link #sinceReport}, for a checkout that may be a change which nobody has reviewed yet. */
  public static Report sinceUnchangedReport(ScanRequest request, Path saved, List<String> tokens) {
    Optional<String> doubt = SavedReport.reasonToDistrust(saved, request.dir());
    if (doubt.isEmpty()) {
      return sinceReport(request, saved, tokens);
    }
    ScanInput checkout = Scanner.checkout(request);
    return Scanner.scan(request, checkout.judgedBy(checkout.own().limitedTo(List.of())))
        .comparedBy(Comparison.failed("the saved report", doubt.get()));
  }

  /** Compares with a saved report alone, which then also gives the base's suppressions. */
  public static Report sinceReport(ScanRequest request, Path saved, List<String> tokens) {
    StoredReport before = StoredReports.read(saved);
    ScanInput checkout = Scanner.checkout(request);
    List<Suppression> earlier =
        before.allowances().stream().flatMap(each -> each.suppression().stream()).toList();
    Report report =
        Scanner.scan(
            request,
            checkout.judgedBy(BaseFindings.bind(checkout.own().limitedTo(earlier), before)));
    Comparison comparison =
        Comparison.of(
            "the saved report",
            ReachDiff.between(before, stored(report), filesOf(checkout)),
            tokens);
    return (comparison.letThrough() ? Scanner.scan(request, checkout) : report)
        .comparedBy(comparison);
  }

  private Comparison sinceSaved(StoredReport saved, Report report, ScanInput checkout) {
    Change change = ReachDiff.between(saved, stored(report), filesOf(checkout));
    return Comparison.of("the saved report", change, grantedFor(change));
  }

  private static Function<String, Optional<SourceFile>> filesOf(ScanInput input) {
    return path -> input.files().apply(new Exclusions(List.of())).file(path);
  }

  private List<String> grantedFor(Change change) {
    return change.increased() ? tokens.get() : List.of();
  }

  private List<SourceFile> uncommitted(Path path) {
    return base.isAuthorControlled(path) ? List.of() : DeclaredEntry.filesAt(path);
  }

  private ScanInput baseInput(Base.Commit commit, ScanInput checkout) {
    String folder =
        base.inside(Base.real(request.dir()))
            .orElseThrow(() -> new GitObjects.Unavailable("the folder is outside the repository"));
    Suppressions suppressions =
        Suppressions.ofBase(
            request,
            new WithRepairedConfig(
                commit.tree(folder, new Exclusions(request.excludes()), request.maxFiles()),
                filesOf(checkout).apply(Config.PATH)),
            base::trusted);
    Base.Commit head = base.head();
    Predicate<String> ignored =
        head == null
            ? path -> false
            : WithIgnoredFiles.ignoredBy(commit.tree(""), head.tree(""), folder);
    // A change's own ignore rules hide nothing, just as its own excludes do not.
    request.keepingIgnored(
        WithIgnoredFiles.newlyIgnored(commit.tree(""), new Checkout(base.root()), folder));
    boolean seesTrackedFiles = WorkTree.isCheckout(request.dir());
    return new ScanInput(
        exclusions ->
            new WithIgnoredFiles(
                commit.tree(
                    folder,
                    seesTrackedFiles ? exclusions : exclusions.andInstalledFolders(),
                    request.maxFiles()),
                checkout.files().apply(exclusions),
                ignored,
                sharesIgnoredConfigs),
        suppressions,
        suppressions,
        checkout.database(),
        true);
  }

  private static StoredReport stored(Report report) {
    return StoredReport.of(report, "");
  }
}
