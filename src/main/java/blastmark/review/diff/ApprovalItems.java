package blastmark.review.diff;

import blastmark.common.model.CommandEffect;
import blastmark.common.model.Credential;
import blastmark.common.model.Effect;
import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.review.diff.DiffItem.Origin;
import blastmark.review.diff.DiffItem.Runs;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredCommand;
import blastmark.scan.stored.Within;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The items of the commands and tools that one agent may use without asking. */
final class ApprovalItems {
  /** {@code GITHUB_TOKEN (issues: write)}. */
  private static final Pattern NO_PUSH =
      Pattern.compile("GITHUB_TOKEN \\((?:read-only|(?!contents)[\\w-]++: write)\\)");

  private final StoredAgent agent;
  private final ReportIndex index;
  private final Map<String, List<ItemKey>> serversByName;
  private final List<DiffItem> items = new ArrayList<>();

  private ApprovalItems(
      StoredAgent agent, ReportIndex index, Map<String, List<ItemKey>> serversByName) {
    this.agent = agent;
    this.index = index;
    this.serversByName = serversByName;
  }

  static List<DiffItem> of(
      StoredAgent agent, ReportIndex index, Map<String, List<ItemKey>> serversByName) {
    ApprovalItems all = new ApprovalItems(agent, index, serversByName);
    agent.preApproved().forEach(all::addPreApproval);
    List<StoredCommand> commands = Objects.requireNonNullElse(agent.commands(), List.of());
    if (agent.id().startsWith(Exposure.AGENT_PREFIX)) {
      agent.capabilities().forEach(all::addShellOfJob);
      commands.forEach(all::addProgramOfJob);
    } else {
      commands.forEach(all::addCommand);
    }
    return all.items;
  }

  static ItemKey preApprovalKey(StoredAgent agent, String name) {
    return new ItemKey(Kind.APPROVAL_STEP, agent.id() + "/" + name);
  }

  static ItemKey keyOf(StoredAgent agent, StoredAgent.StoredPreApproval approval) {
    Within within = Within.of(approval.within());
    ItemKey key = preApprovalKey(agent, nameIn(within, nameOf(approval)));
    return within == Within.SETTINGS ? key : key.inFile(approval.path());
  }

  private static String nameOf(StoredAgent.StoredPreApproval approval) {
    String server = Objects.toString(approval.server(), "");
    return server.isEmpty() ? approval.what() : server + "." + approval.what();
  }

  /** A program that runs any command has a pre-approval of its own. */
  private void addCommand(StoredCommand command) {
    CommandEffect effect =
        Labelled.parse(CommandEffect.class, command.does()).orElse(CommandEffect.UNKNOWN);
    if (effect != CommandEffect.RUNS_CODE) {
      Within within = Within.of(command.within());
      String name = command.does() + "/" + command.name();
      add(nameIn(within, name), command.route(), new Location(command.path(), command.line()))
          .within(within)
          .atLevel(0, phraseFor(effect) + ", and " + unasked(within))
          .withSeverity(command.severity())
          .from(Origin.LINE)
          .running(command.route().equals(command.name()) ? Runs.COMMAND : Runs.SCRIPT)
          .coveredBy(wider(within, name, StoredAgent.ANY_COMMAND))
          .fromCommands(true);
    }
  }

  /** Once a job has started, nobody is there to be asked. */
  private void addShellOfJob(StoredAgent.StoredAccess access) {
    if (access.capability().equals("shell")
        && access.writes()
        && !access.sandboxed()
        && !access.guessed()
        && !access.throughOneProgram()) {
      addAnyCommandOfJob(new Location(access.path(), access.line()));
    }
  }

  private DiffItem addAnyCommandOfJob(Location place) {
    return add(StoredAgent.ANY_COMMAND, StoredAgent.ANY_COMMAND, place)
        .atLevel(0, "runs in the job without asking")
        .withSeverity(Severity.HIGH)
        .from(Origin.LINE)
        .running(Runs.ANY_COMMAND);
  }

