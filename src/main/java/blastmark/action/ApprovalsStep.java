package blastmark.action;

import blastmark.common.document.SourceFile;
import blastmark.common.document.StoredFormat;
import blastmark.common.format.Words;
import blastmark.common.io.ExitCode;
import blastmark.review.Repositories;
import blastmark.review.approval.ApprovalsFile;
import blastmark.review.approval.ApprovalsReader;
import blastmark.review.approval.Review;
import blastmark.review.approval.ReviewMarkdown;
import blastmark.review.baseline.Base;
import blastmark.scan.Verdict;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.tree.GitObjects;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The part of the step that reviews approvals. A pull request is judged by its base's approvals
 * file, and only for what it adds: an expiry or an earlier increase must not block unrelated work.
 */
final class ApprovalsStep {
  private static final int REASONS = 5;
  private static final String RENEW =
      "Run `blastmark approve --ci --write` for the system, and commit the approvals file.";

  private final Path file;
  private final boolean gated;
  private final boolean allowIncomplete;
  private final String repository;
  private final ApprovalsFile own;

  /** How the review ends, and its section of the job summary. */
  record Outcome(Verdict verdict, String markdown) {
    static final Outcome NONE = new Outcome(new Verdict(ExitCode.DONE, List.of()), "");
  }

  /**
   * A mistake in the checkout's approvals file stops the step, since the author of the change can
   * fix it.
   */
  ApprovalsStep(Path file, Inputs inputs, String repository) {
    this.file = file;
    this.gated = inputs.failOnReview();
    this.allowIncomplete = inputs.gates().chosen().allowIncomplete();
    this.repository = repository;
    this.own = ApprovalsReader.read(file);
  }

  Outcome review(Report report, Optional<Base> base, Consumer<Note> notes) {
    Comparison comparison = report.comparison();
    if (base.isEmpty() || comparison == null) {
      return whole(review(own, report));
    }
    List<SourceFile> trusted =
        comparison.letThrough() ? List.of(StoredFormat.open(file)) : base.get().trusted(file);
    Change change = comparison.change();
    boolean sawBaseCommit = change != null && comparison.base().equals(base.get().name());
    if (trusted.isEmpty() && !sawBaseCommit) {
      return unjudged(
          "The base's approvals file could not be read, and the checkout's does not count. Check out with `fetch-depth: 2`.");
    }
    ApprovalsFile approvalsFile;
    try {
      approvalsFile =
          trusted.isEmpty() ? ApprovalsFile.EMPTY : ApprovalsReader.read(trusted.get(0));
    } catch (StoredFormat.Unreadable | GitObjects.Unavailable e) {
      String cause = "The base's approvals file could not be read: " + e.getMessage() + ".";
      notes.accept(Note.warning("The approvals were not reviewed", cause));
      return unjudged(
          cause + " A repair counts once a maintainer adds the label that the check names.");
    }
    Review review = review(approvalsFile, report);
    return change == null ? whole(review) : added(review, change, comparison.letThrough(), notes);
  }

  private Outcome unjudged(String why) {
    return new Outcome(verdict(List.of(), List.of(why)), "");
  }

  private Review review(ApprovalsFile approvalsFile, Report report) {
    Repositories repositories = Repositories.named(repository, StoredReport.of(report, ""));
    return Review.of(
        approvalsFile, repositories, LocalDate.ofInstant(report.scannedAt(), ZoneOffset.UTC));
  }

  private Outcome whole(Review review) {
    return outcome(review, review.failures(), review.doubts(), RENEW);
  }

  private Outcome added(Review review, Change change, boolean letThrough, Consumer<Note> notes) {
    List<String> failures = review.failuresCausedBy(change);
    List<String> standing =
        Stream.concat(review.failures().stream(), review.doubts().stream()).toList();
    if (failures.isEmpty() && !standing.isEmpty()) {
      notes.accept(
          Note.warning("Approvals need attention, apart from this change", sentences(standing)));
    }
    boolean blind = !review.repositories().complete() && !allowIncomplete;
    return outcome(
        review,
        failures,
        blind ? List.of("The scan is incomplete, so no approval can be verified") : List.of(),
        RENEW
            + (letThrough
                ? " That needs a new label."
                : " It counts once a maintainer adds the label that the check then names."));
  }

  private Outcome outcome(Review review, List<String> failures, List<String> doubts, String cure) {
    return new Outcome(
        verdict(
            failures.isEmpty() ? List.of() : List.of(sentences(failures), cure),
            doubts.isEmpty() ? List.of() : List.of(sentences(doubts))),
        ReviewMarkdown.render(review.stored(), "##"));
  }

  private Verdict verdict(List<String> failures, List<String> doubts) {
    if (!gated || (failures.isEmpty() && doubts.isEmpty())) {
      return Outcome.NONE.verdict();
    }
    return failures.isEmpty()
        ? new Verdict(ExitCode.INCOMPLETE, doubts)
        : new Verdict(ExitCode.FAILED, failures);
  }

  private static String sentences(List<String> reasons) {
    return Words.list(reasons, REASONS) + ".";
  }
}
