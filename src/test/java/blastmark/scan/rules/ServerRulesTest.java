package blastmark.scan.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import blastmark.common.model.Severity;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.testing.Entries;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerRulesTest {
  private static final String TOKEN = "ghp" + "_" + "a1B2c3D4e5F6".repeat(3);
  private static final String PASSWORD = "plum" + "tree7";

  private static final String RANDOM = "k3v9w7".repeat(3);

  @TempDir Path folder;

  private List<String> findings(String entry) {
    return Repo.findingIds(
        Entries.scan(
            folder,
            entry
                .replace("TOKEN!", TOKEN)
                .replace("PASSWORD!", PASSWORD)
                .replace("RANDOM!", RANDOM)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'command': 'own', 'env': {'ANYTHING': 'TOKEN!'}}",
        "{'command': 'own', 'env': {'DB_PASSWORD': 'PASSWORD!'}}",
        "{'command': 'own', 'env': {'apiKey': 'PASSWORD!'}}",
        "{'command': 'own', 'env': {'A': '${API_TOKEN:-PASSWORD!}'}}",
        "{'command': 'own', 'env': {'DATABASE_URL': 'postgres://a:PASSWORD!@db.internal/a'}}",
        "{'command': 'own', 'args': ['--api-key', 'PASSWORD!']}",
        "{'command': 'own', 'args': ['--password=PASSWORD!']}",
        "{'command': 'own', 'args': ['TOKEN!']}",
        "{'command': 'own --token PASSWORD!'}",
        "{'command': 'docker', 'args': ['run', '-e', 'PGPASSWORD=PASSWORD!', 'a/b']}",
        "{'command': 'npx', 'args': ['mcp-remote', 'https://example.com', '--header', 'Authorization: Bearer PASSWORD!']}",
        "{'url': 'https://example.com', 'headers': {'Authorization': 'Bearer PASSWORD!'}}",
        "{'url': 'https://example.com/mcp?api_key=PASSWORD!'}",
        "{'url': 'https://a:PASSWORD!@example.com/mcp'}",
        "{'url': 'https://example.com/TOKEN!/mcp'}",
        "{'url': 'https://RANDOM!@example.com/mcp'}",
        "{'command': 'own', 'env': {'AUTH_HEADER': 'Bearer RANDOM!'}}",
        "{'command': 'own', 'env': {'TOKEN_FOR_SHOP': 'RANDOM!'}}",
        "{'command': 'own', 'env': {'PRIVATEKEY': 'RANDOM!'}}",
        "{'command': 'own', 'env': {'DB_PW_PROD': 'PASSWORD!'}}",
        "{'command': 'own', 'env': {'DB_PASSWORD': 'P@$sw0rdPASSWORD!'}}",
        "{'command': 'own', 'env': {'AWS_SECRET_ACCESS_KEY': '/RANDOM!+RANDOM!Qz'}}",
        "{'command': 'own', 'env': {'A': 'https://hooks.slack.com/services/T1/B1/RANDOM!abcdef'}}",
        "{'command': 'own', 'env': {'A': 'ana:PASSWORD!@tcp(db)/a'}}",
        "{'command': 'own', 'env': {'A': 'postgres://a:%C3%A9tePASSWORD!%C3%A9te%40@db/a'}}",
        "{'command': 'own', 'env': {'A': 'postgres://${env:USER}:PASSWORD!@db/a'}}",
        "{'command': 'own', 'args': ['postgres://${USER}@db/a?password=PASSWORD!']}"
      })
  void aLiteralCredentialIsFoundWhereverItIsWritten(String entry) {
    assertThat(findings(entry)).containsOnlyOnce("plaintext_secret_in_config");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "${TOKEN}",
        "$TOKEN",
        "%TOKEN%",
        "${env:TOKEN}",
        "${input:token}",
        "{env:TOKEN}",
        "${{ secrets.TOKEN }}",
        "${TOKEN:-}",
        "${TOKEN:-changeme}",
        "Bearer ${TOKEN}",
        "Bearer {TOKEN}",
        "",
        "your_token_here",
        "<token>",
        "YOUR_API_KEY",
        "ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
        "sk_test_...",
        "op://vault/item/field",
        "/run/secrets/token",
        "false",
        "postgres://a:${PASSWORD}@db/a",
        "postgres://a:$PASSWORD@db/a",
        "postgres://a:%DB_PASSWORD%@db/a",
        "https://{env:TOKEN}@example.com",
        "enter-api-key",
        "my-slack-bot-token",
        "set in .env",
        "APIキーを入力"
      })
  void aVariableOrAPlaceholderIsNoSecret(String value) {
    assertThat(
            findings(
                "{'command': 'own', 'env': {'API_TOKEN': '"
                    + value
                    + "'}, 'args': ['--token', '"
                    + value
                    + "']}"))
        .doesNotContain("plaintext_secret_in_config");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "MAX_TOKENS",
        "TOKEN_URL",
        "AUTH_MODE",
        "JIRA_PROJECT_KEY",
        "STRIPE_PUBLISHABLE_KEY",
        "CLIENT_ID",
        "AWS_REGION",
        "TOKENIZERS_PARALLELISM"
      })
  void aSettingWithAnAlarmingNameIsNoSecret(String name) {
    assertThat(findings("{'command': 'own', 'env': {'" + name + "': 'PASSWORD!'}}"))
        .doesNotContain("plaintext_secret_in_config");
  }

  @ParameterizedTest
  @CsvSource({
    "SSH_KEY_PATH,keys/id_ed25519",
    "AZURE_TOKEN_CREDENTIALS,AzureCliCredential",
    "AZURE_KEY_VAULT,shop-vault",
    "TOKEN_AUDIENCE,shop-api",
    "TOKEN_REFRESH_INTERVAL,3600000",
    "COOKIE_DOMAIN,shop.test",
    "MCP_AUTH,interactive"
  })
  void plainWordsAboutASecretAreNoSecret(String name, String value) {
    assertThat(findings("{'command': 'own', 'env': {'" + name + "': '" + value + "'}}"))
        .doesNotContain("plaintext_secret_in_config");
  }

  @ParameterizedTest
  @ValueSource(strings = {"${USER}:PASSWORD!", "a:PASSWORD!%C3%A9te%40"})
  void aWrittenPasswordMakesADatabaseUrlLiteral(String userinfo) {
    assertThat(findings(Entries.command("own postgres://" + userinfo + "@db/a")))
        .contains("database_url_in_client_args")
        .doesNotContain("plaintext_secret_in_config");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "npx --api-key PASSWORD! a",
        "uvx --token PASSWORD! a",
        "docker run -e API_KEY RANDOM! a/b",
        "docker run -e RANDOM! a/b"
      })
  void aMisplacedSecretIsNotShownAsAName(String line) {
    assertThat(
            Entries.scan(
                    folder,
                    Entries.command(line.replace("PASSWORD!", PASSWORD).replace("RANDOM!", RANDOM)))
                .toString())
        .contains("unknown_server")
        .doesNotContain(PASSWORD, RANDOM);
  }

  @Test
  void aDatabaseUrlInArgumentsHasItsOwnFindingAlone() {
    assertThat(
            findings(
                Entries.command(
                    "npx @modelcontextprotocol/server-postgres@0.6.2 postgres://a:PASSWORD!@db/a")))
        .containsExactlyInAnyOrder("archived_postgres_server", "database_url_in_client_args");
    assertThat(
            findings(
                Entries.command("npx @bytebase/dbhub@2.1.0 --dsn=postgres://a:PASSWORD!@db/a")))
        .containsExactlyInAnyOrder("database_server_not_read_only", "database_url_in_client_args");
    assertThat(
            findings(
                Entries.command("npx @modelcontextprotocol/server-postgres@0.6.2 ${DATABASE_URL}")))
        .containsExactly("archived_postgres_server");
  }

  @ParameterizedTest
  @CsvSource({
    "/,true",
    "C:\\,true",
    "~,true",
    "${userHome}/,true",
    "%USERPROFILE%,true",
    "/Users/ana,true",
    "C:\\Users\\ana,true",
    "/srv/app/../..,true",
    "~/.ssh,true",
    "/Users/ana/.aws/sso,true",
    "%USERPROFILE%\\.kube,true",
    "/etc,true",
    "../../..,true",
    "${workspaceFolder}/../../../..,true",
    "../../../shop,false",
    "~/.config/nvim,false",
    "/home/ana/shop,false",
    "~/shop,false",
    ".,false",
    "${workspaceFolder},false"
  })
  void aFileServerIsTooBroadWithADriveAHomeOrCredentials(String path, boolean broad) {
    assertThat(
            findings(Entries.command("npx @modelcontextprotocol/server-filesystem " + path))
                .contains("filesystem_server_too_broad"))
        .isEqualTo(broad);
    assertThat(
            findings(Entries.command("docker run -v " + path + ":/projects mcp/filesystem /"))
                .contains("filesystem_server_too_broad"))
        .isEqualTo(broad);
  }

  @ParameterizedTest
  @CsvSource({
    "npx a,true",
    "npx a@latest,true",
    "npx a@^1.2.3,true",
    "npx a@1.2.3,false",
    "uvx a==1.2,false",
    "uvx a>=1,true",
    "docker run a/b,true",
    "docker run a/b:1.2,false",
    "docker run a/b@sha256:0a1b,false",
    "node node_modules/a/index.js,false"
  })
  void onlyAnExactVersionPinsADownload(String line, boolean unpinned) {
    assertThat(findings(Entries.command(line)).contains("unpinned_server")).isEqualTo(unpinned);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'command': 'node', 'args': ['notes.js']}                           | LOW
      {'url': 'https://notes.vercel.app/mcp'}                             | LOW
      {'command': 'own', 'env': {'TAVILY_API_KEY': '${A}'}}               | LOW
      {'command': 'own', 'env': {'OPENAI_API_KEY': '${A}'}}               | LOW
      {'command': 'own', 'env': {'CLAUDE_GITHUB_TOKEN': '${A}'}}          | MEDIUM
      {'command': 'node', 'args': ['tools/prod-db.js']}                   | MEDIUM
          {'command': 'node', 'args': ['a.js'], 'envFile': '.env'}            | MEDIUM
      {'command': 'node', 'args': ['a.js'], 'env': {'API_KEY': '${KEY}'}} | MEDIUM
      """)
  void anUnknownServerIsWorseWithACredentialOrATellingName(String entry, Severity severity) {
    assertThat(Entries.scan(folder, entry).findings())
        .extracting(Finding::id, Finding::severity)
        .containsExactly(tuple("unknown_server", severity));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'url': 'https://api.githubcopilot.com/mcp/', 'headers': {'Authorization': 'Bearer ${A}'}}",
        "{'url': 'https://mcp.context7.com/mcp', 'headers': {'CONTEXT7_API_KEY': '${A}'}}"
      })
  void aKnownServerThatAsksBeforeEveryWriteRaisesNothingGrave(String entry) {
    assertThat(Entries.scan(folder, entry).findings())
        .extracting(Finding::severity)
        .doesNotContain(Severity.HIGH, Severity.MEDIUM);
  }

  @ParameterizedTest
  @CsvSource({
    "set-env-vars,true",
    "add-dns-record,true",
    "dns_record_set,true",
    "restartService,true",
    "find_and_replace,true",
    "set_status,true",
    "get_settings,false",
    "data_set_info,false",
    "commit_history,false",
    "list_add_ons,false",
    "add,false"
  })
  void anApprovedToolOfAnUnknownServerWritesIfItsNameSaysSo(String tool, boolean writes) {
    String servers = "{'mcpServers': {'site': {'command': 'own', 'alwaysAllow': ['%s']}}}";
    Report report = new Repo(folder).withJson(".roo/mcp.json", servers.replace("%s", tool)).scan();

    assertThat(Repo.findingIds(report).contains("write_tool_auto_approved")).isEqualTo(writes);
  }

  @ParameterizedTest
  @CsvSource({"Stripe_Agent.Toolkit,false", "shop,true"})
  void aPythonPackageIsNoAgentBuiltOnItself(String name, boolean raised) {
    String extras = "[project.optional-dependencies]\nall = ['stripe-agent-toolkit[extra]']";
    Repo repo =
        new Repo(folder).with("pyproject.toml", "[project]\nname = '" + name + "'\n" + extras);

    assertThat(Repo.findingIds(repo.scan()).contains("unchecked_money_tool")).isEqualTo(raised);
  }

  @ParameterizedTest
  @CsvSource({"file:.,false", "0.7.0,true"})
  void anNpmPackageIsNoAgentBuiltOnItsOwnFolder(String version, boolean raised) {
    String manifest =
        "{'name': '@stripe/agent-toolkit', 'devDependencies': {'@stripe/agent-toolkit': '%s'}}";
    Repo repo = new Repo(folder).withJson("package.json", manifest.replace("%s", version));

    assertThat(Repo.findingIds(repo.scan()).contains("unchecked_money_tool")).isEqualTo(raised);
  }

  @Test
  void theArchivedServerIsMediumWhenNoDatabaseWasChecked() {
    Report report =
        Entries.scan(folder, Entries.command("npx @modelcontextprotocol/server-postgres@0.6.2"));
    assertThat(report.findings()).extracting(Finding::severity).containsExactly(Severity.MEDIUM);
  }
}
