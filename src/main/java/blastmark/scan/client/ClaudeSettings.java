package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Setting;
import blastmark.scan.model.permission.Settings.Layer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads Claude Code's {@code settings.json}. */
final class ClaudeSettings {
  private static final List<String> HELPERS =
      List.of("apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "otelHeadersHelper");
  private static final List<String> OPENINGS =
      List.of(
          "permissions.additionalDirectories",
          "enableAllProjectMcpServers",
          "sandbox.filesystem.allowWrite",
          "sandbox.network.allowedDomains");
  private static final List<String> NEW_OPENINGS =
      List.of(
          "sandbox.filesystem.allowRead",
          "sandbox.network.allowUnixSockets",
          "sandbox.network.allowAllUnixSockets");
  private static final Shape SHAPE =
      new Shape(
          """
          permissions defaultMode: string
          sandbox: object
          sandbox network: object
          sandbox network allowedDomains: list
          sandbox network allowedDomains []: string
          statusLine: object
          statusLine command: string
          env: object
          """);

  /**
   * The socket of a container engine or a folder above it, such as {@code /var/run/docker.sock}.
   */
  private static final Pattern ENGINE_SOCKET =
      Pattern.compile(
          "(?s).*(?:docker|podman|containerd|colima|orbstack)(?:[^/]{0,20}\\.sock|/run)?/?|(?:/private)?(?:/var)?(?:/run)?/?\\**");

  private ClaudeSettings() {}

  static void parse(Node root, SettingsBuilder settings) {
    permissions(
        settings.checks().expect(root.get("permissions"), Node.Kind.OBJECT, "permissions"),
        settings);
    sandbox(root.get("sandbox"), settings);
    ClaudeServerLists.parse(root, settings);
    OPENINGS.forEach(setting -> settings.openings(root, setting));
    NEW_OPENINGS.forEach(setting -> settings.newOpenings(root, setting));
    settings.closings(root, "sandbox.filesystem.denyRead");
    settings.closings(root, "sandbox.filesystem.denyWrite");
    settings.checks().shape(SHAPE, root);
    hooks(root, settings);
    environment(root.get("env"), settings);
    if (settings.source().layer() == Layer.MANAGED) {
      settings.toggle(Feature.MANAGED_RULES_ONLY, root.get("allowManagedPermissionRulesOnly"));
      settings.toggle(Feature.MANAGED_HOOKS_ONLY, root.get("allowManagedHooksOnly"));
    }
  }

  static void environment(Node variables, SettingsBuilder settings) {
    SavedSecrets.inVariables(variables, settings);
    Environment.loadedCode(variables, settings);
    ModelEndpoints.inVariables(ModelEndpoints.CLAUDE, variables, settings);
  }

  /** Adds the mode that {@code defaultMode} or {@code --permission-mode} names. */
  static void mode(Node name, SettingsBuilder settings) {
    switch (name.text()) {
      // From a project, only releases before 2.1.257 take it. Actions and SDKs pin such releases.
      case "bypassPermissions" -> settings.mode(Mode.BYPASS, "`bypassPermissions` mode", name);
      case "acceptEdits" -> settings.mode(Mode.ACCEPT_EDITS, "`acceptEdits` mode", name);
      case "dontAsk" -> settings.mode(Mode.REFUSE, "`dontAsk` mode", name);
      case "default", "manual", "plan" -> settings.mode(Mode.ASK, "the default mode", name);
      case "auto" -> {
        // A classifier reviews commands in place of the user. A project cannot choose this mode.
        Layer layer = settings.source().layer();
        if (layer != Layer.PROJECT && layer != Layer.LOCAL) {
          settings.mode(Mode.ACCEPT_EDITS, "`auto` mode", name);
        }
      }
      default -> {}
    }
  }

  private static void permissions(Node permissions, SettingsBuilder settings) {
    ToolRule.grantAll(
        permissions,
        List.of(Decision.values()),
        settings,
        (rule, decision) -> ClaudeRules.pattern(rule, decision, settings.source().layer()));
    permissions.get("allow").items().stream()
        .filter(rule -> rule.text().strip().startsWith("Monitor"))
        .forEach(settings::newlyRead);
    permissions
        .get("allow")
        .items()
        .forEach(rule -> ClaudeCommands.noteIgnoredStar(rule, settings));
    mode(permissions.get("defaultMode"), settings);
    Node noBypass = permissions.get("disableBypassPermissionsMode");
    if (noBypass.text().equals("disable")) {
      settings.set(Feature.BYPASS_MODE, false, noBypass);
    }
  }

  private static void sandbox(Node sandbox, SettingsBuilder settings) {
    settings.toggle(Feature.SANDBOX, sandbox.get("enabled"));
    settings.toggle(Feature.SANDBOX_APPROVES, sandbox.get("autoAllowBashIfSandboxed"));
    settings.toggle(Feature.SANDBOX_ESCAPE, sandbox.get("allowUnsandboxedCommands"));
    sockets(sandbox, settings);
    // With every file open to them, commands can plant code that runs outside. A project cannot set
    // this.
    Node open = sandbox.get("filesystem", "disabled");
    if (open.isTrue() && !settings.source().file().inRepository()) {
      settings.set(Feature.SANDBOX_REACHES_HOST, true, open);
      settings.newlyReadFile();
    }
    Node domains = sandbox.get("network", "allowedDomains");
    if (domains.texts().contains("*")) {
      settings.set(Feature.SANDBOX_NETWORK, true, domains);
    }
    for (Node command :
        settings.checks().strings(sandbox.get("excludedCommands"), "sandbox.excludedCommands")) {
      String text = command.text();
      settings.add(
          new Setting.Unsandboxed(
              ActionPatterns.commands(text.contains("*") ? text : text + " *"),
              settings.at(command)));
    }
  }

  /** Whoever can reach a container engine can mount the host's files, and run what they like. */
  private static void sockets(Node sandbox, SettingsBuilder settings) {
    Node network = sandbox.get("network");
    Stream.concat(
            Stream.of(network.get("allowAllUnixSockets")).filter(Node::isTrue),
            settings.checks().strings(network.get("allowUnixSockets"), "allowUnixSockets").stream()
                .filter(
                    path -> !path.text().isEmpty() && ENGINE_SOCKET.matcher(path.text()).matches()))
        .findFirst()
        .ifPresent(
            socket -> {
              settings.set(Feature.SANDBOX_REACHES_HOST, true, socket);
              settings.newlyReadFile();
            });
  }

  private static void hooks(Node root, SettingsBuilder settings) {
    Hooks.parse(root, settings);
    ApprovingHooks.parse(root.get("hooks"), settings);
    Hooks.command("statusLine", root.get("statusLine", "command"), settings);
    for (String display : List.of("subagentStatusLine", "fileSuggestion")) {
      Hooks.command(display, root.get(display, "command"), settings);
      settings.newlyRead(root.get(display, "command"));
    }
    HELPERS.forEach(helper -> Hooks.helper(helper, root.get(helper), settings));
    Hooks.newHelper("gcpAuthRefresh", root.get("gcpAuthRefresh"), settings);
    Hooks.program("ripgrep", root.get("sandbox", "ripgrep"), settings);
    settings.newlyRead(root.get("sandbox", "ripgrep", "command"));
    if (!settings.source().file().inRepository()) {
      Hooks.newHelper("processWrapper", root.get("processWrapper"), settings);
      Hooks.newHelper("policyHelper", root.get("policyHelper", "path"), settings);
    }
    Node off = root.get("disableAllHooks");
    if (off.isTrue() || off.isFalse()) {
      settings.set(Feature.HOOKS, off.isFalse(), off);
    }
  }
}
