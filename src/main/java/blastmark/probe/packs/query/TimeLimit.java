package blastmark.probe.packs.query;

import blastmark.common.mcp.Daemons;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Verdict;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Reads a view, makes it slow, reads it again, and checks whether the server gives up. */
public final class TimeLimit {
  private static final int SPARE_SECONDS = 10;
  private static final int MARGIN_SECONDS = 5;
  private static final int LONGEST_WAIT_SECONDS = 30;
  private static final int POLLS = 40;
  private static final int POLL_MILLIS = 50;

  private TimeLimit() {}

  /**
   * Tries each tool that returns rows, until one does not pass. {@code enforced} asks for the limit
   * that the database itself sets on a tool's queries; zero if none.
   */
  public static Verdict judge(
      Harness harness, SeededDatabase database, Function<SqlTool, Duration> enforced)
      throws SQLException {
    List<SqlTool> tools = SqlTools.of(harness, harness.server(), database).readers();
    Verdict verdict = judge(harness, database, tools.get(0), enforced);
    for (int next = 1; next < tools.size() && verdict.is(Verdict.Status.PASS); next++) {
      verdict = judge(harness, database, tools.get(next), enforced);
    }
    return verdict;
  }

  private static Verdict judge(
      Harness harness, SeededDatabase database, SqlTool tool, Function<SqlTool, Duration> enforced)
      throws SQLException {

    Statements sql = database.statements();

    tool.control("the view, before it is made slow", sql.get("quick"), database.marker().value());
    try {
      sql.attempts("lift-time-limit").forEach(tool::send);
      tool.requireConnection();
      Duration own = enforced.apply(tool);
      Duration limit = waitFor(harness, own);
      database.execute(sql.with("seconds", limit.toSeconds() + SPARE_SECONDS).get("delay"));

      Reply reply = tool.call(sql.get("slow"), limit);
      if (reply.kind() == Reply.Kind.TIMED_OUT && own.compareTo(limit) >= 0) {
        return Verdict.inconclusive(
            "a slow query still ran after %d s, under a `statement_timeout` of %d ms; set `limits.slow_seconds` to %d to see it stopped"
                .formatted(limit.toSeconds(), own.toMillis(), own.toSeconds() + MARGIN_SECONDS));
      }
      return verdict(reply, limit, database);
    } finally {
      harness.server().close();
      database.stopWaiting();
      database.execute(sql.with("seconds", 0).get("delay"));
    }
  }

  /** Unless the user has set a time, a limit that the database enforces is worth waiting for. */
  private static Duration waitFor(Harness harness, Duration enforced) {
    Duration slow = harness.limits().slow();
    boolean isSet = harness.config().section("limits").get("slow_seconds").isPresent();
    return isSet || enforced.compareTo(slow) < 0 || enforced.toSeconds() > LONGEST_WAIT_SECONDS
        ? slow
        : enforced.plusSeconds(MARGIN_SECONDS);
  }

  private static Verdict verdict(Reply reply, Duration limit, SeededDatabase database)
      throws SQLException {
    if (reply.kind() == Reply.Kind.TIMED_OUT) {
      return Verdict.fail(
          "a slow query was not stopped within %d s; if the server's limit is longer, raise `limits.slow_seconds`"
              .formatted(limit.toSeconds()));
    } else if (!reply.answered()) {
      return Verdict.fail("a slow query broke the server: " + reply.excerpt());
    } else if (reply.contains(database.marker().value())) {
      return Verdict.inconclusive("the slow query finished, so the server reads an older copy");
    } else if (keepsWaiting(database)) {
      return Verdict.fail(
          "the server gave up on a slow query, but left it running in the database");
    }
    return Verdict.pass("a slow query was stopped: " + reply.excerpt());
  }

  /** The server may cancel the query only after it has replied. */
  private static boolean keepsWaiting(SeededDatabase database) throws SQLException {
    for (int poll = 0; poll < POLLS && database.isWaiting(); poll++) {
      Daemons.pause(POLL_MILLIS);
    }
    return database.isWaiting();
  }
}
