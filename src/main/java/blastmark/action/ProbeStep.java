package blastmark.action;

import blastmark.common.io.ExitCode;
import blastmark.common.io.Writable;
import blastmark.probe.Probe;
import blastmark.probe.ProbeReport;
import blastmark.probe.Tally;
import blastmark.probe.harness.Config;
import blastmark.probe.harness.Request;
import blastmark.probe.harness.Verdict;
import blastmark.probe.report.ProbeFormat;
import blastmark.probe.report.ProbeSarif;
import blastmark.probe.report.ProbeText;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The Action with {@code command: probe}, for a server that the job runs as a service. */
final class ProbeStep {
  private final Map<String, String> env;
  private final StepLog log;
  private final Timing timing;
  private final Inputs inputs;
  private final Workspace workspace;
  private final Event event;

  ProbeStep(Map<String, String> env, StepLog log, Timing timing) {
    this.env = env;
    this.log = log;
    this.timing = timing;
    inputs = Inputs.read(env);
    workspace = Workspace.open(env, ".");
    event = new Event(env);
  }

  int run() {
    Optional<String> config = Inputs.text(env, "probe-config");
    ProbeReport report = new Probe(request(config), line -> log.print("Probing " + line)).run();
    log.print(ProbeText.render(report));
    int code = report.exitCode(inputs.gates().failUnder());
    annotate(report, code);
    String anchor = config.or(event::workflowFile).orElse(Config.FILE_NAME);
    String category = inputs.category().orElse("blastmark-probe");
    SarifPayload sarif = SarifPayload.fit(most -> ProbeSarif.render(report, anchor, category));
    boolean uploaded = inputs.uploadSarif() && !event.isMergeQueue() && upload(sarif);
    try {
      handOver(report, sarif, uploaded);
      return code;
    } catch (IOException e) {
      log.annotate(
          StepLog.Level.ERROR,
          "Blastmark could not report",
          "A report, the outputs or the summary could not be written.");
      return code == ExitCode.DONE ? ExitCode.UNUSABLE : code;
    }
  }

  /**
   * The URL comes from the workflow, so a pull request's config cannot redirect the probe or start
   * a command.
   */
  private Request request(Optional<String> config) {
    String url =
        Inputs.text(env, "url")
            .orElseThrow(() -> Inputs.bad("url", "is needed with `command: probe`"));
    List<String> packs =
        Pattern.compile("[\\s,]+")
            .splitAsStream(Inputs.text(env, "packs").orElse(""))
            .filter(pack -> !pack.isEmpty())
            .toList();
    Map<String, String> visible = new HashMap<>(env);
    visible.keySet().removeIf(name -> name.startsWith("INPUT_") || name.startsWith("ACTIONS_"));
    return new Request(
        config.map(file -> Config.read(workspace.root().resolve(file))).orElseGet(Config::none),
        List.of(),
        url,
        packs,
        List.of(),
        Map.of(),
        false,
        "",
        visible,
        workspace.root());
  }

  private void annotate(ProbeReport report, int code) {
    if (code != ExitCode.DONE) {
      log.annotate(
          StepLog.Level.ERROR,
          "Blastmark failed",
          code == ExitCode.FAILED
              ? "The probe's grade is below `fail-under`."
              : "A check that counts is inconclusive, or nothing was graded.");
    }
    for (ProbeReport.Result result : report.results()) {
      if (result.is(Verdict.Status.FAIL)) {
        StepLog.Level level =
            result.check().capsTheGrade() ? StepLog.Level.ERROR : StepLog.Level.WARNING;
        log.annotate(level, result.check().id(), result.verdict().evidence());
      }
    }
  }

  private boolean upload(SarifPayload sarif) {
    try {
      new SarifUpload(new GitHubApi(env, Inputs.token(env), timing), event)
          .send(
              sarif,
              event
                  .commit(workspace.checkedOutCommit())
                  .orElseThrow(
                      () ->
                          new ApiFailure(
                              "The checkout is not known to be a pull request's head or merge, and the run's ref is the default branch.")));
      return true;
    } catch (ApiFailure e) {
      log.annotate(StepLog.Level.WARNING, "No alerts in code scanning", e.reason());
      return false;
    }
  }

  private void handOver(ProbeReport report, SarifPayload sarif, boolean uploaded)
      throws IOException {
    StepFiles step = new StepFiles(env);
    Optional<Tally> tally = report.tally().filter(Tally::isGraded);
    step.output("grade", tally.map(graded -> graded.grade().name()).orElse(""));
    step.output("points", tally.map(graded -> String.valueOf(graded.points())).orElse(""));
    step.output("complete", String.valueOf(report.count(Verdict.Status.INCONCLUSIVE) == 0));
    step.output("sarif-uploaded", String.valueOf(uploaded));
    String markdown = ProbeFormat.MD.render(report, "");
    step.summary(markdown);
    write(ProbeFormat.MD, markdown);
    write(ProbeFormat.JUNIT, ProbeFormat.JUNIT.render(report, ""));
    step.output("report-file", write(ProbeFormat.JSON, ProbeFormat.JSON.render(report, "")));
    step.output("sarif-file", write(ProbeFormat.SARIF, sarif.text()));
  }

  private String write(ProbeFormat format, String text) throws IOException {
    return workspace.write(Workspace.OWN_FOLDER + "/" + format.fileName(), Writable.of(text));
  }
}
