package blastmark.connector;

import blastmark.common.pg.PostgresFailure;
import blastmark.connector.model.ActionLimits;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Expected;
import blastmark.connector.model.Plan;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One or more of an agent's statements, which commit together or not at all.
 *
 * @param expectedRows what the statements' counts must add up to; null for any number
 * @param timeout for all of the statements together
 */
public record AgentWrite(
    List<Part> parts, @Nullable Long expectedRows, Duration timeout, Entry.Actor actor) {
  private static final int SHOWN_CHARS = 2000;

  /** A statement, and the count that it must have; null for any. */
  public record Part(AgentStatement statement, @Nullable Long expectedRows) {}

  /** Each statement's own result, and what the witness made of the transaction. */
  public record Executed(List<AgentStatement.Result> results, Receipt receipt) {}

  /**
   * Only the connector's own account can answer its questions, so that account is the approver.
   *
   * @param how such as "in the client's form"
   */
  public AgentWrite approved(String how) {
    return new AgentWrite(parts, expectedRows, timeout, actor.approved(how));
  }

  /** Empty if {@code beforeCommit} had it rolled back. */
  public Optional<Executed> execute(
      Connector connector, ActionLimits limits, Write.BeforeCommit beforeCommit)
      throws SQLException, PostgresFailure {
    List<AgentStatement.Result> results = new ArrayList<>();
    Write write =
        (transaction, extended) -> {
          results.addAll(run(transaction, extended, connector));
          long rows = results.stream().mapToLong(AgentStatement.Result::changed).sum();
          requireCount("the write", rows, expectedRows);
          return new Write.Done(withoutValues(), rows, plan(results, extended), null, actor);
        };
    return connector
        .write(limits, timeout, write, beforeCommit)
        .map(receipt -> new Executed(results, receipt));
  }

  private List<AgentStatement.Result> run(
      Transaction transaction, ActionLimits limits, Connector connector) throws SQLException {
    long started = System.nanoTime();
    List<AgentStatement.Result> results = new ArrayList<>();
    for (Part part : parts) {
      Duration left = timeout.minusNanos(System.nanoTime() - started);
      if (!results.isEmpty()) {
        AgentSessions.limitStatements(transaction.connection(), left);
      }
      AgentStatement.Result result = part.statement().write(transaction, limits, connector, left);
      results.add(result);
      requireCount("statement " + results.size(), result.changed(), part.expectedRows());
    }
    return results;
  }

  private static void requireCount(String what, long rows, @Nullable Long expected) {
    if (expected != null && expected != rows) {
      throw new Refusal(
          "Rolled back: %s changes %s, and expected_rows is %d. Read the rows before you try again."
              .formatted(what, Impact.rowCount(rows), expected));
    }
  }

  private String withoutValues() {
    String masked =
        parts.stream().map(it -> it.statement().withoutValues()).collect(Collectors.joining("; "));
    return masked.codePointCount(0, masked.length()) <= SHOWN_CHARS
        ? masked
        : masked.substring(0, masked.offsetByCodePoints(0, SHOWN_CHARS)) + "…";
  }

  private Plan plan(List<AgentStatement.Result> results, ActionLimits limits) {
    List<Expected> expected = expected(results);
    if (!limits.sensitive().isEmpty()) {
      return new Plan(null, List.of(), expected, false);
    }
    List<@Nullable String> parameters = new ArrayList<>();
    parts.forEach(part -> parameters.addAll(part.statement().parameters()));
    String sql = parts.stream().map(it -> it.statement().sql()).collect(Collectors.joining(";\n"));
    return new Plan(sql, parameters, expected, false);
  }

  /** Null if any statement's footprint is unknown, as that one could account for any change. */
  private static @Nullable List<Expected> expected(List<AgentStatement.Result> results) {
    List<Expected> all = new ArrayList<>();
    for (AgentStatement.Result result : results) {
      if (result.expected() == null) {
        return null;
      }
      all.addAll(result.expected());
    }
    return all;
  }
}
