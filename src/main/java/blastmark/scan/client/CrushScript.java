package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.io.UnreadableFile;
import blastmark.common.shell.Command;
import blastmark.common.shell.Script;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads a {@code crushrc}: a shell script with built-in commands such as {@code mcp add} and {@code
 * permissions allow}. What it adds counts on any branch, and what it takes away only if that is
 * sure to run.
 */
final class CrushScript {
  private static final Set<String> WITH_NAME_AND_VALUE = Set.of("env", "header", "extra_header");
  private static final Set<String> REPEATABLE = Set.of("args", "disabled_tools", "enabled_tools");
  private static final Set<String> PROTECTIONS =
      Set.of("disabled", "disabled_tools", "enabled_tools");

  private final List<Node> allowed = new ArrayList<>();
  private final List<Node> denied = new ArrayList<>();
  private final Map<String, Map<String, Node>> tables = new LinkedHashMap<>();

  private CrushScript() {}

  /** The {@code crush.json} that says the same. */
  static Node asSettings(String text) throws UnreadableFile {
    Script script = Script.read(text);
    if (script.isTooDeep()) {
      throw UnreadableFile.tooLarge("its commands are nested too deeply");
    }
    CrushScript read = new CrushScript();
    script.all().forEach(read::add);
    Map<String, Node> root = new LinkedHashMap<>();
    root.put("permissions", Node.object(1, Map.of("allowed_tools", Node.list(1, read.allowed))));
    root.put("options", Node.object(1, Map.of("disabled_tools", Node.list(1, read.denied))));
    read.tables.forEach((key, table) -> root.put(key, Node.object(1, table)));
    return Node.object(1, root);
  }

  private void add(Command command) {
    List<Node> words =
        command.words().stream().map(word -> Embedded.text(word.text(), command.line())).toList();
    if (words.size() < 3) {
      return;
    }
    String name = words.get(2).text();
    boolean isSure = !command.mayBePassedOver() && command.controls().isEmpty();
    switch (words.get(0).text() + " " + words.get(1).text()) {
      case "permissions allow" -> allowed.addAll(words.subList(2, words.size()));
      case "permissions deny" -> denied.addAll(isSure ? words.subList(2, words.size()) : List.of());
      case "mcp add" -> entry("mcp", name, options(words, isSure));
      case "lsp add" -> entry("lsp", name, options(words, isSure));
      case "provider add" -> entry("providers", name, options(words, isSure));
      case "hook add" ->
          entry("hooks", name, Node.list(command.line(), List.of(options(words, isSure))));
      default -> {}
    }
  }

  private void entry(String table, String name, Node value) {
    tables
        .computeIfAbsent(table, first -> new LinkedHashMap<>())
        .merge(name, value, CrushScript::merged);
  }

  /** A second {@code add} updates the entry, and its lists grow. */
  private static Node merged(Node earlier, Node later) {
    if (earlier.isList()) {
      return Node.list(
          earlier.line(), Stream.concat(earlier.items().stream(), later.items().stream()).toList());
    } else if (!earlier.isObject()) {
      return later;
    }
    Map<String, Node> members = new LinkedHashMap<>(earlier.members());
    later.members().forEach((key, value) -> members.merge(key, value, CrushScript::merged));
    return Node.object(earlier.line(), members);
  }

  private static Node options(List<Node> words, boolean isSure) {
    int line = words.get(0).line();
    Map<String, Node> options = new LinkedHashMap<>();
    Iterator<Node> rest = words.listIterator(3);
    while (rest.hasNext()) {
      String key = rest.next().text().replaceFirst("^--", "").replace('-', '_');
      Node value = rest.hasNext() ? rest.next() : Embedded.text("", line);
      if (WITH_NAME_AND_VALUE.contains(key) && rest.hasNext()) {
        value = Node.object(line, Map.of(value.text(), rest.next()));
      } else if (REPEATABLE.contains(key)) {
        value = Node.list(line, List.of(value));
      } else if (key.equals("disabled")) {
        value = Node.scalar(Node.Kind.BOOLEAN, line, String.valueOf(value.text().equals("true")));
      }
      if (isSure || !PROTECTIONS.contains(key)) {
        options.merge(key.equals("header") ? "headers" : key, value, CrushScript::merged);
      }
    }
    return Node.object(line, options);
  }
}
