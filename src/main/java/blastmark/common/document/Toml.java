package blastmark.common.document;

import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads a TOML document. */
public final class Toml {
  /** Punctuation that may start a value. The sign in {@code "requests>=2"} cannot. */
  private static final Pattern BEFORE_A_VALUE = Pattern.compile("[,\\[{]|(?<![<>=!~])=");

  private Toml() {}

  static long mostValuesIn(String text) {
    return BEFORE_A_VALUE.matcher(text).results().count();
  }

  public static Node parse(String text) throws UnreadableFile {
    TomlParseResult result;
    try {
      result = org.tomlj.Toml.parse(text);
    } catch (StackOverflowError e) {
      throw Limits.tooDeep(1);
    }
    if (result.hasErrors()) {
      // The parser's messages quote the file, so we use them only to pick one of our own.
      TomlParseError error = result.errors().get(0);
      if (String.valueOf(error.getMessage()).startsWith("Nesting is too deep")) {
        throw Limits.tooDeep(error.position().line());
      }
      boolean twice = String.valueOf(error.getMessage()).contains("previously defined");
      throw new UnreadableFile(
          error.position().line(),
          "invalid TOML: "
              + (twice
                  ? "a key or table is defined twice"
                  : "check the quotes, brackets and backslashes"));
    }
    return convert(result, 1, 0);
  }

  private static Node convert(Object value, int line, int depth) throws UnreadableFile {
    if (depth > Limits.NESTING) {
      throw Limits.tooDeep(line);
    }
    if (value instanceof TomlTable table) {
      Map<String, Node> members = new LinkedHashMap<>();
      for (Map.Entry<String, Object> member : table.entrySet()) {
        TomlPosition at = table.inputPositionOf(List.of(member.getKey()));
        members.put(
            member.getKey(), convert(member.getValue(), at == null ? line : at.line(), depth + 1));
      }
      return Node.object(line, members);
    }
    if (value instanceof TomlArray array) {
      List<Node> items = new ArrayList<>();
      for (int i = 0; i < array.size(); i++) {
        items.add(convert(array.get(i), array.inputPositionOf(i).line(), depth + 1));
      }
      return Node.list(line, items);
    }
    Node.Kind kind =
        value instanceof Boolean
            ? Node.Kind.BOOLEAN
            : value instanceof Number ? Node.Kind.NUMBER : Node.Kind.STRING;
    return Node.scalar(kind, line, value.toString());
  }
}
