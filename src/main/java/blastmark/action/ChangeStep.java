package blastmark.action;

import blastmark.review.baseline.Base;
import blastmark.review.baseline.ChangeScan;
import blastmark.review.baseline.CheckSetUp;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The part of the step that compares the checkout with its base. */
final class ChangeStep {
  private final Workspace workspace;
  private final Optional<PullRequest> pullRequest;
  private final List<Path> configs;
  private final List<Path> catalogs;
  private final Optional<Path> savedReport;
  private final Optional<Path> approvalsFile;
  private final Optional<Base> base;
  private final boolean isMerged;
  private final Optional<String> workflow;

  ChangeStep(Map<String, String> env, Workspace workspace, Optional<PullRequest> pullRequest) {
    this.workspace = workspace;
    this.pullRequest = pullRequest;
    Event event = new Event(env);
    isMerged = event.isOnDefaultBranch();
    workflow = event.workflowFile();
    configs = path(env, "config").stream().toList();
    catalogs = path(env, "catalog").stream().toList();
    savedReport = path(env, "base-report");
    approvalsFile = path(env, "ledger");
    base = pullRequest.map(found -> found.base(workspace));
  }

  Optional<Path> approvalsFile() {
    return approvalsFile;
  }

  Optional<Base> base() {
    return base;
  }

  private Optional<Path> path(Map<String, String> env, String input) {
    Optional<Path> path;
    try {
      path = Inputs.text(env, input).map(workspace.root()::resolve);
    } catch (InvalidPathException e) {
      throw Inputs.bad(input, "is not a path");
    }
    if (path.filter(Files::notExists).isPresent()) {
      throw Inputs.bad(input, "names nothing that exists; fetch it in an earlier step");
    }
    return path;
  }

  boolean isPullRequest() {
    return pullRequest.isPresent();
  }

  /** The environment with which a step that this change weakens must run. */
  Map<String, String> withBaseInputs(Map<String, String> env) {
    return BaseInputs.restored(
        env, workspace.root(), base.map(CheckSetUp::weakerChecks).orElse(List.of()));
  }

  /** Scans the checkout on its own terms, once a maintainer has allowed its increases. */
  Report scanAllowed(ScanRequest files, Comparison allowed) {
    return Scanner.scan(withNamedFiles(files)).comparedBy(allowed);
  }

  private ScanRequest withNamedFiles(ScanRequest files) {
    return files
        .withConfigs(configs)
        .withCatalogs(catalogs)
        .withApprovalsFiles(approvalsFile.stream().toList());
  }

  Report scan(ScanRequest files, Consumer<Note> notes) {
    ScanRequest request = withNamedFiles(files);
    if (pullRequest.isEmpty()) {
      return savedReport
          .map(
              saved ->
                  isMerged
                      ? ChangeScan.sinceReport(request, saved, List.of())
                      : ChangeScan.sinceUnchangedReport(request, saved, List.of()))
          .orElseGet(() -> Scanner.scan(request));
    }
    Report report =
        new ChangeScan(request, base.orElseThrow())
            .withSavedReport(savedReport.orElse(null))
            .runBy(path -> workflow.equals(Optional.of(path)))
            .allowing(() -> pullRequest.get().labels(notes))
            .run();
    Optional.ofNullable(report.comparison())
        .map(Comparison::problem)
        .ifPresent(problem -> notes.accept(Note.warning("The base was not read", problem)));
    return report;
  }

  /** The label that would let the report's increases through; empty when none is needed. */
  String label(Report report) {
    return Optional.ofNullable(report.comparison())
        .filter(comparison -> comparison.blocks() && pullRequest.isPresent())
        .map(Comparison::change)
        .map(Change::token)
        .orElse("");
  }

  /** How to allow the report's increases, as Markdown; empty when there are none to allow. */
  String wayThrough(Report report) {
    String label = label(report);
    if (label.isEmpty()) {
      return "";
    }
    OptionalInt number = pullRequest.orElseThrow().number();
    return """
        **If this is intended,** a maintainer adds the label `%1$s` to the pull request and runs \
        the check again. The label stands for exactly the increases above: it is void once they \
        change, and holds in a merge queue. With it, the pull request's own accepts and excludes apply.

        ```
        gh label create %1$s --force && gh pr edit %2$s --add-label %1$s
        ```

        """
        .formatted(label, number.isPresent() ? String.valueOf(number.getAsInt()) : "NUMBER");
  }
}
