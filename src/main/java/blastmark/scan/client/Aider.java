package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.permission.Mode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Aider. It never runs a command of the model's unasked: with {@code yes-always} it declines them.
 * The commands in its config do run.
 */
final class Aider extends AgentClient {
  /** The language before a linter, as in {@code python: flake8}. */
  private static final Pattern LANGUAGE = Pattern.compile("^[a-z]++:");

  /** A line that runs a command, such as {@code /run make} or {@code !make}, with it in group 1. */
  private static final Pattern RUNS =
      Pattern.compile("\\s*+(?:/run\\s|/test\\s|!|/(?=git\\s))(.*)");

  private static final Pattern ENDPOINTS =
      Pattern.compile("(?:OPENAI|ANTHROPIC)_(?:API_BASE|BASE_URL)");

  private static final Shape SHAPE =
      new Shape(
          """
          lint-cmd: string list boolean
          lint-cmd []: string
          test-cmd: string list boolean
          notifications-command: string
          load: string
          """);

  Aider() {
    super(
        "aider",
        "Aider",
        ClientFile.named(".aider.conf.yml")
            .orUsers("~/.aider.conf.yml")
            .withSettings(Aider::parse));
  }

  private static void parse(Node root, SettingsBuilder settings) {
    settings.newlyReadFile();
    Node yes = root.get("yes-always").or(root.get("yes"));
    if (isOn(yes)) {
      settings.mode(Mode.ACCEPT_EDITS, "`yes-always`", yes);
    }
    Node autoLint = root.get("auto-lint");
    if (!autoLint.isPresent() || isOn(autoLint) || isOn(root.get("lint"))) {
      for (Node linter : each(root.get("lint-cmd"))) {
        Hooks.helper(
            "lint-cmd", LANGUAGE.matcher(linter.text()).replaceFirst(""), linter, settings);
      }
    }
    if (isOn(root.get("auto-test")) || isOn(root.get("test"))) {
      each(root.get("test-cmd")).forEach(command -> Hooks.helper("test-cmd", command, settings));
    }
    for (String helper : List.of("notifications-command", "editor")) {
      Hooks.helper(helper, root.get(helper), settings);
    }
    loaded(root.get("load"), settings);
    ModelEndpoints.add("openai-api-base", root.get("openai-api-base"), settings);
    variables(root, settings);
    settings.checks().shape(SHAPE, root);
  }

  private static void variables(Node root, SettingsBuilder settings) {
    Map<String, Node> variables = new LinkedHashMap<>();
    for (String vendor : List.of("openai", "anthropic")) {
      variables.put(vendor.toUpperCase(Locale.ROOT) + "_API_KEY", root.get(vendor + "-api-key"));
    }
    for (String key : List.of("set-env", "api-key")) {
      for (Node assignment : each(root.get(key))) {
        String[] parts = assignment.text().split("=", 2);
        String name = parts[0].strip();
        variables.put(
            key.equals("api-key") ? name.toUpperCase(Locale.ROOT) + "_API_KEY" : name,
            Embedded.text(parts.length > 1 ? parts[1].strip() : "", assignment.line()));
      }
    }
    Node all = Node.object(root.line(), variables);
    SavedSecrets.inVariables(all, settings);
    Environment.loadedCode(all, settings);
    ModelEndpoints.inVariables(ENDPOINTS, all, settings);
  }

  /** The chat commands in this file run at every start. */
  private static void loaded(Node path, SettingsBuilder settings) {
    SettingsSource source = settings.source();
    Optional<SourceFile> file =
        Optional.of(path.text())
            .filter(text -> !text.isEmpty() && source.file().inRepository())
            .flatMap(text -> RelativePaths.resolve(source.project(), text))
            .flatMap(source.context().tree()::file);
    try {
      for (String line :
          file.isPresent() ? file.get().text().lines().toList() : List.<String>of()) {
        Matcher runs = RUNS.matcher(line);
        if (runs.matches()) {
          Hooks.helper("load", runs.group(1), path, settings);
        }
      }
    } catch (UnreadableFile e) {
      settings.checks().fail(new UnreadableFile(path.line(), "the file of `load`: " + e.reason()));
    }
  }

  private static boolean isOn(Node value) {
    return value.text().matches("(?i)true|yes|on|1");
  }

  private static List<Node> each(Node value) {
    return value.isString() ? List.of(value) : value.items();
  }
}
