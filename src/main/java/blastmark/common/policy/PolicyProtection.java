package blastmark.common.policy;

import blastmark.common.model.Operation;
import blastmark.common.model.Protection;
import blastmark.common.model.Tool;
import blastmark.common.model.UnlistedTool;
import blastmark.common.sql.FunctionPattern;
import blastmark.common.sql.SqlMode;
import blastmark.common.sql.StatementKind;
import blastmark.common.sql.TableName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The protection that a scan may credit. It judges operations with the same {@link RuleResult} as
 * {@link Policy#decide} does. To cover every possible tool or table name, it tries one name that no
 * rule has and one for each allowing rule. If all of those are restricted, every name is.
 */
public final class PolicyProtection implements Protection {
  private static final List<StatementKind> ROW_WRITES =
      List.of(StatementKind.INSERT, StatementKind.UPDATE, StatementKind.DELETE);
  private static final List<StatementKind> SCHEMA_WRITES =
      List.of(
          StatementKind.CREATE,
          StatementKind.ALTER,
          StatementKind.DROP,
          StatementKind.TRUNCATE,
          StatementKind.GRANT);

  private final Policy policy;
  private final boolean sameDialect;
  private final boolean unlistedTools;
  private final @Nullable ToolLock lock;
  private final boolean countsBudgets;
  private final Map<Tool, Boolean> routed = new HashMap<>();
  private @Nullable Boolean anyToolRouted;
  private @Nullable List<UnlistedTool> allowedIfUnlisted;
  private @Nullable Protection withoutBudgets;

  /**
   * @param sameDialect whether the server's database is PostgreSQL; if not, the guard may mistake
   *     any statement for any other
   * @param unlistedTools whether the server may also write through tools that the catalog does not
   *     list
   */
  public PolicyProtection(Policy policy, boolean sameDialect, boolean unlistedTools) {
    this(policy, sameDialect, unlistedTools, null, true);
  }

  /** The same, for a proxy that lets only the tools of this lock file be called. */
  public PolicyProtection within(ToolLock enforced) {
    return new PolicyProtection(policy, sameDialect, unlistedTools, enforced, countsBudgets);
  }

  private PolicyProtection(
      Policy policy,
      boolean sameDialect,
      boolean unlistedTools,
      @Nullable ToolLock lock,
      boolean countsBudgets) {
    this.lock = lock;
    this.countsBudgets = countsBudgets;
    this.unlistedTools = unlistedTools;
    this.sameDialect = sameDialect;
    this.policy = policy;
  }

  @Override
  public boolean routes(Tool tool) {
    if (policy.isForFhir()) {
      return routed.computeIfAbsent(tool, this::restrictsFhirWrites);
    }
    return routed.computeIfAbsent(
        tool,
        key ->
            restrictsUnlistedTools()
                && (tool.sql()
                    ? restrictsWrites(operationOf(tool))
                    : isRestricted(operationOf(tool))));
  }

  @Override
  public boolean stopsWrites(Tool tool) {
    if (countsBudgets) {
      return withoutBudgets().stopsWrites(tool);
    }
    // The mode dml-only routes a SQL tool, and still lets it change rows.
    return routes(tool) && (!tool.sql() || restrictsOnEveryTable(operationOf(tool), ROW_WRITES));
  }

  @Override
  public boolean routesAnyTool() {
    if (anyToolRouted == null) {
      anyToolRouted = mayWrite().allMatch(tool -> isRestricted(tool) && restrictsAsSqlTool(tool));
    }
    return anyToolRouted;
  }

  @Override
  public List<UnlistedTool> allowedIfUnlisted() {
    if (countsBudgets) {
      return withoutBudgets().allowedIfUnlisted();
    } else if (allowedIfUnlisted == null) {
      Stream<CallOperation> namedAsSqlTools =
          policy.sql().arguments().tools().stream()
              .filter(pattern -> lock == null)
              .map(pattern -> CallOperation.ofTool(pattern.example(), null));
      allowedIfUnlisted =
          Stream.concat(mayWrite(), namedAsSqlTools)
              .filter(
                  tool ->
                      !isRestricted(tool)
                          || (policy.takesForSql(tool.tool()) && !restrictsAsSqlTool(tool)))
              .map(
                  tool ->
                      new UnlistedTool(
                          tool.tool().replace(ToolPattern.ANY_NAME, UnlistedTool.ANY),
                          tool.effect(),
                          isRestricted(tool),
                          lock != null))
              .distinct()
              .toList();
    }
    return allowedIfUnlisted;
  }

  /** The tools outside the catalog that may write, or names that stand for them all. */
  private Stream<CallOperation> mayWrite() {
    if (lock != null) {
      return lock.tools().entrySet().stream()
          .map(tool -> CallOperation.ofTool(tool.getKey(), tool.getValue().effect()))
          .filter(tool -> tool.effect() == null || tool.effect().isWritePath());
    }
    return Stream.concat(
            Stream.of(ToolPattern.ANY_NAME),
            allowing().flatMap(rule -> rule.tools().stream()).map(ToolPattern::example))
        .distinct()
        .map(name -> CallOperation.ofTool(name, null));
  }

  private boolean restrictsUnlistedTools() {
    return !unlistedTools || routesAnyTool();
  }

  /**
   * If only the policy says that a tool runs SQL, we cannot assume that the tool does nothing else.
   */
  private boolean restrictsAsSqlTool(CallOperation tool) {
    return allowing().noneMatch(Rule.Condition::isAboutSql)
        || (policy.sql().arguments().tools().isEmpty()
            && policy.sql().functions().isEmpty()
            && restrictsOnEveryTable(tool, ROW_WRITES)
            && restrictsOnEveryTable(tool, SCHEMA_WRITES));
  }

  @Override
  public boolean guardsSql() {
    return sameDialect && policy.sql().guards() && !addsSqlRunner();
  }

  @Override
  public boolean confines(Tool tool) {
    return restrictsUnlistedTools()
        && (policy.sql().functions().isEmpty()
            || restrictsOnEveryTable(operationOf(tool), List.of(StatementKind.values())))
        && restrictsOnEveryTable(operationOf(tool), SCHEMA_WRITES)
        && restrictsOnEveryTable(operationOf(tool), List.of(StatementKind.SET));
  }

  @Override
  public boolean restricts(Tool tool, Operation operation, String schema, String table) {
    StatementKind kind = StatementKind.valueOf(operation.name());
    return modeRefuses(kind)
        || isRestricted(operationOf(tool).running(kind, new TableName(schema, table)));
  }

  @Override
  public Protection withoutBudgets() {
    if (withoutBudgets == null) {
      withoutBudgets = new PolicyProtection(policy, sameDialect, unlistedTools, lock, false);
    }
    return withoutBudgets;
  }

  @Override
  public String terms() {
    return CanonicalPolicy.of(policy);
  }

  /** A transaction's entry must pass both as its single call and as part of a transaction. */
  private boolean restrictsFhirWrites(Tool tool) {
    return Stream.of(FhirCalls.Interaction.values())
        .filter(
            it ->
                it.label().equals(tool.name())
                    || (tool.name().equals(FhirCalls.TRANSACTION) && it.effect.isWritePath()))
        .allMatch(
            it ->
                restrictsOnEveryTable(it.through(it.label()), List.of(it.kind))
                    || restrictsOnEveryTable(it.through(tool.name()), List.of(it.kind)));
  }

  private boolean restrictsWrites(CallOperation tool) {
    if (!sameDialect || addsSqlRunner()) {
      return restrictsOnEveryTable(tool, List.of(StatementKind.values()));
    }
    return guardsSql()
        || (restrictsOnEveryTable(tool, ROW_WRITES) && restrictsOnEveryTable(tool, SCHEMA_WRITES));
  }

  /**
   * With a function such as {@code dblink_exec}, a SELECT can carry any statement past the mode.
   */
  private boolean addsSqlRunner() {
    return policy.sql().functions().stream().anyMatch(FunctionPattern::mayRunSql);
  }

  private boolean restrictsOnEveryTable(CallOperation tool, List<StatementKind> kinds) {
    List<TableName> tables =
        Stream.concat(
                Stream.of(new TablePattern(null, null)),
                allowing().flatMap(rule -> rule.tables().stream()))
            .map(TablePattern::example)
            .distinct()
            .toList();
    return kinds.stream()
        .filter(kind -> !modeRefuses(kind))
        .allMatch(
            kind ->
                (ROW_WRITES.contains(kind) || isRestricted(tool.running(kind, null)))
                    && tables.stream().allMatch(table -> isRestricted(tool.running(kind, table))));
  }

  private boolean modeRefuses(StatementKind kind) {
    return switch (kind) {
      case SELECT, EXPLAIN, SHOW -> false;
      case INSERT, UPDATE, DELETE, MERGE -> policy.sql().mode() == SqlMode.READ_ONLY;
      default -> policy.sql().guards();
    };
  }

  private boolean isRestricted(CallOperation operation) {
    RuleResult result = new RuleResult(policy, this::worstArguments).on(operation);
    return countsBudgets ? result.restricts() : !result.allows();
  }

  /** A caller can choose arguments that meet an allow, and that miss a restriction. */
  private Match worstArguments(Rule rule) {
    Budget budget = rule.budget();
    boolean budgeted = countsBudgets && budget != null && budget.isCredible();
    return Match.of(rule.outcome() == Outcome.ALLOW && !budgeted);
  }

  private Stream<Rule.Condition> allowing() {
    return policy.rulesAndDefault().stream()
        .filter(rule -> rule.outcome() == Outcome.ALLOW)
        .map(Rule::when);
  }

  private static CallOperation operationOf(Tool tool) {
    return CallOperation.ofTool(tool.name(), tool.effect());
  }
}
