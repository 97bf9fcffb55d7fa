package blastmark.scan.reach.workflow;

import blastmark.common.model.Capability;
import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.scan.model.Inventory;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.Autonomy;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Setting;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.reach.AgentPowers;
import blastmark.scan.reach.ComparedGrants;
import blastmark.scan.reach.Permissions;
import blastmark.scan.reach.ServerReach;
import blastmark.scan.reach.Setup;
import blastmark.scan.reach.SetupReach;
import blastmark.scan.reach.UsableServer;
import blastmark.scan.reach.Weights;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a step's agent can do when nobody is there to answer its questions. */
final class JobTools {
  private final Map<String, Server> servers = new HashMap<>();
  private final CommandLookup lookup;
  private final Inventory inventory;
  private final List<Settings> settings;
  private final List<UsableServer> usable = new ArrayList<>();

  JobTools(Inventory inventory, List<Settings> settings, CommandLookup lookup) {
    this.lookup = lookup;
    this.inventory = inventory;
    this.settings = settings;
    inventory.servers().forEach(server -> servers.put(server.key(), server));
  }

  Abilities of(AgentRun agent, boolean checkedOut) {
    AgentRun.Tools tools = agent.tools();
    Abilities abilities =
        tools == null
            ? Abilities.NONE.plus(guessed("unknown tools", agent.location()))
            : configured(tools, agent.location(), checkedOut && tools.loadsProject());
    if (tools != null && tools.partlyUnseen()) {
      abilities = abilities.plus(guessed("settings made at run time", agent.location()));
    }
    return agent.pushes() ? abilities.plus(commitsAndComments(agent)) : abilities;
  }

  /** What the job's own steps set up. The project's files are compared as an agent of their own. */
  Autonomy.OfJob compared(Job job, List<Autonomy.JobCommand> commands) {
    List<Setup> setups = job.agents().flatMap(this::ownSetup).toList();
    return new Autonomy.OfJob(
        commands,
        setups.stream()
            .flatMap(setup -> setup.permissions().hooks().stream())
            .map(Setting.RunsHook::hook)
            .toList(),
        Stream.concat(
                job.grants().stream(),
                setups.stream().flatMap(setup -> ComparedGrants.of(setup, lookup).stream()))
            .toList());
  }

  private Stream<Setup> ownSetup(AgentRun agent) {
    AgentRun.Tools tools = agent.tools();
    if (tools == null) {
      return Stream.empty();
    }
    List<Server> started =
        tools.servers().stream()
            .flatMap(
                use -> Stream.ofNullable(servers.get(use.key())).map(it -> it.named(use.name())))
            .toList();
    Permissions own = Permissions.withoutTerminal(tools.client(), tools.settings(), Set.of());
    return Stream.of(new Setup("", agent.location(), own, started, List.of()));
  }

  /** What the steps so far can use of the servers that they start. */
  List<UsableServer> usableServers() {
    return List.copyOf(usable);
  }

  private Abilities configured(AgentRun.Tools tools, Location location, boolean withProject) {
    List<Settings> loaded = new ArrayList<>(tools.settings());
    List<Server> started = new ArrayList<>();
    if (withProject) {
      settings.stream()
          .filter(file -> file.client().equals(tools.client()) && file.project().isEmpty())
          .forEach(loaded::add);
      inventory.configs().stream()
          .filter(config -> config.client().equals(tools.client()) && config.project().isEmpty())
          .forEach(config -> started.addAll(config.servers()));
    }
    Permissions permissions =
        Permissions.withoutTerminal(tools.client(), loaded, tools.slashCommands());
    started.forEach(
        server ->
            usable.add(new UsableServer(server, new ServerReach(server, permissions).usable())));
    for (AgentRun.ServerUse use : tools.servers()) {
      Server listed = servers.get(use.key());
      if (listed != null) {
        Server server = listed.named(use.name());
        started.add(server);
        usable.add(
            new UsableServer(
                listed, new ServerReach(server, permissions).usable().named(listed.name())));
      }
    }
    SetupReach reach =
        SetupReach.of(new Setup("", location, permissions, started, List.of()), lookup);
    AgentPowers powers = reach.powers();
    // A server's credentials here are the job's secrets under other names, unless they are literal.
    return new Abilities(
        new AgentPowers(
            powers.accesses(),
            powers.credentials().stream().filter(Credential::plaintext).toList(),
            powers.legs()),
        reach.commands(),
        reach.sandboxedCommands(),
        started.stream()
            .map(server -> new ServerReach(server, permissions).withNamedTools())
            .filter(server -> !server.disabled())
            .toList(),
        buildsTheCheckout(permissions));
  }

  private static boolean buildsTheCheckout(Permissions permissions) {
    return permissions
        .allowedPatterns()
        .flatMap(
            rule ->
                rule instanceof ActionPattern.Commands it
                    ? Stream.of(it.line().text())
                    : Stream.empty())
        .filter(BuildCommands::starts)
        .map(rule -> new Action.Run(rule.replace("*", "").strip()))
        .anyMatch(
            line -> permissions.decide(line).allowed() && !permissions.sandbox().confines(line));
  }

  private static AgentPowers guessed(String via, Location location) {
    return new AgentPowers(
        Stream.of(Capability.SHELL, Capability.FILES)
            .map(capability -> Weights.access(capability, via, location, true, false, true, false))
            .toList(),
        List.of(),
        List.of());
  }

  private static AgentPowers commitsAndComments(AgentRun agent) {
    return new AgentPowers(
        Stream.of(Capability.SOURCE_CONTROL, Capability.ISSUES)
            .map(
                capability ->
                    Weights.access(
                        capability, agent.kind(), agent.location(), true, false, false, false))
            .toList(),
        List.of(),
        List.of(
            new TrifectaPart(
                TrifectaPart.Kind.WAY_OUT, "its comments and commits", agent.location(), false)));
  }
}
