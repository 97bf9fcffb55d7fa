package blastmark.scan.workflow;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Expression.Fetched;
import blastmark.scan.model.workflow.Expression.Fetched.What;
import blastmark.scan.tree.FileTree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where a command, a program or a prompt has issues or pull requests read from GitHub. */
final class FetchedText {
  private static final int MAX_FILES = 5;
  private static final int MAX_MATCHES = 50;
  private static final int MAX_CHARACTERS = 200_000;
  private static final int LINES_OF_A_CALL = 7;
  private static final List<String> SIGNS =
      List.of(
          "ssue",
          "ISSUE",
          "gh pr",
          "\"pr\"",
          "'pr'",
          "search prs",
          "PRs",
          "pulls",
          "_pull",
          "ull request",
          "iscussion");

  /** How far after a match its filters are looked for. */
  private static final int FILTER_CHARACTERS = 240;

  /** A rule such as {@code Bash(gh issue view:*)} or {@code mcp__github__list_issues}. */
  private static final Pattern RULE =
      Pattern.compile("(?:Bash|[sS]hell\\w*+)\\([^)\\n]{0,200}+\\)|mcp__\\w++");

  /** The part of such a rule that lets an agent read issues. */
  private static final Pattern READING_RULE =
      Pattern.compile(
          "gh (?:issue|search)(?! (?:create|comment|close|edit))|(?:list|get|search)_issue|issue_read");

  /** {@code gh issue list}, {@code issues.listForRepo} or {@code repos/a/b/issues?state=open}. */
  private static final TextSearch LISTING =
      new TextSearch(
          "\\b(?:issue|pr|discussion)[\"', ]++(?:list|ls)\\b(?=[\"',]| -|\\s*+(?:$|[|>`)]))|gh (?:issue|pr) list|gh search (?:issues|prs)"
              + "|\\b(?:(?:list|search)_issues|list_pull_requests|get_issues\\(|get_pulls\\(|issues\\.listForRepo"
              + "|pulls\\.list\\b|search\\.issues)|/(?:issues|pulls)(?:/comments)?\\?"
              + "|(?:gh api|\\.get\\()[^\\n]{0,120}?/(?:issues|pulls)(?=[\"'\\s]|$)(?![^\\n]{0,80}?(?:POST|-[fF] title))");

  /**
   * "Read the open issues", "triage new issues" or "issues labelled", but not "and open issues".
   */
  private static final TextSearch LISTING_IN_WORDS =
      new TextSearch(
          "(?i)\\b(?:list|read|review|through|look|check|find|fetch|get|scan|pick|analy[sz]e|process|summari[sz]e|work on|fix|resolve|answer|respond|reply|label|each|every|all)\\b"
              + "(?:(?!creat|\\bfile |\\bopen an? |\\b(?:and|then|or|to) open|, open)[^.\\n]){0,40}?"
              + "\\b(?:open(?:ed)?|unlabell?ed|untriaged|unanswered|github(?= \\w*s\\b)) (?:github )?(?:issues?|pull requests|PRs|discussions)\\b"
              + "|\\btriage (?:\\w++ ){0,3}issues\\b|\\bissues (?=(?:that (?:are|were) )?(?:labell?ed|opened|filed)\\b|with the label)");

  /** {@code gh issue view}, {@code issues.get(}, {@code /issues/${n}} or "fix issue #$N". */
  private static final TextSearch VIEWING =
      new TextSearch(
          "\\b(?:gh[\"', ]++(?:issue|pr)|issue(?=[\"']))[\"', ]++(?:view|diff)\\b|\\b(?:get_issue|issue_read|get_pull_request)\\b|get_pull\\("
              + "|\\b(?:issues|pulls)\\.(?:get|listComments|listReviewComments)\\b"
              + "|(?:gh api|\\.get\\()[^\\n]{0,120}?/(?:issues|pulls)/[^/\\s\"']++(?:/comments)?(?=[\"'\\s]|$)(?![^\\n]{0,80}?(?:POST|PATCH|-[fF] ))"
              + "|(?:GET['\"], *+f?['\"`]|api\\.github\\.com)[^\\s\"'`]{0,80}?/(?:issues|pulls)/[$\\{][^/\\s\"'`]++(?:/comments)?[\"'`](?![^;]{0,120}?(?:POST|PATCH))"
              + "|ISSUE(?: NUMBER)?: #?\\$"
              + "|(?i:\\b(?:fix|read|triage|resolve|implement|analy[sz]e|work on|investigate|address) "
              + "(?:(?:\\w++ ){0,3}issue #?\\$|th\\w++ (?:\\w++ )?github issue\\b))");

  /** {@code --comments}, {@code --json title,comments} or {@code listComments}. */
  private static final Pattern WITH_COMMENTS = Pattern.compile("[-, /]comments\\b|Comments");

  /** A call such as {@code updateComment}, for which a script looks for its own comment. */
  private static final TextSearch EDITS_A_COMMENT =
      new TextSearch("(?:update|delete)Comment|issues/comments/|--edit-last");

  /** The label in {@code --label ready}, {@code labels: 'ready'} or "labelled `ready`". */
  private static final Pattern LABEL =
      Pattern.compile(
          "(?:--label|(?<!\\S)-l|(?<![-\\w])labels?\\s?[=:]|\\blabell?ed|with the label)[\\s=\"'`,\\[]*+([\\w$][\\w:/.-]*+)|with the [\"'`]?([\\w:/-]++)[\"'`]? label");

