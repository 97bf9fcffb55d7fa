package blastmark.common.text;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** The part of a {@link Glob} between two slashes. */
final class NamePattern {

  /** Such as {@code [12]}, {@code [!a-z]}, {@code []x]} or {@code [[:digit:]_]}. */
  private static final java.util.regex.Pattern CLASS =
      java.util.regex.Pattern.compile("\\[([!^]?+)(]?+(?:\\[:[a-z]++:]|\\\\.|[^]]){0,200}+)]");

  private final String text;
  private final List<IntPredicate> letters = new ArrayList<>();
  private final BitSet stars = new BitSet();

  NamePattern(String text) {
    this.text = text;
    for (int at = 0; at < text.length(); ) {
      at = read(at);
    }
  }

  /** Reads one letter's pattern, and returns where the next one starts. */
  private int read(int at) {
    char first = text.charAt(at);
    if (first == '*' || first == '?') {
      stars.set(letters.size(), first == '*');
      letters.add(letter -> true);
      return at + 1;
    } else if (first == '[') {
      var brackets = CLASS.matcher(text).region(at, text.length());
      if (brackets.lookingAt()) {
        IntPredicate listed = listed(brackets.group(2));
        letters.add(brackets.group(1).isEmpty() ? listed : listed.negate());
        return brackets.end();
      }
    }
    int start = first == '\\' && at + 1 < text.length() ? at + 1 : at;
    int wanted = text.codePointAt(start);
    letters.add(letter -> letter == wanted);
    return start + Character.charCount(wanted);
  }

  /** RE2's classes are a glob's, except that a backslash gives some letters a meaning. */
  private static IntPredicate listed(String members) {
    try {
      Pattern one = Pattern.compile("[" + members.replaceAll("(\\\\\\p{Punct})|\\\\", "$1") + "]");
      return letter -> one.matches(Character.toString(letter));
    } catch (PatternSyntaxException backwardsRange) {
      return letter -> false;
    }
  }

  /** A name also matches itself, so that {@code app/[id]} means the folder of that name. */
  boolean matches(String path, int from, int to) {
    if (to > from && to - from == text.length() && path.startsWith(text, from)) {
      return true;
    }
    int next = 0;
    int afterStar = -1;
    int resume = from;
    for (int at = from; at < to; ) {
      if (stars.get(next)) {
        afterStar = ++next;
        resume = at;
      } else if (next < letters.size() && letters.get(next).test(path.codePointAt(at))) {
        next++;
        at += Character.charCount(path.codePointAt(at));
      } else if (afterStar >= 0) {
        next = afterStar;
        resume += Character.charCount(path.codePointAt(resume));
        at = resume;
      } else {
        return false;
      }
    }
    while (stars.get(next)) {
      next++;
    }
    return next == letters.size() && next > 0;
  }
}
