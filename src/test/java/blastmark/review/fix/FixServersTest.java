package blastmark.review.fix;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Git;
import blastmark.testing.Program;
import blastmark.testing.Repo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Servers that go behind the proxy, or move to a fixed release. */
class FixServersTest {
  private static final String TOKEN = "ghp_" + "aB3dE5fG7hJ9".repeat(3);
  private static final String CURSOR = ".cursor/mcp.json";
  private static final String PAYMENTS = ".blastmark/policies/approve-payments.yaml";
  private static final String STRIPE =
      "{'mcpServers': {'pay': {'command': 'npx', 'args': ['@stripe/mcp']}}}";

  @TempDir Path dir;
  @TempDir Path elsewhere;

  private Program.Result run(String command, String... more) {
    return Program.inProcess(
        Stream.concat(Stream.of(command, "--dir", dir.toString()), Stream.of(more))
            .toArray(String[]::new));
  }

  private void assertTheGatePassesAndNothingIsLeftToEdit() {
    Program.Result gate = run("scan", "--ci", "--no-write", "--base", "HEAD", "--fail-on-increase");
    assertThat(gate.exitCode()).as(gate.out()).isZero();
    assertThat(run("fix").err()).contains("No edits to make");
  }

  @Test
  void theRiskyExampleReachesBWithOnePatchWhosePolicyHoldsARefund() throws IOException {
    Git git = Git.init(dir);
    for (String path : List.of(CURSOR, ".mcp.json", ".env.example")) {
      git.files.with(path, Files.readString(Path.of("examples/risky-agent", path)));
    }
    git.commit();
    Program.Result printed = run("fix");
    git.run("apply", Files.writeString(elsewhere.resolve("a.patch"), printed.out()).toString());

    String report = run("scan", "--ci", "--no-write").out();
    assertThat(report).startsWith("Blast radius: B").doesNotContain("--write");
    assertThat(dir.resolve(CURSOR)).content().contains("${workspaceFolder}/" + PAYMENTS);
    String policy = dir.resolve(PAYMENTS).toString();
    assertThat(
            Program.inProcess(
                    "policy", "check", policy, "--server", "stripe", "--tool", "create_refund")
                .out())
        .containsIgnoringCase("ask");
    assertTheGatePassesAndNothingIsLeftToEdit();
  }

  @Test
  void aHostedServerAndACommandInOneStringGoBehindTheProxyToo() throws IOException {
    Git git = Git.init(dir);
    git.files.withJson(
        CURSOR,
        "{'mcpServers': {\n'a': {'command': 'npx -y @stripe/mcp'},\n'b': {'url': 'https://mcp.stripe.com', 'headers': {'Authorization': 'Bearer "
            + TOKEN
            + "'}}}}");
    git.commit();
    Program.Result printed = run("fix");
    assertThat(printed.out() + printed.err()).doesNotContain(TOKEN);
    run("fix", "--write");

    assertThat(Files.readString(dir.resolve(CURSOR)).replace('"', '\''))
        .contains("'--', 'npx', '-y', '@stripe/mcp']")
        .contains("'https://mcp.stripe.com', '--header-env', 'Authorization=MCP_AUTHORIZATION']")
        .contains("'MCP_AUTHORIZATION': 'Bearer ${env:B_TOKEN}'");
    assertTheGatePassesAndNothingIsLeftToEdit();

    git.files.with(
        CURSOR, Files.readString(dir.resolve(CURSOR)).replace("stripe.com", "stripe.com/other"));
    assertThat(run("scan", "--ci", "--no-write", "--base", "HEAD", "--fail-on-increase").exitCode())
        .isOne();
  }

  @Test
  void aPolicyThatIsThereIsNeverReplacedNorUsedIfItHoldsNothing() {
    String own = "version: 1\ndefault: allow\n";
    new Repo(dir).withJson(CURSOR, STRIPE).with(PAYMENTS, own);
    run("fix", "--write");
    assertThat(dir.resolve(PAYMENTS)).hasContent(own);
    assertThat(dir.resolve(CURSOR)).content().doesNotContain(PAYMENTS);
  }

