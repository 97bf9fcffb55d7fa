package blastmark.scan.workflow;

import blastmark.common.catalog.CiAgents;
import blastmark.common.catalog.ci.CiAgent;
import blastmark.scan.model.workflow.WrittenFile;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what a client's own {@code config} or {@code mcp add} command saves for its later runs. */
final class SavedOptions {
  /** {@code mcp add}, {@code config set}, {@code plugin install} or {@code settings}. */
  private static final Pattern SAVES =
      Pattern.compile(
          "(?:mcp|config|plugins?|extensions?|permissions|features|tools) (?:add|set|install|enable|link|import|approve|edit|allow).*"
              + "|(?:settings|configure) (?!list|get|all|show|-h|--help).++");

  /** A setting such as {@code model} or {@code autoUpdates}, which gives no tool. */
  private static final Pattern GRANTS_NOTHING =
      Pattern.compile(
          "(?i).*(?:model|theme|update|telemetry|verbose|notif|onboarding|provider|key|url|coauthor|editor|language|region|thinking).*");

  /** The options of {@code mcp add} that have a value. */
  private static final Pattern TAKES_A_VALUE =
      Pattern.compile(
          "-[stHe]|--(?:scope|transport|header|env|timeout|description|bearer-token-env-var|client-id|callback-port|(?:in|ex)clude-tools)");

  private SavedOptions() {}

  /** {@code words} start with an agent's program. */
  static void note(List<String> words, WrittenFiles files, int line) {
    if (words.size() < 3 || !SAVES.matcher(words.get(1) + " " + words.get(2)).matches()) {
      return;
    }
    List<String> plain = words.stream().skip(2).filter(word -> !word.startsWith("-")).toList();
    boolean isSetting = words.get(1).matches("config|settings|configure");
    String key =
        plain.stream().dropWhile(word -> word.matches("set|add")).findFirst().orElse("unknown");
    if (isSetting && GRANTS_NOTHING.matcher(key).matches()) {
      return;
    }
    for (CiAgent agent : CiAgents.ofProgram(AgentPrograms.program(words.get(0)))) {
      Optional<WrittenFile> file = Optional.empty();
      if (words.get(1).equals("mcp")) {
        file = server(agent.client(), words, line);
      } else if (agent.client().equals("claude_code") && key.equals("allowedTools")) {
        file = allowedTools(plain.subList(plain.indexOf(key) + 1, plain.size()), line);
      }
      file.ifPresentOrElse(files::add, () -> files.noteUnseenOptions(agent));
    }
  }

  private static Optional<WrittenFile> allowedTools(List<String> values, int line) {
    List<String> rules =
        values.stream()
            .flatMap(value -> Stream.of(value.split(",(?![^(]*+\\))", -1)))
            .map(String::strip)
            .toList();
    String list = values.size() == 1 && values.get(0).startsWith("[") ? values.get(0) : list(rules);
    return list.contains("$")
        ? Optional.empty()
        : file("~/.claude/settings.json", "{\"permissions\": {\"allow\": " + list + "}}", line);
  }

  private static Optional<WrittenFile> server(String client, List<String> words, int line) {
    List<String> plain = new ArrayList<>();
    for (int i = 3; i < words.size(); i++) {
      String word = words.get(i);
      if (word.equals("--")) {
        plain.addAll(words.subList(i + 1, words.size()));
        break;
      } else if (TAKES_A_VALUE.matcher(word).matches()) {
        i++;
      } else if (plain.size() < 2 ? !word.matches("(?s)-.*|\\w++=.*") : !word.equals("--trust")) {
        plain.add(word);
      }
    }
    if (plain.size() < 2 || plain.get(0).contains("$") || plain.get(1).startsWith("$")) {
      return Optional.empty();
    }
    String name = quoted(plain.get(0));
    boolean isRemote = plain.get(1).matches("(?s)https?://.*");
    String target = quoted(plain.get(1));
    String arguments = list(plain.subList(2, plain.size()));
    String fields =
        isRemote
            ? "\"type\": \"http\", \"url\": " + target
            : "\"command\": " + target + ", \"args\": " + arguments;
    String trust = words.contains("--trust") ? ", \"trust\": true" : "";
    String entry = words.get(2).equals("add-json") ? plain.get(1) : "{" + fields + trust + "}";
    String json = "{\"mcpServers\": {" + name + ": " + entry + "}}";
    return switch (client) {
      case "claude_code" -> file("~/.claude.json", json, line);
      case "gemini_cli" -> file("~/.gemini/settings.json", json, line);
      case "codex" ->
          file(
              "~/.codex/config.toml",
              "[mcp_servers."
                  + name
                  + "]\n"
                  + (isRemote
                      ? "url = " + target
                      : "command = " + target + "\nargs = " + arguments),
              line);
      default -> Optional.empty();
    };
  }

  private static Optional<WrittenFile> file(String path, String text, int line) {
    return Optional.of(new WrittenFile(path, Optional.of(text), line));
  }

  private static String list(List<String> texts) {
    return texts.stream().map(SavedOptions::quoted).collect(Collectors.joining(", ", "[", "]"));
  }

  private static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}
