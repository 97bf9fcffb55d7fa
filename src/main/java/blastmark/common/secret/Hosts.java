package blastmark.common.secret;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the hosts that a text names are, and so where a password in it is used. */
public enum Hosts {
  NONE_NAMED,
  THIS_MACHINE,
  /** At least one is another machine, or a variable. */
  ELSEWHERE;

  /** Matches the {@code db:5432} of {@code postgres://app:secret@db:5432/shop}. */
  private static final Pattern IN_URL =
      Pattern.compile("://(?:[^\\s\"']{0,500}@)?([^\\s/?;\"']{1,500}+)");

  /** Matches {@code -h db}, {@code --host=db}, {@code PGHOST=db} and {@code @tcp(db)}. */
  private static final Pattern IN_SETTING =
      Pattern.compile(
          "(?:\\s-[hS] ?|--host(?:name)? |@tcp\\(|(?i:host(?:name|addr)?|server|data source)=)"
              + "[\"']?([^\\s\"';&)]{1,500}+)");

  /** Matches {@code ssh prod mysql}, where even localhost is another machine. */
  private static final Pattern REMOTE_SHELL = Pattern.compile("\\b(?:ssh|kubectl) ");

  /** Matches {@code localhost:5432}, and the names that Compose files give their databases. */
  private static final Pattern LOCAL =
      Pattern.compile(
          "(?i)(?:localhost|127(?:\\.\\d{1,3}){3}|0\\.0\\.0\\.0|\\[?::1]?"
              + "|host\\.(?:docker|containers)\\.internal"
              + "|db|database|postgres|mysql|mariadb|mongo|mongodb|redis)(?::\\d++)?|\\d{1,5}");

  public static Hosts in(String text) {
    if ((text.contains("ssh ") || text.contains("kubectl ")) && REMOTE_SHELL.matcher(text).find()) {
      return ELSEWHERE;
    }
    List<String> hosts = new ArrayList<>();
    if (text.contains("://")) {
      addMatches(IN_URL, text, hosts);
    }
    if (text.contains("=") || text.contains("-h") || text.contains("-S") || text.contains("@")) {
      addMatches(IN_SETTING, text, hosts);
    }
    if (!hosts.stream().allMatch(LOCAL.asMatchPredicate())) {
      return ELSEWHERE;
    }
    return hosts.isEmpty() ? NONE_NAMED : THIS_MACHINE;
  }

  private static void addMatches(Pattern pattern, String text, List<String> hosts) {
    for (Matcher match = pattern.matcher(text); match.find(); ) {
      hosts.addAll(List.of(match.group(1).split(",", -1)));
    }
  }
}
