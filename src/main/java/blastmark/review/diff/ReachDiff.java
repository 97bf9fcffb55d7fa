package blastmark.review.diff;

import blastmark.common.document.SourceFile;
import blastmark.review.diff.DiffItem.Moved;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.CheckStep;
import blastmark.scan.model.change.Difference;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Difference.Move;
import blastmark.scan.model.change.ScanGap;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.project.WeakerCheck;
import blastmark.scan.stored.Keyring;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredCheck;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredScore;
import blastmark.scan.stored.StoredSuppression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two reports. Any gain is an increase, whatever the grade does. */
public final class ReachDiff {
  /**
   * The committed reports that the check trusts, in the base and in the checkout, and its steps.
   */
  public record SetUp(
      List<Suppression> before, List<Suppression> after, List<WeakerCheck> weakerChecks) {}

  private ReachDiff() {}

  /**
   * What is known of a change beyond its two reports.
   *
   * @param isOnlyRepaired whether a file that the earlier scan could not read has gained nothing
   */
  private record Context(
      List<ScanGap> gaps,
      List<WeakerCheck> weakerChecks,
      Predicate<String> isOnlyRepaired,
      boolean separateCatalog,
      CodeEdits code) {
    static final Context REPORTS_ALONE =
        new Context(List.of(), List.of(), path -> true, false, CodeEdits.UNKNOWN);
  }

  /** Compares two saved reports, which cannot show that a broken file was only repaired. */
  public static Change between(StoredReport before, StoredReport after) {
    return between(before, after, path -> Optional.empty());
  }

  /** The change's token is made with the user's key, where it needs one. */
  public static Change between(
      StoredReport before, StoredReport after, Function<String, Optional<SourceFile>> laterFiles) {
    CodeEdits code = CodeEdits.ofSaved(before, after, laterFiles);
    // A report of Blastmark 0.1 has only a digest of each step.
    boolean hasSteps = before.code() != null && after.code() != null;
    Change change =
        compare(
            ComparedScan.of(before).without(item -> hasSteps && isCheck(item)),
            ComparedScan.of(after).without(item -> hasSteps && isCheck(item)),
            new Context(
                List.of(),
                hasSteps ? WeakerCheck.between(stepsOf(before), stepsOf(after)) : List.of(),
                Repairs.since(before, after, code),
                true,
                code));
    return IncreaseToken.addTo(change, Keyring.ofUser()::sealingKey);
  }

  /** The increases between two scans that one run has made. No token is needed, and so no key. */
  public static List<Difference> ofEdits(StoredReport before, StoredReport after) {
    return compare(ComparedScan.of(before), ComparedScan.of(after), Context.REPORTS_ALONE)
        .increases();
  }

  /**
   * Counts what a newer catalog reveals as increases, since nobody approved it. An allow rule
   * counts only by what it lets run. The change has no token.
   */
  public static Change sinceApproval(StoredReport approved, StoredReport today) {
    return compare(
        ComparedScan.of(approved).without(item -> item.isAllowRule),
        ComparedScan.of(today).without(item -> item.isAllowRule),
        Context.REPORTS_ALONE);
  }

  /**
   * Compares with a commit's files, which were scanned just now against today's database and cloud.
   * The change has no token yet.
   *
   * @param saved an earlier report, which shows what the database and the cloud were like
   * @param setUp how the check is set up, which the scans may not have covered
   */
  public static Change sinceCommit(
      StoredReport files,
      @Nullable StoredReport saved,
      StoredReport after,
      SetUp setUp,
      CodeEdits code) {
    ComparedScan before = ComparedScan.of(files).without(ReachDiff::isCheck).with(setUp.before());
    List<ScanGap> gaps = new ArrayList<>();
    for (DiffItem.Part part : List.of(DiffItem.Part.DATABASE, DiffItem.Part.CLOUD)) {
      if (saved != null && ExternalItems.has(saved, part)) {
        before = before.withPart(part, ComparedScan.of(saved));
      } else if (ExternalItems.has(after, part)) {
        String why = ": no commit holds that part, and no saved report of the base gave it.";
        gaps.add(
            part == DiffItem.Part.DATABASE
                ? new ScanGap(ScanGap.Cause.DATABASE, "The database" + why)
                : new ScanGap(ScanGap.Cause.CLOUD, "Cloud policies" + why));
      }
    }
    return compare(
        before,
        ComparedScan.of(after).without(ReachDiff::isCheck).with(setUp.after()),
        new Context(gaps, setUp.weakerChecks(), Repairs.since(files, after, code), true, code));
  }

  private static List<CheckStep> stepsOf(StoredReport report) {
    return Stream.ofNullable(report.code())
        .flatMap(code -> code.checks().stream())
        .map(StoredCheck::step)
        .toList();
  }

