package blastmark.cli.review;

import blastmark.cli.Failures;
import blastmark.common.io.ExitCode;
import blastmark.review.approval.ApprovalsFile;
import blastmark.review.approval.ApprovalsReader;
import blastmark.review.approval.Review;
import blastmark.review.approval.ReviewFormat;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "review",
    description = "Checks each approval against what its agents reach now.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark review --ci --fail-on-review",
      "  blastmark review --ledger approvals.json --format csv --report reports/*.json"
    })
public final class ReviewCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--ledger",
      paramLabel = "FILE",
      description = "The approvals file (default: " + ApprovalsFile.USUAL_PATH + " under --dir).")
  @Nullable Path approvalsFile;

  @Option(
      names = "--format",
      paramLabel = "text|md|json|csv",
      description = "What to print (default: text).")
  ReviewFormat format = ReviewFormat.TEXT;

  @Option(
      names = "--fail-on-review",
      description =
          "Exit 1 when an approval needs a re-review or has expired, and 3 when one cannot be verified.")
  boolean failOnReview;

  @Option(
      names = "--as-of",
      paramLabel = "YYYY-MM-DD",
      description = "Judge expiry on this day (default: today, in UTC).")
  LocalDate day = RepositoriesOptions.today();

  @Mixin RepositoriesOptions source = new RepositoriesOptions();

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    ApprovalsFile approvals = approvalsFile();
    Review review = Review.of(approvals, source.load(spec), day);
    spec.commandLine().getOut().print(format.render(review.stored()));
    spec.commandLine().getOut().flush();
    int database = source.databaseExitCode(review.repositories(), err);
    if (!failOnReview) {
      return database;
    }
    Stream.concat(review.failures().stream(), review.doubts().stream())
        .forEach(reason -> Failures.say(err, reason));
    if (!review.failures().isEmpty() || database != ExitCode.DONE) {
      return ExitCode.FAILED;
    }
    return review.doubts().isEmpty() ? ExitCode.DONE : ExitCode.INCOMPLETE;
  }

  private ApprovalsFile approvalsFile() {
    Path file = approvalsFile == null ? source.usualApprovalsFile() : approvalsFile;
    boolean overviewAlone =
        approvalsFile == null
            && !source.reports.isEmpty()
            && !failOnReview
            && Files.notExists(file);
    return overviewAlone ? ApprovalsFile.EMPTY : ApprovalsReader.read(file);
  }
}
