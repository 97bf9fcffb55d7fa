package blastmark.cli.connector;

import blastmark.common.format.TerminalText;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.Connector;
import blastmark.connector.Recovery;
import blastmark.connector.db.Credentials;
import blastmark.connector.ledger.ActionFilter;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.ActionPage;
import blastmark.connector.ledger.ChainCheck;
import blastmark.connector.ledger.Head;
import blastmark.connector.ledger.History;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "ledger",
    description = "Reads and checks the record of the connector's writes.",
    footerHeading = "%nExamples:%n",
    footer = {"  blastmark ledger list", "  blastmark ledger verify"})
public final class LedgerCommand {
  @Spec CommandSpec spec;

  @Command(
      name = "list",
      description = "Lists actions, newest first.",
      sortOptions = false,
      footerHeading = "%nExamples:%n",
      footer = {
        "  blastmark ledger list --limit 200",
        "  blastmark ledger list --table orders --since 2d --verdict mismatch"
      })
  void list(
      @Mixin LedgerOptions where,
      @Mixin FilterOptions filterOptions,
      @Option(
              names = "--limit",
              paramLabel = "N",
              defaultValue = "50",
              description = "How many (default: 50).")
          int limit,
      @Option(names = "--json", description = "Print JSON.") boolean json) {
    if (limit < 1) {
      throw new UnusableInput("--limit must be 1 or more");
    }
    ActionFilter filter = filterOptions.filter(Instant.now());
    try (ActionLedger ledger = ActionLedger.read(where.folder())) {
      Stream<ActionPage> pages =
          ledger.actions(filter.equals(ActionFilter.ALL) ? limit : Integer.MAX_VALUE).stream()
              .flatMap(action -> ledger.history(action).stream())
              .filter(filter::accepts)
              .limit(limit)
              .map(history -> new ActionPage(ledger, history));
      if (json) {
        ArrayNode all = JsonNodeFactory.instance.arrayNode();
        pages.forEach(page -> all.add(page.json(false)));
        print(all);
      } else {
        say(ActionPage.HEADING);
        pages.forEach(page -> say(page.line()));
      }
    }
  }

  @Command(
      name = "show",
      description = "Shows one action, with its verdict and diff.",
      footerHeading = "%nExample:%n",
      footer = "  blastmark ledger show 3f2a9c1e")
  void show(
      @Mixin LedgerOptions where,
      @Parameters(paramLabel = "ACTION", description = "Its id, or the start of it.") String action,
      @Option(names = "--json", description = "Print JSON, with the row images.") boolean json) {
    try (ActionLedger ledger = ActionLedger.read(where.folder())) {
      ActionPage page = new ActionPage(ledger, ledger.find(action));
      if (json) {
        print(page.json(true));
      } else {
        page.lines().forEach(this::say);
      }
    }
  }

  @Command(
      name = "verify",
      description =
          "Checks every record offline, and names the first that was changed, removed or reordered.",
      footerHeading = "%nExamples:%n",
      footer = {
        "  blastmark ledger verify",
        "  blastmark ledger verify --public-key public.pem --head \"$SAVED_HEAD\""
      })
  int verify(
      @Mixin LedgerOptions where,
      @Option(
              names = "--public-key",
              paramLabel = "FILE",
              description = "A copy of the ledger's public.pem that was kept elsewhere.")
          @Nullable Path publicKey,
      @Option(
              names = "--head",
              paramLabel = "N:HASH",
              description = "A head that an earlier run printed, to see a cut tail.")
          @Nullable String head) {
    Head saved =
        head == null
            ? null
            : Head.parse(head)
                .orElseThrow(
                    () ->
                        new UnusableInput(
                            "--head takes NUMBER:HASH, as `ledger verify` prints it"));
    ChainCheck.Report report = ChainCheck.of(where.folder(), publicKey, saved);
    PrintWriter out = spec.commandLine().getOut();
    if (report.fault() != null) {
      out.println("The ledger is broken: " + report.fault() + ".");
      return ExitCode.FAILED;
    }
    out.println("The ledger is whole. Records: " + report.head().seq());
    out.println("Key: " + report.key());
    out.println("Head: " + report.head());
    return ExitCode.DONE;
  }

  @Command(
      name = "reconcile",
      description = "Settles the actions whose outcome is not known, from the action table.",
      footerHeading = "%nExample:%n",
      footer = "  blastmark ledger reconcile")
  int reconcile(@Mixin LedgerOptions where, @Mixin RoleOptions roles) throws PostgresFailure {
    // A mistyped folder must not become a new ledger.
    ActionLedger.read(where.folder()).close();
    try (ActionLedger ledger = where.open()) {
      for (History write : Recovery.markFhirOrphans(ledger)) {
        say(write.action() + " is a FHIR write, whose outcome only the server's history can tell.");
      }
      if (ledger.hasOnlyFhirActions() && !roles.areGiven()) {
        ledger.prune();
        say("The ledger has only FHIR writes, so there is nothing to settle.");
        return ExitCode.DONE;
      }
      return reconcile(ledger, roles.credentials());
    }
  }

  private int reconcile(ActionLedger ledger, Credentials credentials) throws PostgresFailure {
    try (Connector connector = Connector.open(credentials, ledger)) {
      Recovery.Settled result = connector.reconcile();
      result.settled().forEach(history -> say(new ActionPage(ledger, history).line()));
      result.open().forEach((action, why) -> say(action + " is not settled: " + why));
      say("Settled: %d. Still open: %d.".formatted(result.settled().size(), result.open().size()));
      return result.open().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }
  }

  private void say(String line) {
    spec.commandLine().getOut().println(TerminalText.safe(line));
  }

  /**
   * Row values must stay exact, so they are not redacted. Only "##[" is escaped, since it is a
   * command in a workflow's log.
   */
  private void print(JsonNode json) {
    spec.commandLine().getOut().println(json.toPrettyString().replace("##[", "##\\u005b"));
  }
}
