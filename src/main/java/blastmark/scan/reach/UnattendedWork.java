package blastmark.scan.reach;

import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.common.model.Tool;
import blastmark.scan.model.Client;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.Autonomy;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Hook;
import blastmark.scan.model.agent.Plugins;
import blastmark.scan.model.agent.Unattended;
import blastmark.scan.model.agent.Unattended.Approval;
import blastmark.scan.model.agent.Unattended.Bypass;
import blastmark.scan.model.agent.Unattended.Commands;
import blastmark.scan.model.agent.Unattended.Shell;
import blastmark.scan.model.agent.Unattended.WriteTools;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Extension;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.Setting;
import blastmark.scan.reach.CommandReach.Attempt;
import blastmark.scan.reach.Verdict.Basis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists the dangerous things that a set-up approves in advance. A wide approval hides no narrower
 * one, which would still stand once the wide one was gone.
 */
final class UnattendedWork {
  private final Setup setup;
  private final CommandReach commands;
  private final CommandLookup lookup;
  private final Permissions permissions;

  /** The rules as they would be with approvals on. */
  private final Permissions asking;

  UnattendedWork(Setup setup, CommandReach commands, CommandLookup lookup) {
    this.setup = setup;
    this.commands = commands;
    this.lookup = lookup;
    permissions = setup.permissions();
    asking = permissions.bypass().isPresent() ? permissions.withoutBypass() : permissions;
  }

  /** With {@code countsDefaults} false, what the client does with no rule at all is left out. */
  Autonomy autonomy(boolean countsDefaults) {
    Permissions plain = permissions.withoutExtensions();
    List<Unattended> found = new ArrayList<>();
    widest(plain, Extension.NONE).ifPresent(found::add);
    found.addAll(commandRules());
    openFetch(asking.withoutExtensions(), Extension.NONE).ifPresent(found::add);
    found.addAll(serverTools(asking.withoutExtensions(), Extension.NONE));
    setup.servers().forEach(server -> allowedByPolicy(server).ifPresent(found::add));
    for (Scope scope : permissions.extensions()) {
      Extension extension = permissions.extensionOf(scope);
      widest(permissions.in(scope), extension).ifPresent(found::add);
      Permissions inside = asking.in(scope);
      openFetch(inside, extension).ifPresent(found::add);
      if (inside.allowedPatterns().anyMatch(UnattendedWork::isAboutServers)) {
        found.addAll(serverTools(inside, extension));
      }
    }
    if (!countsDefaults || plain.bypass().isPresent()) {
      found.removeIf(work -> work.approval().byDefault());
    }
    return new Autonomy(
        List.copyOf(found),
        permissions.hooks().stream().map(this::hook).toList(),
        permissions.layers().savedSecrets(),
        ComparedGrants.of(setup, lookup),
        new Plugins(permissions.plugins(), List.of()));
  }

  private static boolean isAboutServers(ActionPattern pattern) {
    return pattern instanceof ActionPattern.Calls
        || pattern instanceof ActionPattern.NamedCalls
        || pattern instanceof ActionPattern.NamedServer
        || pattern instanceof ActionPattern.CallsFrom
        || pattern instanceof ActionPattern.WritingCalls;
  }

  /** Approvals that are off, or else any command. */
  private Optional<Unattended> widest(Permissions inForce, Extension extension) {
    return inForce
        .bypass()
        .<Unattended>map(
            mode -> new Bypass(mode.name(), approval(Basis.BYPASS, mode.location(), extension)))
        .or(() -> anyCommand(inForce, extension));
  }

  private Optional<Unattended> anyCommand(Permissions inForce, Extension extension) {
    return commands
        .anyCommandUnasked(inForce)
        .filter(attempt -> inForce.isOwn(attempt.verdict()))
        .map(
            attempt -> {
              Approval approval = approval(attempt.verdict(), setup.location(), extension);
              return attempt.isConfined()
                  ? new Commands(List.of(attempt.use()), approval)
                  : new Shell(commands.startsInASandbox(), approval);
            });
  }

  /** An address can carry data out, so this is as strong as a {@code curl} with free arguments. */
  private Optional<Unattended> openFetch(Permissions inForce, Extension extension) {
    Verdict verdict = inForce.decide(Action.Fetch.ANY_HOST);
    List<CommandUse> fetch = List.of(CommandUse.OPEN_FETCH);
    return verdict.approved() && inForce.isOwn(verdict)
        ? Optional.of(new Commands(fetch, approval(verdict, setup.location(), extension)))
        : Optional.empty();
  }

