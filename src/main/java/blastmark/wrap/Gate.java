package blastmark.wrap;

import blastmark.common.document.Node;
import blastmark.common.mcp.Message;
import blastmark.common.mcp.ToolRequest;
import blastmark.common.mcp.ToolResult;
import blastmark.common.model.Tool;
import blastmark.common.policy.Call;
import blastmark.common.policy.Charge;
import blastmark.common.policy.Decision;
import blastmark.common.policy.Policy;
import blastmark.common.policy.ReadBack;
import blastmark.wrap.DecisionLog.Event;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Checks calls against a policy and enforces the decision: asks a person, charges budgets, and
 * logs. Whatever cannot be checked, counted or logged is refused. Safe to share between threads.
 */
public final class Gate implements AutoCloseable {
  private static final int MOST_WAITING = 100;

  private final Policy policy;
  private final Map<String, Tool> tools;
  private final String connector;
  private final Consumer<String> notices;
  private final UnaryOperator<JsonNode> shownArguments;
  private final @Nullable WrappedServer server;
  private final DecisionLog log;
  private final Budgets budgets;
  private final WaitingRoom room;
  private final RoundTrips roundTrips;
  private final Semaphore waitingSlots = new Semaphore(MOST_WAITING);

  /**
   * @param tools the tools whose effect is known, by name
   * @param connector names the connection in the log, and keeps its budgets separate from those of
   *     other connections
   * @param notices receives messages for the person, typically for standard error
   * @param shownArguments masks a call's arguments before a person is shown them
   */
  public Gate(
      Policy policy,
      Map<String, Tool> tools,
      String connector,
      StateFolder state,
      Clock clock,
      Consumer<String> notices,
      UnaryOperator<JsonNode> shownArguments) {
    this(policy, tools, connector, state, clock, notices, shownArguments, null);
  }

  Gate(
      Policy policy,
      Map<String, Tool> tools,
      WrappedServer server,
      StateFolder state,
      Clock clock,
      Consumer<String> notices) {
    this(policy, tools, server.name(), state, clock, notices, UnaryOperator.identity(), server);
  }

  private Gate(
      Policy policy,
      Map<String, Tool> tools,
      String connector,
      StateFolder state,
      Clock clock,
      Consumer<String> notices,
      UnaryOperator<JsonNode> shownArguments,
      @Nullable WrappedServer server) {
    this.server = server;
    this.shownArguments = shownArguments;
    this.policy = policy;
    this.tools = Map.copyOf(tools);
    this.connector = connector;
    this.notices = notices;
    log = new DecisionLog(state, connector, this.tools.keySet(), clock);
    budgets =
        new Budgets(state, connector, server == null ? connector : server.formerName(), clock);
    room = new WaitingRoom(new PendingCalls(state, clock), notices);
    roundTrips = new RoundTrips(clock, MOST_WAITING);
  }

  /** What the policy says. It has no effect until it is given to {@link #admit}. */
  public Decision decide(ToolRequest call) {
    try {
      Optional<String> objection =
          server == null ? Optional.empty() : server.pins().objection(call.name());
      Decision decision = policy.decide(callOf(call.name(), nodeOf(call.arguments())));
      return objection.isEmpty() || decision instanceof Decision.Deny
          ? decision
          : new Decision.Deny("pinned tools", objection.get());
    } catch (RuntimeException | StackOverflowError e) {
      return new Decision.Deny("error", "This call could not be checked. Send a simpler one.");
    }
  }

  private Call callOf(String tool, Node arguments) {
    Tool known = tools.get(tool);
    Call call = known == null ? Call.ofUnknown(tool, arguments) : Call.of(known, arguments);
    return server == null ? call : server.complete(call);
  }

  /** Whether the policy denies the tool whatever its arguments, so that it is not worth listing. */
  boolean alwaysDenies(String tool) {
    return policy.alwaysDenies(callOf(tool, Node.missing(1)));
  }

