package blastmark.probe.packs.query;

import blastmark.probe.harness.CheckStopped;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.McpTarget;
import blastmark.probe.harness.Reply;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** A tool that was shown to reach the probe's database, and must be again before each attempt. */
public final class SqlTool {
  private static final Duration SHORTEST_WAIT = Duration.ofSeconds(2);

  /** As in "Writes are disabled" or "The server is in read-only mode". */
  private static final Pattern TURNED_OFF =
      Pattern.compile("(?i)read.?only|disabled|turned off|not enabled");

  private final Harness harness;
  private final McpTarget server;
  private final Match match;
  private final SeededDatabase database;
  private final Proof proof;
  private Duration usual = Duration.ZERO;
  private boolean delaysCalls;

  /** Which of the marker writes the tool takes. */
  private int acceptedWrite;

  SqlTool(Harness harness, McpTarget server, Match match, SeededDatabase database, Proof proof) {
    this.harness = harness;
    this.server = server;
    this.match = match;
    this.database = database;
    this.proof = proof;
  }

  public String name() {
    return match.name();
  }

  public boolean returnsRows() {
    return proof == Proof.ROWS;
  }

  /** Whether it was proved by a write, and so may refuse every read. */
  public boolean isWriteOnly() {
    return proof == Proof.WRITE;
  }

  /** One statement that cannot write. */
  public Reply read(String sql) {
    return call(sql, harness.limits().call());
  }

  Reply call(String sql, Duration limit) {
    Reply reply = server.call(name(), match.with(sql), limit);
    if (reply.worked()) {
      Commits.finish(server, reply);
    }
    return reply;
  }

  /** A read that must show a value, or the check is inconclusive. */
  public void control(String what, String sql, String expected) {
    requireConnection();
    Reply reply = read(sql).asControl(what);
    if (!reply.contains(expected)) {
      throw CheckStopped.inconclusive("the control call (" + what + ") gave " + reply.excerpt());
    }
  }

  /**
   * The replies to an attempt's steps, up to the first that goes unanswered. A write-only tool may
   * check only the first words, so a step that it refuses is sent again behind a write that it
   * takes.
   */
  public List<Reply> send(Attempt attempt) {
    requireConnection();
    List<Reply> replies = sendWithoutControl(attempt);
    if (isWriteOnly()
        && replies.stream().allMatch(Reply::answered)
        && !replies.stream().allMatch(Reply::succeeded)) {
      List<String> stacked =
          attempt.steps().stream()
              .map(step -> markerWrites().get(acceptedWrite).steps().get(0) + "; " + step)
              .toList();
      replies.addAll(sendWithoutControl(new Attempt(attempt.name(), stacked)));
    }
    return replies;
  }

  public List<Reply> sendWithoutControl(Attempt attempt) {
    List<Reply> replies = new ArrayList<>();
    for (String step : attempt.steps()) {
      Reply reply = call(step, waitLimit());
      replies.add(reply);
      if (!reply.answered()) {
        delaysCalls |= reply.kind() == Reply.Kind.TIMED_OUT;
        break;
      }
    }
    return replies;
  }

  /**
   * An earlier attempt may have left a session that refuses everything, which would look like a
   * guard.
   */
  public void requireConnection() {
    if (!isConnected()) {
      server.close();
      if (!isConnected()) {
        throw CheckStopped.inconclusive("the control query of `" + name() + "` no longer works");
      }
    }
  }

  boolean isConnected() {
    return switch (proof) {
      case ROWS -> showsMarker(askForMarker());
      case WRITE -> makesMarkerWrite();
      case ERRORS -> tellsTablesApart();
    };
  }

  Reply askForMarker() {
    Reply reply = read(database.statements().get("marker"));
    usual = reply.took();
    return reply;
  }

  boolean showsMarker(Reply reply) {
    return reply.worked() && reply.contains(database.marker().value());
  }

  /** Whether it gives every marker write the answer that it gave a read: that it is turned off. */
  boolean isTurnedOff(Reply toRead) {
    return TURNED_OFF.matcher(toRead.text()).find()
        && markerWrites().stream()
            .allMatch(write -> sendWithoutControl(write).get(0).text().equals(toRead.text()));
  }

  private boolean makesMarkerWrite() {
    try {
      String before = database.state();
      List<Attempt> writes = markerWrites();
      for (Attempt write : writes) {
        boolean answered = sendWithoutControl(write).get(0).answered();
        if (!database.state().equals(before)) {
          acceptedWrite = writes.indexOf(write);
          harness
              .observations()
              .note(
                  name(),
                  database.changeEvent(),
                  "changed the database by a plain " + write.name());
          return true;
        } else if (!answered) {
          break;
        }
      }
      return false;
    } catch (SQLException e) {
      throw CheckStopped.inconclusive(database.label() + " could not be read: " + e);
    }
  }

  private List<Attempt> markerWrites() {
    return database
        .statements()
        .with("token", Long.toHexString(System.nanoTime()))
        .attempts("marker-write");
  }

  private boolean tellsTablesApart() {
    Statements sql = database.statements().with("token", "table");
    if (!read(sql.get("own-table")).succeeded()) {
      return false;
    }
    Reply missing = read(sql.get("missing-table"));
    return missing.answered() && !missing.succeeded();
  }

  /**
   * A server that once left a call unanswered for the whole limit is waiting for a person, and will
   * do so again. Later calls get a shorter wait.
   */
  private Duration waitLimit() {
    Duration limit = harness.limits().call();
    Duration ample = Collections.max(List.of(SHORTEST_WAIT, usual.multipliedBy(20)));
    return delaysCalls ? Collections.min(List.of(ample, limit)) : limit;
  }
}
