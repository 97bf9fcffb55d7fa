package blastmark.common.policy;

import static blastmark.common.policy.PolicyValues.mapping;
import static blastmark.common.policy.PolicyValues.set;

import blastmark.common.document.Node;
import blastmark.common.document.Section;
import blastmark.common.document.SourceFile;
import blastmark.common.document.Yaml;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Effect;
import blastmark.common.sql.FunctionPattern;
import blastmark.common.sql.SqlMode;
import blastmark.common.sql.StatementKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the format of {@code docs/schemas/policy.schema.json}. Anything unknown is an error. */
public final class PolicyReader {
  private static final int VERSION = 1;
  private static final long DAY_SECONDS = 86_400;
  private static final long MOST_ROWS = 1_000_000_000;
  private static final long MOST_CALLS = 1_000_000;
  private static final long LARGEST_SUM = 1_000_000_000_000_000L;
  private static final int MOST_ENTRIES = 2_000;
  private static final Duration USUAL_WAIT = Duration.ofMinutes(2);
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][\\w.-]{0,63}");
  private static final Pattern TOOL = Pattern.compile("[^\\s\\p{C}?\\[\\]{},|]++");

  private PolicyReader() {}

  /** For a command that cannot run without the policy. */
  public static Policy load(SourceFile file) {
    try {
      return read(file);
    } catch (UnreadableFile e) {
      throw e.unusable(file.path());
    }
  }

  /** Bytes that are not UTF-8 are refused: a garbled name would match no table or column. */
  public static Policy read(SourceFile file) throws UnreadableFile {
    return parse(file.strictText());
  }

  public static Policy parse(String yaml) throws UnreadableFile {
    return Section.read(Yaml.parseStrictly(yaml), PolicyReader::policy);
  }

  private static Policy policy(Section policy) {
    if (policy.node().get("version").kind() != Node.Kind.NUMBER) {
      throw policy.refusal("a policy needs `version: " + VERSION + "`");
    }
    mapping(
        policy.versionUpTo(VERSION),
        "version",
        "default",
        "ask_timeout_seconds",
        "sql",
        "connector",
        "read_back",
        "rules");
    if (!policy.get("default").isPresent()) {
      throw policy.get("default").wrong("is missing: say allow, ask or deny");
    }
    Outcome fallback = outcome(policy.get("default"));
    Duration wait =
        Objects.requireNonNullElse(seconds(policy.get("ask_timeout_seconds")), USUAL_WAIT);
    List<Rule> rules = rules(policy.get("rules"), wait);
    Rule.Condition always = new Rule.Condition(Set.of(), Set.of(), Set.of(), Set.of(), Set.of());
    rules.add(new Rule("default", always, fallback, null, null, null, wait));
    return new Policy(
        policy.get("sql").isPresent() ? sql(policy.get("sql")) : SqlSettings.NONE,
        rules,
        policy.get("connector").isPresent()
            ? ConnectorSettings.read(policy.get("connector"))
            : ConnectorSettings.DEFAULTS,
        ReadBack.byTool(policy.get("read_back")));
  }

  private static SqlSettings sql(Section sql) {
    mapping(
        sql,
        "mode",
        "timeout_seconds",
        "functions",
        "require_where",
        "tools",
        "arguments",
        "data_arguments");
    if (!sql.get("mode").isPresent()) {
      throw sql.get("mode").wrong("is missing: say read-only, dml-only or unrestricted");
    }
    return new SqlSettings(
        sql.get("mode").choice(List.of(SqlMode.values()), SqlMode::label),
        seconds(sql.get("timeout_seconds")),
        set(
            sql.get("functions"),
            FunctionPattern::parse,
            "a function's name, or a pattern such as st_*"),
        sql.get("require_where").flag(true),
        new SqlArguments(
            tools(sql.get("tools")),
            arguments(sql.get("arguments")),
            arguments(sql.get("data_arguments"))));
  }

  private static List<Rule> rules(Section list, Duration wait) {
    List<Rule> rules = new ArrayList<>();
    Set<String> labels = new HashSet<>(Set.of("default", "sql"));
    int entries = 0;
    for (Section item : list.items()) {
      Rule rule = rule(item, "rule " + (rules.size() + 1), wait);
      entries +=
          1
              + rule.when().tools().size()
              + rule.when().tables().size()
              + rule.when().arguments().size();
      if (!labels.add(rule.label())) {
        throw item.get("name").wrong("must differ from the other rules', and from default and sql");
      } else if (entries > MOST_ENTRIES) {
        throw item.refusal("more than " + MOST_ENTRIES + " rules, tools and tables");
      }
      rules.add(rule);
    }
    return rules;
  }

  private static Rule rule(Section rule, String defaultName, Duration wait) {
    mapping(
        rule,
        "name",
        "tools",
        "effects",
        "statements",
        "tables",
        "arguments",
        "outcome",
        "budget",
        "ask_above_rows",
        "message",
        "timeout_seconds");
    String name = rule.get("name").optional(PolicyValues::text);
    Outcome outcome = rule.get("outcome").optional(PolicyReader::outcome);
    Section budget = rule.get("budget");
    Section askAbove = rule.get("ask_above_rows");
    rule.get("name")
        .require(
            name == null || NAME.matcher(name).matches(),
            "must be up to 64 letters, digits, dots, hyphens and underscores");
    if (outcome == null && !budget.isPresent() && !askAbove.isPresent()) {
      throw rule.get("outcome")
          .wrong("is missing: a rule needs an outcome, a budget or `ask_above_rows`");
    }
    budget.require(outcome != Outcome.DENY, "has no use in a rule that denies");
    askAbove.require(
        outcome == null || outcome == Outcome.ALLOW,
        "needs `outcome: allow`, which then applies up to that many rows, or no outcome");
    rule.get("timeout_seconds")
        .require(outcome == Outcome.ASK || askAbove.isPresent(), "is only for a rule that asks");
    return new Rule(
        Objects.requireNonNullElse(name, defaultName),
        new Rule.Condition(
            tools(rule.get("tools")),
            set(rule.get("effects"), item -> item.choice(Effect.class)),
            set(
                rule.get("statements"),
                item -> item.choice(List.of(StatementKind.values()), StatementKind::label)),
            set(
                rule.get("tables"),
                TablePattern::parse,
                "a name as SQL writes it, such as orders, public.orders or audit.*"),
            ArgumentCondition.read(rule.get("arguments"))),
        outcome,
        budget.isPresent() ? budget(budget, name) : null,
        askAbove.optional(value -> value.number(1, MOST_ROWS)),
        rule.get("message").optional(PolicyValues::text),
        Objects.requireNonNullElse(seconds(rule.get("timeout_seconds")), wait));
  }

  private static Budget budget(Section budget, @Nullable String name) {
    mapping(budget, "calls_per_minute", "sum_per_day", "argument");
    Long calls = budget.get("calls_per_minute").optional(value -> value.number(1, MOST_CALLS));
    Long sum = budget.get("sum_per_day").optional(value -> value.number(1, LARGEST_SUM));
    String argument = budget.get("argument").optional(PolicyValues::text);
    if (name == null) {
      throw budget.wrong("needs the rule to have a `name`, under which its total is kept");
    } else if (calls != null && sum == null && argument == null) {
      return new Budget(name, null, calls);
    } else if (calls != null || sum == null || argument == null) {
      throw budget.wrong("takes either `calls_per_minute`, or `sum_per_day` with `argument`");
    } else if (!ArgumentCondition.NAME.matcher(argument).matches()) {
      throw budget.get("argument").wrong("must be an argument's name, or names joined by dots");
    }
    return new Budget(name, argument, sum);
  }

  private static Outcome outcome(Section value) {
    return value.choice(List.of(Outcome.values()), Outcome::label);
  }

  private static Set<ToolPattern> tools(Section list) {
    return set(
        list,
        text -> Optional.of(text).filter(TOOL.asMatchPredicate()).map(ToolPattern::new),
        "a tool's name, in which * is the only wildcard");
  }

  private static Set<String> arguments(Section list) {
    return set(list, item -> ToolPattern.fold(PolicyValues.text(item)));
  }

  private static @Nullable Duration seconds(Section value) {
    return value.isPresent() ? Duration.ofSeconds(value.number(1, DAY_SECONDS)) : null;
  }
}
