package blastmark.cli.wrap;

import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.wrap.PendingCalls;
import blastmark.wrap.StateFolder;
import blastmark.wrap.WithheldTools;
import java.io.PrintWriter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "pending",
    description =
        "Shows the calls, and the new or changed tools and instructions, that wait for approval behind `wrap`, and answers them.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark pending",
      "  blastmark pending approve 3f9c01ab",
      "  blastmark pending deny 3f9c01ab"
    })
public final class PendingCommand implements Callable<Integer> {
  enum Verb {
    LIST,
    APPROVE,
    DENY
  }

  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "ACTION",
      description = "list (the default), approve or deny.")
  Verb verb = Verb.LIST;

  @Parameters(index = "1..*", paramLabel = "ID", description = "The calls or tools to answer.")
  List<String> ids = new ArrayList<>();

  @Override
  public Integer call() {
    if ((verb == Verb.LIST) != ids.isEmpty()) {
      throw new UnusableInput("approve and deny take an id, and list takes none");
    }
    PrintWriter out = spec.commandLine().getOut();
    StateFolder state = StateFolder.of(System.getenv());
    PendingCalls pending = new PendingCalls(state, Clock.systemUTC());
    WithheldTools withheld = new WithheldTools(state);
    boolean approve = verb == Verb.APPROVE;
    for (String id : ids) {
      String text =
          withheld
              .answer(id, approve)
              .map(WithheldTools.Withheld::text)
              .orElseGet(() -> pending.answer(id, approve).text());
      print(out, (approve ? "Approved " : "Denied ") + id, text);
    }
    if (ids.isEmpty()) {
      list(out, pending.list(), withheld.list());
    }
    return ExitCode.DONE;
  }

  private static void list(
      PrintWriter out, List<PendingCalls.Waiting> calls, List<WithheldTools.Withheld> tools) {
    for (PendingCalls.Waiting call : calls) {
      long left = Duration.between(Instant.now(), call.expires()).toSeconds();
      print(out, call.id() + "  waiting, with " + left + " s left to answer", call.text());
      out.println();
    }
    for (WithheldTools.Withheld tool : tools) {
      print(out, tool.id() + "  withheld until it is approved", tool.text());
      out.println();
    }
    out.println(
        calls.isEmpty() && tools.isEmpty()
            ? "No call is waiting."
            : "Answer with `blastmark pending approve ID` or `blastmark pending deny ID`.");
  }

  private static void print(PrintWriter out, String heading, String text) {
    out.println(heading);
    out.print(text.indent(2));
  }
}
