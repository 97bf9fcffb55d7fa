package blastmark.review.diff;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.Json;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Difference;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import blastmark.testing.Repo;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares today's scans with reports that list their grants as Blastmark 0.1 did. */
class OlderGrantsTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String DIGEST = " 51f63d616f2504c4";
  @TempDir Path temp;

  private StoredReport scan(String permissions) {
    return StoredReport.of(
        new Repo(temp).withJson(SETTINGS, "{'permissions': {" + permissions + "}}").scan(), "");
  }

  /** What became of the entries with these ids, in a file that now has these permissions. */
  private Change since(List<String> ids, String permissions) throws Exception {
    ObjectNode report =
        (ObjectNode) new ObjectMapper().readTree(StoredReports.toJson(scan("")).text());
    ((ObjectNode) report.at("/agents/0")).remove("grants");
    for (String id : ids) {
      report
          .withArray("allowances")
          .addObject()
          .put("kind", id.contains("Directories") ? "opening" : "guard")
          .put("id", id)
          .put("terms", "claude_code:.")
          .put("path", SETTINGS)
          .put("line", 1);
    }
    return ReachDiff.between(
        StoredReports.parse(Json.parse(report.toString()).root()), scan(permissions));
  }

  @Test
  void aRuleForAWholeToolIsComparedExactly() throws Exception {
    List<String> ids = List.of("permissions.deny NotebookEdit");

    Change kept = since(ids, "'deny': ['NotebookEdit']");

    assertThat(kept.increases()).isEmpty();
    assertThat(kept.incomparable()).isEmpty();
    assertThat(since(ids, "'ask': ['NotebookEdit']").increases())
        .map(Difference::subject)
        .containsExactly("permissions.deny NotebookEdit");
  }

  @Test
  void anArgumentIsSaidNotToBeCompared() throws Exception {
    Change change = since(List.of("permissions.ask Bash" + DIGEST), "'deny': ['Bash(rm:*)']");

    assertThat(change.increases()).isEmpty();
    assertThat(change.incomparable()).hasSize(1);
  }

  @Test
  void fewerRulesForAToolAreStillAnIncrease() throws Exception {
    List<String> ids =
        List.of("permissions.deny Bash" + DIGEST, "permissions.deny Bash 0206c132f5cdfa87");

    assertThat(since(ids, "'deny': ['Bash(rm:*)', 'Read(.env)']").increases())
        .map(Difference::subject)
        .containsExactly("permissions.deny Bash");
  }

  @Test
  void aDenialThatBecameAQuestionIsAnIncrease() throws Exception {
    assertThat(
            since(List.of("permissions.deny Bash" + DIGEST), "'ask': ['Bash(rm:*)']").increases())
        .map(Difference::subject)
        .containsExactly("permissions.deny Bash");
  }

  @Test
  void twoFoldersThatSharedADigestAreNoIncreaseButAThirdIs() throws Exception {
    List<String> ids = Collections.nCopies(2, "permissions.additionalDirectories entry" + DIGEST);

    assertThat(since(ids, "'additionalDirectories': ['a', 'b']").increases()).isEmpty();
    assertThat(since(ids, "'additionalDirectories': ['a', 'b', 'c']").increases()).hasSize(1);
  }

  @Test
  void aSettingThatTheClientNeverReadIsNotMissed() throws Exception {
    assertThat(since(List.of("tools.exclude web_fetch"), "").increases()).isEmpty();
  }
}
