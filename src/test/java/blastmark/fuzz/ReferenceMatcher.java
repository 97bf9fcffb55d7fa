package blastmark.fuzz;

/** Wildcards matched the slow and plain way, with a table of which starts match which. */
public final class ReferenceMatcher {
  private ReferenceMatcher() {}

  public static boolean wildcard(String pattern, String text, boolean questionMarks) {
    boolean[][] match = new boolean[pattern.length() + 1][text.length() + 1];
    match[0][0] = true;
    for (int p = 1; p <= pattern.length(); p++) {
      char wanted = pattern.charAt(p - 1);
      for (int t = 0; t <= text.length(); t++) {
        match[p][t] =
            wanted == '*'
                ? match[p - 1][t] || (t > 0 && match[p][t - 1])
                : t > 0
                    && match[p - 1][t - 1]
                    && (wanted == text.charAt(t - 1) || (questionMarks && wanted == '?'));
      }
    }
    return match[pattern.length()][text.length()];
  }
}
