package blastmark.review.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Recognises the repair of a YAML or TOML file that gave a key twice: one of the values is kept, or
 * they are merged. The broken file is read by numbering the keys on each line that its parser
 * refuses.
 */
final class RepeatedKeys {
  private static final int MAX_REPEATS = 20;

  /** Merging compares each item of a list with each other one. */
  private static final int MAX_MERGED_ITEMS = 1000;

  /** The place after the {@code a} of {@code a: 1} or {@code "a": 1}. */
  private static final Pattern END_OF_YAML_KEY = Pattern.compile("(?<=[\\w*])(?=[\"']? *+:)");

  /** The place after the {@code a} of {@code a = 1} or {@code [servers.a]}. */
  private static final Pattern END_OF_TOML_KEY = Pattern.compile("(?<=\\w)(?=[\"']? *+[=\\]])");

  private static final String MARK = "__repeat_";
  private static final Pattern NUMBERING = Pattern.compile(MARK + "\\d++_");

  private RepeatedKeys() {}

  static boolean areOnlySettled(String broken, SourceFile now) throws UnreadableFile {
    boolean isToml = now.name().endsWith(".toml");
    if (broken.contains(MARK) || !(isToml || now.name().matches(".*\\.ya?ml"))) {
      return false;
    }
    Node repaired = isToml ? now.toml() : now.yaml();
    String[] lines = broken.split("\n", -1);
    AtomicInteger count = new AtomicInteger();
    for (int repeats = 0; repeats <= MAX_REPEATS; repeats++) {
      SourceFile numbered =
          new SourceFile(now.path(), () -> String.join("\n", lines).getBytes(UTF_8));
      try {
        Node root = isToml ? numbered.toml() : numbered.yaml();
        return repeats > 0 && settles(repaired, List.of(root));
      } catch (UnreadableFile e) {
        int line = e.in(now.path()).location().line() - 1;
        if (line >= lines.length || lines[line].contains(MARK)) {
          return false;
        }
        lines[line] =
            (isToml ? END_OF_TOML_KEY : END_OF_YAML_KEY)
                .matcher(lines[line])
                .replaceAll(end -> MARK + count.incrementAndGet() + "_");
      }
    }
    return false;
  }

  /** Whether a value is one of those that its key had, or their merger. */
  private static boolean settles(Node now, List<Node> earlier) {
    if (now.isObject()) {
      return settlesObject(now, earlier);
    } else if (now.isList()) {
      return settlesList(
          now.items(), earlier.stream().filter(Node::isList).map(Node::items).toList());
    }
    List<String> texts =
        earlier.stream()
            .filter(old -> old.kind() == now.kind())
            .map(old -> plain(old.text()))
            .toList();
    return texts.contains(now.text()) || (texts.size() > 1 && joins(now.text(), texts));
  }

  /**
   * Each earlier object is kept or dropped as a whole, so no denial goes without its neighbours.
   */
  private static boolean settlesObject(Node now, List<Node> earlier) {
    List<Node> kept =
        earlier.stream()
            .filter(Node::isObject)
            .filter(
                old ->
                    old.members().keySet().stream()
                        .map(RepeatedKeys::plain)
                        .allMatch(now.members()::containsKey))
            .toList();
    Map<String, List<Node>> values = new HashMap<>();
    kept.forEach(
        old -> old.members().forEach((key, value) -> ReportIndex.add(values, plain(key), value)));
    return !kept.isEmpty()
        && now.members().entrySet().stream()
            .allMatch(
                member ->
                    settles(member.getValue(), values.getOrDefault(member.getKey(), List.of())));
  }

  private static boolean settlesList(List<Node> now, List<List<Node>> earlier) {
    if (earlier.stream()
        .anyMatch(
            old ->
                old.size() == now.size()
                    && IntStream.range(0, now.size())
                        .allMatch(i -> settles(now.get(i), List.of(old.get(i)))))) {
      return true;
    }
    List<Node> all = earlier.stream().flatMap(List::stream).toList();
    return earlier.size() > 1
        && Math.max(all.size(), now.size()) <= MAX_MERGED_ITEMS
        && now.stream().allMatch(item -> all.stream().anyMatch(old -> settles(item, List.of(old))))
        && all.stream().allMatch(old -> now.stream().anyMatch(item -> settles(item, List.of(old))));
  }

  /** As when two lines of options become one. */
  private static boolean joins(String now, List<String> texts) {
    List<String> reversed = new ArrayList<>(texts);
    Collections.reverse(reversed);
    return List.of(words(String.join(" ", texts)), words(String.join(" ", reversed)))
        .contains(words(now));
  }

  private static String words(String text) {
    return text.replaceAll("[\\s,]++", " ").strip();
  }

  private static String plain(String numbered) {
    return NUMBERING.matcher(numbered).replaceAll("");
  }
}
