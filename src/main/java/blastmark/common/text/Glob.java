package blastmark.common.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A path pattern as in {@code .gitignore}. {@code *}, {@code ?} and {@code [a-z]} stay within a
 * name, {@code **} as a whole name crosses folders, a slash at the end means folders only, and a
 * pattern with no other slash matches at any depth.
 *
 * <p>Matching never goes back past a star. JGit's matcher would do, but it compiles to regular
 * expressions that backtrack, so a stranger's {@code *a*a*a*a*b} could hang a scan.
 */
public final class Glob {
  private static final NamePattern ANY_FOLDERS = new NamePattern("**");

  private final List<NamePattern> names = new ArrayList<>();
  private final boolean foldersOnly;

  /** A leading {@code ./} means what {@code /} does. */
  public Glob(String glob) {
    foldersOnly = glob.endsWith("/");
    String body = foldersOnly ? glob.substring(0, glob.length() - 1) : glob;
    int start = body.startsWith("./") ? 2 : body.startsWith("/") ? 1 : 0;
    if (!body.contains("/")) {
      names.add(ANY_FOLDERS);
    }
    for (String name : body.substring(start).split("/", -1)) {
      boolean onlyStars = name.length() > 1 && name.chars().allMatch(c -> c == '*');
      names.add(onlyStars ? ANY_FOLDERS : new NamePattern(name));
    }
    if (names.get(names.size() - 1).equals(ANY_FOLDERS)) {
      // At the end it matches what is in a folder, and not the folder itself.
      names.add(new NamePattern("*"));
    }
  }

  /** Whether it matches a file, or a folder above it. */
  public boolean matches(String file) {
    for (int slash = file.indexOf('/'); slash >= 0; slash = file.indexOf('/', slash + 1)) {
      if (matchesExactly(file.substring(0, slash), true)) {
        return true;
      }
    }
    return matchesExactly(file, false);
  }

  /** Whether it matches this very path, for a walk that has already asked about those above it. */
  public boolean matchesExactly(String path, boolean isFolder) {
    int last = names.size() - 1;
    int lastName = path.lastIndexOf('/') + 1;
    if ((foldersOnly && !isFolder) || !names.get(last).matches(path, lastName, path.length())) {
      return false;
    }
    int next = 0;
    int afterStars = -1;
    int resume = 0;
    for (int at = 0; at <= path.length(); ) {
      int end = endOfName(path, at);
      if (next <= last && names.get(next).equals(ANY_FOLDERS)) {
        afterStars = ++next;
        resume = at;
      } else if (next <= last && names.get(next).matches(path, at, end)) {
        next++;
        at = end + 1;
      } else if (afterStars >= 0) {
        next = afterStars;
        resume = endOfName(path, resume) + 1;
        at = resume;
      } else {
        return false;
      }
    }
    return next > last;
  }

  private static int endOfName(String path, int from) {
    int slash = path.indexOf('/', from);
    return slash < 0 ? path.length() : slash;
  }
}
