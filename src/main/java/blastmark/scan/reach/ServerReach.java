package blastmark.scan.reach;

import blastmark.common.model.Capability;
import blastmark.common.model.Effect;
import blastmark.common.model.Profile;
import blastmark.common.model.Protection;
import blastmark.common.model.Tool;
import blastmark.common.model.UnlistedTool;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.Access;
import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.permission.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one server gives an agent under that agent's rules. */
public final class ServerReach {
  /** Stands for all that an unknown server may offer. */
  static final Tool ANY_TOOL =
      new Tool(Action.Call.ANY_TOOL, Effect.WRITE, Action.Call.ANY_TOOL, false);

  /** Stands for the write tools that a server is known to have beyond those of its entry. */
  static final Tool UNLISTED_TOOLS =
      new Tool("tools not in the catalog", Effect.WRITE, UnlistedTool.POWER, false);

  private static final List<String> OPENS_URL =
      List.of(
          "fetch",
          "navigate",
          "goto",
          "new_page",
          "scrape",
          "crawl",
          "extract",
          "convert",
          "url",
          "pdf");
  private static final Set<Capability> PUBLISHES =
      EnumSet.of(
          Capability.BROWSER,
          Capability.ISSUES,
          Capability.CHAT,
          Capability.MAIL,
          Capability.CLOUD);

  private final Server server;
  private final Permissions permissions;
  private final IdentityHashMap<Tool, Verdict> verdicts = new IdentityHashMap<>();

  public ServerReach(Server server, Permissions permissions) {
    this.server = server;
    this.permissions = permissions;
  }

  /** The entry as this agent has it: without its denied tools, or switched off. */
  public Server usable() {
    if (isOff()) {
      return server.switchedOff();
    }
    List<Tool> tools = new ArrayList<>(server.tools().stream().filter(this::isCallable).toList());
    // While a listed tool is a write path, one that nobody can judge adds nothing to it.
    if (tools.stream().allMatch(tool -> !tool.effect().isWritePath() || server.routes(tool))) {
      unlistedWrites().filter(this::isCallable).forEach(tools::add);
    }
    return server.withTools(tools);
  }

  /** The same, with the write tools that only rules name. */
  public Server withNamedTools() {
    return isOff() || !server.profile().known() ? usable() : server.withTools(callable());
  }

  /** The write tools that the entry lacks, and that no policy stands in front of. */
  private Stream<Tool> unlistedWrites() {
    if (server.protection() != null) {
      return new PolicyGaps(server).writePaths();
    }
    return server.tools().stream().anyMatch(tool -> tool.effect().isWritePath())
            && server.profile().hasUnlistedTools()
            && server.profile().otherTools().include(UNLISTED_TOOLS.name())
        ? Stream.of(UNLISTED_TOOLS)
        : Stream.empty();
  }

  /** What the server's policy lets through unasked although the entry lacks it. */
  List<Tool> unjudgedByPolicy() {
    return isOff()
        ? List.of()
        : writingFirst(new PolicyGaps(server).all()).filter(this::isCallable).toList();
  }

  /** Whether the server's proxy denies or asks about every call of the tool that could write. */
  boolean policyStops(Tool tool) {
    Protection policy = server.protection();
    return policy != null
        && (server.tools().contains(tool)
            ? policy.stopsWrites(tool)
            : policy.withoutBudgets().routesAnyTool());
  }

  Verdict decide(Tool tool) {
    return verdicts.computeIfAbsent(tool, this::ask);
  }

  private static boolean opensUrl(Tool tool) {
    String name = tool.name().toLowerCase(Locale.ROOT);
    for (String word : OPENS_URL) {
      if (name.contains(word)) {
        return true;
      }
    }
    return false;
  }

  private Verdict ask(Tool tool) {
    // A client goes by the server's read-only mark, which a tool that opens a URL seldom has.
    boolean readOnly = tool.effect() == Effect.READ && !opensUrl(tool);
    return permissions.decide(
        new Action.Call(
            permissions.nameOf(server), server.location().path(), tool.name(), readOnly));
  }

  /**
   * The tools that the agent can call. Of an unknown server, only those that rules name are known.
   */
  List<Tool> callable() {
    return starts() ? offered().filter(this::isCallable).toList() : List.of();
  }

  AgentPowers powers() {
    if (isOff()) {
      return new AgentPowers(List.of(), List.of(), List.of());
    }
    List<Tool> tools = callable();
    return new AgentPowers(
        accesses(tools), server.credentials(), server.profile().known() ? legs(tools) : List.of());
  }

  private boolean isOff() {
    return !starts() || (decide(ANY_TOOL).denied() && callable().isEmpty());
  }

  private boolean starts() {
    return !server.disabled()
        && !permissions.decide(new Action.Start(server.name(), server.location().path())).denied();
  }

  private boolean isCallable(Tool tool) {
    return !decide(tool).denied();
  }

  private Stream<Tool> offered() {
    return server.profile().known()
        ? Stream.concat(server.tools().stream(), writesLackedByEntry())
        : Stream.concat(Stream.of(ANY_TOOL), writingFirst(namedByRules().map(ToolNames::guess)));
  }

