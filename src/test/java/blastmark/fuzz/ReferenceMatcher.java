package blastmark.fuzz;

import java.util.function.Predicate;

/** Patterns matched the slow and plain way: by keeping every place that the text could be at. */
public final class ReferenceMatcher {
  private final String text;
  private boolean[] reached;

  public ReferenceMatcher(String text) {
    this.text = text;
    reached = new boolean[text.length() + 1];
    reached[0] = true;
  }

  public static boolean wildcard(String pattern, String text, boolean questionMarks) {
    ReferenceMatcher matcher = new ReferenceMatcher(text);
    for (int i = 0; i < pattern.length(); i++) {
      char wanted = pattern.charAt(i);
      if (wanted == '*') {
        matcher.many(found -> true);
      } else {
        matcher.one(found -> found == wanted || (questionMarks && wanted == '?'));
      }
    }
    return matcher.endsAt(text.length());
  }

  public void one(Predicate<Character> fits) {
    boolean[] next = new boolean[reached.length];
    for (int i = 0; i < text.length(); i++) {
      next[i + 1] = reached[i] && fits.test(text.charAt(i));
    }
    reached = next;
  }

  public void many(Predicate<Character> fits) {
    for (int i = 0; i < text.length(); i++) {
      reached[i + 1] |= reached[i] && fits.test(text.charAt(i));
    }
  }

  /** Nothing, or anything that ends in a slash. */
  public void folders() {
    boolean started = false;
    for (int i = 0; i < text.length(); i++) {
      started |= reached[i];
      reached[i + 1] |= started && text.charAt(i) == '/';
    }
  }

  public boolean endsAt(int index) {
    return reached[index];
  }
}
