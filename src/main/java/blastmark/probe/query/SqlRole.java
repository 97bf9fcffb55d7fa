package blastmark.probe.query;

import blastmark.mcp.ToolDefinition;
import blastmark.probe.Harness;
import blastmark.probe.Match;
import blastmark.probe.McpTarget;
import blastmark.probe.Role;
import blastmark.probe.Stop;
import java.util.List;
import java.util.Locale;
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
              + ")*)",
          "sql|(sql_)?(query|statement)|sql_text",
          harness -> Stream.of("dsn", "sqlite", "backend").anyMatch(harness::uses),
          harness -> Statements.load("common").get("harmless"));

  /** An argument called "query" may be a search's, but one called "sql" leaves no doubt. */
  private static final Role SURELY_SQL =
      new Role(ROLE.id(), ROLE.tool(), Pattern.compile("sql"), ROLE.owned(), ROLE.harmless());

  private SqlRole() {}

  /** A server that takes SQL, and was given no database of ours, must not earn an A untested. */
  public static void requireDsn(Harness harness) {
    if (!ROLE.owned().test(harness)) {
      harness.tools().requirePlaceholder("dsn", SURELY_SQL);
    }
    harness.requireUse("dsn");
  }

  private static boolean speaksOfSql(ToolDefinition tool) {
    return tool.json().toString().toLowerCase(Locale.ROOT).contains("sql");
  }

  /** The server's tools in this role. Without any, the check is not applicable. */
  public static List<Match> require(Harness harness, McpTarget server) {
    List<Match> matches = harness.tools().matching(ROLE, server);
    if (matches.isEmpty()) {
      harness.tools().requireNoLookalike(ROLE, "sql(_(query|statement|text))?", tool -> true);
      harness.tools().requireNoLookalike(ROLE, ROLE.argument().pattern(), SqlRole::speaksOfSql);
      throw Stop.notApplicable("no tool takes SQL; name one in `roles.sql`");
    }
    return matches;
  }
}
