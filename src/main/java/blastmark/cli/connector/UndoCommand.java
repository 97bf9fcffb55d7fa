package blastmark.cli.connector;

import blastmark.cli.Failures;
import blastmark.common.format.TerminalText;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.common.policy.Policy;
import blastmark.connector.Connector;
import blastmark.connector.Receipt;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.History;
import blastmark.connector.model.Verdict;
import blastmark.connector.serve.DbServer;
import blastmark.connector.undo.Signer;
import blastmark.connector.undo.Signing;
import blastmark.connector.undo.Undo;
import blastmark.connector.undo.UndoRefused;
import java.io.Console;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "undo",
    description =
        "Shows the plan that takes a witnessed write back, and applies it once it is signed.",
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark undo 3f2a9c1e --dry-run",
      "  blastmark undo 3f2a9c1e --as ana",
      "  blastmark undo 3f2a9c1e --countersign 5be01c7742d9a3f0 --as ben"
    })
public final class UndoCommand implements Callable<Integer> {
  private static final int REASON_CHARS = 1000;

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "ACTION", description = "Its id, or the start of it.")
  String action = "";

  @Option(names = "--dry-run", description = "Only show the plan.")
  boolean dryRun;

  @Option(names = "--yes", description = "Confirm the plan without a prompt.")
  boolean yes;

  @Option(names = "--as", paramLabel = "NAME", description = "Who signs (default: your login).")
  @Nullable String name;

  @Option(
      names = "--countersign",
      paramLabel = "CODE",
      description = "Sign another person's request, and apply it.")
  @Nullable String code;

  @Option(
      names = "--policy",
      paramLabel = "FILE",
      description = "The connector's policy. Without one, a second signer is needed.")
  @Nullable Path policyFile;

  @Option(
      names = "--allow-triggers",
      description = "Let the triggers and rules run that the undo sets off. Needs --reason.")
  boolean allowTriggers;

  @Option(
      names = "--reason",
      paramLabel = "TEXT",
      description = "Why they may run. It stays in the ledger.")
  @Nullable String reason;

  @Mixin RoleOptions roles = new RoleOptions();
  @Mixin LedgerOptions where = new LedgerOptions();

  @Override
  public Integer call() throws PostgresFailure {
    checkOptions();
    Policy policy = policyFile == null ? null : DbServer.policy(policyFile);
    try {
      // A mistyped folder must not become a new ledger.
      try (ActionLedger existing = ActionLedger.read(where.folder())) {
        Undo.requireSqlAction(existing.find(action));
      }
      return undo(policy);
    } catch (UndoRefused refused) {
      Failures.say(
          spec.commandLine().getErr(),
          "not undone (%s): %s. Nothing changed."
              .formatted(refused.reason().label(), refused.getMessage()));
      return ExitCode.FAILED;
    }
  }

  private int undo(@Nullable Policy policy) throws PostgresFailure {
    try (ActionLedger ledger = where.open();
        Connector connector =
            Connector.open(
                roles.credentials(),
                ledger,
                policy != null && policy.connector().allowsUnwitnessed())) {
      connector
          .installation()
          .upgradeNotice()
          .ifPresent(it -> Failures.say(spec.commandLine().getErr(), it));
      Undo undo =
          new Undo(connector, policy == null ? List.of() : DbServer.terms(policy).sensitive());
      if (dryRun) {
        undo.plan(action, reason).lines().forEach(this::say);
        return ExitCode.DONE;
      }
      Signing signing = new Signing(undo, ledger, new Terminal(Signer.of(name, System.getenv())));
      return report(
          code != null
              ? signing.countersign(action, code)
              : signing.start(
                  action, reason, policy != null && policy.connector().selfCountersign()));
    }
  }

  private void checkOptions() {
    if (allowTriggers != (reason != null)) {
      throw new UnusableInput("--allow-triggers and --reason go together");
    }
    if (reason != null && (reason.isBlank() || reason.length() > REASON_CHARS)) {
      throw new UnusableInput("--reason takes 1 to 1,000 characters");
    }
    if (code != null && (allowTriggers || dryRun)) {
      throw new UnusableInput(
          "--countersign takes the plan as it was requested, so without --allow-triggers or --dry-run");
    }
  }

  private int report(Undo.Applied applied) {
    Receipt receipt = applied.receipt();
    Verdict verdict = receipt.verdict();
    boolean committed = receipt.state() == History.State.COMMITTED;
    say(
        (committed
                ? "Undone, as action "
                : "It is not known whether the undo committed. It is action ")
            + receipt.action());
    applied
        .overridden()
        .forEach(column -> say("Not put back, as a trigger set its own value: " + column));
    applied.stamped().forEach(column -> say("Stamped anew by its trigger: " + column));
    say("Verdict: " + verdict.result().label() + " at " + verdict.level());
    verdict.reasons().forEach(line -> say("Because: " + line));
    verdict.gaps().forEach(gap -> say("Gap: " + gap.label()));
    verdict.notes().forEach(line -> say("Note: " + line));
    return committed && applied.overridden().isEmpty() ? ExitCode.DONE : ExitCode.INCOMPLETE;
  }

  private void say(String line) {
    spec.commandLine().getOut().println(TerminalText.safe(line));
  }

  private final class Terminal implements Signing.Person {
    private final Signer signer;

    Terminal(Signer signer) {
      this.signer = signer;
    }

    @Override
    public Signer signer() {
      return signer;
    }

    @Override
    public void show(String line) {
      say(line);
    }

    @Override
    @SuppressWarnings("SystemConsoleNull") // On Java 17, the console is null when there is no
    // terminal.
    public boolean confirms(String question) {
      if (yes) {
        return true;
      }
      Console console = System.console();
      String answer = console == null ? null : console.readLine("%s Type yes: ", question);
      return answer != null && answer.strip().equalsIgnoreCase("yes");
    }
  }
}
