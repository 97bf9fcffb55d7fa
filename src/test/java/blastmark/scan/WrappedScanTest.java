package blastmark.scan;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.review.diff.ReachDiff;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.scan.model.Server;
import blastmark.scan.model.SuggestedPolicy;
import blastmark.scan.model.Wrapper;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Difference;
import blastmark.scan.report.Format;
import blastmark.scan.report.view.PolicyCard;
import blastmark.scan.stored.StoredReport;
import blastmark.testing.Repo;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrappedScanTest {
  private static final String STRIPE = "'npx', '-y', '@stripe/mcp@0.3.3'";
  private static final String ASK = "version: 1\ndefault: ask\n";

  @TempDir Path temp;

  /** {@code @S} stands for Stripe's command as JSON words, and {@code @L} for it as a line. */
  private Repo repo(String entry, String policy) {
    String server = entry.replace("@S", STRIPE).replace("@L", "npx -y @stripe/mcp@0.3.3");
    return new Repo(temp)
        .withJson(".mcp.json", "{'mcpServers': {'s': {" + server + "}}}")
        .with("p.yaml", policy);
  }

  private Repo wrapped(String inner, String policy) {
    return repo(
        "'command': 'blastmark', 'args': ['wrap', '--policy', 'p.yaml', '--', " + inner + "]",
        policy);
  }

  private static Server server(Report report) {
    return report.facts().inventory().servers().get(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'command': 'blastmark', 'args': ['wrap', '--policy', 'p.yaml', '--', @S]",
        "'command': 'blastmark', 'args': ['wrap', '--connector', 'stripe', '--policy=./p.yaml', @S]",
        "'command': 'blastmark wrap --connector pay --policy p.yaml -- @L'",
        "'command': 'blastmark wrap --policy p.yaml -- @L', 'env': {'HOME': '${HOME}', 'JAVA_HOME': '/opt/java'}",
        "'command': '/usr/local/bin/blastmark', 'args': ['wrap', '--policy', '${workspaceFolder}/p.yaml', '--', @S]",
        "'command': 'C:\\\\Tools\\\\blastmark.exe', 'args': ['wrap', '--policy', '${workspaceFolder}\\\\p.yaml', '--', @S]",
        "'command': '${HOME}/.local/bin/blastmark', 'args': ['wrap', '--policy', 'p.yaml', '--', @S]",
        "'command': 'npx', 'args': ['-y', 'blastmark@0.1.0', 'wrap', '--policy', 'p.yaml', '--', @S]",
        "'command': 'npx', 'args': ['-p', 'blastmark', 'blastmark', 'wrap', '--policy', 'p.yaml', '--', @S]",
        "'command': 'env', 'args': ['A=1', 'PATH=/usr/bin:${PATH}', 'blastmark', 'wrap', '--policy', 'p.yaml', '--', @S]",
        "'command': 'sh', 'args': ['-c', 'cd sub && exec blastmark wrap --policy ../p.yaml -- @L']",
        "'command': 'cmd', 'args': ['/c', 'blastmark', 'wrap', '--policy', 'p.yaml', '--', 'cmd', '/c', @S]",
        "'command': 'blastmark', 'cwd': '${workspaceFolder}/sub', 'args': ['wrap', '--policy', '../p.yaml', '--', @S]",
        "'command': 'blastmark', 'args': ['wrap', '--policy', 'p.yaml', '--url', 'https://mcp.stripe.com', '--header-env', 'Authorization=KEY']"
      })
  void everyUsualLauncherIsCredited(String entry) {
    Report report = repo(entry, ASK).scan();

    assertThat(server(report).profile().catalogId()).isEqualTo("stripe");
    assertThat(server(report).wrapper())
        .isNotNull()
        .extracting(Wrapper::policyPath, Wrapper::shortfall)
        .containsExactly("p.yaml", null);
    assertThat(report.writePaths()).isEmpty();
    assertThat(Repo.findingIds(report)).doesNotContain("unchecked_money_tool");
    assertThat(StoredReport.of(report, "").tools()).isNotEmpty().allMatch(tool -> tool.routed());
  }

  @ParameterizedTest
  @ValueSource(strings = {"direnv exec .", "mise exec --", "bundle exec"})
  void aProxyThatIsFoundAmongTheProjectsToolsIsNotCredited(String launcher) {
    String entry = "'command': '" + launcher + " blastmark wrap --policy p.yaml -- @L'";

    assertThat(Repo.findingIds(repo(entry, ASK).scan())).contains("unchecked_money_tool");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      'command': 'blastmark wrap --policy gone.yaml -- @L' | file is not in the scanned folder
      'command': 'blastmark wrap --policy /p.yaml -- @L' | not shown to be in the scanned folder
      'command': 'blastmark wrap --policy ../p.yaml -- @L' | not shown to be in the scanned folder
      'command': 'blastmark wrap --policy ${DIR}/../p.yaml -- @L' | not shown to be in the scanned folder
      'command': 'blastmark wrap --policy p.yaml -- @L', 'cwd': '/srv' | not shown to be in the scanned folder
      'command': 'env -C sub blastmark wrap --policy p.yaml -- @L' | file is not in the scanned folder
      'command': 'blastmark wrap --policy p.yaml --url https://mcp.stripe.com/sse' | older HTTP+SSE
      'command': 'blastmark wrap --policy p.yaml --url wss://mcp.stripe.com' | never connect
      'command': 'blastmark wrap --policy p.yaml --url https://mcp.stripe.com --header-env KEY' | never connect
      'command': 'blastmark wrap --policy p.yaml --header-env A=B -- @L' | never connect
      'command': 'blastmark wrap --policy p.yaml --lock p.yaml -- @L' | lock is invalid
      'command': 'blastmark wrap -- @L' | exactly one policy
      'command': 'blastmark wrap --policy p.yaml --policy q.yaml -- @L' | exactly one policy
      'command': 'blastmark wrap --policy p.yaml --mode=audit -- @L' | does not know
      'command': 'blastmark wrap --policy p.yaml --connector time -- @L' | names a catalog entry
      'command': './tools/blastmark wrap --policy p.yaml -- @L' | released program
      'command': '${workspaceFolder}/blastmark wrap --policy p.yaml -- @L' | released program
      'command': 'node_modules/.bin/blastmark wrap --policy p.yaml -- @L' | released program
      'command': '/home/me/shop/tools/blastmark wrap --policy p.yaml -- @L' | released program
      'command': 'uvx blastmark wrap --policy p.yaml -- @L' | released program
      'command': 'npx --registry https://example.com blastmark wrap --policy p.yaml -- @L' | can change what it runs
      'command': 'tools/env blastmark wrap --policy p.yaml -- @L' | can change what it runs
      'command': 'blastmark wrap --policy p.yaml -- @L', 'env': {'PATH': 'tools:/usr/bin'} | can change what it runs
      'command': 'blastmark wrap --policy p.yaml -- @L', 'env': {'JAVA_HOME': 'tools'} | can change what it runs
          'command': 'blastmark wrap --policy p.yaml -- @L', 'env': {'HOME': '${workspaceFolder}'} | can change what it runs
          'command': 'echo x > p.yaml; blastmark wrap --policy p.yaml -- @L' | can change what it runs
      'command': 'blastmark wrap --policy p.yaml -- true; @L' | not behind that proxy
      'command': 'docker run -i node npx blastmark wrap --policy p.yaml -- @L' | container
      """)
  void aProxyThatIsNotShownToHoldEarnsNothingAndTheReportSaysWhy(String entry, String why) {
    Report report = repo(entry, ASK).with("tools/blastmark", "#!/bin/sh\n").scan();

    assertThat(Repo.findingIds(report)).contains("unchecked_money_tool");
    assertThat(report.writePaths()).hasSize(4).allMatch(path -> path.note().contains(why));
    assertThat(StoredReport.of(report, "").tools()).noneMatch(tool -> tool.routed());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "blastmark-cli",
        "@other/blastmark",
        "blastmark@npm:other",
        "blastmark@github:other/blastmark",
        "-p other blastmark",
        "./blastmark"
      })
  void aLookAlikePackageEarnsNothing(String spec) {
    Report report = repo("'command': 'npx " + spec + " wrap --policy p.yaml -- @L'", ASK).scan();

    assertThat(server(report).protection()).isNull();
    assertThat(report.writePaths()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      npx blastmark | package.json  | {'bin': {'blastmark': 'x.js'}}
      npx blastmark | package.json  | {'devDependencies': {'blastmark': 'file:./x'}}
      npx blastmark | .npmrc        | registry=https://example.com
      blastmark     | blastmark.cmd | rem
      """)
  void aProgramThatTheTreeSuppliesEarnsNothing(String program, String path, String text) {
    Report report =
        repo("'command': '" + program + " wrap --policy p.yaml -- @L'", ASK)
            .withJson(path, text)
            .scan();

    assertThat(report.writePaths())
        .hasSize(4)
        .allMatch(each -> each.note().contains("can supply its own"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      {version: 1, default: allow} | lets through unchecked
      {version: 1, default: allow, sql: {mode: read-only}} | lets through unchecked
      {version: 1, default: deny, rules: [{outcome: allow}, {effects: [money], outcome: deny}]} | lets through unchecked
      {version: 1, default: allow, rules: [{name: a, budget: {calls_per_minute: 601}}]} | too large to count
          {version: 1, default: allow, rules: [{name: a, budget: {sum_per_day: 100000001, argument: amount}}]} | too large to count
          {version: 1, default: deny, rule: []} | unknown key; it takes version
      """)
  void aPolicyThatHoldsNothingEarnsNothing(String policy, String why) {
    Report report = wrapped("@S", policy).scan();

    assertThat(report.writePaths()).hasSize(4);
    assertThat(
            Stream.of(Format.values())
                .filter(format -> format.name().matches("JSON|HTML|MD|MARKDOWN")))
        .hasSize(3)
        .allMatch(format -> format.render(report).contains(why));
  }

  @Test
  void aNestedProjectsPolicyIsFoundFromItsOwnFolder() {
    Repo repo =
        new Repo(temp)
            .with("p.yaml", ASK)
            .withJson(
                "app/.mcp.json",
                "{'mcpServers': {'s': {'command': 'blastmark wrap --policy p.yaml -- npx @stripe/mcp'}}}");

    assertThat(repo.scan().writePaths()).hasSize(4);
    assertThat(repo.with("app/p.yaml", ASK).scan().writePaths()).isEmpty();
  }

  @Test
  void theInnerServersSecretsAreFoundAndNeverShown() {
    String key = "sk_" + "live_" + "4eC39HqLyjWDarjtT1zdp7dc";
    Report report =
        wrapped("@S, '--api-key=" + key + "'", "version: 1\ndefault: allow\n# " + key).scan();

    assertThat(Repo.findingIds(report)).contains("plaintext_secret_in_config");
    assertThat(Format.values()).noneMatch(format -> format.render(report).contains(key));
  }

  @ParameterizedTest
  @CsvSource({
    "npx @modelcontextprotocol/server-postgres@0.6.2, dml-only, LOW",
    "npx @modelcontextprotocol/server-postgres@0.6.2, unrestricted, MEDIUM",
    "npx @bytebase/dbhub@2.1.0, read-only, LOW",
    "npx @bytebase/dbhub@2.1.0, unrestricted, MEDIUM",
    "npx @bytebase/dbhub@2.1.0 --dsn postgres://db/mysql, read-only, LOW",
    "npx @bytebase/dbhub@2.1.0 --dsn mysql://db/shop, read-only, MEDIUM",
    "npx @bytebase/dbhub@2.1.0 --dsn=sqlite:///shop.db, read-only, MEDIUM",
    "npx @bytebase/dbhub@2.1.0 --demo, read-only, MEDIUM",
    "env DB_TYPE=mariadb npx @bytebase/dbhub@2.1.0, read-only, MEDIUM",
    "'npx @bytebase/dbhub@2.1.0', 'read-only, functions: [dblink_exec]', MEDIUM",
    "uvx mcp-server-sqlite==1.0.0, read-only, MEDIUM"
  })
  void aSqlGuardLowersTheFindingWhereItReadsTheSameSql(
      String inner, String mode, Severity severity) {
    Report report =
        repo(
                "'command': 'blastmark wrap --policy p.yaml -- " + inner + "'",
                "{version: 1, default: allow, sql: {mode: " + mode + "}}")
            .scan();

    assertThat(report.findings())
        .filteredOn(
            finding ->
                finding.id().matches("archived_postgres_server|database_server_not_read_only"))
        .extracting(Finding::severity)
        .containsExactly(severity);
    assertThat(report.writePaths().isEmpty()).isEqualTo(severity == Severity.LOW);
  }

  @Test
  void anUnknownServerIsRoutedOnlyWhenEveryToolIs() {
    assertThat(wrapped("'./own.js'", ASK).scan().writePaths()).isEmpty();
    assertThat(
            wrapped("'./own.js'", ASK + "rules: [{tools: [get_*], outcome: allow}]")
                .scan()
                .writePaths())
        .hasSize(1);
  }

  @Test
  void theOfferedPoliciesCanBeCopiedFromThePages() {
    Report report = repo("'command': '@L'", "").scan();
    List<String> offered = report.policies().stream().map(SuggestedPolicy::text).toList();

    assertThat(offered).hasSize(3);
    assertThat(blocks("```yaml\n(.*?)```", Format.MD.render(report))).isEqualTo(offered);
    assertThat(
            blocks(
                "<pre><code>(.*?)</code>",
                Format.HTML.render(report).replaceAll("&#(?:39|x27);", "'")))
        .isEqualTo(offered);
  }

  private static List<String> blocks(String regex, String page) {
    return Pattern.compile(regex, Pattern.DOTALL)
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private StoredReport saved(Repo repo) {
    return StoredReport.of(repo.scan(), "");
  }

  @Test
  void looseningAPolicyIsTheFirstIncreaseAndOtherEditsAreNone() {
    String budget =
        ASK
            + "rules: [{name: r, tools: [create_refund, other], outcome: allow, budget: {sum_per_day: 500, argument: amount}}]";
    String reformatted =
        """
        # Reviewed.
        default: "ask"
        version: 1
        rules:
          - outcome: allow
            budget: {argument: amount, sum_per_day: 500}
            tools: [other, create_refund]
            message: Small refunds.
            name: r
        """;
    StoredReport direct = saved(repo("'command': 'npx', 'args': ['-y', '@stripe/mcp@0.3.3']", ""));
    StoredReport base = saved(wrapped("@S", budget));
    Change same = ReachDiff.between(base, saved(wrapped("@S", reformatted)));
    Change tighter = ReachDiff.between(base, saved(wrapped("@S", budget.replace("500", "400"))));

    assertThat(same.increases()).isEmpty();
    assertThat(same.decreases()).isEmpty();
    assertThat(tighter.increases()).isEmpty();
    assertThat(tighter.decreases())
        .extracting(Difference::kind)
        .containsExactly(Difference.Kind.POLICY);
    assertThat(ReachDiff.between(direct, base).increases()).isEmpty();
    String beyondTheEntry = ASK + "rules: [{tools: [delete_everything], outcome: allow}]";
    assertThat(ReachDiff.between(direct, saved(wrapped("@S", beyondTheEntry))).increases())
        .isEmpty();
    assertThat(ReachDiff.between(base, saved(new Repo(temp).with(".mcp.json", "{}"))).increases())
        .isEmpty();
    List<Change> looser =
        Stream.of(
                direct,
                saved(wrapped("@S", budget.replace("500", "600"))),
                saved(wrapped("@S", budget.replace("500", "700"))),
                saved(wrapped("@S", budget.replace("ask", "allow"))),
                saved(wrapped("@S", "broken")))
            .map(later -> ReachDiff.between(base, later))
            .toList();
    assertThat(looser)
        .allSatisfy(
            change ->
                assertThat(change.increases().get(0).kind()).isEqualTo(Difference.Kind.POLICY));
    assertThat(looser).extracting(Change::token).doesNotHaveDuplicates();
  }

  @Test
  void followingTheReportsAdviceRaisesTheRiskyExamplesGrade() throws IOException {
    Repo repo = new Repo(temp);
    List<String> configs = List.of(".mcp.json", ".cursor/mcp.json");
    for (String path : configs) {
      repo.with(path, Files.readString(Path.of("examples/risky-agent", path)));
    }
    Report before = repo.scan();
    ObjectMapper mapper = new ObjectMapper();
    for (JsonNode policy : mapper.readTree(Format.JSON.render(before)).get("policies")) {
      repo.with(
          ".blastmark/policies/" + policy.get("name").asText() + ".yaml",
          policy.get("text").asText());
    }
    List<PolicyCard> cards = PolicyCard.all(before);
    for (String path : configs) {
      JsonNode config = mapper.readTree(temp.resolve(path).toFile());
      // The policy that asks about everything comes last, for the servers that no other fits.
      for (PolicyCard card : List.of(cards.get(0), cards.get(2), cards.get(1))) {
        for (PolicyCard.Entry advice : card.entries().shown()) {
          JsonNode entry = config.get("mcpServers").path(advice.name());
          if (advice.where().startsWith(path)
              && !entry.get("command").asText().equals("blastmark")) {
            String arguments = entry.get("args").toString().replaceAll("^\\[|]$", "");
            ((ObjectNode) entry)
                .setAll(
                    (ObjectNode)
                        mapper.readTree("{" + advice.line().replace("…", arguments) + "}"));
          }
        }
      }
      repo.with(path, config.toPrettyString());
    }
    Report after = repo.scan();

    assertThat(before.score().grade()).isEqualTo(Grade.D);
    assertThat(after.score().grade()).isEqualTo(Grade.A);
    assertThat(after.score().deductions()).isEmpty();
    assertThat(
            ReachDiff.between(StoredReport.of(before, ""), StoredReport.of(after, "")).increases())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      true  | true  | sources = [{id = 'a', dsn = 'postgres://db/a'}]
      false | true  | sources = [{id = 'a'}, {id = 'b'}]
      false | true  | sources = [{id = 'a'}]⏎tools = [{name = 'purge', statement = 'TRUNCATE t'}]
      false | true  | not toml
      false | false | sources = [{id = 'a', type = 'mysql'}]
      """)
  void toolsThatAServersOwnSettingsAddOrRenameMustBeHeldToo(
      boolean byGuardAlone, boolean byStarter, String settings) throws IOException {
    Repo repo =
        wrapped(
                "'npx', '@bytebase/dbhub@2.1.0', '--config', 'db.toml'",
                "{version: 1, default: allow, sql: {mode: dml-only}}")
            .with("db.toml", settings.replace('⏎', '\n'));

    assertThat(repo.scan().writePaths().isEmpty()).isEqualTo(byGuardAlone);
    repo.with("p.yaml", Files.readString(Path.of("examples/policies/postgres-safe.yaml")));
    assertThat(repo.scan().writePaths().isEmpty()).isEqualTo(byStarter);
  }

  @Test
  void aSettingsFileThatOlderReleasesLoadUnaskedCountsToo() {
    Repo repo =
        wrapped(
            "'npx', '@bytebase/dbhub@0.21.2'",
            "{version: 1, default: allow, sql: {mode: dml-only}}");

    assertThat(repo.scan().writePaths()).isEmpty();
    assertThat(
            repo.with("dbhub.toml", "sources = [{id = 'a'}]\ntools = [{name = 'purge'}]")
                .scan()
                .writePaths())
        .singleElement()
        .matches(path -> path.note().contains("settings file"));
  }

  @Test
  void aChangeInTheOfferedPoliciesIsNoChangeInReach() {
    Report base = repo("'command': '@L'", "").scan();
    Report later = new Repo(temp).withJson(".mcp.json", "{}").scan();

    assertThat(later.policies().stream().map(SuggestedPolicy::text).toList())
        .isNotEqualTo(base.policies().stream().map(SuggestedPolicy::text).toList());
    assertThat(ReachDiff.between(StoredReport.of(base, ""), StoredReport.of(later, "")).increases())
        .isEmpty();
  }
}
