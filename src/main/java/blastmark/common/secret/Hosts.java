package blastmark.common.secret;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
    } else if (!mayNameAHost(text)) {
      return NONE_NAMED;
    }
    List<String> hosts =
        Stream.of(IN_URL, IN_SETTING)
            .flatMap(pattern -> pattern.matcher(text).results())
            .flatMap(match -> Arrays.stream(match.group(1).split(",", -1)))
            .toList();
    if (!hosts.stream().allMatch(LOCAL.asMatchPredicate())) {
      return ELSEWHERE;
    }
    return hosts.isEmpty() ? NONE_NAMED : THIS_MACHINE;
  }

  private static boolean mayNameAHost(String text) {
    return text.contains("://") || text.contains("-") || text.contains("@") || text.contains("=");
  }
}
