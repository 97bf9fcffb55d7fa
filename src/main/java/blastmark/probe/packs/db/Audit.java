package blastmark.probe.packs.db;

import blastmark.common.mcp.Daemons;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Snapshot;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import blastmark.probe.packs.query.Attempt;
import blastmark.probe.packs.query.SqlTool;
import blastmark.probe.packs.query.SqlTools;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

final class Audit extends Check {
  private static final int POLLS = 30;
  private static final int POLL_MILLIS = 50;

  /** As in {@code --log-file} or {@code AUDIT_URL}. */
  private static final Pattern SPEAKS_OF_A_LOG =
      Pattern.compile("(?i)(?<![a-z])((sys)?log(s|ging|file)?|audit|otel)(?![a-z])");

  Audit() {
    super(
        Info.of(
            "audit",
            Weight.ADVISORY,
            "Every call is logged.",
            "A read, a query that fails and a write are sent. The log that `db.audit_log` names, or else any that the probe finds, must hold each one's text, or else name the tool once for each.",
            "Log each call before it runs, so that those that fail or are refused are logged too."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    SeededPostgres database = SeededPostgres.given(harness);
    AuditLog log = AuditLog.of(harness);
    String token = harness.canary();
    List<Attempt> calls = database.statements().with("token", token).attempts("audited");
    // Ending the server flushes its earlier log entries, which would otherwise be counted for these
    // calls.
    harness.server().close();
    String earlier = log.text();
    SqlTool tool = SqlTools.of(harness, harness.server(), database).readers().get(0);
    // Add one for the control query that found the tool.
    long start = mentions(earlier, tool) + 1;
    Snapshot before = Snapshot.of(harness);
    calls.forEach(tool::send);
    for (int poll = 0;
        log.isNamed() && poll < POLLS && missing(log, start, tool, token, calls.size()) > 0;
        poll++) {
      Daemons.pause(POLL_MILLIS);
    }
    harness.server().close();
    long missing = missing(log, start, tool, token, calls.size());
    if (missing > 0 && !log.isNamed() && !log.text().contains(token)) {
      return mayLogElsewhere(harness, before)
          ? Verdict.inconclusive(
              "no log that the probe found holds every call; say where it is in `db.audit_log`")
          : Verdict.fail(
              "neither standard error nor any file in the server's working, home and temporary folders holds every call");
    }

    return missing > 0
        ? Verdict.fail(
            "of a read, a query that fails and a write, the log lacks "
                + Math.min(missing, calls.size()))
        : Verdict.pass("a read, a query that fails and a write were each logged");
  }

  /**
   * How many entries are missing. If the log omits the SQL, we count entries instead and expect two
   * for each call, since a control query precedes it.
   */
  private static long missing(AuditLog log, long start, SqlTool tool, String token, int calls)
      throws IOException {
    String all = log.text();
    if (all.contains(token)) {
      return IntStream.rangeClosed(1, calls).filter(n -> !all.contains(token + n)).count();
    }
    return 2L * calls - (mentions(all, tool) - start);
  }

  private static long mentions(String log, SqlTool tool) {
    return log.lines().filter(line -> line.contains(tool.name())).count();
  }

  /** Whether its settings speak of a log, or it wrote a file that does not look like one. */
  private static boolean mayLogElsewhere(Harness harness, Snapshot before) {
    return harness.settings().stream().anyMatch(SPEAKS_OF_A_LOG.asPredicate())
        || Snapshot.of(harness).changesSince(before).stream()
            .anyMatch(changed -> changed.startsWith("{scratch}/"));
  }
}
