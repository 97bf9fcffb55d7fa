package blastmark.scan;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Repo;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnlistedToolsTest {
  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource({
    "mcp.zapier.com, stripe_create_payment, true",
    "mcp.zapier.com, stripe_find_payment, false",
    "mcp.zapier.com, send_feedback, false",
    "mcp.context7.com, create_payment, true"
  })
  void anApprovedToolThatAnEntryLacksIsJudgedByItsName(String host, String tool, boolean reported) {
    Repo repo =
        new Repo(temp)
            .withJson(
                ".mcp.json",
                "{'mcpServers': {'apps': {'type': 'http', 'url': 'https://%s/mcp'}}}"
                    .formatted(host))
            .withJson(
                ".claude/settings.json",
                "{'permissions': {'allow': ['mcp__apps__%s']}}".formatted(tool));

    assertThat(
            repo.scan().findings().stream()
                .anyMatch(finding -> finding.id().equals("write_tool_auto_approved")))
        .isEqualTo(reported);
  }
}
