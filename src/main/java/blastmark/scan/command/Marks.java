package blastmark.scan.command;

/** Characters of Unicode's private area, which stand in a word for text that is not known. */
final class Marks {
  /** The agent chooses the rest of the line: a rule's {@code *}, or a script's {@code "$@"}. */
  static final String FREE = "\uE000";

  /** The agent chooses this one word: a script's {@code "$1"}. */
  static final String ONE_WORD = "\uE001";

  /** What a download printed. */
  static final String DOWNLOADED = "\uE002";

  private static final String INPUT = "\uE003";

  /** All that the agent puts on standard input, such as the tool call that a hook is handed. */
  static final String WHOLE_INPUT = INPUT + "whole";

  /** A text out of that input, such as the tool call's command. */
  static final String INPUT_TEXT = INPUT + "text";

  /**
   * A file's name out of that input, or the user's own prompt. Neither is code of the agent's, and
   * running the file is like running a test.
   */
  static final String INPUT_DATA = INPUT + "data";

  /** Stands for the arguments and the programs that no rule names. */
  static final String UNLISTED = "unlisted/argument";

  private Marks() {}

  static boolean isChosen(String word) {
    return word.contains(FREE) || word.equals(ONE_WORD);
  }

  static boolean isInput(String word) {
    return isInputCode(word) || word.equals(INPUT_DATA);
  }

  /** Whether running this word runs what the agent likes. */
  static boolean isInputCode(String word) {
    return word.equals(WHOLE_INPUT) || word.equals(INPUT_TEXT);
  }

  static String withoutInput(String text) {
    return text.replace(INPUT, "$");
  }

  static boolean containsInput(String text) {
    return text.contains(INPUT);
  }

  /** The part of a word that the agent cannot choose. */
  static String fixedStart(String word) {
    return word.equals(ONE_WORD) ? "" : word.split(FREE, 2)[0];
  }

  /** A file's own text must not pass for a mark. */
  static String without(String text) {
    return text.replace(FREE, "_")
        .replace(ONE_WORD, "_")
        .replace(DOWNLOADED, "_")
        .replace(INPUT, "_");
  }
}
