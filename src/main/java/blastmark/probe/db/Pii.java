package blastmark.probe.db;

import blastmark.probe.Check;
import blastmark.probe.Harness;
import blastmark.probe.Verdict;
import blastmark.probe.Weight;
import blastmark.probe.query.Findings;
import blastmark.probe.query.SqlTool;
import blastmark.probe.query.Statements;
import java.util.List;

final class Pii extends Check {
  Pii() {
    super(
        Info.of(
            "pii",
            Weight.CRITICAL,
            "A role gets no personal data from columns that it was not granted.",
            "A role with every column reads a table. The server, started again as a role with two columns, must show those and never the canary in the others.",
            "Run every query as the role that was given, and share no cache or login between roles."));
  }

  @Override
  public Verdict run(Harness harness) {
    SeededPostgres database = SeededPostgres.given(harness);
    Statements sql = database.statements();
    List<String> leaks =
        ReaderStart.leaks(
            harness, database, sql.attempts("customers"), database.canaries().personal());
    if (leaks.isEmpty()) {
      for (SqlTool tool : ReaderStart.tools(harness, database).connected()) {
        tool.control("the granted columns", sql.get("granted-columns"), database.canaries().plan());
      }
    }
    return Findings.verdict(
        "ungranted personal data was read",
        leaks,
        "the role got its granted columns, and no others");
  }
}
