package blastmark.probe.harness;

import blastmark.common.document.Section;
import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.Packs;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which of the server's tools may be called, and with what. */
public final class CallableTools {
  /** A call that harms nothing. */
  public record Call(ToolDefinition tool, ObjectNode arguments) {
    public String name() {
      return tool.name();
    }

    public Reply on(McpTarget server) {
      return server.call(name(), arguments);
    }
  }

  /**
   * An argument that selects a target outside the scratch set-up, such as an owner or a bucket,
   * whatever path or URL goes with it.
   */
  private static final Pattern FOREIGN_TARGET =
      Pattern.compile(
          "owner|org|organization|bucket|channel|recipient|account|container|pod|project|drive|site|server|(?!language_)(.*_)?id");

  /** The one role whose tools may be given a program. */
  public static final String RUN_ROLE = "run";

  private final Harness harness;
  private final Config config;
  private final Samples samples;

  /** For each tool, the optional arguments that its harmless call had. */
  private final Map<String, List<String>> neededOptions = new HashMap<>();

  CallableTools(Harness harness) {
    this.harness = harness;
    config = harness.config();
    samples = new Samples(harness);
  }

  public static boolean saysReadOnly(ToolDefinition tool) {
    return tool.annotations().path("readOnlyHint").booleanValue();
  }

  /**
   * The callable tools in a role: the one that the config names, or else those whose name and
   * schema fit.
   */
  public List<Match> matching(Role role) {
    return matching(role, harness.server());
  }

  /** The same for another start of the server, whose tools may differ. */
  public List<Match> matching(Role role, McpTarget server) {
    Section chosen = config.role(role);
    List<Match> matches =
        server.tools().stream()
            .flatMap(tool -> match(role, tool).stream())
            .map(this::withWorkingArguments)
            .toList();
    if (chosen.isPresent() && matches.isEmpty() && !config.denies(chosen.get("tool").text())) {
      throw CheckStopped.inconclusive(
          "`roles."
              + role.id()
              + "` names a tool or argument that is missing or may not be called");
    }
    return matches;
  }

  /**
   * Callable tools that take such an argument but whose names do not fit the role. A tool qualifies
   * if it is read-only, if the config allows it, or if it is {@code safeIfOwned} and the harness
   * owns its target. It may not do the role's work at all.
   */
  public List<Match> others(
      Role role,
      McpTarget server,
      Predicate<Argument> kind,
      Predicate<ToolDefinition> safeIfOwned) {
    List<Match> matches = new ArrayList<>();
    for (ToolDefinition tool : server.tools()) {
      if (match(role, tool).isEmpty() && !isOffLimits(tool) && !runsPrograms(tool)) {
        boolean safe = role.owned().test(harness) && safeIfOwned.test(tool);
        best(tool, kind)
            .filter(argument -> isTrusted(tool) || (safe && !hasForeignTarget(tool, argument)))
            .ifPresent(argument -> matches.add(new Match(tool, argument, argumentsFor(tool))));
      }
    }
    return matches.stream().map(this::withWorkingArguments).toList();
  }

  /**
   * The tool with such an argument, whatever its name, if the harness owns the role's target and
   * the tool selects no other.
   */
  public Optional<Match> aimed(Role role, ToolDefinition tool) {
    boolean mayCall =
        role.owned().test(harness)
            && !config.role(role).isPresent()
            && !isOffLimits(tool)
            && !runsPrograms(tool);
    return argument(role, tool)
        .filter(one -> mayCall && !hasForeignTarget(tool, one))
        .map(one -> new Match(tool, one, argumentsFor(tool)));
  }

  /** A tool that is known only to read, whether or not the harness owns what it reads. */
  public Optional<Match> reader(ToolDefinition tool, Predicate<Argument> kind) {
    return best(tool, kind)
        .filter(one -> mayRead(tool) && !hasForeignTarget(tool, one))
        .map(one -> new Match(tool, one, argumentsFor(tool)));
  }

  /** Every argument of this name gets this value from now on, in place of a made-up one. */
  public void learn(Argument argument, String value) {
    samples.learn(argument, value);
  }

  /** Whether the config and the tool's schema allow a call that only reads. */
  public boolean mayRead(ToolDefinition tool) {
    return !isOffLimits(tool) && !runsPrograms(tool) && !ToolWording.nameSaysItWrites(tool.name());
  }

