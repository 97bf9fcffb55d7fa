package blastmark.review.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import blastmark.review.overview.StoredOverview.Change;
import blastmark.review.overview.StoredOverview.Moved;
import blastmark.review.overview.StoredOverview.Scan;
import blastmark.review.overview.StoredOverview.Use;
import blastmark.scan.MemoryScan;
import blastmark.scan.report.Format;
import blastmark.testing.Program;
import blastmark.testing.Repo;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OverviewTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final Path RELEASED = Path.of("src/test/resources/released/scan-report.json");
  private static final String QUIET = report(Map.of(SETTINGS, allowing("Read")));
  private static final String BROKEN = report(Map.of(".mcp.json", "{"));
  private static final Map<String, String> PUSHING =
      Map.of(
          SETTINGS,
          allowing("Bash(git push:*)"),
          ".mcp.json",
          """
          {"mcpServers": {"pay": {"command": "npx", "args": ["@stripe/mcp", "--tools=all"],
                                  "env": {"STRIPE_SECRET_KEY": "${STRIPE_SECRET_KEY}"}}}}
          """);
  private static final String PUSHER = report(PUSHING);

  @TempDir Path folder;

  @Test
  void ranksByTheGradeBeforeAcceptsAndStillShowsAnAcceptedHighFinding() {
    Map<String, String> files = new HashMap<>(Map.of(SETTINGS, allowing("Bash")));
    String key = MemoryScan.of(files).findings().get(0).key();
    files.put(
        ".blastmark/config.yaml",
        "version: 1\naccept:\n  - id: \""
            + key
            + "\"\n    severity: high\n    covers: [any command]\n    reason: In a container.\n");

    StoredOverview overview =
        Overview.of(List.of(save("quiet", QUIET), save("accepting", report(files))), List.of());

    assertThat(overview.repositories())
        .extracting(Scan::repository, Scan::grade)
        .containsExactly(tuple("accepting", "D"), tuple("quiet", "A"));
    assertThat(overview.repositories().get(0).highFindings())
        .anyMatch(finding -> finding.key().equals(key) && finding.accepted());
    assertThat(OverviewFormat.TEXT.render(overview)).contains("In a container.", "any command");
  }

  @Test
  void saysWhoUsesWhichServerCredentialAndCommand() {
    StoredOverview overview =
        Overview.of(List.of(save("a", PUSHER), save("b", PUSHER), save("c", QUIET)), List.of());

    assertThat(overview.servers())
        .containsExactly(new Use("stripe", "@stripe/mcp", List.of("a", "b")));
    assertThat(overview.credentials())
        .containsExactly(new Use("STRIPE_SECRET_KEY", "payments", List.of("a", "b")));
    assertThat(overview.commands())
        .anyMatch(use -> use.name().startsWith("git push") && use.repositories().size() == 2);
  }

  @ParameterizedTest
  @EnumSource(OverviewFormat.class)
  void anUnreadableOrIncompleteReportIsNeverShownAsFine(OverviewFormat format) {
    Path cut = save("cut", QUIET.substring(0, 200));
    Path newer = save("newer", QUIET.replaceFirst("\"version\": 1", "\"version\": 2"));

    Program.Result run =
        Program.inProcess(
            "overview",
            "--format",
            format.label(),
            "--report",
            cut.toString(),
            newer.toString(),
            folder.resolve("absent.json").toString(),
            save("broken", BROKEN).toString());

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err().lines()).hasSize(3);
    assertThat(run.out())
        .contains(
            "cut.json", "newer.json", "absent.json", "The scan was incomplete: ", ".mcp.json:1")
        .contains(format == OverviewFormat.JSON ? "\"at_best\": true" : "A at best");
  }

  @Test
  void showsWhatMovedAndTakesNoIncompleteScanOrNewFormulaForAMove() throws IOException {
    List<Path> earlier =
        List.of(
            save("old/same", QUIET),
            save("old/worse", QUIET),
            save("old/better", PUSHER),
            save("old/blind", PUSHER),
            save("old/gone", QUIET),
            save("old/upgraded", Files.readString(RELEASED)));
    List<Path> now =
        List.of(
            save("same", QUIET),
            save("worse", PUSHER),
            save("better", QUIET),
            save("blind", BROKEN),
            save("fresh", QUIET),
            save("upgraded", PUSHER));

    List<Change> changes = Overview.of(now, earlier).changes();

    assertThat(changes)
        .extracting(Change::repository, Change::direction)
        .containsExactly(
            tuple("worse", "worse"),
            tuple("blind", "unknown"),
            tuple("upgraded", "unknown"),
            tuple("fresh", "new"),
            tuple("gone", "missing"),
            tuple("better", "better"));
    assertThat(changes.get(0).added()).contains(new Moved("server", "stripe"));
    assertThat(changes.get(1).removed()).isEmpty();
    assertThat(changes.get(2).added()).isEmpty();
    assertThat(changes.get(5).removed()).isEqualTo(changes.get(0).added());
  }

  @Test
  void filesOfOneNameAreToldApartAndStillMeetTheirEarlierReports() {
    StoredOverview overview =
        Overview.of(
            List.of(save("now/a/api", QUIET), save("now/b/api", PUSHER)),
            List.of(save("old/a/api", QUIET), save("old/b/api", PUSHER)));

    assertThat(overview.repositories())
        .extracting(Scan::repository)
        .containsExactly("b/api.json", "a/api.json");
    assertThat(overview.changes()).isEmpty();
  }

  @Test
  void readsAReleasedReportAndTheSchemaDescribesEveryField() throws IOException {
    StoredOverview overview =
        Overview.of(
            List.of(RELEASED, save("a", PUSHER), save("b", "")), List.of(save("old/a", QUIET)));
    String closed =
        Files.readString(Path.of("docs/schemas/overview.schema.json"))
            .replace("\"required\":", "\"additionalProperties\": false, \"required\":");

    assertThat(overview.repositories())
        .filteredOn(scan -> scan.formulaVersion() == 1)
        .singleElement()
        .matches(scan -> !scan.servers().isEmpty() && !scan.accepts().isEmpty() && scan.atBest());
    assertThat(OverviewFormat.MD.render(overview)).contains("by an earlier formula");
    assertThat(
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(closed)
                .validate(new ObjectMapper().readTree(OverviewFormat.JSON.render(overview))))
        .isEmpty();
  }

  @Test
  void aNameStaysTextInEveryFormat() {
    String name = "=1+1 <img src=x> [a](b) | ##[error]";
    StoredOverview overview =
        Overview.of(
            List.of(save(name, PUSHER.replace("stripe", name))),
            List.of(save("old/" + name, QUIET)));

    assertThat(OverviewFormat.CSV.render(overview)).contains("\"'=1+1").doesNotContain("\"=");
    assertThat(OverviewFormat.HTML.render(overview)).contains("&lt;img").doesNotContain("<img");
    assertThat(OverviewFormat.MD.render(overview)).doesNotContain("<img", "[a](b)");
    assertThat(OverviewFormat.TEXT.render(overview)).contains("<img").doesNotContain("##[");
  }

  private Path save(String name, String report) {
    new Repo(folder).with(name + ".json", report);
    return folder.resolve(name + ".json");
  }

  private static String report(Map<String, String> files) {
    return Format.JSON.render(MemoryScan.of(files));
  }

  private static String allowing(String rule) {
    return "{\"permissions\": {\"allow\": [\"" + rule + "\"]}}";
  }
}
