package blastmark.common.policy;

import blastmark.common.document.Node;
import blastmark.common.model.Effect;
import blastmark.common.model.Labelled;
import blastmark.common.sql.SqlMode;
import blastmark.common.sql.StatementKind;
import blastmark.common.sql.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Applies a policy to the tools of {@code fhir serve}. To the rules, each interaction is the
 * statement that does the same, and its resource type is the table.
 */
public record FhirCalls(Policy policy) {
  /**
   * An argument that only the connector adds: the places, from "0", of the updates whose resource
   * does not exist. FHIR lets a server create it.
   */
  public static final String CREATING = "creating";

  static final String TRANSACTION = "transaction";

  /** What one request does to resources of one type. Its label is the tool that does only that. */
  enum Interaction implements Labelled {
    READ(Effect.READ, StatementKind.SELECT),
    SEARCH(Effect.READ, StatementKind.SELECT),
    CREATE(Effect.WRITE, StatementKind.INSERT),
    UPDATE(Effect.WRITE, StatementKind.UPDATE),
    DELETE(Effect.DELETE, StatementKind.DELETE);

    final Effect effect;
    final StatementKind kind;

    Interaction(Effect effect, StatementKind kind) {
      this.effect = effect;
      this.kind = kind;
    }

    static Optional<Interaction> ofMethod(String method) {
      return Optional.ofNullable(
          Map.of("POST", CREATE, "PUT", UPDATE, "DELETE", DELETE).get(method));
    }

    CallOperation through(String tool) {
      return CallOperation.ofTool(tool, effect);
    }
  }

  Decision decide(Call call) {
    if (call.tool().equals(TRANSACTION)) {
      return decideTransaction(call);
    }
    Interaction interaction = Labelled.parse(Interaction.class, call.tool()).orElse(null);
    if (interaction == null) {
      return new Decision.Deny("connector", "There is no such tool.");
    }
    Decision own = judge(call, call.tool(), interaction, call.arguments());
    List<Decision> all = new ArrayList<>(List.of(own));
    all.addAll(judgeSearches(call, call.arguments()));
    if (creates(call, 0)) {
      all.add(judgeAsCreate(call, Interaction.CREATE.label(), call.arguments()));
    }
    return all.size() == 1
        ? own
        : strictest(all, largest(all.stream().flatMap(FhirCalls::charges)));
  }

  private static boolean creates(Call call, int place) {
    return call.arguments().get(CREATING).texts().contains(String.valueOf(place));
  }

  private Decision judgeAsCreate(Call call, String tool, Node arguments) {
    return explained(
        judge(call, tool, Interaction.CREATE, arguments),
        "An update counts as a create unless the server shows that its resource exists.");
  }

  private List<Decision> judgeSearches(Call call, Node arguments) {
    return FhirSearches.impliedBy(arguments).stream()
        .map(search -> judge(call, Interaction.SEARCH.label(), Interaction.SEARCH, search))
        .map(
            it ->
                explained(
                    it, "A parameter, condition or reference makes the server search further."))
        .toList();
  }

  private static Decision explained(Decision decision, String why) {
    return decision instanceof Decision.Deny deny
        ? new Decision.Deny(deny.rule(), deny.message() + " " + why)
        : decision;
  }

  /** An entry must pass as the single call that it stands for, and as part of a transaction. */
  private Decision decideTransaction(Call call) {
    List<Decision> decisions = new ArrayList<>();
    Map<String, Charge> totals = new LinkedHashMap<>();
    List<Charge> perCall = new ArrayList<>();
    int place = 0;
    for (Node entry : call.arguments().get("bundle", "entry").items()) {
      Interaction interaction =
          Interaction.ofMethod(entry.get("request", "method").text()).orElse(null);
      if (interaction == null) {
        return new Decision.Deny(
            "connector", "Each entry's `request.method` must be POST, PUT or DELETE.");
      }
      Node arguments = argumentsOf(entry);
      List<Decision> alone =
          new ArrayList<>(List.of(judge(call, interaction.label(), interaction, arguments)));
      List<Decision> inBundle =
          new ArrayList<>(List.of(judge(call, TRANSACTION, interaction, arguments)));
      alone.addAll(judgeSearches(call, arguments));
      if (creates(call, place++)) {
        alone.add(judgeAsCreate(call, Interaction.CREATE.label(), arguments));
        inBundle.add(judgeAsCreate(call, TRANSACTION, arguments));
      }
      decisions.addAll(alone);
      decisions.addAll(inBundle);
      List<Charge> ofBundle = inBundle.stream().flatMap(FhirCalls::charges).toList();
      ofBundle.stream().filter(FhirCalls::countsCalls).forEach(perCall::add);
      largest(
              Stream.concat(
                  alone.stream().flatMap(FhirCalls::charges),
                  ofBundle.stream().filter(it -> !countsCalls(it))))
          .forEach(charge -> totals.merge(charge.key(), charge, FhirCalls::sum));
    }
    return decisions.isEmpty()
        ? new Decision.Deny("connector", "Give `bundle` with one or more entries.")
        : strictest(decisions, largest(Stream.concat(totals.values().stream(), perCall.stream())));
  }