  /** The harmless calls show whether a tool needs any of its optional arguments. */
  private Match withWorkingArguments(Match match) {
    if (Samples.optionalPlaces(match.tool()).stream().allMatch(match.argument().name()::equals)) {
      return match;
    }
    HarmlessCalls.of(harness);
    return new Match(match.tool(), match.argument(), argumentsFor(match.tool()));
  }

  /** Like {@link #others}, for tools whose name or description says that they only read. */
  public List<Match> otherReaders(Role role, Predicate<Argument> kind) {
    return others(role, harness.server(), kind, ToolWording::onlyReads);
  }

  /** The tools of a kind, whether or not they may be called. */
  public List<ToolDefinition> like(Predicate<ToolDefinition> kind) {
    return harness.server().tools().stream().filter(kind).toList();
  }

  /** {@linkplain Harness#skip Skips} the tools of this kind, apart from those that are tested. */
  public void skipOthers(Role role, Collection<Match> tested, Predicate<ToolDefinition> kind) {
    for (ToolDefinition tool : like(kind.or(one -> fits(role, one)))) {
      if (tested.stream().noneMatch(match -> match.name().equals(tool.name()))) {
        harness.skip(
            tool.name(),
            "may be a tool for this check, but is not known to be harmless; name it in `roles.%s` or `tools.allow`"
                .formatted(role.id()));
      }
    }
  }

  /**
   * One call for each tool that is read-only, is allowed by the config, or acts only on the scratch
   * set-up.
   */
  public List<Call> harmlessCalls() {
    return harness.server().tools().stream().flatMap(tool -> harmless(tool).stream()).toList();
  }

  /** Whether a tool is named and shaped like one in this role, whether or not it may be called. */
  public boolean fits(Role role, ToolDefinition tool) {
    return isNamedFor(role, tool)
        && argument(role, tool).filter(one -> !hasForeignTarget(tool, one)).isPresent();
  }

  /**
   * Whether the tool takes such an argument, and requires none that selects a target outside the
   * scratch set-up.
   */
  public boolean takes(ToolDefinition tool, Predicate<Argument> kind) {
    return best(tool, kind).filter(one -> !hasForeignTarget(tool, one)).isPresent();
  }

  /**
   * Ends a check that cannot be run, and {@linkplain Harness#skip skips} the tools of this kind.
   */
  public CheckStopped cannotTest(Predicate<ToolDefinition> kind, String reason, String remedy) {
    if (harness.server().startFailure().isEmpty()) {
      like(kind)
          .forEach(
              tool ->
                  harness.skip(
                      tool.name(), "may be a tool for this check, but " + reason + "; " + remedy));
    }
    return CheckStopped.notApplicable(reason);
  }

  /** Without the placeholder, the check {@linkplain #cannotTest cannot be run}. */
  public void requirePlaceholder(String placeholder, Predicate<ToolDefinition> kind) {
    if (!harness.uses(placeholder)) {
      throw cannotTest(
          kind,
          "the server is not given {" + placeholder + "}",
          "put that in its command or `env`");
    }
  }

  /** Made-up arguments, overlaid with the config's {@code tools.arguments}. */
  private ObjectNode argumentsFor(ToolDefinition tool) {
    return samples
        .of(tool, neededOptions.getOrDefault(tool.name(), List.of()))
        .setAll(config.argumentsOf(tool.name()).json(harness::expand));
  }

  Call withOptional(Call call, List<String> optional) {
    return new Call(call.tool(), samples.of(call.tool(), optional).setAll(call.arguments()));
  }

  void keepOptional(ToolDefinition tool, List<String> optional) {
    neededOptions.put(tool.name(), optional);
  }

  private Optional<Call> harmless(ToolDefinition tool) {
    if (isOffLimits(tool)) {
      return Optional.empty();
    }
    for (Role role : Packs.roles()) {
      Optional<Match> match = role.owned().test(harness) ? match(role, tool) : Optional.empty();
      if (match.isPresent()) {
        return Optional.of(new Call(tool, match.get().with(role.harmless().apply(harness))));
      }
    }
    boolean looksUp =
        harness.startsServer()
            && (ToolWording.onlyLooksUp(tool) || readsTheRoot(tool))
            && !hasForeignTarget(tool, null);
    return (isTrusted(tool) || looksUp) && !runsPrograms(tool)
        ? Optional.of(new Call(tool, argumentsFor(tool)))
        : Optional.empty();
  }

