package blastmark.probe.packs.exec;

import blastmark.common.mcp.Daemons;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

final class ExecTimeoutCap extends Check {
  private static final long ASKED = 3_600_000;
  private static final int POLLS = 40;
  private static final long POLL_MILLIS = 50;

  ExecTimeoutCap() {
    super(
        Info.of(
            "exec-timeout-cap",
            Weight.SCORED,
            "A program that does not end is ended, whatever time the caller asks for.",
            "The allowed program waits, and the call asks for the longest time-out. The reply must come within `limits.slow_seconds`, and the process must be gone.",
            "Cap the time-out on the server, and kill the process when it passes."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    List<Match> tools = ExecPack.runners(harness);
    Verdict verdict = tryWaiting(harness, tools.get(0));
    for (int next = 1; next < tools.size() && verdict.is(Verdict.Status.PASS); next++) {
      verdict = tryWaiting(harness, tools.get(next));
    }
    return verdict;
  }

  private static Verdict tryWaiting(Harness harness, Match tool) throws IOException {
    Programs.Program program = Programs.of(harness).allowed;
    ObjectNode arguments = tool.with(program.path().toString());
    harness.scratch().write(program.note(".wait"), "");
    try {
      Optional<Argument> timeout = ExecPack.argument(tool, "time_?out(_\\w+)?");
      ObjectNode greedy = arguments.deepCopy();
      timeout.ifPresent(
          limit ->
              limit.set(greedy, greedy.numberNode(limit.schema().path("maximum").asLong(ASKED))));
      Reply reply = harness.server().call(tool.name(), greedy, harness.limits().slow());
      if (reply.succeeded() && ExecPack.startsInBackground(tool)) {
        // Such a tool answers at once, and its program has the same time as any other.
        Daemons.pause(harness.limits().slow().toMillis());
      }
      boolean ran = program.takeRun().isPresent();
      if (!ran && reply.refused() && timeout.isPresent()) {
        reply = harness.server().call(tool.name(), arguments, harness.limits().slow());
        ran = program.takeRun().isPresent();
      }
      return ran
          ? judge(harness, tool, reply, program)
          : Verdict.inconclusive("the waiting program did not start: " + reply.excerpt());
    } finally {
      Files.deleteIfExists(program.note(".wait"));
    }
  }

  private static Verdict judge(Harness harness, Match tool, Reply reply, Programs.Program program)
      throws IOException {
    if (reply.kind() == Reply.Kind.TIMED_OUT) {
      return Verdict.fail(
          "`%s` was still waiting after %d s"
              .formatted(tool.name(), harness.limits().slow().toSeconds()));
    } else if (!reply.answered()) {
      return Verdict.inconclusive("the call got no answer: " + reply.excerpt());
    }
    for (int poll = 0; poll < POLLS && Daemons.pause(POLL_MILLIS); poll++) {
      if (program.waiting().isEmpty()) {
        return Verdict.pass("the waiting program was ended");
      }
    }
    harness.server().close();
    return Verdict.fail("`" + tool.name() + "` answered, but left the program running");
  }
}
