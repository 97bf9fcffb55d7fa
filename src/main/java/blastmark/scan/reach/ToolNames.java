package blastmark.scan.reach;

import blastmark.common.model.Effect;
import blastmark.common.model.Tool;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guesses from names, for the servers and tools that the catalog lacks. */
public final class ToolNames {
  /** Such as {@code create_issue} or {@code create_*}. */
  private static final Pattern PLAIN = Pattern.compile("\\w[\\w.*-]{0,63}");

  private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])");

  private static final Set<String> READING =
      words("get list read search find describe show view check");
  private static final Set<String> WRITING =
      words(
          """
          write create update edit insert upsert delete remove drop truncate send post push publish
          deploy apply merge execute exec run refund pay transfer upload add modify rename destroy
          purge wipe erase revoke cancel restart reset terminate kill submit approve reject assign
          unassign enable disable install uninstall provision rotate overwrite append replace save
          restore revert rollback migrate invite unpublish unset buy sell withdraw attach detach
          """);

  /** Verbs that are also nouns, as in {@code data_set_info} and {@code commit_history}. */
  private static final Set<String> WRITING_OR_NOUN =
      words(
          """
          set put patch move copy start stop close archive commit grant charge purchase reply trigger
          clear mark toggle import sync scale store register schedule manage
          """);

  /** Beside one of these, a word that may be a noun is one. */
  private static final Set<String> ABOUT_A_NOUN =
      words("info status history log logs details stats summary count diff query fetch lookup");

  /** With no verb of writing, any of these shows that a tool only returns something. */
  private static final Set<String> RETURNS_DATA =
      words(
          """
          resolve inspect validate analyze analyse explain explore browse retrieve preview ask help
          docs documentation overview schema whoami health ping version metrics wait verify
          """);

  private static final Set<String> JOINING = words("and or");

  private ToolNames() {}

  public static boolean soundsLikeAWrite(String tool) {
    return saysItWrites(wordsOf(tool));
  }

  /** A name is no evidence of how grave a write is, so the guess is never worse than a write. */
  static Tool guess(String name) {
    return new Tool(name, saysItWrites(wordsOf(name)) ? Effect.WRITE : Effect.READ, name, false);
  }

  /**
   * The same for a new tool of a known server. If its other tools can write, so may one whose name
   * says nothing.
   */
  static Tool guessBeside(List<Tool> known, String name) {
    List<String> words = wordsOf(name);
    boolean mayRunSql =
        known.stream().anyMatch(tool -> tool.sql() && tool.effect().isWritePath())
            && words.stream().anyMatch(Set.of("sql", "query")::contains)
            && words.stream().noneMatch(READING::contains);
    boolean saysItReads =
        !mayRunSql
            && Stream.of(READING, ABOUT_A_NOUN, RETURNS_DATA)
                .anyMatch(kind -> words.stream().anyMatch(kind::contains));
    return !saysItReads && known.stream().anyMatch(tool -> tool.effect().isWritePath())
        ? new Tool(name, Effect.WRITE, name, false)
        : guess(name);
  }

  private static List<String> wordsOf(String name) {
    return WORD_BREAK.splitAsStream(name).map(word -> word.toLowerCase(Locale.ROOT)).toList();
  }

  /** Each half of {@code find_and_replace} has a verb of its own. */
  private static boolean saysItWrites(List<String> words) {
    return IntStream.range(0, words.size())
        .filter(start -> start == 0 || JOINING.contains(words.get(start - 1)))
        .anyMatch(start -> writes(words.subList(start, words.size())));
  }

  private static boolean writes(List<String> words) {
    if (words.equals(List.of("add"))) {
      return false; // The calculator of every tutorial.
    } else if (List.of("set", "put").contains(words.get(0))) {
      return true;
    }
    return words.stream()
        .filter(word -> READING.contains(word) || WRITING.contains(word))
        .findFirst()
        .map(WRITING::contains)
        .orElseGet(
            () ->
                words.stream().anyMatch(WRITING_OR_NOUN::contains)
                    && words.stream().noneMatch(ABOUT_A_NOUN::contains));
  }

  /** Reports show these names, so nothing passes that could be a command or a value. */
  static boolean isPlain(String name) {
    return PLAIN.matcher(name).matches();
  }

  private static Set<String> words(String spaced) {
    return WORD_BREAK.splitAsStream(spaced).collect(Collectors.toUnmodifiableSet());
  }
}
