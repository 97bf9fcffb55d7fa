package blastmark.scan.project;

import blastmark.common.document.Node;
import blastmark.common.text.Characters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values in a {@code .env} file. They are looked at, and not kept. */
public final class EnvValues {
  /** Enough to judge a value by. */
  private static final int MAX_LENGTH = 2000;

  /** Matches the {@code export NAME =} of an assignment. */
  private static final Pattern NAME = Pattern.compile("\\s*+(?:export\\s++)?(\\w{1,128}+)\\s*+=");

  /** Matches {@code "a b" # note}, with the text between the quotes. */
  private static final Pattern QUOTED = Pattern.compile("(?s)([\"'`])(.*?)\\1\\s*+(?:#.*)?");

  private static final Pattern COMMENT = Pattern.compile("\\s#");
  private static final Pattern OPENING_QUOTE = Pattern.compile("^[\"'`](?=.)");

  private EnvValues() {}

  /** For each name, the first line of every value that it is given. */
  static Map<String, List<String>> in(String text) {
    Map<String, List<String>> values = new HashMap<>();
    text.lines()
        .map(line -> line.substring(0, Math.min(line.length(), MAX_LENGTH)))
        .forEach(
            line -> {
              Matcher name = NAME.matcher(line);
              if (name.lookingAt()) {
                values
                    .computeIfAbsent(name.group(1), first -> new ArrayList<>())
                    .add(bare(line.substring(name.end())));
              }
            });
    return values;
  }

  /** The variables as an object. Of several values for one name, the last counts. */
  public static Node document(String text) {
    Map<String, List<String>> values = in(text);
    Map<String, Node> members = new LinkedHashMap<>();
    EnvNames.in(text)
        .forEach(
            (name, line) ->
                values
                    .getOrDefault(name, List.of())
                    .forEach(
                        value -> members.put(name, Node.scalar(Node.Kind.STRING, line, value))));
    return Node.object(1, members);
  }

  /** Without its quotes or its comment. A quote that the line ends with opens a longer value. */
  private static String bare(String written) {
    if (!Characters.hasAny(written, "\"'`#")) {
      return written.strip();
    }
    Matcher quoted = QUOTED.matcher(written.strip());
    return quoted.matches()
        ? quoted.group(2)
        : OPENING_QUOTE.matcher(COMMENT.split(written, 2)[0].strip()).replaceFirst("");
  }
}
