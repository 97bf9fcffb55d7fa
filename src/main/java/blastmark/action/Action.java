package blastmark.action;

import blastmark.common.document.StoredFormat;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresRequest;
import blastmark.review.fix.FixPlan;
import blastmark.review.fix.Fixable;
import blastmark.scan.ScanRequest;
import blastmark.scan.Verdict;
import blastmark.scan.model.Fixes;
import blastmark.scan.model.Report;
import blastmark.scan.model.change.Comparison;
import blastmark.scan.report.Alert;
import blastmark.scan.report.Badge;
import blastmark.scan.report.Sarif;
import blastmark.scan.report.SarifOptions;
import blastmark.scan.report.TerminalReport;
import blastmark.scan.tree.git.Sources;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One run of the Action. The verdict comes from the report alone, and is returned only after
 * everything has been written and uploaded.
 */
public final class Action {
  static final Duration DATABASE_START = Duration.ofSeconds(20);

  private final Map<String, String> env;
  private final StepLog log;
  private final Timing timing;
  private final Inputs inputs;
  private final Workspace workspace;
  private final Event event;
  private final ChangeStep change;
  private final List<Note> notes = new ArrayList<>();
  private int annotatedNotes;

  private Action(Map<String, String> env, StepLog log, Timing timing) {
    this.env = env;
    this.log = log;
    this.timing = timing;
    this.inputs = Inputs.read(env);
    this.workspace = Workspace.open(env, inputs.dir());
    this.event = new Event(env);
    this.change = new ChangeStep(env, workspace, PullRequest.of(env, event, this::api));
  }

  /** Runs the step in the runner's environment, and returns its exit code. */
  public static int run(Map<String, String> env, PrintWriter out) {
    return run(env, out, Timing.real());
  }

  static int run(Map<String, String> env, PrintWriter out, Timing timing) {
    StepLog log = new StepLog(out);
    try {
      return switch (Inputs.text(env, "command").orElse("scan")) {
        case "scan" -> new Action(env, log, timing).scanAndReport();
        case "probe" -> new ProbeStep(env, log, timing).run();
        case "snapshot" -> SnapshotStep.run(env, log);
        default -> throw Inputs.bad("command", "must be scan, snapshot or probe");
      };
    } catch (UnusableInput e) {
      log.annotate(StepLog.Level.ERROR, "Blastmark could not run", String.valueOf(e.getMessage()));
      return e instanceof StoredFormat.Unreadable ? ExitCode.INCOMPLETE : ExitCode.UNUSABLE;
    }
  }

  /** A weakened step runs with the base's inputs, until a maintainer allows the change. */
  private int scanAndReport() {
    Map<String, String> strict = change.withBaseInputs(env);
    if (strict.equals(env)) {
      return report(change.scan(request(), notes::add));
    }
    Action asInBase = new Action(strict, log, timing);
    Report report = asInBase.change.scan(asInBase.request(), asInBase.notes::add);
    Comparison comparison = report.comparison();
    if (comparison != null && comparison.letThrough()) {
      return report(change.scanAllowed(request(), comparison));
    }
    asInBase.notes.add(
        Note.warning(
            "This change weakens the check",
            "So this run took the base's value for each input that the change makes more lenient."));
    return asInBase.report(report);
  }

  private int report(Report scanned) {
    Report report = Fixable.markIn(scanned.from(Sources.of(workspace.folder())), filesRequest());
    String repository = env.getOrDefault("GITHUB_REPOSITORY", "");
    Optional<ApprovalsStep> approvalsFile =
        change.approvalsFile().map(file -> new ApprovalsStep(file, inputs, repository));
    ApprovalsStep.Outcome approvals =
        approvalsFile
            .map(step -> step.review(report, change.base(), notes::add))
            .orElse(ApprovalsStep.Outcome.NONE);
    Verdict verdict = inputs.gates().judge(report, change.isPullRequest()).and(approvals.verdict());
    log.print(TerminalReport.render(report, false));

    boolean failed = verdict.exitCode() != ExitCode.DONE;
    if (failed) {
      notes.add(0, Note.error("Blastmark failed", String.join(" ", verdict.reasons())));
    }
    annotateNotes();
    List<Alert> unannotated =
        Annotations.increases(
            report,
            failed,
            workspace,
            log,
            note -> {
              notes.add(note);
              annotateNotes();
            });

    // Proving edits takes further scans, which a change that adds nothing should not wait for.
    boolean addsNothing =
        Optional.ofNullable(report.comparison())
            .map(Comparison::change)
            .filter(found -> !found.increased())
            .isPresent();
    Optional<FixPlan> plan =
        change.isPullRequest() && addsNothing
            ? Optional.empty()
            : FixPlan.after(report, filesRequest());
    // An increase belongs to one change, and would stay open as an alert of a branch.
    SarifPayload sarif =
        sarif(
            report,
            change.isPullRequest() ? unannotated : List.of(),
            plan.map(FixPlan::fixes).orElse(Fixes.NONE));
    ReportFiles files = ReportFiles.write(workspace, report, sarif, inputs.badge());
    files.failure().ifPresent(notes::add);
    boolean uploaded = inputs.uploadSarif() && upload(sarif, report);
    if (event.isPushToDefaultBranch() && !skippedDatabase(report)) {
      inputs.badgeBranch().ifPresent(branch -> publishBadge(report, branch));
    }

    annotateNotes();
    Annotations.findings(report, standingFindings(report), workspace, log);
    String edits = plan.map(proved -> SuggestedEdits.render(report, proved)).orElse("");
    boolean delivered =
        handOver(report, files, uploaded, edits, approvals.markdown()) && files.failure().isEmpty();
    // If a report could not be written, whatever is at its path could be mistaken for it, so the
    // step must not pass.
    return verdict.exitCode() == ExitCode.DONE && !delivered
        ? ExitCode.UNUSABLE
        : verdict.exitCode();
  }

