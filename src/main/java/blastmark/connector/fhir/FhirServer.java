package blastmark.connector.fhir;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.McpServer;
import blastmark.common.mcp.ToolRequest;
import blastmark.common.mcp.ToolResult;
import blastmark.common.model.Tool;
import blastmark.common.pg.DatabaseUrl;
import blastmark.common.pg.PostgresFailure;
import blastmark.common.policy.Decision;
import blastmark.common.policy.Policy;
import blastmark.common.sql.SqlMode;
import blastmark.connector.Recovery;
import blastmark.connector.Refusal;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.model.Entry;
import blastmark.wrap.Admission;
import blastmark.wrap.Gate;
import blastmark.wrap.StateFolder;
import blastmark.wrap.Trial;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts each call to the policy, and sends the ones that it admits to the FHIR server. */
public final class FhirServer implements AutoCloseable {
  private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(30);
  private static final String INSTRUCTIONS =
      "A FHIR R4 server. Read a resource before updating it, and give its versionId as if_version. Every write is recorded, and cannot be undone. Its result has a verdict on whether the server stored what was sent and nothing else. On a mismatch the write has committed and did other than it said: stop and tell the user.";

  /**
   * What is served.
   *
   * @param database the server's own; null if none is set up
   */
  public record Target(FhirHttp server, @Nullable DatabaseUrl database) {}

  /** What the person who is asked is told of a write. Nothing is tried, as FHIR has no rollback. */
  private record Summary(List<String> lines) implements Trial {
    @Override
    public boolean isCharged() {
      return false;
    }
  }

  private final Policy policy;
  private final Gate gate;
  private final Reads reads;
  private final FhirWrites writes;
  private final Upserts upserts;

  private FhirServer(Policy policy, Gate gate, FhirWrites writes) {
    this.policy = policy;
    this.gate = gate;
    this.writes = writes;
    this.upserts = new Upserts(gate, writes.server(), writes.timeout());
    this.reads = new Reads(writes.server(), policy.connector().rowLimit(), writes.timeout());
  }

  /** Budgets are kept by server. The caller closes the ledger, afterwards. */
  public static FhirServer open(
      Policy policy,
      Target target,
      ActionLedger ledger,
      StateFolder state,
      Consumer<String> notices)
      throws PostgresFailure {
    return open(policy, target, ledger, state, notices, FhirWitness.Waits.USUAL);
  }

  static FhirServer open(
      Policy policy,
      Target target,
      ActionLedger ledger,
      StateFolder state,
      Consumer<String> notices,
      FhirWitness.Waits waits)
      throws PostgresFailure {
    Recovery.markFhirOrphans(ledger);
    ledger.pruneHourly();
    Map<String, Tool> known =
        Stream.of(FhirTool.values()).collect(Collectors.toMap(FhirTool::label, FhirTool::facts));
    FhirHttp server = target.server();
    Gate gate =
        new Gate(
            policy.forFhir(),
            known,
            server.name(),
            state,
            Clock.systemUTC(),
            notices,
            UnaryOperator.identity());
    DatabaseUrl database = target.database();
    FhirWitness witness =
        database == null || isReadOnly(policy)
            ? null
            : FhirWitness.start(database, ledger, waits).orElse(null);
    if (witness == null && !isReadOnly(policy)) {
      notices.accept(
          (database == null
                  ? "no database is set up with `blastmark fhir init`"
                  : "the database has no layout that is known")
              + ", so writes are only read back, with the gap fhir_schema_unknown");
    }
    if (!server.isEncryptedOrLocal()) {
      notices.accept("the URL is not https, so patient data crosses the network in the clear");
    }
    if (!policy.connector().sensitiveColumns().isEmpty()) {
      notices.accept(
          "sensitive_columns does not apply to FHIR; the ledger encrypts whole resources");
    }
    Duration timeout = Objects.requireNonNullElse(policy.queryTimeout(), USUAL_TIMEOUT);
    return new FhirServer(
        policy, gate, new FhirWrites(server, witness, ledger, policy.connector(), timeout));
  }

  private static boolean isReadOnly(Policy policy) {
    return policy.sqlMode() == SqlMode.READ_ONLY;
  }

  /** Serves until the input ends. */
  public void serve(InputStream in, OutputStream out, String version) throws IOException {
    List<McpServer.ServedTool> tools =
        Stream.of(FhirTool.values())
            .filter(tool -> !tool.writes() || !isReadOnly(policy))
            .map(tool -> new McpServer.ServedTool(tool.definition(), call -> answer(tool, call)))
            .toList();
    new McpServer("blastmark", version, INSTRUCTIONS, tools).serve(in, out);
  }

  private ToolResult answer(FhirTool tool, ToolRequest call) {
    Supplier<ToolResult> checked;
    try {
      checked = check(tool, call);
    } catch (Refusal e) {
      Decision refusal = new Decision.Deny("connector", String.valueOf(e.getMessage()));
      return ((Admission.Answered) gate.admit(call, refusal)).result();
    }
    try {
      return checked.get();
    } catch (Refusal e) {
      return error(String.valueOf(e.getMessage()));
    }
  }

  /** Unusable arguments are refused before anyone is asked or charged. */
  private Supplier<ToolResult> check(FhirTool tool, ToolRequest call) {
    JsonNode arguments = call.arguments();
    tool.requireKnownArguments(arguments);
    return switch (tool) {
      case READ -> reading(call, reads.read(arguments));
      case SEARCH -> reading(call, reads.search(arguments));
      case CREATE, UPDATE, DELETE -> writing(call, WriteRequest.ofCall(tool, arguments));
      case TRANSACTION ->
          writing(
              call, WriteRequest.ofBundle(arguments.path("bundle"), policy.connector().maxRows()));
    };
  }

  private Supplier<ToolResult> reading(ToolRequest call, Reads.Read read) {
    return () -> {
      try {
        return gate.admit(call, counted(gate.decide(call), 0))
                instanceof Admission.Answered answered
            ? answered.result()
            : ToolResult.structured(read.run());
      } catch (McpFailure e) {
        return error("The server gave no answer: " + e.getMessage() + ".");
      }
    };
  }

  private Supplier<ToolResult> writing(ToolRequest call, WriteRequest request) {
    return () -> {
      Decision decision = counted(upserts.decide(call, request), request.writes().size());
      Admission admission =
          gate.admit(
              call,
              decision,
              new Summary(List.of("Write: " + request.summary() + ". There is no undo for FHIR.")));
      if (admission instanceof Admission.Answered answered) {
        return answered.result();
      }
      String approvedHow = ((Admission.Admitted) admission).approvedHow();
      Entry.Actor actor = Entry.Actor.ofThisAccount(call.clientName(), null).approved(approvedHow);
      return ToolResult.structured(
          writes.write(request, actor, action -> gate.recorded(call, decision, action)));
    };
  }

  /** To {@code ask_above_rows}, each resource that is written is a row. */
  private static Decision counted(Decision decision, int written) {
    return decision instanceof Decision.Ask ask && !ask.appliesTo(written)
        ? ask.allowed()
        : decision;
  }

  private static ToolResult error(String text) {
    return ToolResult.error("Blastmark: " + text);
  }

  @Override
  public void close() {
    gate.close();
    FhirWitness witness = writes.witness();
    if (witness != null) {
      witness.close();
    }
  }
}
