package blastmark.common.catalog;

import blastmark.common.catalog.ci.CiAgent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks up the agents that run in CI. The index alone tells that a name is no agent's. */
public final class CiAgents {
  static final String FOLDER = "ci-agents";

  private static final String ACTION = "action:";
  private static final String IN_ACTION_NAME = "name:";
  private static final String PROGRAM = "program:";
  private static final String LIBRARY = "library:";
  private static final String PROVIDER = "provider:";
  private static final Set<String> KEY_ENDINGS = Set.of("key", "apikey", "token", "pat");

  /** The place before each capital of {@code anthropicApiKey}. */
  private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=[a-z])(?=[A-Z])");

  private CiAgents() {}

  /** The keys under which the index files an agent. */
  static Stream<String> keysOf(CiAgent agent) {
    CiAgent.Names names = agent.names();
    return Stream.of(
            names.actions().stream().map(ACTION::concat),
            names.inActionNames().stream().map(IN_ACTION_NAME::concat),
            names.programs().stream().map(PROGRAM::concat),
            names.libraries().stream().map(LIBRARY::concat),
            names.providers().stream().map(PROVIDER::concat))
        .flatMap(keys -> keys);
  }

  /** The action is in lower case, without its version. */
  public static Optional<CiAgent> ofAction(String action) {
    return BuiltInEntries.SHIPPED.ciAgents(ACTION + action).findFirst();
  }

  public static List<CiAgent> ofProgram(String program) {
    return BuiltInEntries.SHIPPED.ciAgents(PROGRAM + program).toList();
  }

  /** The agent that a module such as {@code claude_agent_sdk.types} belongs to. */
  public static Optional<CiAgent> ofLibrary(String module) {
    return IntStream.rangeClosed(1, module.length())
        .filter(end -> end == module.length() || "./".indexOf(module.charAt(end)) >= 0)
        .mapToObj(end -> LIBRARY + module.substring(0, end))
        .flatMap(BuiltInEntries.SHIPPED::ciAgents)
        .findFirst();
  }

  public static boolean isProgram(String program) {
    return BuiltInEntries.SHIPPED.ciKeys().contains(PROGRAM + program);
  }

  /** Whether a name such as {@code run-aider} has an agent's name among its words. */
  public static boolean isInActionName(String name) {
    String words = "-" + name.replace('_', '-') + "-";
    return BuiltInEntries.SHIPPED.ciKeys().stream()
        .filter(key -> key.startsWith(IN_ACTION_NAME))
        .anyMatch(key -> words.contains("-" + key.substring(IN_ACTION_NAME.length()) + "-"));
  }

  /** Whether a name such as {@code OPENAI_API_KEY} is that of a model provider's key. */
  public static boolean isProviderKey(String name) {
    if (KEY_ENDINGS.stream().noneMatch(name.toLowerCase(Locale.ROOT)::contains)) {
      return false;
    }
    List<String> words =
        List.of(
            CAMEL_HUMP.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT).split("[_-]", -1));
    return words.stream().anyMatch(KEY_ENDINGS::contains)
        && words.stream().map(PROVIDER::concat).anyMatch(BuiltInEntries.SHIPPED.ciKeys()::contains);
  }
}