  /** Those that the client's rules name, and then those that only the policy does. */
  private Stream<Tool> writesLackedByEntry() {
    List<Tool> named = lackedByEntry(Effect.WRITE).toList();
    Set<String> names = named.stream().map(Tool::name).collect(Collectors.toSet());
    return Stream.concat(
        named.stream(),
        writingFirst(
            new PolicyGaps(server).namedWrites().filter(tool -> !names.contains(tool.name()))));
  }

  /** The tools that allow rules name, that the entry lacks, and whose names suggest no write. */
  List<Tool> unjudged() {
    return starts() ? lackedByEntry(Effect.READ).toList() : List.of();
  }

  private Stream<Tool> lackedByEntry(Effect guessed) {
    Profile profile = server.profile();
    return writingFirst(
        namedByRules()
            // A pattern is about the listed tools, unless there are known to be more.
            .filter(name -> !name.contains("*") || isUnlistedWritePattern(name))
            .filter(profile.otherTools()::include)
            .map(name -> ToolNames.guessBeside(server.tools(), name))
            .filter(tool -> tool.effect() == guessed));
  }

  private boolean isUnlistedWritePattern(String pattern) {
    return server.profile().hasUnlistedTools() && ToolNames.guess(pattern).effect().isWritePath();
  }

  private Stream<String> namedByRules() {
    return permissions
        .allowedPatterns()
        .flatMap(pattern -> pattern.toolsOf(permissions.nameOf(server)).stream())
        .filter(ToolNames::isPlain)
        .distinct();
  }

  private static Stream<Tool> writingFirst(Stream<Tool> tools) {
    return tools
        .sorted(Comparator.comparing(Tool::effect).reversed())
        .limit(Permissions.MAX_PROBES);
  }

  /** Reading and writing are listed apart when only the reading is approved. */
  private List<Access> accesses(List<Tool> tools) {
    List<Access> accesses = new ArrayList<>();
    for (Capability capability : server.profile().capabilities().stream().sorted().toList()) {
      List<Tool> writing = tools.stream().filter(tool -> writes(tool, capability)).toList();
      if (!writing.isEmpty()) {
        accesses.add(access(capability, writing, true));
      }
      boolean reads = capability != Capability.SHELL && !tools.isEmpty();
      if (reads && (writing.isEmpty() || (asksFirst(writing, true) && !asksFirst(tools, false)))) {
        accesses.add(access(capability, tools, false));
      }
    }
    return accesses;
  }

  private boolean writes(Tool tool, Capability capability) {
    boolean needsExec = capability == Capability.SHELL && server.profile().known();
    return needsExec ? tool.effect() == Effect.EXEC : tool.effect().isWritePath();
  }

  private Access access(Capability capability, List<Tool> tools, boolean writes) {
    boolean sandboxed =
        tools.stream()
            .map(this::decide)
            .allMatch(verdict -> verdict.basis() == Verdict.Basis.SANDBOX);
    return Weights.access(
        capability,
        server.name(),
        server.location(),
        writes,
        asksFirst(tools, writes),
        !server.profile().known(),
        sandboxed);
  }

  private boolean asksFirst(List<Tool> tools, boolean toWrite) {
    return tools.stream()
        .noneMatch(tool -> decide(tool).allowed() && !(toWrite && policyStops(tool)));
  }

  private List<TrifectaPart> legs(List<Tool> tools) {
    Profile profile = server.profile();
    List<Tool> returningData = tools.stream().filter(ServerReach::returnsData).toList();
    return Stream.of(
            leg(
                TrifectaPart.Kind.UNTRUSTED_INPUT,
                profile.untrustedContent() ? returningData : List.of()),
            leg(TrifectaPart.Kind.PRIVATE_DATA, profile.privateData() ? returningData : List.of()),
            leg(
                TrifectaPart.Kind.WAY_OUT,
                tools.stream().filter(tool -> sendsOut(server, tool)).toList()))
        .flatMap(Optional::stream)
        .toList();
  }

  private static boolean returnsData(Tool tool) {
    return !tool.effect().isWritePath()
        || tool.sql()
        || tool.effect() == Effect.EXEC
        || opensUrl(tool);
  }

  /** Whether a call of this tool can carry data to a place that others read. */
  public static boolean sendsOut(Server server, Tool tool) {
    Set<Capability> has = server.profile().capabilities();
    boolean onTheWeb = has.contains(Capability.WEB) || has.contains(Capability.BROWSER);
    boolean publishes =
        server.profile().untrustedContent() || has.stream().anyMatch(PUBLISHES::contains);
    return (onTheWeb && opensUrl(tool))
        || (publishes && tool.effect().isWritePath())
        || (has.contains(Capability.SHELL) && tool.effect() == Effect.EXEC);
  }

  private Optional<TrifectaPart> leg(TrifectaPart.Kind kind, List<Tool> tools) {
    boolean asksFirst =
        tools.stream()
            .noneMatch(tool -> decide(tool).approved() && (tool.sql() || !policyStops(tool)));
    return tools.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new TrifectaPart(kind, "server " + server.name(), server.location(), asksFirst));
  }
}