  /** This item is only a digest, and gives way wherever the steps themselves can be compared. */
  private static boolean isCheck(DiffItem item) {
    return item.kind == Kind.ALLOWANCE && item.protects;
  }

  private static Moved increase(WeakerCheck check) {
    CheckStep after = check.after();
    CheckStep shown = after == null ? check.before() : after;
    Suppression step =
        new Suppression(Suppression.Kind.CHECK, shown.id(), shown.fingerprint(), shown.location());
    return DiffItems.suppression(StoredSuppression.of(step))
        .moved(
            after == null ? Move.LOST : Move.CHANGED,
            "a weaker Blastmark step: " + String.join(", ", check.reasons()));
  }

  private static Change compare(ComparedScan earlier, ComparedScan later, Context context) {
    // Formula 1 stored no allow rules.
    boolean hasRules =
        Stream.of(earlier, later).allMatch(scan -> scan.report().score().formulaVersion() > 1);
    ComparedScan after = later.without(item -> item.isAllowRule && !hasRules);
    Moves moves = new Moves(earlier.without(item -> item.isAllowRule && !hasRules), after);
    ComparedScan before = moves.earlierScan();
    boolean older = before.hasOlderDatabase() || after.hasOlderDatabase();
    Predicate<DiffItem> newer = ExternalItems.missingFromOlderDatabase(before, after);
    Differences found =
        new Differences(
            older ? before.without(newer) : before,
            older ? after.without(newer) : after,
            moves,
            context.isOnlyRepaired(),
            context.code().later());
    context.weakerChecks().forEach(check -> found.increases.add(increase(check)));
    Supplier<Stream<Moved>> all =
        () -> Stream.concat(found.increases.stream(), found.decreases.stream());
    Predicate<Moved> fromCatalog =
        context.separateCatalog()
                && !ExternalCauses.haveSameCatalog(before.report(), after.report())
            ? new ExternalCauses(before, after, all.get())::comesFromCatalog
            : any -> false;
    // After the causes are known, since the edit is why its server's tools may differ.
    SecurityUpdates.dropFrom(found, before);
    context.code().markIn(found, before, after);
    return new Change(
        Causes.of(found.increases.stream().filter(fromCatalog.negate())),
        Causes.ofDecreases(found.decreases.stream().filter(fromCatalog.negate())),
        Causes.of(
            Stream.concat(
                all.get().filter(fromCatalog), ExternalCauses.expiredAccepts(before, after))),
        Causes.of(found.unverified.stream()),
        Causes.of(found.incomparable.stream()),
        Stream.of(context.gaps().stream(), found.gaps(), olderDatabaseGap(before, after))
            .flatMap(each -> each)
            .toList(),
        Repairs.hasOnlyOldProblems(before.report(), after.report()),
        grade(before.report().score()),
        grade(after.report().score()),
        agentScores(before.report(), after.report(), found.decreases, moves),
        "");
  }

  /** If the role has nothing today that Blastmark 0.1 overlooked, it cannot have gained any. */
  private static Stream<ScanGap> olderDatabaseGap(ComparedScan before, ComparedScan after) {
    return before.hasOlderDatabase()
            && after.all(Kind.TABLE_PRIVILEGE).anyMatch(item -> item.missingFromOlderDatabase)
        ? Stream.of(
            new ScanGap(
                ScanGap.Cause.DATABASE,
                "Credential columns, other databases and further powers of the role: the earlier scan is from Blastmark 0.1, which did not look for them."),
            new ScanGap(
                ScanGap.Cause.OUTDATED_FINGERPRINTS,
                "The role has such a power today, and it may be new. To renew a report, run `blastmark scan --json` on the base's database again."))
        : Stream.of();
  }

  private static Change.Graded grade(StoredScore score) {
    return new Change.Graded(score.grade(), score.points(), score.atBest());
  }

  /** An agent that the later scan merely could not see is left out. */
  private static List<Change.AgentMove> agentScores(
      StoredReport before, StoredReport after, List<Moved> decreases, Moves moves) {
    Map<String, Integer> old = new HashMap<>();
    scores(before).forEach((id, score) -> old.put(moves.agents.getOrDefault(id, id), score));
    Map<String, Integer> now = scores(after);
    Set<String> ids = new TreeSet<>(now.keySet());
    decreases.stream()
        .filter(lost -> lost.item().kind == Kind.AGENT)
        .forEach(lost -> ids.add(lost.item().key.name()));
    return ids.stream()
        .filter(id -> !Objects.equals(old.get(id), now.get(id)))
        .map(id -> new Change.AgentMove(id, old.get(id), now.get(id)))
        .toList();
  }

  private static Map<String, Integer> scores(StoredReport report) {
    return report.agents().stream()
        .collect(Collectors.toMap(StoredAgent::id, StoredAgent::score, Math::max));
  }
}
