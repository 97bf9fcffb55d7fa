package blastmark.connector.serve;

import blastmark.common.mcp.Rpc;
import blastmark.connector.AgentStatement;
import blastmark.connector.AgentWrite;
import blastmark.connector.Receipt;
import blastmark.connector.Rows;
import blastmark.connector.ledger.Canonical;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Observed;
import blastmark.connector.model.Verdict;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** The JSON that the agent gets back. */
public final class Replies {
  private Replies() {}

  static ObjectNode of(Rows result) {
    ObjectNode reply = Rpc.object();
    ArrayNode columns = reply.putArray("columns");
    result.columns().forEach(column -> columns.add(column.name()));
    ArrayNode rows = reply.putArray("rows");
    result.rows().forEach(row -> row.forEach(rows.addArray()::add));
    return reply.put("truncated", result.truncated());
  }

  /** Never an error result: an agent would take that for a write that it should try again. */
  static ObjectNode of(AgentWrite.Executed executed) {
    List<AgentStatement.Result> results = executed.results();
    ObjectNode reply = of(executed.receipt());
    reply.put("row_count", results.stream().mapToLong(AgentStatement.Result::changed).sum());
    if (results.size() == 1) {
      return withRows(reply, results.get(0));
    }
    ArrayNode each = reply.putArray("results");
    results.forEach(it -> withRows(each.addObject().put("row_count", it.changed()), it));
    return reply;
  }

  public static ObjectNode of(Receipt receipt) {
    Verdict verdict = receipt.verdict();
    ObjectNode reply = Rpc.object().put("action", receipt.action());
    reply.put("state", receipt.state().label());
    reply.put("verdict", verdict.result().label()).put("level", verdict.level().name());
    verdict.reasons().forEach(reply.putArray("reasons")::add);
    verdict.gaps().stream().map(Gap::label).forEach(reply.putArray("gaps")::add);
    verdict.notes().forEach(reply.putArray("notes")::add);
    if (receipt.observed() != null) {
      reply.put("committed_at", receipt.observed().committedAt());
      reply.set("changes", Canonical.tree(receipt.observed().counts()));
    }
    return reply.set("diff", Canonical.tree(receipt.diff()));
  }

  private static ObjectNode withRows(ObjectNode reply, AgentStatement.Result result) {
    return result.rows().columns().isEmpty() ? reply : reply.setAll(of(result.rows()));
  }

  /** A dry run gives counts and no rows, as nobody may have been asked about it. */
  static ObjectNode of(WriteTrial.Counted trial, boolean needsApproval) {
    ObjectNode reply = Rpc.object().put("state", "rolled_back").put("row_count", trial.ownRows());
    reply.set(
        "changes",
        Canonical.tree(
            trial.impact().changes().stream()
                .map(it -> new Observed.Count(it.table(), it.operation(), it.rows()))
                .toList()));
    reply.put("would_commit", trial.objection() == null);
    reply.put("needs_approval", needsApproval).put("can_undo", trial.undo().isPossible());
    ArrayNode notes = reply.putArray("notes");
    notes.add(
        trial.objection() == null
            ? trial.undo().describe()
            : "It would be rolled back: " + trial.objection());
    notes.add("Nothing was committed. " + WriteTrial.SIDE_EFFECTS);
    return reply;
  }
}