  private ScanRequest request() {
    return filesRequest()
        .withPostgres(inputs.postgresDsnEnv().flatMap(this::database).orElse(null));
  }

  private ScanRequest filesRequest() {
    return ScanRequest.of(workspace.folder())
        .shownAs(workspace.subfolder().orElse("."))
        .excluding(inputs.excludes())
        .skippingIgnoredFolders(true)
        .inPrivateRepository(event.isInPrivateRepository())
        .anchoredAt(event.workflowFile().flatMap(workspace::inFolder).orElse(null));
  }

  private Optional<PostgresRequest> database(String variable) {
    String url = env.getOrDefault(variable, "").strip();
    if (!url.isEmpty()) {
      return Optional.of(
          new PostgresRequest(url, inputs.postgresRole().orElse(null), DATABASE_START, true));
    } else if (!event.lacksSecrets()) {
      throw Inputs.bad(
          "postgres-dsn-env",
          "names " + variable + ", which is empty or not set in the step's `env:`");
    }
    notes.add(
        Note.warning(
            "The database was not checked",
            "The database was skipped, so this grade covers the files alone: "
                + variable
                + " is empty, as secrets are in a run for a fork or for Dependabot."));
    return Optional.empty();
  }

  /** Each folder has its own category. Otherwise two steps would close each other's alerts. */
  private SarifPayload sarif(Report report, List<Alert> increases, Fixes fixes) {
    String category =
        inputs
            .category()
            .orElse("blastmark" + workspace.subfolder().map(dir -> "/" + dir).orElse(""));
    return SarifPayload.fit(
        results ->
            Sarif.render(
                report,
                new SarifOptions(workspace.prefixInRepository(), category, results, fixes),
                increases));
  }

  private boolean skippedDatabase(Report report) {
    return inputs.postgresDsnEnv().isPresent() && report.offline();
  }

  private boolean upload(SarifPayload sarif, Report report) {
    Optional<Event.Commit> scanned = event.commit(workspace.checkedOutCommit());
    if (event.isMergeQueue()) {
      log.print("No upload to code scanning: a merge queue's ref is temporary.");
      return false;
    } else if (scanned.isEmpty()) {
      log.print(
          "No upload to code scanning: the checkout is not known to be a pull request's head or merge, and the run's ref is the default branch.");
      return false;
    } else if (skippedDatabase(report) && !scanned.get().ref().startsWith("refs/pull/")) {
      log.print("No upload to code scanning: it would close the alerts about the database.");
      return false;
    }
    try {
      Event.Commit commit = scanned.get();
      if (new SarifUpload(api(), event).send(sarif, commit) == SarifUpload.Outcome.PROCESSED) {
        log.print("Uploaded to code scanning for " + commit.ref() + ".");
      } else {
        notes.add(
            Note.warning(
                "The upload is not confirmed",
                "Code scanning accepted the upload, but did not confirm its processing in time. Alerts may appear later."));
      }
      return true;
    } catch (ApiFailure e) {
      notes.add(Note.warning("No alerts in code scanning", e.reason()));
      return false;
    }
  }

  private void publishBadge(Report report, String branch) {
    try {
      boolean changed =
          new BadgeBranch(api(), branch)
              .publish(workspace.prefix() + Badge.FILE, Badge.json(report));
      log.print("The badge on " + branch + (changed ? " was updated." : " is up to date."));
    } catch (ApiFailure e) {
      notes.add(Note.warning("The badge branch was not updated", e.reason()));
    }
  }

  private GitHubApi api() throws ApiFailure {
    return new GitHubApi(env, Inputs.token(env), timing);
  }

  /** Writes the notes that are new. They go first, so that findings cannot crowd them out. */
  private void annotateNotes() {
    notes.stream()
        .skip(annotatedNotes)
        .forEach(note -> log.annotate(note.level(), note.title(), note.text()));
    annotatedNotes = notes.size();
  }

  /** On a pull request, the findings from before it are shown only where they fail the check. */
  private List<Alert> standingFindings(Report report) {
    boolean isJudgedByChange =
        change.isPullRequest()
            && Optional.ofNullable(report.comparison()).map(Comparison::change).isPresent();
    return isJudgedByChange && !inputs.gates().failsAsItStands(report)
        ? List.of()
        : Alert.all(report);
  }

  private boolean handOver(
      Report report, ReportFiles files, boolean uploaded, String edits, String approvals) {
    StepFiles step = new StepFiles(env);
    try {
      step.output("grade", report.score().grade().name());
      step.output("points", String.valueOf(report.score().points()));
      step.output("complete", String.valueOf(report.complete() && !skippedDatabase(report)));
      step.output("sarif-file", files.sarif());
      step.output("badge-file", files.badge());
      step.output("report-file", files.report());
      step.output("sarif-uploaded", String.valueOf(uploaded));
      step.output(
          "increased",
          Optional.ofNullable(report.comparison())
              .map(Comparison::change)
              .map(found -> String.valueOf(found.increased()))
              .orElse(""));
      step.output("increase-label", change.label(report));
      step.summary(JobSummary.render(report, edits, change.wayThrough(report), approvals, notes));
      return true;
    } catch (IOException e) {
      log.annotate(
          StepLog.Level.ERROR,
          "Blastmark could not report",
          "GITHUB_OUTPUT or GITHUB_STEP_SUMMARY names a file that cannot be written.");
      return false;
    }
  }
}
