package blastmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Entries;
import blastmark.testing.Program;
import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanIT {
  private static final String EXAMPLES = Path.of("examples").toAbsolutePath() + "/";

  @TempDir Path folder;

  @Test
  void theCarefulExampleEarnsAnAAndWritesItsReports() {
    Program.Result run =
        Program.in(folder)
            .run(
                "scan",
                "--dir",
                EXAMPLES + "careful-agent",
                "--fail-under",
                "A",
                "--fail-on-severity",
                "medium");
    assertThat(run.out())
        .startsWith("Blast radius: A · 0 write paths with no check")
        .doesNotContain("\u001b");
    assertThat(run.err()).isEmpty();
    assertThat(run.exitCode()).isZero();
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("blastmark-scan.md", "blastmark-scan.html");
  }

  @Test
  void aGateFailsOnlyAfterEveryFileIsWritten() {
    Program.Result run =
        Program.in(folder)
            .run(
                "scan",
                "--dir",
                EXAMPLES + "risky-agent",
                "--fail-under",
                "B",
                "--json",
                "--format",
                "md,html,json,sarif,mermaid",
                "--out-dir",
                "out");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.json().at("/score/grade").asText()).isEqualTo("D");
    assertThat(folder.resolve("out").toFile().list()).hasSize(5);
  }

  @Test
  void anIncompleteScanPassesNoGateUnlessThatIsAllowed() {
    new Repo(folder).with(".mcp.json", "{");
    Program.Result gated = Program.in(folder).run("scan", "--no-write", "--fail-under", "C");
    assertThat(gated.exitCode()).isEqualTo(3);
    assertThat(gated.out()).contains("at best");
    assertThat(
            Program.in(folder)
                .run("scan", "--no-write", "--fail-under", "C", "--allow-incomplete")
                .exitCode())
        .isZero();
    assertThat(folder.toFile().list()).containsExactly(".mcp.json");
  }

  @Test
  void userConfigsAreReadByDefaultAndNeverInCi() {
    new Repo(folder)
        .withJson("home/.cursor/mcp.json", "{'pay': " + Entries.command("npx @stripe/mcp") + "}")
        .with("repo/README.md", "");
    Program program =
        Program.in(folder.resolve("repo")).env("HOME", folder.resolve("home").toString());
    assertThat(program.run("scan", "--no-write", "--json").json().at("/configs/0/path").asText())
        .isEqualTo("~/.cursor/mcp.json");
    assertThat(program.run("scan", "--no-write", "--json", "--ci").json().get("configs")).isEmpty();
    assertThat(
            program.run("scan", "--no-write", "--json", "--no-user-configs").json().get("configs"))
        .isEmpty();
  }

  @Test
  void theScannedRepositoryCannotConfigureTheScanner() {
    new Repo(folder)
        .with(
            ".env",
            "A=C:\\users\\x\nQUARKUS_LOG_FILE_ENABLED=true\nQUARKUS_LOG_FILE_PATH=planted.log\n")
        .with(
            "config/application.properties",
            "quarkus.log.file.enabled=true\nquarkus.log.file.path=planted.log\nquarkus.log.level=INFO\nquarkus.log.console.enabled=true\nquarkus.banner.enabled=true\n");
    Program.Result run = Program.in(folder).run("scan", "--no-write", "--json");
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).startsWith("{");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".env", "config");
  }

  @Test
  void anArgumentThatLooksLikeAJvmOptionReachesTheCommand(@TempDir Path empty) {
    for (String option : List.of("-Da=b", "-Xmx1g")) {
      assertThat(Program.in(empty).run("scan", "--ci", "--no-write", option).err())
          .contains("Unknown option: '" + option.substring(0, 2));
    }
  }

  @Test
  void everySyntaxAndTheCatalogLoad() {
    new Repo(folder)
        .with(".codex/config.toml", "[mcp_servers.pay]\ncommand = 'npx'\nargs = ['@stripe/mcp']\n")
        .with(
            ".continue/config.yaml",
            "mcpServers:\n- {name: docs, url: 'https://mcp.context7.com/mcp'}\n");
    assertThat(
            Program.in(folder)
                .run("scan", "--no-write", "--json")
                .json()
                .get("configs")
                .findValuesAsText("catalog_id"))
        .containsExactly("stripe", "context7");
    assertThat(Program.in(folder).run("catalog", "check").out())
        .contains("built-in entries are valid");
  }
}
