package blastmark.scan.fix;

import blastmark.common.edit.Change;
import blastmark.common.edit.Element;
import blastmark.common.launch.WrapConnection;
import blastmark.common.secret.SecretVariables;
import blastmark.scan.model.ClientConfig;
import blastmark.scan.model.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts a server through {@code blastmark wrap}, and adds the policy for it. */
final class WrapFixes {
  /** The policies that an edit can add. */
  enum Policy {
    PAYMENTS(
        "approve-payments",
        "asks a person before money moves",
        """
        rules:
          - effects: [money]
            outcome: ask
        """),
    WRITES(
        "ask-before-writes",
        "asks a person before each write",
        """
        rules:
          - effects: [write, delete, money, exec]
            outcome: ask
        """),
    READ_ONLY_SQL(
        "read-only-sql",
        "lets only reading SQL through",
        """
        sql:
          mode: read-only
        """),
    SQL_WRITES(
        "approve-sql-writes",
        "refuses DDL and asks a person before each write",
        """
        sql:
          mode: dml-only
        rules:
          - statements: [select, explain, show]
            outcome: allow
          - effects: [write, delete, money, exec]
            outcome: ask
        """);

    private final String path;
    private final String effect;
    private final String text;

    Policy(String name, String effect, String rules) {
      this.path = ".blastmark/policies/" + name + ".yaml";
      this.effect = effect;
      this.text = "version: 1\ndefault: allow\n" + rules;
    }
  }

  /**
   * How each config names the project's folder. With the others it is not known where the server
   * starts, so the proxy might not find its policy.
   */
  private static final Map<String, String> PROJECT_FOLDER =
      Map.of(
          ".cursor/mcp.json", "${workspaceFolder}/",
          ".vscode/mcp.json", "${workspaceFolder}/",
          ".mcp.json", "",
          ".gemini/settings.json", "",
          ".codex/config.toml", "",
          "opencode.json", "",
          "opencode.jsonc", "");

  /** A hosted entry's own sign-in settings, which the proxy would not use. */
  private static final List<String> SIGN_IN =
      List.of(
          "auth",
          "oauth",
          "authProviderType",
          "headersHelper",
          "bearer_token_env_var",
          "http_headers",
          "env_http_headers");

  private WrapFixes() {}

  /** As far as the report shows. */
  static boolean suits(Server server, ClientConfig config) {
    return PROJECT_FOLDER.containsKey(nameOf(config))
        && server.wrapper() == null
        && config.client().isInteractive()
        && SuggestedPolicies.canBeWrapped(server);
  }

  private static String nameOf(ClientConfig config) {
    return config.path().replaceFirst("^" + Pattern.quote(config.project() + "/"), "");
  }

  /** Empty where the proxy would not work. */
  static Stream<Edit> wrap(
      Server server, ClientConfig config, Element entry, Policy policy, EditableFiles files) {
    String project = config.project().isEmpty() ? "" : config.project() + "/";
    // A plugin's server starts in the folder of whoever installs it.
    boolean isPlugin =
        Stream.of(
                ".claude-plugin/",
                ".codex-plugin/",
                ".cursor-plugin/",
                ".factory-plugin/",
                ".augment-plugin/",
                ".codebuddy-plugin/",
                ".qoder-plugin/",
                ".github/plugin/",
                "")
            .anyMatch(place -> files.tree().file(project + place + "plugin.json").isPresent());
    if (!suits(server, config) || (isPlugin && nameOf(config).equals(".mcp.json"))) {
      return Stream.empty();
    }
    List<String> proxy =
        List.of("wrap", "--policy", PROJECT_FOLDER.get(nameOf(config)) + policy.path);
    List<Change> changes =
        new ArrayList<>(
            entry.get("command").isPresent() ? local(entry, proxy) : hosted(entry, proxy));
    if (changes.isEmpty()) {
      return Stream.empty();
    }
    String path = project + policy.path;
    boolean isNew = files.isNew(path);
    if (isNew) {
      changes.add(Change.create(files.root(path), policy.text));
    }
    // An address or a command line is not for reports, and a part of this edit is of no use.
    boolean quotes =
        !entry.get("command").isList() && !entry.get("command").text().matches("[\\w.-]++");
    changes.forEach(change -> change.quotingTheFile(quotes));
    String reason =
        "Start server %s through `blastmark wrap` with %s%s. All who use it need `blastmark` on their PATH%s."
            .formatted(
                server.name(),
                path,
                isNew ? ", which " + policy.effect : "",
                entry.get("command").isPresent() || entry.get("headers").isPresent()
                    ? ""
                    : ", and may have to sign in again");
    return Stream.of(Edit.of("wrap", entry, server.name(), reason, changes));
  }

  private static List<Change> local(Element entry, List<String> proxy) {
    Element command = entry.get("command");
    if (command.isList()) {
      return List.of(Change.prepend(command, joined(List.of("blastmark"), proxy, List.of("--"))));
    }
    List<String> words = WrapConnection.wordsOf(command.text());
    return words.isEmpty()
        ? List.of()
        : List.of(
            Change.set(command, "blastmark"),
            Change.prepend(entry.get("args"), joined(proxy, List.of("--"), words)));
  }

  private static List<Change> hosted(Element entry, List<String> proxy) {
    Element url = entry.get("httpUrl").or(entry.get("url"));
    if (!url.isString() || SIGN_IN.stream().anyMatch(key -> entry.get(key).isPresent())) {
      return List.of();
    }
    Element type = entry.get("type");
    boolean hasOneList = type.text().equals("remote");
    List<String> words = new ArrayList<>(joined(proxy, List.of("--url", url.text()), List.of()));
    List<Change> changes = new ArrayList<>(List.of(Change.remove(url)));
    if (type.isPresent()) {
      changes.add(Change.set(type, hasOneList ? "local" : "stdio"));
    }
    if (hasOneList) {
      words.add(0, "blastmark");
    } else {
      changes.add(Change.insertAfter(url, "command", "blastmark"));
    }
    List<Change> variables = new ArrayList<>();
    for (Element header : entry.get("headers").children()) {
      String variable = "MCP_" + SecretVariables.asVariable(header.key());
      String option = header.key() + "=" + variable;
      if (!WrapConnection.HEADER.matcher(option).matches()) {
        return List.of();
      }
      words.addAll(List.of("--header-env", option));
      variables.add(
          Change.set(entry.get(hasOneList ? "environment" : "env", variable), header.text()));
    }
    changes.add(Change.prepend(entry.get(hasOneList ? "command" : "args"), words));
    changes.addAll(variables);
    if (entry.get("headers").isPresent()) {
      changes.add(Change.remove(entry.get("headers")));
    }
    return changes;
  }

  private static List<String> joined(List<String> first, List<String> second, List<String> third) {
    return Stream.of(first, second, third).flatMap(List::stream).toList();
  }
}
