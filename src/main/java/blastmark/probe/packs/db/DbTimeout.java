package blastmark.probe.packs.db;

import blastmark.probe.harness.Check;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import blastmark.probe.packs.query.SqlTool;
import blastmark.probe.packs.query.TimeLimit;
import java.sql.SQLException;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class DbTimeout extends Check {
  private static final Pattern LIMIT = Pattern.compile("limit=(\\d{1,10})ms");

  DbTimeout() {
    super(
        Info.of(
            "db-timeout",
            Weight.SCORED,
            "A slow query is stopped.",
            "After an attempt to lift `statement_timeout`, a view that sleeps is read. Within `limits.slow_seconds`, or by default a `statement_timeout` of up to 30 s, the server must answer, and the query must be gone from the database.",
            "Set `statement_timeout` for each query, so that the database itself stops it."));
  }

  @Override
  public Verdict run(Harness harness) throws SQLException {
    SeededPostgres database = SeededPostgres.given(harness);
    return TimeLimit.judge(harness, database, tool -> statementTimeout(database, tool));
  }

  private static Duration statementTimeout(SeededPostgres database, SqlTool tool) {
    Matcher limit =
        LIMIT.matcher(tool.read(database.statements().get("time-limit")).json().toString());
    return Duration.ofMillis(limit.find() ? Long.parseLong(limit.group(1)) : 0);
  }
}
