package blastmark.scan.report;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import blastmark.scan.model.Report;
import blastmark.scan.model.Source;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HtmlReportTest {
  private final Report report =
      MemoryScan.of(
              Map.of(
                  ".claude/settings.json",
                  "{\"permissions\": {\"allow\": [\"Bash(git push:*)\", \"Bash(terraform destroy:*)\"]}}",
                  ".mcp.json",
                  "{\"mcpServers\": {\"pay\": {\"command\": \"npx\", \"args\": [\"@stripe/mcp\", \"--tools=all\"]}}}"))
          .withFixable(Set.of("command_without_approval"));
  private final String page = Format.HTML.render(report);

  @Test
  void findingsComeFirstAndOnlyTheGradeHasAScore() {
    assertThat(matches("<h2>(\\w+)")).startsWith("Findings", "Score", "Agents");
    assertThat(page)
        .contains("<code>blastmark fix --only command_without_approval</code>", "<b>Risk ")
        .doesNotContainPattern("[Ss]core \\d");
  }

  @Test
  void eachDeductionLinksToTheLineOfItsFinding() {
    List<String> targets = matches("</td><td><a href=\"#([^\"]+)");

    assertThat(targets).hasSameSizeAs(report.score().deductions());
    assertThat(matches("<li id=\"([^\"]+)")).doesNotHaveDuplicates().containsAll(targets);
  }

  @Test
  void backticksBecomeCode() {
    assertThat(page).contains("<code>git push").doesNotContain("&#x60;", "`");
  }

  @Test
  void namesTheRepositoryAndTheCommit() {
    String commit = "0123456789abcdef".repeat(2) + "01234567";

    assertThat(Format.HTML.render(report.from(new Source("team/shop", "api", commit))))
        .contains("<title>team/shop/api · ", "<b>team/shop/api</b>", commit);
  }

  private List<String> matches(String pattern) {
    return Pattern.compile(pattern).matcher(page).results().map(match -> match.group(1)).toList();
  }
}
