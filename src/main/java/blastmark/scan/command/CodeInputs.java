package blastmark.scan.command;

import blastmark.scan.command.CodeValues.Value;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a Python, JavaScript or Ruby script names its input, its arguments and a download. */
final class CodeInputs {
  private static final String ARGUMENTS = "\"$@\"";

  /** Names that decode, split or tidy a value, and so leave it what it was. */
  static final Set<String> NEUTRAL =
      Set.of(
          ("json JSON load loads parse get dig fetch read readline strip trim chomp shlex split join"
                  + " str String toString to_s decode await or utf8 utf-8 fs os sys process Bun text"
                  + " readFileSync open")
              .split(" ", -1));

  /** {@code sys.stdin.read()} or {@code readFileSync(0)}, with the names joined by spaces. */
  private static final Pattern READS_INPUT =
      Pattern.compile("(?:\\$?stdin|STDIN|/dev/stdin|0|input|gets)(?: |$)");

  /** {@code urlopen(u).read()}, {@code requests.get(u).text} or {@code (await fetch(u)).text()}. */
  static final Pattern DOWNLOADS =
      Pattern.compile(
          "(?:urllib request )?urlopen\\b.*|(?:requests|httpx|Net HTTP) get\\b.*|(?:await )++fetch\\b.*|URI open\\b.*");

  /**
   * {@code sys.argv[1:]}, {@code process.argv.slice(2)} or {@code ARGV[0]}, without neutral names.
   */
  static final Pattern SCRIPT_ARGUMENTS = Pattern.compile("(?:argv|ARGV)( slice)?(?: (\\d))?");

  private CodeInputs() {}

  static boolean readsInput(List<String> all, String joined, Language language) {
    return READS_INPUT.matcher(joined).lookingAt()
        && (!joined.startsWith("0") || all.contains("readFileSync"))
        && (!joined.startsWith("input") || language == Language.PYTHON);
  }

  static Value scriptArguments(Language language, Matcher found, boolean isSlice) {
    if (isSlice || found.group(1) != null || found.group(2) == null) {
      return new Value(ARGUMENTS, true);
    }
    int first =
        switch (language) {
          case PYTHON -> 1;
          case JAVASCRIPT -> 2;
          case RUBY -> 0;
        };
    int position = Integer.parseInt(found.group(2)) - first + 1;
    return new Value(
        position < 1 || position > 9 ? CodeValues.UNKNOWN : "\"$" + position + "\"", false);
  }
}