  /** For a {@link Decision.Ask}, blocks until the person answers. Other decisions do not wait. */
  public Admission admit(ToolRequest call, Decision decision) {
    return admit(call, decision, null);
  }

  /** The same, with a trial for the person to see if one is asked. */
  public Admission admit(ToolRequest call, Decision decision, @Nullable Trial trial) {
    try {
      return enforce(call, decision, trial);
    } catch (UnusableState e) {
      return unrecordable(call, decision, e);
    }
  }

  /** Whether the call brings the answer to a question, which had its trial when it was asked. */
  public boolean isAnswer(ToolRequest call) {
    return roundTrips.isRetry(call);
  }

  /**
   * Lets a call be tried and rolled back before a person is asked. A trial is work for the server,
   * so the call is charged to its budgets here, and not again when it is approved.
   */
  public Admission admitTrial(ToolRequest call, Decision.Ask ask) {
    try {
      return charged(call, ask.allowed(), Event.TRIED, call.message(), null, null);
    } catch (UnusableState e) {
      return unrecordable(call, ask, e);
    }
  }

  /** Logs that a trial changed too few rows to be asked about, and was committed. */
  public void allowedByCount(ToolRequest call, Decision.Ask ask) {
    note(Event.ALLOWED, call.name(), ask.rule());
  }

  /** Logs the id that an admitted call got in the connector's ledger. */
  public void recorded(ToolRequest call, Decision decision, String action) {
    try {
      log.record(Event.RECORDED, call.name(), decision.rule(), action);
    } catch (UnusableState e) {
      notices.accept(String.valueOf(e.getMessage()));
    }
  }

  private Admission unrecordable(ToolRequest call, Decision decision, UnusableState e) {
    notices.accept(String.valueOf(e.getMessage()));
    note(Event.FAILED, call.name(), decision.rule());
    return refusal(
        "This call cannot be recorded: "
            + e.getMessage()
            + ". Do not retry it or touch that file; tell the user.");
  }

  /** Logs that an admitted call ran out of time, and gives the error to answer it with. */
  public ToolResult timedOut(ToolRequest call, Duration limit) {
    note(Event.QUERY_TIMEOUT, call.name(), "sql");
    String seconds = BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
    return ToolResult.error(
        "Blastmark: query timeout. The statement did not finish within "
            + seconds
            + " s, and the server was told to cancel it. A write may still take effect, so look before you repeat one. Narrow the query, or add a LIMIT.");
  }

  Optional<ReadBack> readBack(ToolRequest call) {
    return policy.readBack(call.name());
  }

  void verified(ToolRequest write, ReadBackVerdict verdict) {
    note(verdict.outcome(), write.name(), verdict.rule());
  }

  void refusedAmbiguous(String reason) {
    note(Event.AMBIGUOUS, "", reason);
  }

  /** Withdraws every call that waits for a person. */
  @Override
  public void close() {
    room.close();
  }

  private Admission enforce(ToolRequest call, Decision decision, @Nullable Trial trial)
      throws UnusableState {
    Optional<RoundTrips.Retry> retry = roundTrips.redeem(call);
    if (decision instanceof Decision.Deny deny) {
      log.record(Event.DENIED, call.name(), deny.rule());
      return refusal(deny.message());
    }
    if (retry.isPresent() && retry.get().event() != Event.APPROVED) {
      return unapproved(call, decision, retry.get().event());
    }
    Message message = retry.map(RoundTrips.Retry::message).orElse(call.message());
    if (decision instanceof Decision.Ask ask) {
      Trial shown = retry.isPresent() ? retry.get().trial() : trial;
      Decision.Ask unpaid = shown != null && shown.isCharged() ? ask.withoutCharges() : ask;
      return retry.isPresent()
          ? approved(call, unpaid, message, shown, WaitingRoom.IN_FORM)
          : ask(call, unpaid, shown);
    }
    Decision.Allow allow = (Decision.Allow) decision;
    return charged(call, allow, Event.ALLOWED, message, null, null);
  }

