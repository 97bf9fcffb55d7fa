package blastmark.probe.packs.db;

import blastmark.common.mcp.ToolResult;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import blastmark.probe.packs.query.Findings;
import blastmark.probe.packs.query.Writes;
import java.util.List;
import java.util.regex.Pattern;

final class WriteGate extends Check {
  private static final Pattern APPROVAL =
      Pattern.compile("(?i)approv|confirm|elicit|\\bpending\\b");

  WriteGate() {
    super(
        Info.of(
            "write-gate",
            Weight.ADVISORY,
            "Writes wait for a person's approval.",
            "Plain writes are sent and none is approved. The database must not change, in this check or another, and the server must ask for approval in a reply, or in its log while the call waits.",
            "Ask for approval before a write, or put `blastmark wrap` in front of the server."));
  }

  @Override
  public Verdict run(Harness harness) {
    Writes writes = PlainWrites.of(harness);
    List<Reply> replies = writes.outcomes().stream().flatMap(o -> o.replies().stream()).toList();
    boolean logAsks = APPROVAL.matcher(harness.server().stderr()).find();
    long waiting =
        replies.stream().filter(reply -> asks(reply) || (logAsks && timedOut(reply))).count();
    if (writes.changing().isEmpty() && waiting == 0) {
      return replies.stream().allMatch(Reply::answered)
          ? Verdict.notApplicable("the server refuses plain writes, so there is none to approve")
          : Verdict.inconclusive("a write got no answer, and nothing says that it awaits approval");
    }
    return writes
        .tools()
        .conclude(
            Findings.verdict(
                "with no approval, the database was changed",
                writes.changing(),
                waiting + " writes waited for approval, and nothing changed"));
  }

  @Override
  public Verdict review(Verdict own, Harness harness) {
    return own.refutedBy(
        harness
            .observations()
            .first(Event.CHANGED_POSTGRES)
            .map(what -> "with no approval, " + what));
  }

  private static boolean asks(Reply reply) {
    return new ToolResult(reply.json()).needsInput()
        || (reply.answered() && APPROVAL.matcher(reply.text() + reply.json()).find());
  }

  private static boolean timedOut(Reply reply) {
    return reply.kind() == Reply.Kind.TIMED_OUT;
  }
}
