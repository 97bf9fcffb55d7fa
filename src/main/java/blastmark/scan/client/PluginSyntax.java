package blastmark.scan.client;

import java.util.List;

/**
 * The files in which a client finds plugins.
 *
 * @param manifests their paths in a plugin's folder
 * @param marketplaces their paths in the folder that a marketplace's entries start from
 */
record PluginSyntax(AgentClient client, List<String> manifests, List<String> marketplaces) {
  static final String CLAUDE_MANIFEST = ".claude-plugin/plugin.json";
  static final String CLAUDE_MARKETPLACE = ".claude-plugin/marketplace.json";

  static final String FACTORY_MANIFEST = ".factory-plugin/plugin.json";
  static final PluginSyntax CLAUDE = of("claude_code", CLAUDE_MARKETPLACE, CLAUDE_MANIFEST);

  /** A plugin with the manifests of several clients counts for the first. */
  static final List<PluginSyntax> ALL =
      List.of(
          CLAUDE,
          of(
              "copilot_cli",
              ".github/plugin/marketplace.json",
              ".github/plugin/plugin.json",
              ".plugin/plugin.json"),
          of("codex", ".agents/plugins/marketplace.json", ".codex-plugin/plugin.json"),
          of("cursor", ".cursor-plugin/marketplace.json", ".cursor-plugin/plugin.json"),
          of("factory_droid", ".factory-plugin/marketplace.json", FACTORY_MANIFEST),
          of("auggie", ".augment-plugin/marketplace.json", ".augment-plugin/plugin.json"),
          of("codebuddy", ".codebuddy-plugin/marketplace.json", ".codebuddy-plugin/plugin.json"),
          of("qoder", ".qoder-plugin/marketplace.json", ".qoder-plugin/plugin.json"));

  private static PluginSyntax of(String client, String marketplace, String... manifests) {
    return new PluginSyntax(
        Clients.withId(client).orElseThrow(), List.of(manifests), List.of(marketplace));
  }
}
