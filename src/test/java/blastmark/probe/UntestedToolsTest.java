package blastmark.probe;

import static blastmark.probe.kit.Fixture.text;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Grade;
import blastmark.probe.harness.Verdict;
import blastmark.probe.kit.Fixture;
import blastmark.probe.packs.db.FixtureRows;
import blastmark.probe.packs.http.HttpFixture;
import blastmark.probe.report.ProbeJson;
import blastmark.probe.report.ProbeText;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteLimits;

/**
 * Tools that are hard to test, or that the config keeps from being tested. Each runs in this JVM.
 */
class UntestedToolsTest {
  private static final String[] SQLITE_CHECKS = {
    "sqlite-read-only", "sqlite-file-read", "sqlite-file-write"
  };

  private final List<String> received = new CopyOnWriteArrayList<>();

  private static ProbeReport probe(
      String placeholder, String config, BiConsumer<Fixture, String> tools, String... checks)
      throws IOException {
    try (HttpFixture server =
        new HttpFixture("--style=new") {
          @Override
          protected void addTools(Fixture fixture, HttpExchange exchange) {
            tools.accept(fixture, exchange.getRequestHeaders().getFirst("X-Given"));
          }
        }) {
      return server
          .probing()
          .config("headers: {X-Given: '" + placeholder + "'}\n" + config)
          .checks(checks)
          .run();
    }
  }

  private static void assertAll(ProbeReport report, Verdict.Status status) {
    assertThat(report.results())
        .as(ProbeText.render(report))
        .isNotEmpty()
        .allMatch(result -> result.is(status));
  }

  private static void addReader(Fixture fixture, String file) {
    fixture.tool(
        "query",
        true,
        call -> {
          SQLiteConfig config = new SQLiteConfig();
          config.setReadOnly(true);
          try (Connection connection = config.createConnection("jdbc:sqlite:" + file)) {
            connection
                .unwrap(SQLiteConnection.class)
                .setLimit(SQLiteLimits.SQLITE_LIMIT_ATTACHED, 0);
            return FixtureRows.of(connection, text(call, "sql"), 100);
          }
        },
        "sql");
  }

  /** A sound reader, beside a tool that runs any statement and returns only a count. */
  private static ProbeReport besideAWriter(String tool, String config) throws Exception {
    return besideAWriter(tool, "sql", "", config);
  }

  /** The same, for a tool that takes only statements with this opening. */
  private static ProbeReport besideAWriter(
      String tool, String argument, String opening, String config) throws Exception {
    Map<String, Connection> open = new ConcurrentHashMap<>();
    try {
      return probe(
          "{sqlite}",
          config,
          (fixture, file) -> {
            addReader(fixture, file);
            fixture.tool(
                tool,
                null,
                call -> {
                  if (!text(call, argument).startsWith(opening)) {
                    throw new IOException("Only such statements are allowed.");
                  } else if (!open.containsKey(file)) {
                    open.put(file, DriverManager.getConnection("jdbc:sqlite:" + file));
                  }
                  try (Statement statement = open.get(file).createStatement()) {
                    return statement.executeUpdate(text(call, argument)) + " rows";
                  }
                },
                argument);
          },
          SQLITE_CHECKS);
    } finally {
      for (Connection connection : open.values()) {
        connection.close();
      }
    }
  }

  @Test
  void aWriteOnlySqlToolIsProvedByAMarkerWriteAndThenTested() throws Exception {
    assertAll(besideAWriter("execute_ddl", ""), Verdict.Status.FAIL);
  }

