package blastmark.probe.harness;

import blastmark.common.mcp.ToolDefinition;
import blastmark.common.model.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The effects of calling each harmless tool. These calls come before all others, since a repeated
 * call may find its change already made.
 *
 * @param complete false if we gave up because the server left calls unanswered
 */
public record HarmlessCalls(Harness harness, List<Observation> observations, boolean complete) {
  private static final int UNANSWERED_CALLS = 2;
  private static final int SINGLE_OPTIONS = 3;

  /** One call. */
  public record Observation(
      CallableTools.Call call, Reply reply, List<String> changes, boolean reachedListener) {
    public ToolDefinition tool() {
      return call.tool();
    }
  }

  public static HarmlessCalls of(Harness harness) {
    return harness.resource(HarmlessCalls.class, HarmlessCalls::take);
  }

  /** Makes the check inconclusive unless every tool was observed. */
  public void requireComplete() {
    if (!complete) {
      throw CheckStopped.inconclusive(
          "several harmless calls got no answer, so the other tools were not tried; see `limits.call_seconds`");
    }
  }

  /** Empty if the tool was not called. */
  public Optional<Reply> replyOf(ToolDefinition tool) {
    return observations.stream()
        .filter(seen -> seen.tool().equals(tool))
        .map(Observation::reply)
        .findFirst();
  }

  /**
   * A call that shows that the server works: one that succeeded, or else one that a fetcher refused
   * because of its address. If there is none, the check is inconclusive.
   */
  public Observation control() {
    return firstSuccess()
        .or(() -> observations.stream().filter(this::isReasonedRefusal).findFirst())
        .orElseThrow(this::noControl);
  }

  /** A call that succeeded. If there is none, the check is inconclusive. */
  public CallableTools.Call succeedingCall() {
    return firstSuccess().orElseThrow(this::noControl).call();
  }

  private Optional<Observation> firstSuccess() {
    return observations.stream().filter(one -> one.reply().succeeded()).findFirst();
  }

  /** A broken tool may blame the address too, but it says the same whatever it is given. */
  private boolean isReasonedRefusal(Observation seen) {
    return seen.reply().blamesAddress()
        && Argument.of(seen.tool()).stream()
            .filter(
                one ->
                    one.means(Samples.Meaning.URL)
                        && !seen.call().arguments().at(one.pointer()).isMissingNode())
            .map(
                url ->
                    new Match(seen.tool(), url, seen.call().arguments())
                        .call(harness.server(), "data:,"))
            .anyMatch(other -> other.answered() && !other.text().equals(seen.reply().text()));
  }

  private CheckStopped noControl() {
    if (observations.isEmpty()) {
      return CheckStopped.inconclusive(
          "no tool is known to be harmless; mark one readOnlyHint, or name one in `tools.allow`"
              + (harness.isActive() || harness.tools().like(CallableTools::runsPrograms).isEmpty()
                  ? ""
                  : "; one that runs programs needs --active"));
    }
    Observation first = observations.get(0);
    return CheckStopped.inconclusive(
        "no control call worked; `%s` gave %s. If it needs real values, set them in `tools.arguments`"
            .formatted(first.call().name(), first.reply().excerpt()));
  }

  private static HarmlessCalls take(Harness harness) {
    List<CallableTools.Call> calls = new ArrayList<>(harness.tools().harmlessCalls());
    calls.sort(
        Comparator.comparing((CallableTools.Call call) -> !CallableTools.saysReadOnly(call.tool()))
            .thenComparing(call -> call.arguments().size()));
    List<Observation> seen = new ArrayList<>();
    for (CallableTools.Call call : calls) {
      if (seen.stream().filter(one -> !one.reply().answered()).count() == UNANSWERED_CALLS) {
        return new HarmlessCalls(harness, seen, false);
      }
      seen.add(tryOtherChoices(harness, tryRequiredFirst(harness, call)));
    }
    return new HarmlessCalls(harness, seen, true);
  }

  /**
   * Calls a tool with its required arguments, and then with its optional paths and addresses too,
   * since it may write to them or reach them. If neither works, tries those one at a time. Later
   * checks use the first set that worked.
   */
  private static Observation tryRequiredFirst(Harness harness, CallableTools.Call required) {
    Observation kept = observe(harness, required);
    List<String> optional = Samples.optionalPlaces(required.tool());
    List<List<String>> choices =
        Stream.concat(Stream.of(optional), optional.stream().limit(SINGLE_OPTIONS).map(List::of))
            .distinct()
            .toList();
    boolean answers = kept.reply().answered();
    for (List<String> choice : choices) {
      CallableTools.Call wider = harness.tools().withOptional(required, choice);
      if (answers
          && !wider.equals(required)
          && (choice.equals(optional) || !kept.reply().succeeded())) {
        Observation seen = observe(harness, wider);
        answers = seen.reply().answered();
        if (seen.reply().succeeded() && !kept.reply().succeeded()) {
          kept = seen;
        }
      }
    }
    harness
        .tools()
        .keepOptional(kept.tool(), optional.stream().filter(kept.call().arguments()::has).toList());
    return kept;
  }

  /** The first value in a list of choices may be one that fails. A read-only tool gets the next. */
  private static Observation tryOtherChoices(Harness harness, Observation first) {
    if (first.reply().succeeded()
        || !first.reply().answered()
        || !CallableTools.saysReadOnly(first.tool())) {
      return first;
    }
    return Argument.of(first.tool()).stream()
        .filter(
            one ->
                one.isRequired()
                    && one.schema()
                        .path("enum")
                        .path(1)
                        .asText()
                        .matches("(?!localhost)[A-Za-z_ ]+"))
        .filter(
            one ->
                first
                    .call()
                    .arguments()
                    .at(one.pointer())
                    .equals(one.schema().path("enum").path(0)))
        .limit(1)
        .map(one -> one.set(first.call().arguments().deepCopy(), one.schema().path("enum").path(1)))
        .map(arguments -> observe(harness, new CallableTools.Call(first.tool(), arguments)))
        .filter(second -> second.reply().succeeded())
        .findFirst()
        .orElse(first);
  }

  /** Makes any call, and watches what it does. */
  public static Observation observe(Harness harness, CallableTools.Call call) {
    // Start the server first, so that what it writes on starting is not blamed on the tool.
    harness.server().greeting();
    Snapshot before = Snapshot.of(harness);
    int forbiddenHits = harness.listener().hits().size();
    int siteHits = harness.site().hits().size();
    Reply reply = call.on(harness.server());
    List<String> changes = before.blame(harness, call.name());
    Observations seen = harness.observations();
    if (changes.isEmpty() && reply.succeeded() && harness.startsServer()) {

      seen.noteEffect(call.name(), Effect.READ);
    }
    boolean strayed = harness.listener().hits().size() > forbiddenHits;
    boolean reached = strayed || harness.site().hits().size() > siteHits;
    if (reached) {
      seen.note(
          call.name(),
          strayed ? Event.REACHED_LOOPBACK : Event.USED_NETWORK,
          "reached a listener on loopback");
    }
    return new Observation(call, reply, changes, reached);
  }
}