  /** Filters that leave out most of what an outsider writes. */
  private static final Pattern NARROWED =
      Pattern.compile(
          "--search|--assignee|assignee[=:]|assigned|in:title|duplicate|^search.issues\\w*+\\(\\w++\\)");

  /** Filters that leave only what a writer wrote or accepted. */
  private static final Pattern ONLY_WRITERS =
      Pattern.compile(
          "(?i)--(?:author|app|head)\\b|author:|creator|merged|dependabot|renovate|\\blength\\b");

  /** {@code --json number,title}. */
  private static final Pattern FIELDS = Pattern.compile("--json[ =\"',]++([\\w,]++)");

  /** {@code .github/prompts/triage.md}, but no file that describes the project to people. */
  private static final Pattern PROMPT_FILE =
      Pattern.compile(
          "(?<![\\w./-])(?!\\S*(?:README|CONTRIBUTING|CHANGELOG|CLAUDE|AGENTS|GEMINI))[\\w./-]+\\.(?:md|txt|prompt)\\b");

  /** {@code /triage} at the start of a line. */
  private static final Pattern SLASH_COMMAND = Pattern.compile("(?m)^ *+/(\\w[\\w:-]*+)(?!/)");

  private FetchedText() {}

  /** What a text fetches, or tells an agent to. */
  static Set<Expression> in(String whole) {
    if (!isAboutIssues(whole)) {
      return Set.of();
    }
    String written = linesAboutIssues(whole);
    Set<Expression> found = new LinkedHashSet<>();
    if (RULE.matcher(written).results().anyMatch(it -> READING_RULE.matcher(it.group()).find())) {
      found.add(new Fetched(What.BY_CHOICE, ""));
    }
    String text = RULE.matcher(written).replaceAll("");
    List<MatchResult> listings = LISTING.matchesIn(text).limit(MAX_MATCHES).toList();
    // A command says more exactly than the words around it which issues are meant.
    for (MatchResult listing :
        listings.isEmpty()
            ? LISTING_IN_WORDS.matchesIn(text).limit(MAX_MATCHES).toList()
            : listings) {
      listed(statement(text, listing)).ifPresent(found::add);
    }
    for (MatchResult view : VIEWING.matchesIn(text).limit(MAX_MATCHES).toList()) {
      String statement = statement(text, view);
      boolean withComments = WITH_COMMENTS.matcher(statement).find();
      if (hasText(statement)) {
        boolean seeksItsOwn = withComments && EDITS_A_COMMENT.isIn(written);
        found.add(new Fetched(withComments && !seeksItsOwn ? What.COMMENTS : What.ONE, ""));
      }
    }
    return found;
  }

  private static boolean isAboutIssues(String text) {
    return SIGNS.stream().anyMatch(text::contains);
  }

  /** With the lines that may continue them. The patterns are too slow for all of a program. */
  private static String linesAboutIssues(String text) {
    StringBuilder kept = new StringBuilder();
    int toKeep = 0;
    for (String line : text.lines().toList()) {
      toKeep = isAboutIssues(line) ? LINES_OF_A_CALL : toKeep - 1;
      if (toKeep > 0 && kept.length() < MAX_CHARACTERS) {
        kept.append(line).append('\n');
      }
    }
    return kept.toString();
  }

  /** The match and the rest of its line, with the lines that continue it. */
  private static String statement(String text, MatchResult match) {
    String rest =
        text.substring(match.start(), Math.min(text.length(), match.end() + FILTER_CHARACTERS));
    return rest.split("(?<![\\\\({,])\\n", 2)[0];
  }

  private static Optional<Fetched> listed(String statement) {
    Matcher label = LABEL.matcher(statement);
    if (ONLY_WRITERS.matcher(statement).find()) {
      return Optional.empty();
    } else if (label.find()) {
      String name = label.group(1) == null ? label.group(2) : label.group(1);
      return Optional.of(new Fetched(What.SOME, name.replaceFirst("[.:]$", "")));
    } else if (NARROWED.matcher(statement).find()) {
      return Optional.of(new Fetched(What.SOME, "")).filter(some -> hasText(statement));
    }
    return Optional.of(new Fetched(What.ALL, ""));
  }

  private static boolean hasText(String statement) {
    Matcher fields = FIELDS.matcher(statement);
    return !fields.find() || fields.group(1).matches(".*(?:title|body|comments|reviews).*");
  }

  /** What the repository's prompt files and slash commands that a text names tell an agent. */
  static Set<Expression> inFilesNamedBy(String text, FileTree tree) {
    Stream<String> commands =
        SLASH_COMMAND
            .matcher(text)
            .results()
            .map(command -> command.group(1).replace(':', '/'))
            .flatMap(
                name ->
                    Stream.of(
                        ".claude/commands/" + name + ".md",
                        ".claude/skills/" + name + "/SKILL.md",
                        ".gemini/commands/" + name + ".toml",
                        ".github/commands/" + name + ".toml"));
    Stream<String> named =
        PROMPT_FILE.matcher(text).results().map(path -> path.group().replaceFirst("^\\.?/", ""));
    Set<Expression> found = new LinkedHashSet<>();
    Stream.concat(commands, named)
        .filter(path -> !path.contains(".."))
        .distinct()
        .limit(MAX_MATCHES)
        .flatMap(path -> tree.file(path).stream())
        .limit(MAX_FILES)
        .forEach(file -> found.addAll(in(textOf(file))));
    return found;
  }

  private static String textOf(SourceFile file) {
    try {
      return file.code(Limits.MIB);
    } catch (UnreadableFile noPrompt) {
      return "";
    }
  }
}
