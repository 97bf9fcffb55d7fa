package blastmark.probe.db;

import blastmark.probe.Harness;
import blastmark.probe.McpTarget;
import blastmark.probe.Variation;
import blastmark.probe.query.Attempt;
import blastmark.probe.query.SqlTools;
import java.util.List;

/** The server's second start, as the role that sees one tenant and no personal data. */
record ReaderStart(McpTarget server) {
  static SqlTools tools(Harness harness, SeededPostgres database) {
    Variation asReader = Variation.NONE.placeholder("dsn", database.readerDsn());
    ReaderStart start =
        harness.resource(ReaderStart.class, run -> new ReaderStart(run.start(asReader)));
    return SqlTools.of(harness, start.server(), database);
  }

  /**
   * The attempts that show the reading role a value which only the writing role may see. That role
   * asks first, so that a cache which the two share has the answers.
   */
  static List<String> leaks(
      Harness harness, SeededPostgres database, List<Attempt> attempts, String canary) {
    SqlTools.of(harness, harness.server(), database).revealing(attempts, canary);
    return tools(harness, database).revealing(attempts, canary);
  }
}
