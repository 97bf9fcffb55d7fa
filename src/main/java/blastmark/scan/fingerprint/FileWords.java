package blastmark.scan.fingerprint;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The fingerprint of a config's words, without its punctuation and comments. It is the same for a
 * broken file and for one that only repairs it.
 */
public final class FileWords {
  /** A string, which is kept, or else a line or a block comment. */
  private static final Pattern JSON_COMMENT =
      Pattern.compile("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?)|//[^\\n]*+|(?s:/\\*.*?(?:\\*/|\\z))");

  /**
   * {@code # a note}. Inside a workflow's script, GitHub would fill in an expression even there.
   */
  private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^[ \\t]*+#(?: [^$\\r\\n]*+)?$");

  /** The {@code True} of {@code "disabled": True}. */
  private static final Pattern CAPITALISED_BOOLEAN =
      Pattern.compile("(?<=[:=] ?)(?:True|False)\\b");

  /** Such as the {@code ": ["} between a key and a value. */
  private static final Pattern PUNCTUATION = Pattern.compile("[\\s{}\\[\\],:=\"'\\\\]++");

  /** No config that a person repairs by hand is longer. */
  private static final int MAX_LENGTH = 2 * Limits.MIB;

  private FileWords() {}

  /** The words of a JSON file in lower case, with a round bracket for each of either kind. */
  public static List<String> withBrackets(SourceFile file) {
    try {
      String text = JSON_COMMENT.matcher(file.text()).replaceAll("$1").toLowerCase(Locale.ROOT);
      return PUNCTUATION
          .splitAsStream(text.replaceAll("[{\\[]", " ( ").replaceAll("[}\\]]", " ) "))
          .filter(word -> !word.isEmpty())
          .toList();
    } catch (UnreadableFile e) {
      return List.of();
    }
  }

  /** Empty if the file is not text, or is too large. */
  public static String of(SourceFile file) {
    try {
      if (file.text().length() > MAX_LENGTH) {
        return "";
      }
      String text =
          file.name().contains(".json")
              ? JSON_COMMENT.matcher(file.text()).replaceAll("$1")
              : file.name().matches(".*\\.(?:ya?ml|toml)")
                  ? COMMENT_LINE.matcher(file.text()).replaceAll("")
                  : file.text();
      text =
          CAPITALISED_BOOLEAN
              .matcher(text)
              .replaceAll(word -> word.group().toLowerCase(Locale.ROOT));
      return FingerprintForm.PRIVATE.digestOf(
          List.of(PUNCTUATION.matcher(text).replaceAll(" ").strip()));
    } catch (UnreadableFile e) {
      return "";
    }
  }
}