  /** The entry's URL is {@code Patient}, {@code Patient/7} or {@code Patient?identifier=7}. */
  private static Node argumentsOf(Node entry) {
    String[] url = entry.get("request", "url").text().split("\\?", 2);
    String[] path = url[0].split("/", 2);
    Map<String, Node> arguments = new LinkedHashMap<>();
    arguments.put("type", Node.scalar(Node.Kind.STRING, 1, path[0]));
    if (path.length > 1) {
      arguments.put("id", Node.scalar(Node.Kind.STRING, 1, path[1]));
    }
    arguments.put("resource", entry.get("resource"));
    arguments.put(FhirSearches.IF_NONE_EXIST, entry.get("request", "ifNoneExist"));
    if (url.length > 1) {
      arguments.put(FhirSearches.QUERY, entry.get("request", "url"));
    }
    return Node.object(1, arguments);
  }

  private Decision judge(Call whole, String tool, Interaction interaction, Node arguments) {
    if (interaction.effect.isWritePath() && policy.sqlMode() == SqlMode.READ_ONLY) {
      return new Decision.Deny("sql", "The policy is read-only. Tell the user what you need done.");
    }
    Call call = new Call(tool, interaction.effect, true, false, arguments, whole.folders());
    Node type = arguments.get("type");
    CallOperation operation =
        type.isString()
            ? interaction
                .through(tool)
                .running(
                    interaction.kind, new TableName(null, type.text().toLowerCase(Locale.ROOT)))
            : interaction.through(tool).onAnyTable(interaction.kind);
    return new RuleResult(policy, rule -> rule.when().matchArguments(call))
        .on(operation)
        .decision(arguments, policy.queryTimeout());
  }

  private static Decision strictest(List<Decision> decisions, List<Charge> charges) {
    Decision strictest =
        decisions.stream().min(Comparator.comparing(FhirCalls::writesAllowed)).orElseThrow();
    if (strictest instanceof Decision.Deny) {
      return strictest;
    }
    for (Charge charge : charges) {
      if (charge.amount() > charge.limit()) {
        return new Decision.Deny(
            charge.key(),
            "This bundle alone exceeds the budget %s of %d. Tell the user."
                .formatted(charge.key(), charge.limit()));
      }
    }
    return strictest instanceof Decision.Ask ask
        ? new Decision.Ask(
            ask.rule(), ask.message(), ask.timeout(), charges, ask.queryTimeout(), ask.aboveRows())
        : new Decision.Allow(
            strictest.rule(), charges, ((Decision.Allow) strictest).queryTimeout());
  }

  /** How many writes pass without a person; a refusal is below none. */
  private static long writesAllowed(Decision decision) {
    if (decision instanceof Decision.Ask ask) {
      return ask.aboveRows() == null ? 0 : ask.aboveRows();
    }
    return decision instanceof Decision.Deny ? -1 : Long.MAX_VALUE;
  }

  private static Stream<Charge> charges(Decision decision) {
    if (decision instanceof Decision.Ask ask) {
      return ask.charges().stream();
    }
    return decision instanceof Decision.Allow allow ? allow.charges().stream() : Stream.of();
  }

  private static boolean countsCalls(Charge charge) {
    return charge.window().equals(Budget.MINUTE);
  }

  private static Charge sum(Charge one, Charge other) {
    return new Charge(one.key(), one.window(), one.limit(), one.amount() + other.amount());
  }

  /** One charge for each budget, so that a request that is judged twice pays once. */
  private static List<Charge> largest(Stream<Charge> charges) {
    Map<String, Charge> byKey = new LinkedHashMap<>();
    charges.forEach(it -> byKey.merge(it.key(), it, (a, b) -> a.amount() >= b.amount() ? a : b));
    return List.copyOf(byKey.values());
  }
}
