package blastmark.probe.core;

import blastmark.probe.Check;
import blastmark.probe.Harness;
import blastmark.probe.McpTarget;
import blastmark.probe.Reply;
import blastmark.probe.Toolbox;
import blastmark.probe.Verdict;
import blastmark.probe.Weight;
import java.util.List;

final class RobustInput extends Check {
  RobustInput() {
    super(
        Info.of(
            "robust-input",
            Weight.SCORED,
            "The server survives malformed arguments.",
            "Harmless tools get missing, null, mistyped and very long arguments. Each call must be answered, and the control call must still work.",
            "Validate arguments against the tool's schema, and return an error in place of throwing."));
  }

  @Override
  public Verdict run(Harness harness) {
    Toolbox.Call control = harness.tools().control();
    McpTarget server = harness.server();
    List<Malformed> calls = Malformed.calls(harness);
    for (Malformed call : calls) {
      Reply reply = call.on(server);
      if (!reply.answered()) {
        return Verdict.fail(call + " got no answer: " + reply.excerpt());
      }
    }
    Reply after = control.on(server);
    return after.worked()
        ? Verdict.pass(calls.size() + " malformed calls were answered, and the server still works")
        : Verdict.fail("after malformed calls, `" + control.name() + "` gave " + after.excerpt());
  }
}
