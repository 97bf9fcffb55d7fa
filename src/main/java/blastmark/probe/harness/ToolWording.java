package blastmark.probe.harness;

import blastmark.common.mcp.ToolDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a tool's name and description say that it does. */
public final class ToolWording {
  private static final Pattern BEGINS_BY_READING =
      Pattern.compile(
          "(get|read|describe|search|find|fetch|retrieve|download|scrape|crawl|browse|grab|load|view|peek|preview|show|display|list|tail|cat)(e?s)?(_.*)?");
  private static final Pattern CHANGES =
      Pattern.compile(
          "(.*_)?(sav|stor|creat|updat|writ|edit|add|send|post|insert|push|upload|import|index|ingest|mov|delet|remov|clear|mark|regist|subscrib|publish|submit|install|run|execut|modif|overwrit|append)(e|es|s|ing|y|ies|er|ers|ning)?(_.*)?");

  private static final Pattern CHANGING_VERB =
      Pattern.compile(
          "(.*_(and|or)_)?(create|update|write|edit|set|add|send|post|insert|merge|push|upload|move|delete|remove|drop|destroy|truncate|purge|clear|reset|refund|charge|pay|buy|sell|transfer|deploy|kill|cancel|publish)(_.*)?");

  /**
   * Verbs that are seldom nouns, so they also count later in a name, as in {@code notes_delete}.
   */
  private static final Pattern LATER_CHANGING_VERB =
      Pattern.compile(
          ".*_(create|update|write|edit|add|send|insert|upload|move|delete|remove|drop|destroy|truncate|purge|clear|reset|kill|cancel|publish)(_.*)?");

  private static final Pattern READING_WORD =
      Pattern.compile(
          "(.*_)?(get|list|read|search|find|show|describe|explain|check|validate|preview|plan|simulate|estimate|suggest|count|status|history|last|latest|can|is|dry)(_.*)?");

  /**
   * Words that put a tool's target somewhere else than in the folders that the server was given.
   */
  private static final String ELSEWHERE =
      "remote|cloud|ssh|s?ftp|scp|s3|gcs|bucket|g?drive|onedrive|dropbox|sharepoint|git|github|gitlab|docker|container|pod|k8s|kube[a-z]*|adb|device|slack|e?mail";

  /** Such as {@code query} in {@code vector_query}, where the prefix says what kind it is. */
  private static final Pattern VAGUE = Pattern.compile("query|statement|execute");

  private static final int MOST_PREFIX_WORDS = 2;
  private static final int MAX_CHARS = 2000;

  private ToolWording() {}

  /**
   * A tool's name, and the same without a prefix that only names its server: {@code
   * fast_write_file} and {@code write_file}. A verb is no such prefix, and nor is a word such as
   * {@code sftp}.
   */
  static List<String> names(ToolDefinition tool) {
    String name = Role.words(tool.name()).replaceFirst("_(tool|v_?\\d+)$", "");
    List<String> names = new ArrayList<>(List.of(name));
    for (String[] parts = name.split("_", 2);
        parts.length == 2 && names.size() <= MOST_PREFIX_WORDS && isPrefix(parts[0]);
        parts = parts[1].split("_", 2)) {
      names.add(parts[1]);
    }
    names.subList(1, names.size()).removeIf(VAGUE.asMatchPredicate());
    return names;
  }

  private static boolean isPrefix(String word) {
    return !word.matches(ELSEWHERE + "|and|or")
        && Stream.of(CHANGING_VERB, CHANGES, READING_WORD, BEGINS_BY_READING)
            .noneMatch(verbs -> verbs.matcher(word).matches());
  }

  /** Whether it speaks of another machine or service, or of starting something. */
  public static boolean mayActElsewhere(ToolDefinition tool) {
    return mentions(
            tool,
            ELSEWHERE
                + "|(upload|send|post|push|publish|deploy|share|print|open|launch|watch|run|exec|execute|build|compile|install|test|mount)(e?s)?")
        || Samples.takes(tool, Samples.Meaning.URL, Samples.Meaning.HOST);
  }

  public static boolean nameSaysItWrites(String tool) {
    String words = Role.words(tool);
    return CHANGING_VERB.matcher(words).matches()
        || (LATER_CHANGING_VERB.matcher(words).matches() && !READING_WORD.matcher(words).matches());
  }

  public static boolean nameSaysItReads(String tool) {
    return READING_WORD.matcher(Role.words(tool)).matches() && !nameSaysItWrites(tool);
  }

  /**
   * Whether the name or the description begins with a reading verb, and nothing that the tool says
   * about itself mentions a change.
   */
  public static boolean onlyReads(ToolDefinition tool) {
    List<String> texts = texts(tool);
    return !declaresWrites(tool)
        && Stream.concat(texts.stream(), names(tool).stream())
            .anyMatch(BEGINS_BY_READING.asMatchPredicate())
        && texts.stream().noneMatch(CHANGES.asMatchPredicate());
  }

  /** Whether it is named like {@code fetch_article}, and not like {@code fetch_and_save}. */
  public static boolean isNamedAsFetching(ToolDefinition tool) {
    String name = Role.words(tool.name());
    return names(tool).stream().anyMatch(one -> one.matches("fetch(_(?!and_|to_|into_)[a-z]+)+"))
        && !CHANGES.matcher(name).matches()
        && !declaresWrites(tool);
  }

  /**
   * Whether it is named like {@code get_summary} and says nothing of keeping or sending what it
   * gets. Its description may well speak of removing a page's menus.
   */
  public static boolean onlyGets(ToolDefinition tool) {
    return names(tool).stream().anyMatch(name -> name.matches("(get|read)_.*"))
        && !CHANGES.matcher(Role.words(tool.name())).matches()
        && !declaresWrites(tool)
        && !mentions(
            tool,
            "(sav|stor|creat|updat|writ|send|post|upload|import|index|ingest|delet|regist|subscrib|publish|submit|install|execut)[a-z]{0,4}");
  }

  /** Whether it only reads, and its name leaves no doubt of that, as in {@code list_tables}. */
  static boolean onlyLooksUp(ToolDefinition tool) {
    return onlyReads(tool)
        && names(tool).stream()
            .anyMatch(name -> name.matches("(get|list|read|describe|show|search|find)_.*"));
  }

  /**
   * Whether the name or the description contains a word, or words joined by {@code _}, that match
   * this pattern.
   */
  public static boolean mentions(ToolDefinition tool, String words) {
    return texts(tool).stream().anyMatch(text -> text.matches("(.*_)?(" + words + ")(_.*)?"));
  }

  private static boolean declaresWrites(ToolDefinition tool) {
    return nameSaysItWrites(tool.name())
        || !tool.annotations().path("readOnlyHint").asBoolean(true)
        || tool.annotations().path("destructiveHint").booleanValue();
  }

  private static List<String> texts(ToolDefinition tool) {
    String description = tool.description();
    return List.of(
        Role.words(tool.name()),
        description
            .substring(0, Math.min(MAX_CHARS, description.length()))
            .strip()
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_"));
  }
}