  /**
   * A job's rules are not stored, and a wide one is reported by a few examples. So each program
   * counts by the worst that it may do, which narrowing a rule cannot raise.
   */
  private void addProgramOfJob(StoredCommand command) {
    if (command.name().equals(StoredAgent.ANY_COMMAND)) {
      addAnyCommandOfJob(new Location(command.path(), command.line())).fromCommands(true);
      return;
    }
    CommandEffect effect =
        Labelled.parse(CommandEffect.class, command.does()).orElse(CommandEffect.UNKNOWN);
    String program = command.name().split(" ", 2)[0];
    add("program " + program, command.route(), new Location(command.path(), command.line()))
        .atLevel(
            Stream.of(CommandEffect.values()).filter(other -> other.compareTo(effect) < 0).count(),
            phraseFor(effect))
        .withSeverity(
            command.name().equals("git push") && cannotPush()
                ? Severity.LOW.label()
                : command.severity())
        .from(Origin.LINE)
        .coveredBy(List.of(preApprovalKey(agent, StoredAgent.ANY_COMMAND)))
        .fromCommands(true);
  }

  /** A credential that could push would be an increase of its own. */
  private boolean cannotPush() {
    return agent.credentials().stream()
        .allMatch(
            each ->
                each.kind().equals(Credential.Kind.MODEL.label())
                    || NO_PUSH.matcher(each.name()).matches());
  }

  private static String phraseFor(CommandEffect effect) {
    return effect == CommandEffect.UNKNOWN
        ? "is a program that Blastmark does not know"
        : effect.phrase();
  }

  private void addPreApproval(StoredAgent.StoredPreApproval approval) {
    String server = Objects.toString(approval.server(), "");
    String name = nameOf(approval);
    String wider = server.isEmpty() ? StoredAgent.ANY_COMMAND : server + "." + StoredAgent.ANY_TOOL;
    Within within = Within.of(approval.within());
    DiffItem item =
        add(nameIn(within, name), name, new Location(approval.path(), approval.line()))
            .within(within)
            .atLevel(0, unasked(within))
            .from(Origin.LINE)
            .coveredBy(wider(within, name, name.equals(StoredAgent.EVERYTHING) ? name : wider));
    if (!server.isEmpty()) {
      boolean grave =
          index
              .worstEffectOf(name)
              .filter(effect -> effect.weight() > Effect.WRITE.weight())
              .isPresent();
      item.withSeverity(grave ? Severity.HIGH : Severity.MEDIUM)
          .derivedFrom(serversByName.getOrDefault(server, List.of()));
      item.ofServers(item.origins, nameIn(within, "tool " + approval.what()));
    } else {
      item.withSeverity(Severity.HIGH)
          .fromCommands(!List.of(StoredAgent.EVERYTHING, StoredAgent.ANY_COMMAND).contains(name));
      item.running(Runs.ANY_COMMAND);
      item.turnsApprovalsOff = name.equals(StoredAgent.EVERYTHING);
      if (item.fromCommands) {
        item.describedAs("can run any command, and " + unasked(within));
      } else if (item.turnsApprovalsOff) {
        item.titled("every command and tool");
      }
    }
  }

  /** An approval in a skill must not hide the same one, or a narrower one, in the settings. */
  static String nameIn(Within within, String name) {
    return within == Within.SETTINGS ? name : within.label() + "/" + name;
  }

  private static String unasked(Within within) {
    return "runs without asking" + when(within);
  }

  static String when(Within within) {
    return switch (within) {
      case SETTINGS -> "";
      case EXTENSION -> " in a skill, an agent or a plugin";
      case RESTRAINED_EXTENSION -> " once a skill or a command is started";
    };
  }

  /** The approvals that include this one, and are in force at least as often. */
  private List<ItemKey> wider(Within within, String name, String including) {
    String own = nameIn(within, name);
    return Stream.of(Within.values())
        .filter(other -> other.compareTo(within) <= 0)
        .flatMap(
            other ->
                Stream.of(StoredAgent.EVERYTHING, including, name).map(each -> nameIn(other, each)))
        .filter(other -> !other.equals(own))
        .distinct()
        .map(other -> preApprovalKey(agent, other))
        .toList();
  }

  private DiffItem add(String name, String subject, Location place) {
    DiffItem item =
        new DiffItem(Kind.APPROVAL_STEP, agent.id() + "/" + name, subject, place)
            .forAgents(List.of(agent.id()));
    items.add(item);
    return item;
  }
}
