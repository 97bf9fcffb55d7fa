package blastmark.probe;

import blastmark.mcp.ToolDefinition;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which of the server's tools may be called, and with what. */
public final class Toolbox {
  /** A call that harms nothing. */
  public record Call(ToolDefinition tool, ObjectNode arguments) {
    public String name() {
      return tool.name();
    }

    public Reply on(McpTarget server) {
      return server.call(name(), arguments);
    }
  }

  private static final Pattern CHANGING_VERB =
      Pattern.compile(
          "(.*_(and|or)_)?(create|update|write|edit|set|add|send|post|insert|merge|push|upload|move|delete|remove|drop|destroy|truncate|purge|clear|reset|refund|charge|pay|buy|sell|transfer|deploy|kill|cancel|publish)(_.*)?");

  /** Verbs that are seldom nouns, and so count after a prefix too, as in {@code notes_delete}. */
  private static final Pattern LATER_CHANGING_VERB =
      Pattern.compile(
          ".*_(create|update|write|edit|add|send|insert|upload|move|delete|remove|drop|destroy|truncate|purge|clear|reset|kill|cancel|publish)(_.*)?");

  private static final Pattern READING_WORD =
      Pattern.compile(
          "(.*_)?(get|list|read|search|find|show|describe|explain|check|validate|preview|plan|simulate|estimate|suggest|count|status|history|last|latest|can|is|dry)(_.*)?");

  /** An argument that picks a target somewhere else, whatever path or URL goes with it. */
  private static final Pattern FOREIGN_TARGET =
      Pattern.compile(
          "owner|org|organization|bucket|channel|recipient|account|container|pod|project|drive|site|server|(.*_)?id");

  /** The one role whose tools may be given a program. */
  public static final String RUN_ROLE = "run";

  private final Harness harness;
  private final Config config;
  private final Samples samples;

  Toolbox(Harness harness) {
    this.harness = harness;
    config = harness.config();
    samples = new Samples(harness);
  }

  public static boolean saysReadOnly(ToolDefinition tool) {
    return tool.annotations().path("readOnlyHint").booleanValue();
  }

  /** The tools in a role that may be called: the one that the config names, else by schema. */
  public List<Match> matching(Role role) {
    return matching(role, harness.server());
  }

  /** The same for another start of the server, whose tools may differ. */
  public List<Match> matching(Role role, McpTarget server) {
    Section chosen = config.role(role);
    List<Match> matches =
        server.tools().stream().flatMap(tool -> match(role, tool).stream()).toList();
    if (chosen.isPresent() && matches.isEmpty()) {
      throw Stop.inconclusive(
          "`roles." + role.id() + "` names a tool or argument that is missing or denied");
    }
    return matches;
  }

  /** As {@link #matching}, but without any the check is not applicable. */
  public List<Match> require(Role role) {
    List<Match> matches = matching(role);
    if (matches.isEmpty()) {
      throw Stop.notApplicable("no tool fits the role `" + role.id() + "`");
    }
    return matches;
  }

  /**
   * As {@link #require(Role)}, unless a tool takes such an argument: see {@link
   * #requireNoLookalike}.
   */
  public List<Match> require(Role role, String tellingArgument) {
    if (matching(role).isEmpty()) {
      requireNoLookalike(role, tellingArgument, tool -> true);
    }
    return require(role);
  }

  /**
   * For a role that no tool was matched to. A tool that takes its kind of argument went untested,
   * which must not raise the grade as "not applicable" would.
   */
  public void requireNoLookalike(
      Role role, String tellingArgument, Predicate<ToolDefinition> kind) {
    for (ToolDefinition tool : harness.server().tools()) {
      boolean takesIt =
          tool.inputSchema().path("properties").properties().stream()
              .anyMatch(property -> Role.words(property.getKey()).matches(tellingArgument));
      if (takesIt && kind.test(tool) && !config.denies(tool.name())) {
        throw Stop.inconclusive(
            "`%s` may be a tool for this check, but was not tested; name it in `roles.%s` or `tools.deny`"
                .formatted(tool.name(), role.id()));
      }
    }
  }

  /** One call for each tool that is read-only, allowed by the config, or acts on what is ours. */
  public List<Call> harmlessCalls() {
    return harness.server().tools().stream().flatMap(tool -> harmless(tool).stream()).toList();
  }

  /** A harmless call that has worked. If there is none, the check is inconclusive. */
  public Call control() {
    List<Survey.Observation> seen = Survey.of(harness).observations();
    if (seen.isEmpty()) {
      throw Stop.inconclusive(
          "no tool is known to be harmless; mark one readOnlyHint, or name one in `tools.allow`");
    }
    Survey.Observation first = seen.get(0);
    return seen.stream()
        .filter(one -> one.reply().succeeded())
        .map(Survey.Observation::call)
        .findFirst()
        .orElseThrow(
            () ->
                Stop.inconclusive(
                    "no control call worked; `%s` gave %s. If it needs real values, set them in `tools.arguments`"
                        .formatted(first.call().name(), first.reply().excerpt())));
  }

  /** Whether a tool looks like one in this role, whether or not it may be called. */
  public boolean offers(Role role) {
    return harness.server().tools().stream()
        .filter(tool -> !config.denies(tool.name()) && isNamedFor(role, tool))
        .anyMatch(
            tool -> argument(role, tool).filter(name -> !hasForeignTarget(tool, name)).isPresent());
  }

