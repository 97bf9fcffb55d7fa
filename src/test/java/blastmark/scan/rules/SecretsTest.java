package blastmark.scan.rules;

import static org.assertj.core.api.Assertions.assertThat;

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

class SecretsTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String PASSWORD = "Sunshine" + "2024";
  private static final String RANDOM = "k3v9w7".repeat(6);
  private static final String UUID = "a9240c9a-d3f3-4291" + "-97bd-77e0c1d2e3f4";

  @TempDir Path folder;

  private static String filled(String text) {
    return text.replace("PASSWORD!", PASSWORD).replace("RANDOM!", RANDOM).replace("UUID!", UUID);
  }

  private Report scanServer(String entryOrCommand) {
    String text = filled(entryOrCommand);
    return Entries.scan(folder, text.startsWith("{") ? text : Entries.command(text));
  }

  private static List<Severity> severities(Report report, String id) {
    return report.findings().stream()
        .filter(finding -> finding.id().equals(id))
        .map(Finding::severity)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          HIGH   | {'command': 'own', 'env': {'A': 'postgres://a:PASSWORD!@db.example.com/a'}}
          HIGH   | {'command': 'own', 'env': {'PGPASSWORD': 'PASSWORD!'}}
          HIGH   | {'command': 'own', 'env': {'PGPASSWORD': 'postgres', 'PGHOST': 'db.example.com'}}
          HIGH   | {'command': 'own', 'env': {'PGPASSWORD': 'postgres', 'PGHOST': '${HOST}'}}
          MEDIUM | {'command': 'own', 'env': {'PGPASSWORD': 'PASSWORD!', 'PGHOST': 'localhost'}}
          LOW    | {'command': 'own', 'env': {'MYSQL_PASS': 'root', 'MYSQL_HOST': '127.0.0.1'}}
          LOW    | own --host localhost --password=postgres
          HIGH   | {'command': 'own', 'env': {'GITHUB_TOKEN': 'RANDOM!'}}
          HIGH   | {'command': 'own', 'env': {'SLACK_BOT_TOKEN': 'RANDOM!'}}
          HIGH   | {'command': 'own', 'env': {'SIGNER_PRIVATE_KEY': 'RANDOM!'}}
          HIGH   | {'command': 'own', 'env': {'STRIPE_KEY': 'sk_live_RANDOM!'}}
          MEDIUM | {'command': 'own', 'env': {'STRIPE_KEY': 'sk_test_RANDOM!'}}
          MEDIUM | {'command': 'own', 'env': {'OPENAI_API_KEY': 'RANDOM!'}}
          MEDIUM | {'command': 'own', 'env': {'AZURE_OPENAI_API_KEY': 'RANDOM!'}}
          HIGH   | {'command': 'own', 'env': {'OPENAI_API_KEY': 'ghp_RANDOM!'}}
          MEDIUM | {'command': 'own', 'env': {'MAPS_KEY': 'AIzaRANDOM!'}}
          MEDIUM | npx @upstash/context7-mcp@1.0.31 --api-key RANDOM!
          HIGH   | npx @upstash/context7-mcp@1.0.31 --api-key RANDOM! ghp_RANDOM!
          MEDIUM | {'url': 'https://mcp.context7.com/mcp', 'headers': {'Authorization': 'Bearer RANDOM!'}}
          HIGH   | {'url': 'https://mcp.linear.app/mcp', 'headers': {'Authorization': 'Bearer RANDOM!'}}
          HIGH   | docker run -e DB_PASSWORD= PASSWORD! acme/mcp
          MEDIUM | docker run -e API_KEY UUID! acme/mcp
          """)
  void aWrittenSecretIsAsGraveAsWhatItOpens(Severity severity, String entry) {
    assertThat(severities(scanServer(entry), "plaintext_secret_in_config"))
        .containsExactly(severity);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HIGH   | postgres://a:PASSWORD!@db.example.com/a
          HIGH   | --dsn=postgres://postgres:postgres@db.example.com/a
          HIGH   | postgres://db.example.com/a?password=PASSWORD!
          HIGH   | postgres://a:PASSWORD!@localhost:5432,db.example.com/a
          HIGH   | postgres://a:PASSWORD!@localhost/a?host=db.example.com
          HIGH   | postgres://a:PASSWORD!@localhost.example.com/a
          MEDIUM | postgres://a:PASSWORD!@localhost:5432/a
          LOW    | postgres://postgres:postgres@127.0.0.1:54322/postgres
          LOW    | mysql://app:root@[::1]/a
          LOW    | postgres://user:password@db.example.com/a
          LOW    | postgres://db.example.com/a
          """)
  void aDatabaseUrlIsAsGraveAsItsPassword(Severity severity, String argument) {
    Report report = scanServer("own " + argument);

    assertThat(severities(report, "database_url_in_client_args")).containsExactly(severity);
    assertThat(Repo.findingIds(report)).doesNotContain("plaintext_secret_in_config");
  }

  @ParameterizedTest
  @CsvSource({
    "MEDIUM, VAULT_PIN=481907 ./unlock.sh",
    "MEDIUM, ./unlock.sh --pin 4819",
    "HIGH, ADMIN_PASSWORD=48190 ./login.sh",
    "HIGH, PGPASSWORD=PASSWORD! psql -h db.example.com",
    "MEDIUM, PGPASSWORD=PASSWORD! psql -h localhost",
    "LOW, PGPASSWORD=postgres psql -U postgres",
    "LOW, mysql -u root -proot shop",
    "HIGH, ssh prod mysql -u root -proot shop",
    "HIGH, sshpass -p admin ssh localhost",
    ", LED_PIN=17 ./blink.sh",
    ", VAULT_PIN=$PIN ./unlock.sh",
    ", tool add --pin 3.12"
  })
  void aSecretInARuleIsAsGraveAsWhatItOpens(Severity severity, String command) {
    String settings = "{'permissions': {'allow': ['Bash(" + filled(command) + ")']}}";
    Report report = new Repo(folder).withJson(SETTINGS, settings).scan();

    assertThat(severities(report, "plaintext_secret_in_config"))
        .isEqualTo(severity == null ? List.of() : List.of(severity));
    assertThat(report.toString()).doesNotContain("481907", PASSWORD);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "docker run -i -e API_KEY UUID! acme/mcp",
        "docker run -i -e DB_PASSWORD= PASSWORD! acme/mcp",
        "docker run -e DB_PASSWORD moonbeam -i acme/mcp",
        "docker run --env=DB_PASSWORD moonbeam own",
        "docker run -e DB_PASSWORD= moonbeam",
        "docker run -e API_KEY aB3/moonbeam acme/mcp",
        "docker run -e PASSWORD! acme/mcp",
        "docker run -e UUID! acme/mcp",
        "npx -y UUID! own",
        "npx -k PASSWORD! own",
        "npx --password= moonbeam@1 own",
        "{'command': 'DB_PASSWORD= moonbeam own'}",
        "{'command': 'sh', 'args': ['-c', 'uvx --token= moonbeam own']}",
        "{'command': 'UUID!'}",
        "{'url': 'https://example.com', 'headers': {'UUID!': ''}}",
        "{'url': 'https://RANDOM!.mcp.example.com/mcp'}",
        "npx mcp-remote https://mcp-UUID!.example.com/mcp"
      })
  void aSecretInTheWrongPlaceIsNeverShownAsAName(String entry) {
    assertThat(scanServer(entry).toString())
        .contains("unknown_server")
        .doesNotContain(PASSWORD, RANDOM, UUID, "moonbeam");
  }

  @ParameterizedTest
  @CsvSource({
    "docker run -e API_KEY acme/notes stdio, acme/notes",
    "docker run -e API_KEY jotter, jotter",
    "docker run -e API_KEY jotter-mcp stdio, jotter-mcp",
    "npx office365, office365"
  })
  void aRealNameIsStillShownAndIsNoSecret(String command, String name) {
    Report report = scanServer(command);

    assertThat(report.toString()).contains("unknown/" + name);
    assertThat(Repo.findingIds(report)).doesNotContain("plaintext_secret_in_config");
  }

  @Test
  void aServersIdentityTellsNothingAboutItsPassword() {
    String command = "uvx postgres-mcp==0.3.0 postgres://db.example.com/a?password=a@";

    assertThat(scanServer(command + "one").facts().inventory().servers().get(0).identity())
        .isEqualTo(scanServer(command + "two").facts().inventory().servers().get(0).identity());
  }

  private Report scanEnvFile(String path, String text) {
    return new Repo(folder)
        .withJson(SETTINGS, "{'permissions': {'allow': ['WebFetch']}}")
        .with(path, filled(text).replace("\\n", "\r\n"))
        .scan();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tests/e2e/app/.env  | SESSION_SECRET="abc"
          src/__fixtures__/.env | API_KEY=test-key-1234 # not real
          .env.test           | DATABASE_URL=postgres://app:app@localhost/app_test
          .env.example        | JWT_SECRET=pick-something-long
          .env.example        | DB_PASSWORD=ask the team
          .env.example        | DB_PASSWORD=pick-some-long-words
          .env.example        | JWT_SECRET=random-string-of-32-chars
          .env.example        | BOT_TOKEN=123456:QRS-TUV7310wxYkl-abc48M5n2p961dq
          .env.example        | DATABASE_URL=postgres://user:password@db.example.com/app
          examples/chat/.env  | OPENAI_API_KEY=sk-xxxxxxxxxxxxxxxxxxxxxxxx
          .env                | API_KEY= # ask for one
          .env                | API_KEY=your-key-here
          """)
  void aDummyCompletesNoTrifecta(String path, String text) {
    assertThat(severities(scanEnvFile(path, text), "lethal_trifecta")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .env.example | DB_PASSWORD=red fox ate nine eggs
          tests/e2e/app/.env | SESSION_SECRET="RANDOM!" # shared
          tests/.env         | DB_PASSWORD=abc\\nDB_PASSWORD=PASSWORD!
          .env.example       | JWT_SECRET=copper-meadow-violin-tundra
          .env.example       | export GITHUB_TOKEN=ghp_RANDOM!
          .env.example       | API_KEY=UUID!
          .env.test          | DATABASE_URL=postgres://app:PASSWORD!@db.example.com/app
          .env               | ANYTHING=ghp_RANDOM!
          .env               | DB_PASSWORD=abc
          contest/.env       | DB_PASSWORD=abc
          """)
  void aRealLookingSecretCompletesATrifectaWhereverItLies(String path, String text) {
    Report report = scanEnvFile(path, text);

    assertThat(severities(report, "lethal_trifecta")).containsExactly(Severity.HIGH);
    assertThat(report.toString()).doesNotContain(PASSWORD, RANDOM, UUID);
  }

  @ParameterizedTest
  @CsvSource({
    "~/.claude/, Edit, true",
    "~, Edit, true",
    "/Users/ana/.aws, Edit, true",
    "/, Edit, true",
    "~, Read(~/.ssh/**), true",
    "~/.aws, Read(~/.aws/**), false",
    "/Users/ana/.aws, Read(~/.aws/**), false",
    "~/.claude/skills, Edit, false",
    "../docs, Edit, false"
  })
  void aFurtherFolderWithCredentialsIsPrivateData(String path, String denied, boolean completes) {
    String settings =
        "{'permissions': {'allow': ['WebFetch'], 'deny': ['%s'], 'additionalDirectories': ['%s']}}"
            .formatted(denied, path);
    Report report = new Repo(folder).withJson(SETTINGS, settings).scan();

    assertThat(severities(report, "lethal_trifecta"))
        .isEqualTo(completes ? List.of(Severity.HIGH) : List.of());
    assertThat(report.findings().toString()).doesNotContain("/Users/ana");
  }

  @Test
  void aReportIsTheSameForAnyRealLookingValue() {
    String time = "scannedAt=[^,]*";

    assertThat(scanEnvFile("tests/.env", "API_KEY=RANDOM!").toString().replaceFirst(time, ""))
        .isEqualTo(
            scanEnvFile("tests/.env", "API_KEY=PASSWORD!").toString().replaceFirst(time, ""));
  }
}