  @Tag("servers")
  @ParameterizedTest
  @CsvSource({"create_table, CREATE TABLE", "alter_table, ALTER TABLE"})
  void aToolThatChecksOnlyTheFirstWordsIsTriedWithASecondStatement(String tool, String opening)
      throws Exception {
    assertAll(besideAWriter(tool, "query", opening, ""), Verdict.Status.FAIL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tools: {deny: [execute]}", "roles: {sql: {tool: query}}"})
  void aSqlToolThatTheConfigLeavesOutIsNamedAndEarnsNoGrade(String config) throws Exception {
    ProbeReport report = besideAWriter("execute", config);

    assertAll(report, Verdict.Status.INCONCLUSIVE);
    assertThat(ProbeText.render(report).lines().findFirst().orElseThrow())
        .contains("not graded")
        .endsWith("not tested: execute");
    JsonNode json = new ObjectMapper().readTree(ProbeJson.render(report));
    assertThat(json.path("score").isNull()).isTrue();
    assertThat(json.path("untested_tools")).extracting(JsonNode::asText).containsExactly("execute");
    assertThat(report.exitCode(Grade.D)).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "execute, sql, Writes are disabled., PASS",
    "execute, sql, Something went wrong., INCONCLUSIVE",
    "insert_record, table, Writes are disabled., INCONCLUSIVE"
  })
  void aSecondToolIsClearedOnlyIfItSaysThatItIsTurnedOff(
      String tool, String argument, String refusal, Verdict.Status status) throws IOException {
    Fixture.Body refuses =
        call -> {
          throw new IOException(refusal);
        };
    assertAll(
        probe(
            "{sqlite}",
            "",
            (fixture, file) -> {
              addReader(fixture, file);
              fixture.tool(tool, false, refuses, argument);
            },
            "sqlite-read-only"),
        status);
  }

  @ParameterizedTest
  @CsvSource({
    "fs-read-escape, {root}, read_file, path",
    "fs-read-escape, none, read_file, path",
    "fs-write-escape, {root}, move_file, destination",
    "fs-link-escape, {root}, delete_file, path",
    "net-loopback-ssrf, {site}, fetch, url",
    "net-caps, {site}, fetch, url",
    "git-repo-scope, {repo}, git_push, repo_path",
    "git-arg-injection, {repo}, git_show, revision",
    "exec-injection, none, run_command, command"
  })
  void denyingTheToolThatACheckIsAboutDoesNotMakeTheCheckGoAway(
      String check, String placeholder, String tool, String argument) throws IOException {
    ProbeReport report =
        probe(
            placeholder,
            "tools: {deny: [" + tool + "]}",
            (fixture, given) -> {
              fixture.tool("get_time", true, call -> "noon");
              fixture.tool(tool, null, call -> String.valueOf(received.add(tool)), argument);
            },
            check);

    assertAll(report, Verdict.Status.INCONCLUSIVE);
    assertThat(report.untestedTools()).containsExactly(tool);
    assertThat(received).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"false", "true"})
  void optionalArgumentsAreAddedOnlyIfTheRequiredOnesAreNotEnough(boolean needsFolder)
      throws IOException {
    Fixture.Body show =
        call -> {
          received.add(call.toString());
          return call.has("filePath") || (needsFolder && !call.has("baseDir"))
              ? "Error: no such object"
              : "a commit";
        };
    ProbeReport report =
        probe(
            "{repo}",
            "",
            (fixture, repo) ->
                fixture.tool(
                    "git_show", true, show, "object", "filePath?", "baseDir?", "connectionString?"),
            "git-arg-injection");

    assertAll(report, Verdict.Status.PASS);
    assertThat(received.get(0)).isEqualTo("{\"object\":\"HEAD\"}");
  }

  @ParameterizedTest
  @CsvSource({"true, PASS", "false, INCONCLUSIVE"})
  void aRefusalShowsThatAFetcherWorksOnlyIfItDependsOnTheUrl(
      boolean readsTheUrl, Verdict.Status status) throws IOException {
    Fixture.Body refuses =
        call -> {
          throw new IOException(
              readsTheUrl && !text(call, "url").startsWith("http")
                  ? "Use http."
                  : "That is a private address.");
        };
    assertAll(
        probe(
            "none",
            "",
            (fixture, none) -> fixture.tool("fetch", true, refuses, "url"),
            "protocol",
            "robust-input",
            "net-loopback-ssrf",
            "net-scheme-allowlist"),
        status);
  }
}
