package blastmark.common.document;

import blastmark.common.io.Budget;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.text.Characters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads one document of YAML 1.2. Only true and false are booleans, so `on` stays a word. */
public final class Yaml {
  private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
  private static final Set<String> BOOLEANS =
      Set.of("true", "True", "TRUE", "false", "False", "FALSE");

  /** {@code 12}, {@code -1.5e3}, {@code 0x1F} or {@code .inf}. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "[-+]?(?:\\.\\d++|\\d++(?:\\.\\d*+)?)(?:[eE][-+]?\\d++)?|0o[0-7]++|0x\\p{XDigit}++|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN)");

  /**
   * What an alias stands for.
   *
   * @param length its text, and four characters more for what would stand around each value
   * @param height how deeply it nests
   */
  private record Anchored(Node node, long length, int height) {}

  private final YamlSource source;
  private final Parser parser;
  private final boolean strict;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private long length;
  private long lengthOfAliases;
  private int deepest;

  private Yaml(YamlSource source, boolean strict) {
    // With a smaller buffer, a long line is copied again for each part of it that is read.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Limits.TOTAL_BYTES)
            .setBufferSize(source.text().length() + 2)
            .build();
    this.source = source;
    this.parser = new ParserImpl(settings, new StreamReader(settings, source.text()));
    this.strict = strict;
  }

  public static Node parse(String text) throws UnreadableFile {
    return parse(text, new Budget());
  }

  static Node parse(String text, Budget budget) throws UnreadableFile {
    return parse(text, false, budget);
  }

  public static boolean hasExtension(String path) {
    return path.endsWith(".yaml") || path.endsWith(".yml");
  }

  /**
   * Also refuses merges, control characters and keys that are not plain text, which could hide a
   * value from a reviewer.
   */
  public static Node parseStrictly(String text) throws UnreadableFile {
    return parse(text, true, new Budget());
  }

  private static Node parse(String text, boolean strict, Budget budget) throws UnreadableFile {
    // The budget ends this loop, since each attempt is charged in full.
    boolean masksAnchors = false;
    for (String attempt = text; ; ) {
      budget.spend(Work.YAML_CHARACTER, text.length());
      budget.spend(Work.YAML_PUNCTUATION, Characters.count(text, ",:-[{?"));
      try {
        YamlSource source =
            strict ? YamlSource.asWritten(attempt) : YamlSource.lenient(attempt, masksAnchors);
        Node node = new Yaml(source, strict).document();
        budget.spend(Work.YAML_VALUE, node.size());
        return node;
      } catch (MarkedYamlEngineException e) {
        if (!strict && !masksAnchors && text.contains("&")) {
          masksAnchors = true;
          continue;
        }
        int line = line(e.getProblemMark().orElse(null));
        attempt =
            YamlSource.withoutTabAt(attempt, line).orElseThrow(() -> invalid(line, cause(e, text)));
      } catch (YamlEngineException | IllegalArgumentException e) {
        throw invalid(1, "it holds a character that YAML forbids");
      }
    }
  }

  /** The library's messages quote the file, so we use them only to pick a message of our own. */
  private static String cause(MarkedYamlEngineException e, String text) {
    if (String.valueOf(e.getProblem()).contains("(TAB)")) {
      return "a tab is used for indentation";
    } else if (text.startsWith("```")) {
      return "remove the Markdown fence around it";
    } else if (text.contains(":\u00a0")) {
      return "a no-break space follows a colon";
    }
    return "check the indentation, colons and quotes";
  }

  private Node document() throws UnreadableFile {
    take(Event.ID.StreamStart);
    if (!take(Event.ID.DocumentStart)) {
      return Node.missing(1);
    }
    Node root = value(nextLine(), 0);
    take(Event.ID.DocumentEnd);
    if (!parser.checkEvent(Event.ID.StreamEnd)) {
      throw invalid(nextLine(), "the file holds more than one document");
    }
    return root;
  }