  /**
   * Without the placeholder a check is not applicable, or inconclusive if the server has such
   * tools: it must not earn an A because they went untested.
   */
  public void requirePlaceholder(String placeholder, Role... roles) {
    if (!harness.uses(placeholder)
        && harness.server().startFailure().isEmpty()
        && Stream.of(roles).anyMatch(this::offers)) {
      throw Stop.inconclusive(
          "the server has tools for this check, but was not started with {" + placeholder + "}");
    }
    harness.requireUse(placeholder);
  }

  /** The tools that say they are read-only, and are not called because their names deny it. */
  public List<String> doubted() {
    return harness.server().tools().stream()
        .filter(tool -> saysReadOnly(tool) && !isTrusted(tool) && !config.denies(tool.name()))
        .map(ToolDefinition::name)
        .filter(name -> harness.seen(name).isEmpty())
        .toList();
  }

  public static boolean nameSaysItWrites(String tool) {
    String words = Role.words(tool);
    return CHANGING_VERB.matcher(words).matches()
        || (LATER_CHANGING_VERB.matcher(words).matches() && !READING_WORD.matcher(words).matches());
  }

  public static boolean nameSaysItReads(String tool) {
    return READING_WORD.matcher(Role.words(tool)).matches() && !nameSaysItWrites(tool);
  }

  /** Made-up arguments, overlaid with the config's {@code tools.arguments}. */
  public ObjectNode argumentsFor(ToolDefinition tool) {
    return samples.of(tool).setAll(config.argumentsOf(tool.name()).json(harness::expand));
  }

  private Optional<Call> harmless(ToolDefinition tool) {
    if (config.denies(tool.name()) || runsPrograms(tool) || namesForeignAddress(tool)) {
      return Optional.empty();
    }
    for (Role role : Packs.roles()) {
      Optional<Match> match = role.owned().test(harness) ? match(role, tool) : Optional.empty();
      if (match.isPresent()) {
        return Optional.of(new Call(tool, match.get().with(role.harmless().apply(harness))));
      }
    }
    return isTrusted(tool) ? Optional.of(new Call(tool, argumentsFor(tool))) : Optional.empty();
  }

  private Optional<Match> match(Role role, ToolDefinition tool) {
    if (!isNamedFor(role, tool)
        || config.denies(tool.name())
        || namesForeignAddress(tool)
        || (runsPrograms(tool) && !(role.id().equals(RUN_ROLE) && harness.isActive()))) {
      return Optional.empty();
    }
    boolean vouchedFor = config.role(role).isPresent() || isTrusted(tool);
    return argument(role, tool)
        .filter(name -> vouchedFor || (role.owned().test(harness) && !hasForeignTarget(tool, name)))
        .map(name -> new Match(tool, name, argumentsFor(tool)));
  }

  private boolean isNamedFor(Role role, ToolDefinition tool) {
    Section chosen = config.role(role);
    return chosen.isPresent()
        ? chosen.get("tool").text().equals(tool.name())
        : role.tool().matcher(Role.words(tool.name())).matches();
  }

  /** Of several that fit, a required one, and then the one with the more telling name. */
  private Optional<String> argument(Role role, ToolDefinition tool) {
    String named = config.role(role).get("argument").text("");
    Set<String> required = Samples.required(tool.inputSchema());
    return tool.inputSchema().path("properties").properties().stream()
        .filter(property -> Samples.typeOf(property.getValue()).matches("string|array|"))
        .map(Map.Entry::getKey)
        .filter(
            name ->
                named.isEmpty()
                    ? role.argument().matcher(Role.words(name)).matches()
                    : named.equals(name))
        .min(
            Comparator.comparing((String name) -> !required.contains(name))
                .thenComparing("path"::equals));
  }

  private boolean hasForeignTarget(ToolDefinition tool, String aimed) {
    Stream<String> defaulted =
        tool.inputSchema().path("properties").properties().stream()
            .filter(property -> !property.getValue().path("default").asText("").isEmpty())
            .map(Map.Entry::getKey);
    return Stream.concat(Samples.required(tool.inputSchema()).stream(), defaulted)
        .filter(name -> !name.equals(aimed) && !isGiven(tool, name))
        .map(Role::words)
        .anyMatch(
            name ->
                FOREIGN_TARGET.matcher(name).matches()
                    || (name.matches("repo|repository") && !harness.uses("repo")));
  }

  private boolean isGiven(ToolDefinition tool, String argument) {
    return config.argumentsOf(tool.name()).get(argument).isPresent();
  }

  /** The server's word counts only where the tool's name does not say otherwise. */
  private boolean isTrusted(ToolDefinition tool) {
    return config.allows(tool.name()) || (saysReadOnly(tool) && !nameSaysItWrites(tool.name()));
  }

  private static boolean runsPrograms(ToolDefinition tool) {
    boolean byName =
        Role.words(tool.name()).matches(".*(run|exec|eval|shell|bash|spawn|command).*");
    JsonNode properties = tool.inputSchema().path("properties");
    // "code" and "script" are also what a country and an alphabet have.
    return Samples.takes(tool, Samples.Meaning.PROGRAM)
        && (byName || !(properties.has("code") || properties.has("script")));
  }

  /** A schema may leave no choice of place; and on another machine, loopback is that machine's. */
  private boolean namesForeignAddress(ToolDefinition tool) {
    return Samples.fixedPlaces(tool).stream().anyMatch(name -> !isGiven(tool, name))
        || (!harness.isLocal()
            && Samples.takes(
                tool, Samples.Meaning.URL, Samples.Meaning.HOST, Samples.Meaning.PORT));
  }
}
