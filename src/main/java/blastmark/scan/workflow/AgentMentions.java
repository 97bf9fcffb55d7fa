package blastmark.scan.workflow;

import blastmark.common.catalog.CiAgents;
import blastmark.common.text.TextSearch;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Signs of an agent in text that has not been parsed, or cannot be. */
final class AgentMentions {
  private static final TextSearch USES =
      new TextSearch("uses[\\\\'\"]{0,4}+\\s*+:[\\s\\\\|>-]*+['\"]?([\\w$./\\\\-]++)");

  /** {@code claude}, {@code @openai/codex@latest} or {@code OPENAI_API_KEY}. */
  private static final Pattern WORD = Pattern.compile("[\\w@./-]++");

  /** A word and the start of its arguments, as in {@code claude -p} or {@code codex exec }. */
  private static final Pattern CALL =
      Pattern.compile(
          "(?<![\\w@./-])([\\w@./-]++)(?=[ \\t]++(?:[-\"'\\\\$<]|(?:exec|run|chat|github)\\s))");

  /** {@code ./triage}, {@code scripts/triage}, {@code bot.py} or {@code npm run}. */
  private static final TextSearch SCRIPT =
      new TextSearch(
          "(?<![\\w.])\\./[\\w.]|\\b(?:scripts?|bin|tools|hack|ci)/\\w|\\w\\.(?:(?:ba)?sh|ps1|py|[cm]?[jt]s|rb)\\b|\\b(?:npm run|pnpm|yarn|bun|bash|sh|source|make|just|task|python3?|node|(?:uv|poetry) run) ");

  private AgentMentions() {}

  /** Whether a workflow names an agent or a model's key, or runs more of the repository's files. */
  static boolean couldHideAnAgent(String workflow) {
    return namesAnAgent(workflow)
        || SCRIPT.isIn(workflow)
        || WORD.matcher(workflow).results().anyMatch(word -> isKey(word.group()))
        || USES.matchesIn(workflow).map(AgentMentions::action).anyMatch(LocalActions::isLocal);
  }

  /** Whether it uses an agent's action, or calls an agent's program. */
  static boolean namesAnAgent(String text) {
    return USES.matchesIn(text).map(AgentMentions::action).anyMatch(AgentActions::namesAnAgent)
        || CALL.matcher(text)
            .results()
            .map(call -> AgentPrograms.program(call.group(1)))
            .distinct()
            .flatMap(program -> CiAgents.ofProgram(program).stream())
            .anyMatch(
                agent -> AgentPrograms.isMeant(agent, text.toLowerCase(Locale.ROOT)::contains));
  }

  /**
   * False if a script is not worth parsing: it has neither an agent's name nor a further script.
   */
  static boolean mayLeadToAnAgent(String script) {
    return SCRIPT.isIn(script)
        || script.contains("dirname")
        || script.contains("$@")
        || WORD.matcher(script)
            .results()
            .anyMatch(word -> CiAgents.isProgram(AgentPrograms.program(word.group())));
  }

  private static boolean isKey(String word) {
    return CiAgents.isProviderKey(word.substring(word.lastIndexOf('.') + 1));
  }

  private static String action(MatchResult uses) {
    return uses.group(1).replace("\\", "").toLowerCase(Locale.ROOT);
  }
}