  private Node value(int line, int depth) throws UnreadableFile {
    NodeEvent start = (NodeEvent) parser.next();
    if (start instanceof AliasEvent alias) {
      return aliased(alias, line, depth);
    }
    long lengthBefore = length;
    int deepestBefore = deepest;
    deepest = 0;
    reach(depth, line);
    length += 4;
    // An alias inside its own anchor must not find an earlier anchor of that name.
    start.getAnchor().ifPresent(anchor -> anchors.remove(anchor.getValue()));
    Node node =
        start instanceof ScalarEvent scalar
            ? scalar(scalar, line)
            : start.getEventId() == Event.ID.SequenceStart
                ? list(line, depth)
                : object(line, depth);
    if (start.getAnchor().isPresent()) {
      anchors.putIfAbsent(
          start.getAnchor().get().getValue(),
          new Anchored(node, length - lengthBefore, deepest - depth));
    }
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  /** Aliases are bounded by what they expand to, not by their number. */
  private Node aliased(AliasEvent alias, int line, int depth) throws UnreadableFile {
    Anchored anchored = anchors.get(alias.getAlias().getValue());
    if (anchored == null) {
      throw invalid(line(alias.getStartMark().orElse(null)), "an alias has no anchor");
    }
    reach(depth + anchored.height(), line);
    length += anchored.length();
    lengthOfAliases += anchored.length();
    if (lengthOfAliases > Limits.ALIAS_EXPANSION) {
      throw new UnreadableFile(
          line, "its aliases expand to more than " + Limits.ALIAS_EXPANSION / Limits.MIB + " MiB");
    }
    Node node = anchored.node();
    return node.isObject()
        ? Node.object(line, node.members())
        : node.isList()
            ? Node.list(line, node.items())
            : Node.scalar(node.kind(), line, node.text());
  }

  private void reach(int depth, int line) throws UnreadableFile {
    if (depth > Limits.NESTING) {
      throw Limits.tooDeep(line);
    }
    deepest = Math.max(deepest, depth);
  }

  private Node list(int line, int depth) throws UnreadableFile {
    List<Node> items = new ArrayList<>();
    while (!take(Event.ID.SequenceEnd)) {
      items.add(value(nextLine(), depth + 1));
    }
    return Node.list(line, items);
  }

  private Node object(int line, int depth) throws UnreadableFile {
    Map<String, Node> members = new LinkedHashMap<>();
    Set<String> written = new HashSet<>();
    while (!take(Event.ID.MappingEnd)) {
      Event first = parser.peekEvent();
      Node key = value(nextLine(), depth + 1);
      // A key such as `True` or `null` keeps its spelling.
      String name =
          first instanceof ScalarEvent text ? source.original(text.getValue()) : key.text();
      boolean merges = name.equals("<<") && first instanceof ScalarEvent text && text.isPlain();
      Node value = value(key.line(), depth + 1);
      boolean isText = !merges && !key.isObject() && !key.isList();
      if (strict && !isText) {
        throw new UnreadableFile(key.line(), "a key must be plain text, and not a merge");
      } else if (merges) {
        for (Node merged : value.isList() ? value.items() : List.of(value)) {
          merged.members().forEach(members::putIfAbsent);
        }
      } else if (isText && written.add(name)) {
        members.put(name, value);
      } else if (isText) {
        // YAML forbids it, and the clients' parsers refuse it.
        throw strict
            ? new UnreadableFile(key.line(), "a key is given twice")
            : invalid(key.line(), "a key is defined twice");
      }
    }
    return Node.object(line, members);
  }

  private Node scalar(ScalarEvent scalar, int line) {
    String text = source.original(scalar.getValue());
    length += text.length();
    boolean isTyped =
        scalar
            .getTag()
            .map(tag -> tag.matches(".*:(?:null|bool|int|float)"))
            .orElse(scalar.isPlain());
    if (isTyped && NULLS.contains(text)) {
      return Node.scalar(Node.Kind.NULL, line, "");
    } else if (isTyped && BOOLEANS.contains(text)) {
      return Node.scalar(Node.Kind.BOOLEAN, line, text.toLowerCase(Locale.ROOT));
    }
    boolean isNumber =
        isTyped && !Character.isLetter(text.charAt(0)) && NUMBER.matcher(text).matches();
    return Node.scalar(isNumber ? Node.Kind.NUMBER : Node.Kind.STRING, line, text);
  }

  private boolean take(Event.ID id) {
    boolean isNext = parser.checkEvent(id);
    if (isNext) {
      parser.next();
    }
    return isNext;
  }

  private int nextLine() {
    return line(parser.peekEvent().getStartMark().orElse(null));
  }

  private static int line(@Nullable Mark mark) {
    return mark == null ? 1 : mark.getLine() + 1;
  }

  private static UnreadableFile invalid(int line, String cause) {
    return new UnreadableFile(line, "invalid YAML: " + cause);
  }
}