  @Test
  void aGitignoreThatWouldKeepThePolicyFromTheTeamIsNamed() {
    Git.init(dir).files.withJson(CURSOR, STRIPE).with(".gitignore", ".blastmark/\n");
    assertThat(run("fix").err()).contains(".gitignore hides a new file", "!/" + PAYMENTS);
  }

  @Test
  void wrapKeepsTheToolsThatWouldBeDenied() {
    new Repo(dir).withJson(".mcp.json", STRIPE);
    run("fix", "--wrap", "--only", "unchecked_write_path:.mcp.json#pay", "--write");
    assertThat(dir.resolve(".claude")).doesNotExist();
    assertThat(run("scan", "--ci", "--no-write").out()).contains("A · 0 write paths");
  }

  @Test
  void whereNoEditIsPossibleNeitherTheReportNorFixPromisesOne() {
    new Repo(dir).withJson(".continue/mcpServers/a.json", STRIPE);
    assertThat(run("scan", "--ci", "--no-write").out())
        .contains("What to change by hand: blastmark fix")
        .doesNotContain("--write");
    assertThat(run("fix").err()).contains("No edits to make").doesNotContain("--wrap");
  }

  @Test
  void aWorkflowThatOnlyWritersStartIsNotOfferedACheckThatChangesNothing() {
    new Repo(dir)
        .with(
            ".github/workflows/a.yml",
            """
            on: [issues, workflow_dispatch]
            permissions: {issues: write}
            jobs:
              a:
                steps:
                  - uses: anthropics/claude-code-action@v1
                    with: {prompt: Run gh issue view $N, claude_args: --allowedTools Bash}
            """);
    assertThat(run("scan", "--ci", "--no-write").out()).doesNotContain("--write");
    assertThat(run("fix").err())
        .contains("once a writer starts the run or picks the issue", "No edits to make");
  }

  @Test
  void aFileThatCannotBeEditedIsNotOfferedAnEdit() throws IOException {
    String settings = "{\"permissions\": {\"allow\": [\"Bash\"]}}";
    new Repo(dir).with(".claude/settings.json", settings);
    assertThat(run("scan", "--ci", "--no-write").out()).contains("Fix: blastmark fix");

    Files.writeString(dir.resolve(".claude/settings.json"), settings, StandardCharsets.UTF_16);
    assertThat(run("scan", "--ci", "--no-write").out())
        .contains("What to change by hand")
        .doesNotContain("--write");
  }

  @Test
  void serversAndBridgesMoveToTheFirstReleaseWithoutAnAdvisory() throws IOException {
    String file =
        """
        {'mcpServers': {
          'a': {'command': 'npx', 'args': ['mcp-remote@%s', 'https://tools.corp.test/mcp']},
          'b': {'command': 'uvx', 'args': ['mcp-server-git==%s']},
          'c': {'command': 'npx', 'args': ['@modelcontextprotocol/server-filesystem@%s', 'docs']},
          'd': {'command': 'npx', 'args': ['figma-developer-mcp@%s'], 'env': {'FIGMA_API_KEY': '%s'}}
        }}
        """
            .replace('\'', '"');
    Git git = Git.init(dir);
    git.files.with(".mcp.json", file.formatted("0.1.0", "2025.1.14", "0.6.2", "0.5.0", TOKEN));
    git.commit();
    run("fix", "--write");

    assertThat(Files.readString(dir.resolve(".mcp.json")))
        .isEqualTo(file.formatted("0.1.16", "2025.12.18", "2025.7.1", "0.6.3", "${FIGMA_API_KEY}"));
    assertTheGatePassesAndNothingIsLeftToEdit();
  }
}
