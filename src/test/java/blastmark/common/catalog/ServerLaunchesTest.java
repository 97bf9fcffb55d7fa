package blastmark.common.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.launch.Launchers;
import blastmark.common.launch.Target;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerLaunchesTest {
  private static final Catalog CATALOG = new Catalog(List.of());

  /** A launcher may unwrap a line, or a longer match may win, before an entry is reached. */
  @Test
  void everyLineOfAnEntrysMatchLeadsToThatEntry() {
    assertThat(CATALOG.entries())
        .filteredOn(entry -> !entry.sdk())
        .flatMap(
            entry ->
                entry.signatures().stream()
                    .map(ServerLaunchesTest::launchFor)
                    .filter(line -> !idOf(line).equals(entry.id()))
                    .toList())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          npx -y --package=task-master-ai task-master-ai        | task-master     | true
          npx -y @angular/cli mcp                               | angular         | true
          npx -y @angular/cli mcp --read-only                   | angular         | false
          npx -y @angular/cli@21.2.0 mcp                        | angular         | false
          npx -y @angular/cli@21.2.0 mcp -E build               | angular         | true
          npx n8n-mcp                                           | n8n             | false
          N8N_API_KEY=${KEY} npx n8n-mcp                        | n8n             | true
          uvx mcp-grafana                                       | grafana         | true
          uvx mcp-grafana --disable-write                       | grafana         | false
          uvx mcp-grafana --disable-write --enabled-tools athena | grafana        | true
          MCP_READ_ONLY=true npx argocd-mcp stdio               | argocd          | false
          uvx awslabs.aws-appsync-mcp-server --allow-write      | aws-appsync     | true
          uvx awslabs.aws-appsync-mcp-server                    | aws-appsync     | false
          https://mcp.brightdata.com/mcp                        | bright-data     | false
          https://mcp.brightdata.com/mcp?groups=browser         | bright-data     | true
          npx playwright run-test-mcp-server                    | playwright-test | true
          docker run -i alpine/socat STDIO TCP:host.docker.internal:8811 | docker-gateway | true
          rust-mcp-filesystem /work                             | filesystem-rust | false
          rust-mcp-filesystem -w /work                          | filesystem-rust | true
          READ_ONLY_MODE=true npx @roychri/mcp-server-asana     | asana-roychri   | false
          npx shadcn@canary registry:mcp                        | shadcn-registry | false
          claude mcp serve                                      | claude-code     | true
          codex -m gpt-5 mcp-server                             | codex           | true
          docker mcp gateway run                                | docker-gateway  | true
          uvx fastmcp run https://knowledge-mcp.global.api.aws  | aws-knowledge   | false
          dnx Azure.Mcp@2.0.0 --yes -- azmcp server start       | azure           | true
          npx envmcp -e .env npx @playwright/mcp                | playwright      | true
          railway mcp proxy                                     | railway-hosted  | true
          go-mcp-mysql --read-only                              | mysql-go        | true
          npx @ergut/mcp-bigquery-server                        | bigquery-ergut  | false
          npx @ergut/mcp-bigquery-server@1.0.3                  | bigquery-ergut  | true
          npx mcp-remote https://gitmcp.io/owner/project        | gitmcp          | false
          """)
  void aServerWritesOnlyWhenItsVersionAndSwitchesLetIt(String line, String id, boolean writes) {
    Target target = target(line);
    Entry entry = CATALOG.entryFor(target).orElseThrow();

    assertThat(entry.id()).isEqualTo(id);
    assertThat(
            new ConfiguredServer(entry, target, path -> Optional.empty())
                .tools().stream().anyMatch(tool -> tool.effect().isWritePath()))
        .isEqualTo(writes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      emptyValue = "",
      textBlock =
          """
          php  | C:\\Users\\me\\.config\\herd\\bin\\herd-mcp.phar                 | herd
          php  | /Users/me/Library/Application Support/Herd/bin/herd-mcp.phar  | herd
          php  | tools/herd-mcp.phar                                           | ''
          php  | shepherd/bin/herd-mcp.phar                                    | ''
          node | Library/PackageCache/com.gamelovers.mcp-unity@1/Server~/build/index.js | unity-codergamester
          node | server/build/index.js                                         | ''
          """)
  void aServerInAFolderOfTheUsersOwnIsKnownByTheEndOfItsPath(
      String command, String path, String id) {
    Target target = Launchers.targets(command, List.of(path), Map.of()).get(0);

    assertThat(CATALOG.entryFor(target).map(Entry::id).orElse("")).isEqualTo(id);
  }

  @ParameterizedTest
  @CsvSource({
    "npx task-master-ai, parse_prd",
    "npx ios-simulator-mcp, screenshot",
    "uvx context-portal-mcp, export_conport_to_markdown",
    "uvx paper-search-mcp, read_arxiv_paper",
    "npx @angiejones/mcp-selenium, start_browser",
    "npx codex-mcp-server, websearch"
  })
  void aToolThatSavesAnywhereOrStartsAProgramIsAWritePath(String line, String name) {
    assertThat(new ConfiguredServer(entry(line), target(line), path -> Optional.empty()).tools())
        .anyMatch(tool -> tool.name().equals(name) && tool.effect().isWritePath());
  }

  private static Entry entry(String line) {
    return CATALOG.entryFor(target(line)).orElseThrow();
  }

  private static String launchFor(Signature signature) {
    String name = signature.name();
    String words = name + " " + String.join(" ", signature.details());
    return switch (signature.kind()) {
      case NPM -> "npx " + words;
      case PYPI -> "uvx " + words;
      case IMAGES -> "docker run " + words;
      case GIT -> "uvx git+https://" + words;
      case MODULES -> "python -m " + words;
      case COMMANDS -> words;
      case SCRIPTS -> "node " + words.replace("*", "any");
      case URLS -> "https://" + name.replace("*", "any") + String.join("", signature.details());
    };
  }

  private static String idOf(String line) {
    return CATALOG.entryFor(target(line)).map(Entry::id).orElse("");
  }

  private static Target target(String line) {
    return line.startsWith("https://")
        ? Target.remote(line, Map.of())
        : Launchers.targets(line, List.of(), Map.of()).get(0);
  }
}