  private List<Commands> commandRules() {
    return commands.unaskedByRule().stream()
        .collect(Collectors.groupingBy(Attempt::rule, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            attempts ->
                new Commands(
                    worstFirst(attempts.stream().map(Attempt::use)),
                    approval(Basis.RULE, attempts.get(0).rule(), attempts.get(0).extension())))
        .toList();
  }

  private List<Unattended> serverTools(Permissions inForce, Extension extension) {
    List<Unattended> found = new ArrayList<>();
    setup.servers().forEach(server -> writeTools(server, inForce, extension).ifPresent(found::add));
    setup.servers().forEach(server -> trusted(server, inForce, extension).ifPresent(found::add));
    setup
        .servers()
        .forEach(server -> unknownTools(server, inForce, extension).ifPresent(found::add));
    return found;
  }

  private static List<CommandUse> worstFirst(Stream<CommandUse> uses) {
    return uses.distinct().sorted(CommandUse.WORST_FIRST).toList();
  }

  /** No sandbox and no deny rule binds a hook. */
  private Hook hook(Setting.RunsHook runs) {
    Hook hook = runs.hook().in(permissions.extensionOf(runs.scope()));
    List<CommandUse> all = lookup.ofHook(runs.command(), setup.project(), hook.location());
    Stream<CommandUse> uses =
        all.stream().filter(use -> use.effect().severity().atLeast(Severity.MEDIUM));
    return hook.doing(
        worstFirst(Stream.concat(hook.uses().stream(), uses)),
        all.stream()
            .filter(use -> use.effect() == CommandEffect.UNKNOWN)
            .map(CommandUse::name)
            .toList());
  }

  private Optional<Unattended> trusted(Server server, Permissions inForce, Extension extension) {
    ServerReach reach = new ServerReach(server, inForce);
    Verdict verdict = reach.decide(ServerReach.ANY_TOOL);
    return verdict.approved()
            && inForce.isOwn(verdict)
            && !looksPowerful(server)
            && reach.callable().contains(ServerReach.ANY_TOOL)
        ? Optional.of(
            new Unattended.TrustedServer(server, approval(verdict, server.location(), extension)))
        : Optional.empty();
  }

  private Optional<Unattended> unknownTools(
      Server server, Permissions inForce, Extension extension) {
    ServerReach reach = new ServerReach(server, inForce);
    List<Tool> approved =
        reach.unjudged().stream()
            .filter(tool -> reach.decide(tool).approved() && inForce.isOwn(reach.decide(tool)))
            .toList();
    return approved.stream()
        .findFirst()
        .map(first -> approval(reach.decide(first), server.location(), extension))
        .map(approval -> new Unattended.UnknownTools(server, approved, false, approval));
  }

  private Optional<Unattended> allowedByPolicy(Server server) {
    List<Tool> tools = new ServerReach(server, permissions).unjudgedByPolicy();
    Approval approval = new Approval(server.location(), null, false, Extension.NONE);
    return tools.isEmpty()
        ? Optional.empty()
        : Optional.of(new Unattended.UnknownTools(server, tools, true, approval));
  }

  private Optional<WriteTools> writeTools(Server server, Permissions inForce, Extension extension) {
    ServerReach reach = new ServerReach(server, inForce);
    List<Tool> approved =
        approvedWrites(reach, server).stream()
            .filter(tool -> inForce.isOwn(reach.decide(tool)))
            .toList();
    if (approved.isEmpty()) {
      return Optional.empty();
    }
    Tool worst = approved.stream().filter(WriteTools::isGrave).findFirst().orElse(approved.get(0));
    List<Tool> named = approved.contains(ServerReach.ANY_TOOL) ? List.of() : approved;
    return Optional.of(
        new WriteTools(server, named, approval(reach.decide(worst), server.location(), extension)));
  }

  private static List<Tool> approvedWrites(ServerReach reach, Server server) {
    return reach.callable().stream()
        .filter(tool -> tool.effect().isWritePath() && reach.decide(tool).approved())
        .filter(tool -> !reach.policyStops(tool))
        .filter(tool -> !tool.equals(ServerReach.ANY_TOOL) || looksPowerful(server))
        .toList();
  }

  /**
   * Trusting an unknown server is worth a finding only if something suggests that it can do harm.
   */
  private static boolean looksPowerful(Server server) {
    return !server.credentials().isEmpty()
        || server.profile().capabilities().stream().anyMatch(guess -> guess != Capability.WEB);
  }

  private Approval approval(Verdict verdict, Location fallback, Extension extension) {
    return approval(verdict.basis(), verdict.locationOr(fallback), extension);
  }

  /** In a client that allows everything by default, no allow rule is a cause of its own. */
  private Approval approval(Basis basis, Location location, Extension extension) {
    Client client = permissions.client();
    boolean allowsAll =
        client.byDefault(CommandReach.ANY_COMMAND.get(0), Mode.ASK, permissions.sandbox())
            == Decision.ALLOW;
    return new Approval(
        location, allowsAll ? client.id() : null, basis == Basis.DEFAULT, extension);
  }
}
