package blastmark.review.diff;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.review.diff.DiffItem.Origin;
import blastmark.review.diff.DiffItem.Runs;
import blastmark.scan.model.agent.Hook;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredConfig;
import blastmark.scan.stored.StoredCredential;
import blastmark.scan.stored.StoredPlugin;
import blastmark.scan.stored.StoredServer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The items of one agent: itself, its credentials, capabilities, hooks and plugins. */
final class AgentItems {
  /** Events whose hooks can refuse an action, such as {@code PreToolUse} or {@code beforeShell}. */
  private static final Pattern GUARDING_EVENT =
      Pattern.compile(
          "(?i)pre_?(?:tool_?use|run_command|mcp_tool_use|read_code|write_code)|before_?(?:Tool|Shell|MCP|Read|TabFileRead).*|permissionRequest|configChange");

  /** What an agent is given when the user says which cloud identity it acts as. */
  private static final String CLAIMED_CREDENTIAL = "default AWS credentials";

  /** The level of a capability that writes, but only in a sandbox. */
  static final int WRITES_IN_SANDBOX = 2;

  /** An input that a server brings is stored as {@code server github}. */
  private static final String SERVER_INPUT = "server ";

  private final StoredAgent agent;
  private final Set<String> paths;
  private final Map<String, List<ItemKey>> serversByName = new HashMap<>();
  private final Map<String, List<ItemKey>> serversByCredential = new HashMap<>();
  private final Map<String, Integer> hooksByEvent = new HashMap<>();
  private final Map<String, Integer> pluginsByName = new HashMap<>();
  private final List<DiffItem> items = new ArrayList<>();

  private AgentItems(StoredAgent agent, ReportIndex index) {
    this.agent = agent;

    this.paths = index.pathsOf(agent.id());
    for (StoredConfig config : index.configsOf(agent.id())) {
      for (StoredServer server : config.servers()) {
        if (paths.contains(config.path()) && !server.disabled()) {
          ItemKey key = ItemKey.ofServer(config, server);
          ReportIndex.add(serversByName, server.name(), key);
          server
              .credentials()
              .forEach(each -> ReportIndex.add(serversByCredential, each.name(), key));
        }
      }
    }
  }

  static List<DiffItem> of(StoredAgent agent, ReportIndex index) {
    AgentItems all = new AgentItems(agent, index);
    all.addAgent();
    agent.credentials().forEach(all::addCredential);
    agent.capabilities().forEach(all::addAccess);
    all.items.addAll(ApprovalItems.of(agent, index, all.serversByName));
    agent.hooks().forEach(all::addHook);
    Optional.ofNullable(agent.plugins()).ifPresent(each -> each.forEach(all::addPlugin));
    if (agent.kind().startsWith(Exposure.AGENTIC) || agent.kind().equals(Exposure.COPILOT_CLOUD)) {
      // A scan with formula 1 did not see these agents at all.
      all.items.forEach(item -> item.fromCommands(true));
    }
    return all.items;
  }

  private void addAgent() {
    Location place = new Location(agent.path(), agent.line());
    // What an agent can do is rated by its other items, and a trifecta by its finding.
    add(Kind.AGENT, "", agent.id(), place)
        .describedAs("its risk is " + agent.score() + " of 100")
        .from(Origin.SET_UP)
        .withSeverity(Severity.LOW);
    if (agent.trifecta()) {
      add(Kind.TRIFECTA, "", agent.id(), place)
          .describedAs("untrusted input, private data and a way out")
          .summedUpAs("a lethal trifecta")
          .from(Origin.SET_UP)
          .withSeverity(Severity.LOW)
          .followingFrom(paths)
          .derivedFrom(List.of());
    }
    for (String input : agent.inputs()) {
      String server = input.startsWith(SERVER_INPUT) ? input.substring(SERVER_INPUT.length()) : "";
      add(Kind.INPUT, input, input, place)
          .titled(input.replace("`", ""))
          .describedAs("brings the agent text that outsiders can write")
          .ofServers(serversByName.getOrDefault(server, List.of()), "")
          .from(Origin.SET_UP)
          .withSeverity(Severity.LOW)
          .followingFrom(paths)
          .derivedFrom(List.of());
    }
  }

  private void addCredential(StoredCredential credential) {
    boolean claimed = credential.name().equals(CLAIMED_CREDENTIAL);
    add(
            Kind.CREDENTIAL,
            credential.kind() + "/" + credential.name(),
            credential.name(),
            new Location(credential.path(), credential.line()))
        .atLevel(
            credential.plaintext() ? 1 : 0,
            (credential.kind().equals("other") ? "a secret" : credential.kind().replace('_', ' '))
                + (credential.plaintext() ? ", written out" : ""))
        .withSeverity(isSevereSecret(credential) ? Severity.HIGH : Severity.MEDIUM)
        .ofServers(
            serversByCredential.getOrDefault(credential.name(), List.of()), credential.name())
        .summedUpAs("the credential " + credential.name())
        .in(claimed ? DiffItem.Part.CLOUD : DiffItem.Part.FILES);
  }

