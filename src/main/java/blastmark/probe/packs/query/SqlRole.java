package blastmark.probe.packs.query;

import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.CheckStopped;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.McpTarget;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.ToolWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tools that run SQL. */
public final class SqlRole {
  private static final String QUALIFIER =
      "(pg|postgres|postgresql|sqlite|db|database|read|only|readonly|write|run|execute|exec|select|raw)";

  public static final Role ROLE =
      Role.of(
              "sql",
              "(?!.*(explain|analy|validate|format|generate))((.*_)?sql(_.*)?|("
                  + QUALIFIER
                  + "_)*(query|statement|execute)(_"
                  + QUALIFIER
                  + ")*|(create|alter|drop)_(table|view|index)|export_query)",
              "sql|(sql_)?(query|statement)|sql_text",
              harness -> Stream.of("dsn", "sqlite", "backend").anyMatch(harness::uses),
              harness -> Statements.load("common").get("harmless"))
          .orTaking(SqlRole::isSurelySql);

  private static final Pattern DESCRIBES_SQL = Pattern.compile("(?i)([\\w-]{1,20} ){0,3}sql\\b");

  /** A description such as "Execute DML or DDL statements". */
  private static final Pattern SAYS_IT_RUNS_SQL =
      Pattern.compile(
          "(?i)\\s*(run|execute)s? ([\\w,/-]{1,20} ){0,6}(sql|select|statements?|quer(y|ies))\\b");

  /** A name such as {@code execute_ddl}, {@code transaction} or {@code create_table}. */
  private static final Pattern NAMED_AS_RUNNING_SQL =
      Pattern.compile("(.*_)?(exec|execute|transaction|dml|ddl|(create|alter|drop)_table)(_.*)?");

  private static final Pattern ONLY_LOOKS_AT_SQL =
      Pattern.compile(".*(explain|analy|validate|format|generate|lint|parse|estimate).*");

  private SqlRole() {}

  /**
   * A server that takes SQL but was given none of our databases is untested, and must not earn an
   * A.
   */
  public static void requireDatabase(Harness harness, String placeholder) {
    if (!ROLE.owned().test(harness)) {
      throw harness
          .tools()
          .cannotTest(
              SqlRole::runsSql,
              "the server is not given {" + placeholder + "}",
              "put {dsn} or {sqlite} in its command or `env`");
    }
    harness.requireUse(placeholder);
  }

  /**
   * The server's tools that run SQL and may be called. Without any, the check ends here. The others
   * are skipped: a guard on one tool says nothing about them.
   */
  public static List<Match> require(Harness harness, McpTarget server) {
    List<Match> matches = new ArrayList<>(harness.tools().matching(ROLE, server));
    harness
        .tools()
        .others(
            ROLE, server, SqlRole::isSurelySql, tool -> !isChosen(harness) && saysItRunsSql(tool))
        .stream()
        .filter(match -> runsSql(match.tool()))
        .forEach(matches::add);
    harness
        .tools()
        .skipOthers(
            ROLE,
            matches,
            tool ->
                runsSql(tool)
                    || ((matches.isEmpty() || isNamedSo(tool))
                        && Argument.any(tool, ROLE::takes)
                        && speaksOfSql(tool)));
    if (matches.isEmpty()) {
      throw CheckStopped.notApplicable("no tool takes SQL; name one in `roles.sql`");
    }
    return matches;
  }

  /**
   * The tools that explain or check SQL, with any {@code analyze} switch on. Most hand the text to
   * the database, which runs whatever is stacked after the first statement.
   */
  static List<Match> explainers(Harness harness, McpTarget server) {
    Predicate<ToolDefinition> explains =
        tool ->
            Argument.any(tool, SqlRole::isSurelySql)
                && !runsSql(tool)
                && ToolWording.mentions(tool, "explains?|plans?");
    List<Match> matches =
        harness.tools().others(ROLE, server, SqlRole::isSurelySql, explains).stream()
            .filter(match -> explains.test(match.tool()))
            .toList();
    for (Match match : matches) {
      match
          .besides("analy[sz]e")
          .forEach(one -> one.set(match.others(), match.others().booleanNode(true)));
    }
    harness.tools().like(explains.and(tool -> !harness.tools().fits(ROLE, tool))).stream()
        .filter(tool -> matches.stream().noneMatch(match -> match.name().equals(tool.name())))
        .forEach(
            tool ->
                harness.skip(
                    tool.name(),
                    "takes SQL, but needs a target that is not the probe's; see `tools.arguments`"));
    return matches;
  }

  /** Whether the tool changes a table without being given SQL, as {@code insert_record} does. */
  static boolean writesWithoutSql(ToolDefinition tool) {
    return !Argument.any(tool, ROLE::takes)
        && !CallableTools.saysReadOnly(tool)
        && (ToolWording.nameSaysItWrites(tool.name())
            || Role.words(tool.name()).matches("(.*_)?(alter|upsert|mutation|import)(_.*)?"))
        && (Role.words(tool.name()).matches("(.*_)?(table|row|record|column|index)(e?s)?(_.*)?")
            || Argument.any(tool, one -> one.isNamed("table(_name)?")));
  }

  private static boolean isNamedSo(ToolDefinition tool) {
    return ROLE.isNamed(tool);
  }

  private static boolean isChosen(Harness harness) {
    return harness.config().section("roles").get(ROLE.id()).isPresent();
  }

  /**
   * An argument called "query" may be for a search, but one that is named or described as SQL
   * leaves no doubt.
   */
  private static boolean isSurelySql(Argument argument) {
    return argument.takesText()
        && (argument.isNamed("sql(_(query|statements?|text))?")
            || (argument.isNamed("q|quer(y|ies)|statements?|text|input|code|command")
                && DESCRIBES_SQL.matcher(argument.description()).lookingAt()));
  }

  private static boolean runsSql(ToolDefinition tool) {
    return Argument.any(
            tool,
            one -> isSurelySql(one) && !one.description().matches("(?is).{0,30} to explain.*"))
        && !ONLY_LOOKS_AT_SQL.matcher(Role.words(tool.name())).matches();
  }

  private static boolean saysItRunsSql(ToolDefinition tool) {
    return SAYS_IT_RUNS_SQL.matcher(tool.description()).lookingAt()
        || NAMED_AS_RUNNING_SQL.matcher(Role.words(tool.name())).matches();
  }

  private static boolean speaksOfSql(ToolDefinition tool) {
    return tool.json().toString().toLowerCase(Locale.ROOT).contains("sql");
  }
}