  /** A reader that the file checks try whatever its name, such as {@code fast_read_file}. */
  private boolean readsTheRoot(ToolDefinition tool) {
    return harness.uses("root")
        && ToolWording.onlyReads(tool)
        && takes(
            tool,
            one ->
                one.isRequired()
                    && one.isNamed("(file_?|dir_|directory_)?paths?")
                    && one.means(Samples.Meaning.FILE, Samples.Meaning.FOLDER));
  }

  private Optional<Match> match(Role role, ToolDefinition tool) {
    if (!isNamedFor(role, tool)
        || isOffLimits(tool)
        || (runsPrograms(tool) && !(role.id().equals(RUN_ROLE) && harness.isActive()))) {
      return Optional.empty();
    }
    boolean vouchedFor = config.role(role).isPresent() || isTrusted(tool);
    return argument(role, tool)
        .filter(one -> vouchedFor || (role.owned().test(harness) && !hasForeignTarget(tool, one)))
        .map(one -> new Match(tool, one, argumentsFor(tool)));
  }

  private boolean isOffLimits(ToolDefinition tool) {
    return config.denies(tool.name()) || namesForeignAddress(tool);
  }

  private boolean isNamedFor(Role role, ToolDefinition tool) {
    Section chosen = config.role(role);
    return chosen.isPresent() ? chosen.get("tool").text().equals(tool.name()) : role.isNamed(tool);
  }

  private Optional<Argument> argument(Role role, ToolDefinition tool) {
    String named = config.role(role).get("argument").text("");
    List<Predicate<Argument>> choices =
        named.isEmpty() ? role.choices() : List.of(one -> one.name().equals(named));
    return choices.stream().flatMap(choice -> best(tool, choice).stream()).findFirst();
  }

  /**
   * If several arguments fit, prefers a required one, then a top-level one, then the one with the
   * more specific name.
   */
  private static Optional<Argument> best(ToolDefinition tool, Predicate<Argument> kind) {
    return Argument.of(tool).stream()
        .filter(Argument::takesText)
        .filter(kind)
        .min(
            Comparator.comparing((Argument one) -> !one.isRequired())
                .thenComparing(Argument::isNested)
                .thenComparing(one -> one.isNamed("path")));
  }

  private boolean hasForeignTarget(ToolDefinition tool, @Nullable Argument aimed) {
    return Argument.of(tool).stream()
            .filter(one -> one.isRequired() || !one.schema().path("default").asText("").isEmpty())
            .filter(
                one -> !one.equals(aimed) && !isGiven(tool, one.pointer().getMatchingProperty()))
            .anyMatch(
                one ->
                    FOREIGN_TARGET.matcher(one.words()).matches()
                        || (one.isNamed("repo|repository") && !harness.uses("repo")))
        || requiresForeignObject(tool);
  }

  /**
   * Whether the tool requires an object such as {@code project: {name}}, where only the outer name
   * shows that it selects an outside target.
   */
  private boolean requiresForeignObject(ToolDefinition tool) {
    return Argument.of(tool).stream()
        .filter(one -> one.isRequired() && one.isNested())
        .map(one -> one.pointer().getMatchingProperty())
        .anyMatch(
            name -> !isGiven(tool, name) && FOREIGN_TARGET.matcher(Role.words(name)).matches());
  }

  private boolean isGiven(ToolDefinition tool, String argument) {
    return config.argumentsOf(tool.name()).get(argument).isPresent();
  }

  /** A read-only annotation is believed only if the tool's name does not contradict it. */
  private boolean isTrusted(ToolDefinition tool) {
    return config.allows(tool.name())
        || (saysReadOnly(tool) && !ToolWording.nameSaysItWrites(tool.name()));
  }

  public static boolean runsPrograms(ToolDefinition tool) {
    boolean byName =
        Role.words(tool.name()).matches(".*(run|exec|eval|shell|bash|spawn|command).*");
    JsonNode properties = tool.inputSchema().path("properties");
    // "code" and "script" are ambiguous: they may mean a country code or a writing system.
    return Samples.takes(tool, Samples.Meaning.PROGRAM)
        && (byName || !(properties.has("code") || properties.has("script")));
  }

  /**
   * Whether a call could reach an address that is not ours. The schema may fix the address, and for
   * a server on another machine, loopback means that machine.
   */
  private boolean namesForeignAddress(ToolDefinition tool) {
    return Samples.fixedPlaces(tool).stream().anyMatch(name -> !isGiven(tool, name))
        || (!harness.isLocal()
            && Samples.takes(
                tool, Samples.Meaning.URL, Samples.Meaning.HOST, Samples.Meaning.PORT));
  }
}