  /** One that is written out in an agent's own config, where all who can read that file have it. */
  private boolean isSevereSecret(StoredCredential credential) {
    return credential.plaintext()
        && credential.severity().equals(Severity.HIGH.label())
        && (credential.path().equals(agent.path())
            || serversByCredential.containsKey(credential.name()));
  }

  private void addAccess(StoredAgent.StoredAccess access) {
    String verb = access.writes() ? "writes" : "reads";
    addAccess(Kind.CAPABILITY, access)
        .atLevel(
            access.writes() ? (access.sandboxed() ? WRITES_IN_SANDBOX : 3) : 1,
            verb + (access.sandboxed() ? " in a sandbox" : ""))
        .summedUpAs(plainly(access))
        .withSeverity(Severity.LOW);
    // A report lists this only once editing is denied, though the agent read unasked before too.
    boolean readsProject = !access.writes() && access.via().equals("file tools");
    if (!access.asksFirst() && !readsProject) {
      addAccess(Kind.APPROVAL_STEP, access)
          .atLevel(access.writes() ? 2 : 1, verb + " without asking")
          .summedUpAs(plainly(access) + " without asking")
          .withSeverity(severityUnasked(access));
    }
  }

  /** Such as "changes issues" or "reads the web". */
  private static String plainly(StoredAgent.StoredAccess access) {
    String system = access.capability().replace('_', ' ');
    String does =
        switch (system) {
          case "shell" -> "runs commands";
          case "web" -> access.writes() ? "sends data to the web" : "reads the web";
          default -> (access.writes() ? "changes " : "reads ") + system;
        };
    return does + (access.sandboxed() ? " in a sandbox" : "");
  }

  /**
   * What a shell or one program leads to is rated by its commands. Editing the checkout is local.
   */
  private static Severity severityUnasked(StoredAgent.StoredAccess access) {
    boolean ratedElsewhere = access.throughOneProgram() || isImpliedByAShell(access);
    if (!access.writes()
        || access.sandboxed()
        || ratedElsewhere
        || access.via().equals("file tools")) {
      return Severity.LOW;
    }
    return access.capability().equals("shell") ? Severity.HIGH : Severity.MEDIUM;
  }

  private DiffItem addAccess(Kind kind, StoredAgent.StoredAccess access) {
    DiffItem item =
        add(
            kind,
            access.capability() + "/" + access.via(),
            access.capability().replace('_', ' ') + " through " + access.via(),
            new Location(access.path(), access.line()));
    item.titled(access.via().replace("`", ""));
    if (access.throughOneProgram()) {
      item.coveredBy(preApprovals(StoredAgent.ANY_COMMAND));
    }
    item.fromCommands(access.throughOneProgram() || isImpliedByAShell(access));
    List<ItemKey> servers = serversByName.get(access.via());
    item.guessed = access.guessed();
    if (servers != null) {
      return item.derivedFrom(servers).ofServers(servers, access.capability()).from(Origin.SET_UP);
    }
    return item.running(access.throughOneProgram() ? Runs.COMMAND : Runs.NOTHING)
        .from(kind == Kind.APPROVAL_STEP && !item.fromCommands ? Origin.LINE : Origin.SET_UP);
  }

  private static boolean isImpliedByAShell(StoredAgent.StoredAccess access) {
    return access.via().equals("shell") && !access.capability().equals("shell");
  }

  /** Two plugins may share a name, so one is told by its fingerprint. */
  private void addPlugin(StoredPlugin plugin) {
    String name = "plugin/" + plugin.origin() + "/" + plugin.name();
    add(
                Kind.CAPABILITY,
                name,
                "plugin " + plugin.name(),
                new Location(plugin.path(), plugin.line()))
            .unnamed(plugin.fingerprint(), pluginsByName.merge(name, 1, Integer::sum))
            .describedAs(
                "can bring hooks, servers and skills (" + plugin.origin().replace('_', ' ') + ")")
            .titled(plugin.name())
            .isPlugin =
        true;
  }

  private List<ItemKey> preApprovals(String wider) {
    return List.of(
        ApprovalItems.preApprovalKey(agent, StoredAgent.EVERYTHING),
        ApprovalItems.preApprovalKey(agent, wider));
  }

  private void addHook(StoredAgent.StoredHook hook) {
    add(Kind.HOOK, hook.event(), hook.event(), new Location(hook.path(), hook.line()))
        .unnamed(hook.fingerprint(), hooksByEvent.merge(hook.event(), 1, Integer::sum))
        .describedAs("the client runs it without asking" + outwardEffect(hook))
        .protecting(GUARDING_EVENT.matcher(hook.event()).matches());
  }

  private DiffItem add(Kind kind, String name, String subject, Location place) {
    DiffItem item =
        new DiffItem(kind, name.isEmpty() ? agent.id() : agent.id() + "/" + name, subject, place)
            .forAgents(List.of(agent.id()));
    items.add(item);
    return item;
  }

  private static String outwardEffect(StoredAgent.StoredHook hook) {
    return switch (Labelled.parse(Hook.Impact.class, hook.deed()).orElse(Hook.Impact.RUNS)) {
      case RUNS -> "";
      case SENDS -> ", and it sends or changes data elsewhere";
      case PUSHES -> ", and it pushes or merges commits";
      case DEPLOYS -> ", and it deploys, publishes or destroys something";
    };
  }
}
