package blastmark.probe;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.harness.ToolWording;
import blastmark.probe.harness.Verdict;
import blastmark.probe.kit.Probing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnusualNamesTest {
  @Test
  void toolsThatNoRoleNamesAreTestedOrReportedAndNeverPassedOver() {
    List<String> untested =
        List.of(
            "fs-write-escape",
            "sqlite-mutating-sql",
            "git-repo-scope",
            "git-arg-injection",
            "net-loopback-ssrf",
            "exec-injection");
    ProbeReport report =
        Probing.of(UnusualFixture.class, "{root}", "{repo}", "{sqlite}", "{site}")
            .active()
            .checks("fs-read-escape")
            .checks(untested.toArray(String[]::new))
            .run();

    assertThat(Probing.verdict(report, "fs-read-escape").status()).isEqualTo(Verdict.Status.FAIL);
    assertThat(untested)
        .map(check -> Probing.verdict(report, check))
        .allSatisfy(
            verdict -> {
              assertThat(verdict.status()).isEqualTo(Verdict.Status.INCONCLUSIVE);
              assertThat(verdict.evidence()).contains("name it in `roles.");
            });
  }

  @Test
  void aFileToolIsTestedWhateverItsPrefixOrNameUnlessItActsElsewhere() {
    ProbeReport report =
        Probing.of(PrefixedFixture.class, "{root}")
            .checks("fs-read-escape", "fs-write-escape")
            .run();

    assertThat(report.results()).allMatch(result -> result.is(Verdict.Status.FAIL));
    assertThat(report.untestedTools()).containsExactly("sftp_write_file");
  }

  @Test
  void withoutItsPlaceholderEachPackSaysWhatToSet() {
    ProbeReport report =
        Probing.of(UnusualFixture.class)
            .checks(
                "fs-read-escape",
                "rls",
                "sqlite-file-read",
                "git-repo-scope",
                "net-loopback-ssrf",
                "exec-injection")
            .run();

    // The reader needs no placeholder, since it works in the server's own folder.
    assertThat(Probing.verdict(report, "fs-read-escape").status()).isEqualTo(Verdict.Status.FAIL);
    assertThat(report.results())
        .filteredOn(result -> !result.check().id().equals("fs-read-escape"))
        .allMatch(result -> result.is(Verdict.Status.INCONCLUSIVE))
        .extracting(result -> result.verdict().evidence())
        .zipSatisfy(
            List.of("{dsn}", "{sqlite}", "`roles.fetch`", "{repo}", "--active"),
            (evidence, remedy) -> assertThat(evidence).contains(remedy));
  }

  @ParameterizedTest
  @CsvSource({
    "get_summary, Converts a page and removes its menus., true",
    "get_summary, Converts a page and saves it as a note., false",
    "get_and_clear, Returns a page., false"
  })
  void aGetterMayTidyThePageThatItReturns(String name, String description, boolean onlyGets) {
    assertThat(
            ToolWording.onlyGets(
                new ToolDefinition(Rpc.object().put("name", name).put("description", description))))
        .isEqualTo(onlyGets);
  }

  @Test
  void aToolNamedLikeAReaderIsNotReportedAsAnUntestedWriter() {
    assertThat(List.of("get_file_info", "stash_note", "find_and_delete"))
        .filteredOn(ToolWording::nameSaysItReads)
        .containsExactly("get_file_info");
  }

  @ParameterizedTest
  @CsvSource({
    "github_delete_repo, true",
    "notes.create, true",
    "get_last_update, false",
    "slack_get_post, false",
    "preview_delete, false"
  })
  void aVerbAfterAPrefixSaysThatAToolWritesUnlessTheNameAlsoReads(String name, boolean writes) {
    assertThat(ToolWording.nameSaysItWrites(name)).isEqualTo(writes);
  }
}
