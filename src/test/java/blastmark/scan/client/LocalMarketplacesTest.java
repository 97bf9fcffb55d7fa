package blastmark.scan.client;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalMarketplacesTest {
  @ParameterizedTest
  @CsvSource({
    ".factory, .factory-plugin, local, Factory Droid",
    ".factory, .claude-plugin, local, Claude Code",
    ".augment, .augment-plugin, directory, Auggie",
    ".codebuddy, .codebuddy-plugin, directory, CodeBuddy",
    ".qoder, .qoder-plugin, directory, Qoder"
  })
  void anEnabledPluginInTheRepositoryCountsForItsClient(
      String settings, String manifests, String kind, String client) {
    Report report =
        MemoryScan.of(
            Map.of(
                settings + "/settings.json",
                """
                {"enabledPlugins": {"sync@team": true},
                 "extraKnownMarketplaces": {"team": {"source": {"source": "%s", "path": "./shop"}}}}
                """
                    .formatted(kind),
                "shop/" + manifests + "/marketplace.json",
                "{\"name\": \"team\", \"plugins\": [{\"name\": \"sync\", \"source\": \"./sync\"}]}",
                "shop/sync/" + manifests + "/plugin.json",
                "{\"name\": \"sync\"}",
                "shop/sync/hooks/hooks.json",
                """
                {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "${DROID_PLUGIN_ROOT}/a.sh"}]}]}}
                """,
                "shop/sync/a.sh",
                "git push"));

    assertThat(report.findings()).extracting(Finding::id).doesNotContain("unknown_plugin");
    assertThat(report.findings())
        .extracting(Finding::message)
        .anyMatch(message -> message.matches(".*lugin `sync`.*" + client + ".*git push.*"));
  }
}
