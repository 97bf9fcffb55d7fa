package blastmark.action;

import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresRequest;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.model.Report;
import blastmark.scan.report.Format;
import java.io.IOException;
import java.util.Map;

/**
 * Records what the database's role can do now, for a later step's {@code base-report}. It judges
 * nothing, and writes no summary, annotation or alert.
 */
final class SnapshotStep {
  private static final String FILE = Workspace.OWN_FOLDER + "/blastmark-base.json";

  private SnapshotStep() {}

  static int run(Map<String, String> env, StepLog log) {
    Inputs inputs = Inputs.read(env);
    Workspace workspace = Workspace.open(env, inputs.dir());
    String url = inputs.postgresDsnEnv().map(name -> env.getOrDefault(name, "")).orElse("").strip();
    if (url.isEmpty()) {
      throw Inputs.bad("postgres-dsn-env", "must name a variable with a URL, for `snapshot`");
    }
    PostgresRequest database =
        new PostgresRequest(url, inputs.postgresRole().orElse(null), Action.DATABASE_START, true);
    Report report =
        Scanner.snapshot(
            ScanRequest.of(workspace.folder())
                .shownAs(workspace.subfolder().orElse("."))
                .excluding(inputs.excludes())
                .withPostgres(database));
    String problem = report.facts().coverage().databaseProblem();
    if (problem != null) {
      log.annotate(StepLog.Level.ERROR, "The base's database was not read", problem);
      return ExitCode.FAILED;
    }
    try {
      String path = workspace.write(FILE, Format.JSON.of(report));
      new StepFiles(env).output("report-file", path);
      log.print("Wrote " + path + ".");
      return ExitCode.DONE;
    } catch (IOException e) {
      throw new UnusableInput("The snapshot was not saved: " + e.getMessage() + ".");
    }
  }
}
