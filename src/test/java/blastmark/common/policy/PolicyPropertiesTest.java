package blastmark.common.policy;

import static blastmark.common.policy.Calls.charges;
import static blastmark.common.policy.Calls.outcome;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.Node;
import blastmark.common.model.Effect;
import blastmark.common.model.Operation;
import blastmark.common.model.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds what the scan and the comparison claim against what {@code decide} does, on seeded
 * policies.
 */
class PolicyPropertiesTest {
  private static final List<String> OUTCOMES = List.of("allow", "ask", "deny");
  private static final List<String> TABLES =
      List.of("public.orders", "public.carts", "audit.orders", "audit.log", "other.things");
  private static final List<String> WRITES =
      List.of(
          "INSERT INTO %s VALUES (1)",
          "UPDATE %s SET a = 1 WHERE id = 1",
          "DELETE FROM %s WHERE id = 1",
          "TRUNCATE %s",
          "DROP TABLE %s",
          "ALTER TABLE %s ADD b int",
          "CREATE TABLE %s (a int)",
          "GRANT ALL ON %s TO x",
          "CREATE ROLE x",
          "DROP ROLE x",
          "ALTER ROLE x LOGIN",
          "SELECT wipe()",
          "nonsense");
  private static final List<Tool> TOOLS =
      List.of(
          Calls.REFUND,
          new Tool("create_file", Effect.WRITE, "", false),
          new Tool("delete_file", Effect.DELETE, "", false),
          new Tool("get_file", Effect.READ, "", false));

  private final Random random = new Random(20_260_101);
  private int names;

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String some(String key, int oneIn, String... choices) {
    return random.nextInt(oneIn) > 0
        ? ""
        : key + ": [" + pick(choices) + (random.nextBoolean() ? "" : ", " + pick(choices)) + "], ";
  }

  private String rule() {
    String budget = "name: b" + names++ + ", budget: {calls_per_minute: " + pick("5", "9") + "}";
    return "{"
        + some("tools", 3, "query", "create_refund", "'create_*'", "'*_file'", "'*'", "QUERY")
        + some("effects", 4, "read", "write", "delete", "money")
        + some(
            "statements",
            3,
            "select",
            "delete",
            "insert, update",
            "drop, truncate",
            "create, alter, grant")
        + some("tables", 4, "orders", "public.orders", "'audit.*'", "public.carts", "'*'")
        + pick(
            "outcome: allow",
            "outcome: allow",
            "outcome: ask",
            "outcome: deny",
            "ask_above_rows: " + pick("5", "9") + pick("", ", outcome: allow"),
            budget,
            budget + ", outcome: allow")
        + "}";
  }

  /** The default, the mode, and then the rules. */
  private List<String> parts() {
    List<String> parts = new ArrayList<>(List.of(fallback(), mode()));
    IntStream.range(0, random.nextInt(5)).forEach(i -> parts.add(rule()));
    return parts;
  }

  private String fallback() {
    return pick("allow", "allow", "ask", "deny");
  }

  private String mode() {
    return pick("unrestricted", "unrestricted", "dml-only", "read-only");
  }

  private static Policy policy(List<String> parts) {
    return Calls.policy(
        "default: %s\nsql: {mode: %s}\nrules: %s"
            .formatted(parts.get(0), parts.get(1), parts.subList(2, parts.size())));
  }

  private static boolean restricted(Policy policy, Call call) {
    Decision decision = policy.decide(call);
    return !outcomeFor(1, decision).equals("allow") || !charges(decision).isEmpty();
  }

  /** What the connector does with a write of so many rows. */
  private static String outcomeFor(int rows, Decision decision) {
    return decision instanceof Decision.Ask ask && !ask.appliesTo(rows)
        ? "allow"
        : outcome(decision);
  }

  private Stream<Node> writes() {
    return WRITES.stream()
        .flatMap(write -> TABLES.stream().map(table -> write.replace("%s", table)))
        .distinct()
        .map(Calls::sqlArgument);
  }