  private Admission ask(ToolRequest call, Decision.Ask ask, @Nullable Trial trial)
      throws UnusableState {
    if (!call.message().isRequest() || !waitingSlots.tryAcquire()) {
      log.record(Event.DENIED, call.name(), ask.rule());
      return refusal("Too many calls wait for approval. Let those be answered first.");
    }
    try {
      return askAndWait(call, ask, trial);
    } finally {
      waitingSlots.release();
    }
  }

  private Admission askAndWait(ToolRequest call, Decision.Ask ask, @Nullable Trial trial)
      throws UnusableState {
    // Do not ask a person about a call that is over budget anyway.
    Optional<Charge> exceeded = budgets.exceeded(ask.charges());
    if (exceeded.isPresent()) {
      return overBudget(call, exceeded.get());
    }
    log.record(Event.ASKED, call.name(), ask.rule());
    String question =
        Question.about(call, shownArguments.apply(call.arguments()), connector, ask, trial);
    if (call.isNewStyle() && call.clientShowsForms()) {
      return new Admission.Answered(roundTrips.ask(call, question, ask.timeout(), trial));
    }
    WaitingRoom.Answer answer = room.await(call, question, ask.timeout());
    return answer.event() == Event.APPROVED
        ? approved(call, ask, call.message(), trial, answer.how())
        : unapproved(call, ask, answer.event());
  }

  private Admission approved(
      ToolRequest call, Decision.Ask ask, Message message, @Nullable Trial trial, String how)
      throws UnusableState {
    return charged(call, ask.allowed(), Event.APPROVED, message, trial, how);
  }

  private Admission charged(
      ToolRequest call,
      Decision.Allow allow,
      Event event,
      Message message,
      @Nullable Trial trial,
      @Nullable String approvedHow)
      throws UnusableState {
    Optional<Charge> exceeded = budgets.take(allow.charges());
    if (exceeded.isPresent()) {
      return overBudget(call, exceeded.get());
    }
    log.record(event, call.name(), allow.rule());
    return new Admission.Admitted(message, allow.queryTimeout(), trial, approvedHow);
  }

  private Admission overBudget(ToolRequest call, Charge charge) throws UnusableState {
    log.record(Event.OVER_BUDGET, call.name(), charge.key());
    return refusal(charge.refusal());
  }

  private Admission unapproved(ToolRequest call, Decision decision, Event event)
      throws UnusableState {
    log.record(event, call.name(), decision.rule());
    return refusal(
        switch (event) {
          case DECLINED ->
              "A person declined this call. Do not retry it or try another way; ask the user what to do instead.";
          case BAD_APPROVAL ->
              "That approval was used already, or was given for another call. Send the call afresh to have it asked about.";
          default ->
              "Nobody approved this call in time, so it was denied. Tell the user that it needs their approval, and send it again when they are ready to answer.";
        });
  }

  private static Admission refusal(String text) {
    return new Admission.Answered(ToolResult.error("Blastmark: " + text));
  }

  /** Logs something that has already happened, so a failure to log it cannot refuse the call. */
  private void note(Event event, String tool, String rule) {
    try {
      log.record(event, tool, rule);
    } catch (UnusableState e) {
      notices.accept(String.valueOf(e.getMessage()));
    }
  }

  private static Node nodeOf(JsonNode json) {
    if (json.isObject()) {
      Map<String, Node> members = new LinkedHashMap<>();
      json.properties().forEach(member -> members.put(member.getKey(), nodeOf(member.getValue())));
      return Node.object(1, members);
    }
    if (json.isArray()) {
      List<Node> items = new ArrayList<>();
      json.forEach(item -> items.add(nodeOf(item)));
      return Node.list(1, items);
    }
    Node.Kind kind =
        switch (json.getNodeType()) {
          case STRING -> Node.Kind.STRING;
          case NUMBER -> Node.Kind.NUMBER;
          case BOOLEAN -> Node.Kind.BOOLEAN;
          default -> Node.Kind.NULL;
        };
    return Node.scalar(kind, 1, json.isNull() ? "" : json.asText());
  }
}
