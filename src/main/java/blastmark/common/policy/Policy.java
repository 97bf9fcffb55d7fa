package blastmark.common.policy;

import blastmark.common.document.Node;
import blastmark.common.model.Tool;
import blastmark.common.sql.SqlMode;
import blastmark.common.sql.StatementKind;
import blastmark.common.sql.TableName;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A valid policy, from {@link PolicyReader}. It is immutable, and safe to share between threads.
 */
public final class Policy {
  private final SqlSettings sql;
  private final List<Rule> rulesAndDefault;

  private final ConnectorSettings connector;
  private final Map<String, ReadBack> readBacks;
  private final boolean forFhir;

  Policy(
      SqlSettings sql,
      List<Rule> rulesAndDefault,
      ConnectorSettings connector,
      Map<String, ReadBack> readBacks) {
    this(sql, rulesAndDefault, connector, readBacks, false);
  }

  private Policy(
      SqlSettings sql,
      List<Rule> rulesAndDefault,
      ConnectorSettings connector,
      Map<String, ReadBack> readBacks,
      boolean forFhir) {
    this.forFhir = forFhir;
    this.readBacks = readBacks;
    this.connector = connector;
    this.sql = sql;
    this.rulesAndDefault = List.copyOf(rulesAndDefault);
  }

  /** The same rules as {@code fhir serve} applies them: see {@link FhirCalls}. */
  public Policy forFhir() {
    return new Policy(sql, rulesAndDefault, connector, readBacks, true);
  }

  boolean isForFhir() {
    return forFhir;
  }

  public Decision decide(Call call) {
    if (forFhir) {
      return new FhirCalls(this).decide(call);
    }
    CallOperation tool = CallOperation.ofTool(call.tool(), call.effect());
    SqlArguments.Found found = sql.arguments().in(call);
    RuleResult result = new RuleResult(this, rule -> rule.when().matchArguments(call));
    boolean readsSql = !found.isEmpty() && (sql.guards() || hasSqlRules());
    if (readsSql) {
      SqlCheck check = new SqlCheck(sql, tool, found);
      Optional<String> refusal = check.refusal();
      if (refusal.isPresent()) {
        return new Decision.Deny("sql", refusal.get());
      }
      check.operations().forEach(result::on);
    }
    // If the tool may do more than run SQL, judge the tool too: a harmless SQL argument must not
    // get the whole call allowed.
    if (!readsSql || !sql.arguments().runsOnlySql(call)) {
      result.on(tool);
    }
    return result.decision(call.arguments(), found.isEmpty() ? null : sql.timeout());
  }

  /** Given a call with no arguments, whether its tool is denied with any arguments. */
  public boolean alwaysDenies(Call call) {
    CallOperation tool = CallOperation.ofTool(call.tool(), call.effect());
    boolean mayBeOnlySql = sql.arguments().runsOnlySql(call);
    for (Rule rule : rulesAndDefault) {
      Rule.Condition when = rule.when();
      Match match = when.matchTool(tool);
      if (rule.outcome() == Outcome.DENY) {
        if (match != Match.NO && !when.isAboutSql() && when.arguments().isEmpty()) {
          return true;
        }
      } else if (rule.outcome() != null
          && match == Match.YES
          && (mayBeOnlySql || !when.isAboutSql())) {
        return false;
      }
    }
    return false;
  }

  /** Whether a tool that the catalog lacks is taken, by its name, to run SQL. */
  public boolean takesForSql(String tool) {
    return sql.arguments().runsOnlySql(Call.ofUnknown(tool, Node.missing(1)));
  }

  /** Whether a SELECT of the table through this tool needs nobody's approval. */
  public boolean allowsReading(Tool tool, TableName table) {
    return new RuleResult(this, rule -> Match.MAYBE)
        .on(CallOperation.ofTool(tool.name(), tool.effect()).running(StatementKind.SELECT, table))
        .allows();
  }

  /** How long a statement may run; null for no limit. */
  public @Nullable Duration queryTimeout() {
    return sql.timeout();
  }

  /** Such as {@code 2 rules, default allow, SQL mode dml-only}. */
  public String summary() {
    int rules = rulesAndDefault.size() - 1;
    return "%s %s, default %s, SQL mode %s"
        .formatted(
            rules,
            rules == 1 ? "rule" : "rules",
            Objects.requireNonNull(rulesAndDefault.get(rules).outcome()).label(),
            sql.mode().label());
  }

  public SqlMode sqlMode() {
    return sql.mode();
  }

  public ConnectorSettings connector() {
    return connector;
  }

  /** How {@code wrap} checks what this tool wrote, if the policy says. */
  public Optional<ReadBack> readBack(String tool) {
    return Optional.ofNullable(readBacks.get(tool));
  }

  SqlSettings sql() {
    return sql;
  }

  /** The default is the last rule, and matches everything. */
  List<Rule> rulesAndDefault() {
    return rulesAndDefault;
  }

  private boolean hasSqlRules() {
    return rulesAndDefault.stream().anyMatch(rule -> rule.when().isAboutSql());
  }
}