  @Test
  void aToolIsRoutedExactlyWhenItsCallsAreRestricted() {
    int routed = 0;
    for (int i = 0; i < 1500; i++) {
      List<String> parts = parts();
      Policy policy = policy(parts);
      for (Tool tool : TOOLS) {
        boolean claimed = new PolicyProtection(policy, true, false).routes(tool);
        assertThat(restricted(policy, Call.of(tool, Calls.json("{}"))))
            .as("%s %s", parts, tool)
            .isEqualTo(claimed);
        if (claimed) {
          routed++;
          assertThat(
                  restricted(
                      policy, Call.of(tool, Calls.sqlArgument("SELECT * FROM public.orders"))))
              .as("%s", parts)
              .isTrue();
        }
      }
    }
    assertThat(routed).isBetween(1500, 4500);
  }

  @Test
  void theScanAndTheProxyAgreeOnSqlAndOnUnknownServers() {
    int unknownRouted = 0;
    for (int i = 0; i < 250; i++) {
      List<String> parts = parts();
      Policy policy = policy(parts);
      PolicyProtection scan = new PolicyProtection(policy, true, false);
      boolean everyWriteRestricted =
          writes().allMatch(sql -> restricted(policy, Call.of(Calls.QUERY, sql)));
      assertThat(scan.routes(Calls.QUERY))
          .as("%s", parts)
          .isEqualTo(scan.guardsSql() || everyWriteRestricted);
      for (String table : TABLES) {
        String[] name = table.split("\\.", -1);
        boolean claimed = scan.restricts(Calls.QUERY, Operation.DELETE, name[0], name[1]);
        assertThat(restricted(policy, Calls.sql("DELETE FROM " + table + " WHERE id = 1")))
            .as("%s", parts)
            .isEqualTo(claimed);
        assertThat(
                !claimed
                    || restricted(policy, Calls.sql("DELETE FROM " + name[1] + " WHERE id = 1")))
            .as("%s", parts)
            .isTrue();
      }
      if (scan.routesAnyTool()) {
        unknownRouted++;
        assertThat(Stream.of("create_refund", "create_x", "x_file", "create_file", "zap"))
            .as("%s", parts)
            .allMatch(
                tool -> restricted(policy, Call.ofUnknown(tool, Calls.sqlArgument("SELECT 1"))));
        assertThat(writes())
            .as("%s", parts)
            .allMatch(sql -> restricted(policy, Call.ofUnknown("query", sql)));
      }
    }
    assertThat(unknownRouted).isBetween(40, 210);
  }

  @Test
  void anEditThatCountsAsNoLooserAllowsNothingNew() {
    List<Call> calls = new ArrayList<>();
    TOOLS.forEach(tool -> calls.add(Call.of(tool, Calls.json("{}"))));
    Stream.of("zap", "create_file")
        .forEach(tool -> calls.add(Call.ofUnknown(tool, Calls.json("{}"))));
    Stream.of(
            "SELECT * FROM orders",
            "DELETE FROM orders WHERE a = 1",
            "DELETE FROM public.carts WHERE a = 1",
            "TRUNCATE audit.log",
            "INSERT INTO public.orders VALUES (1)",
            "CREATE ROLE x",
            "nonsense")
        .forEach(statement -> calls.add(Calls.sql(statement)));
    int kept = 0;
    for (int i = 0; i < 1200; i++) {
      List<String> parts = parts();
      List<String> edited = edit(parts);
      Policy before = policy(parts);
      Policy after = policy(edited);
      assertThat(Strictness.isKept(before, before)).as("%s", parts).isTrue();
      if (Strictness.isKept(CanonicalPolicy.of(before), CanonicalPolicy.of(after))) {
        kept++;
        assertThat(calls)
            .as("%s to %s", parts, edited)
            .allMatch(call -> isAsStrict(after.decide(call), before.decide(call)));
      }
    }
    assertThat(kept).isBetween(300, 1000);
  }

  private String ruleOnArguments() {
    String test = pick("", "a: {one_of: [1]}", "a: {one_of: [1, 2]}", "b: {one_of: [true]}");
    return test.isEmpty() ? rule() : "{arguments: {" + test + "}, " + rule().substring(1);
  }

