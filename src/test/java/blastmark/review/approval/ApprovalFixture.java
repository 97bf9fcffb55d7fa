package blastmark.review.approval;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Program;
import blastmark.testing.Repo;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A repository, and the commands that its people run on it. */
public record ApprovalFixture(Path root) {
  public static final String AGENT = "claude_code:.";
  public static final String DOCS =
      "'docs': {'command': 'npx', 'args': ['-y', '@upstash/context7-mcp@1.0.14']}";
  public static final String STRIPE = "'stripe': {'type': 'http', 'url': 'https://mcp.stripe.com'}";

  public Repo files() {
    return new Repo(root);
  }

  public ApprovalFixture servers(String... entries) {
    files().withJson(".mcp.json", "{'mcpServers': {" + String.join(", ", entries) + "}}");
    return this;
  }

  public ApprovalFixture settings(String json) {
    files().withJson(".claude/settings.json", json);
    return this;
  }

  public Path approvalsFile() {
    return root.resolve(ApprovalsFile.USUAL_PATH);
  }

  public Program.Result run(String command, String... options) {
    return Program.inProcess(with(List.of(command, "--ci", "--dir", root.toString()), options));
  }

  /** Approves the Claude Code agent for 90 days as the system "Assistant". */
  public ApprovalFixture approved(String... options) {
    Program.Result result = run("approve", with(terms("Assistant", "--write"), options));
    assertThat(result.exitCode()).as(result.err()).isZero();
    return this;
  }

  public static List<String> terms(String system, String... more) {
    return List.of(
        with(
            List.of(
                "--system",
                system,
                "--agent",
                AGENT,
                "--by",
                "Risk",
                "--owner",
                "Platform",
                "--scope",
                "Development",
                "--valid-days",
                "90"),
            more));
  }

  public Program.Result review(String... options) {
    return run("review", with(List.of("--format", "json", "--fail-on-review"), options));
  }

  public Path saveReport(Path file, String... options) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(
        file, run("scan", with(List.of("--json", "--no-write"), options)).out());
  }

  public static String[] with(List<String> first, String... more) {
    return Stream.concat(first.stream(), Arrays.stream(more)).toArray(String[]::new);
  }

  public static String status(Program.Result review) {
    return review.json().at("/approvals/0/status").asText();
  }

  /** Closed, so that a field which the schema forgets is an error too. */
  public static void assertFollows(String schema, JsonNode document) throws IOException {
    String closed =
        Files.readString(Path.of("docs/schemas", schema + ".schema.json"))
            .replace("\"required\":", "\"unevaluatedProperties\": false, \"required\":");
    assertThat(
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(
                    closed.replace(
                        "scan-report.schema.json",
                        Path.of("docs/schemas/scan-report.schema.json").toUri().toString()))
                .validate(document))
        .isEmpty();
  }
}