  @Test
  void noChoiceOfArgumentsContradictsTheScanTheComparisonOrTheListOfTools() {
    List<Node> choices =
        Stream.of(
                "{}",
                "{'a':1,'b':true}",
                "{'a':2,'b':false}",
                "{'a':3,'b':false}",
                "{'a':[1,3]}",
                "{'sql':'SELECT 1'}")
            .map(Calls::json)
            .toList();
    int hidden = 0;
    int kept = 0;
    for (int i = 0; i < 400; i++) {
      List<String> parts =
          List.of(fallback(), "unrestricted", ruleOnArguments(), ruleOnArguments());
      List<String> edited = new ArrayList<>(parts);
      edited.set(2, parts.get(2).replaceFirst("\\[1(, 2)?]", pick("[1]", "[1, 2]", "[2]")));
      edited = random.nextBoolean() ? edited : edit(parts);
      Policy policy = policy(parts);
      Policy after = policy(edited);
      boolean noLooser = Strictness.isKept(CanonicalPolicy.of(policy), CanonicalPolicy.of(after));
      kept += noLooser ? 1 : 0;
      for (Tool tool : Stream.concat(TOOLS.stream(), Stream.of(Calls.QUERY)).toList()) {
        boolean routed = !tool.sql() && new PolicyProtection(policy, true, false).routes(tool);
        boolean denied = policy.alwaysDenies(Call.of(tool, Node.missing(1)));
        hidden += denied ? 1 : 0;
        assertThat(choices.stream().map(arguments -> Call.of(tool, arguments)))
            .as("%s to %s", parts, edited)
            .allMatch(call -> !routed || restricted(policy, call))
            .allMatch(call -> !denied || policy.decide(call) instanceof Decision.Deny)
            .allMatch(call -> !noLooser || isAsStrict(after.decide(call), policy.decide(call)));
      }
    }
    assertThat(hidden).isBetween(100, 1000);
    assertThat(kept).isBetween(100, 380);
  }

  private List<String> edit(List<String> parts) {
    List<String> edited = new ArrayList<>(parts);
    int at = random.nextInt(parts.size() + 1);
    if (at < 2) {
      edited.set(at, at == 0 ? fallback() : mode());
    } else if (at == parts.size()) {
      edited.add(2 + random.nextInt(at - 1), rule());
    } else {
      String old = edited.remove(at);
      switch (random.nextInt(5)) {
        case 0 -> edited.add(2 + random.nextInt(edited.size() - 1), old);
        case 1 ->
            edited.add(
                at,
                old.replaceFirst(
                    "outcome: \\w+",
                    old.contains("ask_above")
                        ? "outcome: allow"
                        : old.contains("budget") ? "outcome: ask" : "outcome: " + fallback()));
        case 2 ->
            edited.add(at, old.replaceFirst("(?:tools|effects|statements|tables): \\[.*?], ", ""));
        case 3 -> edited.add(at, old.replaceFirst("(minute|rows): \\d", "$1: 7"));
        default -> {}
      }
    }
    return edited;
  }

  private static boolean isAsStrict(Decision now, Decision old) {
    return now instanceof Decision.Deny
        || (IntStream.of(1, 6, 8, 10)
                .allMatch(
                    rows ->
                        OUTCOMES.indexOf(outcomeFor(rows, now))
                            >= OUTCOMES.indexOf(outcomeFor(rows, old)))
            && charges(old).stream()
                .allMatch(
                    was ->
                        charges(now).stream()
                            .anyMatch(
                                is -> is.key().equals(was.key()) && is.limit() <= was.limit())));
  }

  @Test
  void swappingTwoRulesIsALooseningOnlyIfItCouldChangeADecision() {
    String deny = "{tools: [delete_*], outcome: deny}";
    Map<String, Boolean> kept =
        Map.of(
            "{tools: [wipe], outcome: deny}", true,
            "{effects: [money], outcome: deny}", true,
            "{tools: [get_*, list], outcome: allow}", true,
            "{tools: ['*_draft'], outcome: allow}", false,
            "{tools: [delete_draft], outcome: ask}", false);

    kept.forEach(
        (other, expected) ->
            assertThat(
                    Strictness.isKept(
                        policy(List.of("ask", "unrestricted", deny, other)),
                        policy(List.of("ask", "unrestricted", other, deny))))
                .as(other)
                .isEqualTo(expected));
  }
}
