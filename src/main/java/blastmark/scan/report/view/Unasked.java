package blastmark.scan.report.view;

import blastmark.common.format.Capped;
import blastmark.common.format.Words;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import blastmark.scan.model.Report;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.Access;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Hook;
import blastmark.scan.model.agent.Unattended;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the agents can change with nobody's approval, a sentence for each. */
public final class Unasked {
  private static final int NAMES = 3;
  private static final int ACTIONS = 4;
  private static final Set<String> OBVIOUS = Set.of(CommandUse.ANY_COMMAND.name(), "file tools");

  private Unasked() {}

  /** Worst agent first. With no such agent, one sentence says so. */
  public static List<String> sentences(Report report) {
    List<String> sentences =
        report.facts().agents().stream()
            .filter(agent -> !agent.isThirdParty())
            .sorted(Comparator.comparingInt((Agent agent) -> agent.score().value()).reversed())
            .flatMap(agent -> sentence(agent).stream())
            .toList();
    if (!sentences.isEmpty() || report.facts().agents().isEmpty()) {
      return sentences;
    }
    boolean allJudged = report.complete() && report.facts().coverage().notUnderstood().isEmpty();
    if (allJudged
        && report.findings().stream().anyMatch(it -> it.severity().atLeast(Severity.MEDIUM))) {
      return List.of("Nothing, but see the findings for other risks.");
    }
    return List.of("Nothing risky was found" + (allJudged ? "." : " in what could be judged."));
  }

  private static Optional<String> sentence(Agent agent) {
    List<Access> writes =
        agent.capabilities().stream()
            .filter(access -> access.writes() && !access.asksFirst())
            .sorted(Comparator.comparing(Access::severity))
            .toList();
    List<String> actions =
        Stream.of(commands(agent, writes), tools(writes), servers(agent, writes), hooks(agent))
            .flatMap(each -> each)
            .toList();
    String name = agent.id().equals(agent.kind() + ":.") ? agent.title() : agent.id();
    Capped<String> first = Capped.of(actions, ACTIONS);
    return actions.isEmpty()
        ? Optional.empty()
        : Optional.of(
            name
                + " can "
                + String.join("; ", first.shown())
                + (first.cut() ? "; and more." : "."));
  }

  private static Stream<String> commands(Agent agent, List<Access> writes) {
    List<Access> shells = writes.stream().filter(Unasked::isWholeShell).toList();
    if (shells.stream().anyMatch(Access::isOpenShell)) {
      return Stream.of("run any command");
    }
    List<CommandUse> uses =
        agent.autonomy().all(Unattended.Commands.class).stream()
            .flatMap(rule -> rule.uses().stream())
            .sorted(CommandUse.WORST_FIRST)
            .toList();
    List<String> interpreters =
        uses.stream().filter(use -> use.effect().isAnyCommand()).map(CommandUse::name).toList();
    if (!interpreters.isEmpty()) {
      return Stream.of("run any command" + through(interpreters));
    }
    // A workflow's agent has no rules of its own, so its programs come from what it reaches.
    List<String> named =
        uses.isEmpty()
            ? writes.stream().filter(Access::throughOneProgram).map(Access::via).toList()
            : uses.stream().map(Unasked::quoted).toList();
    return Stream.concat(
        named.isEmpty() ? Stream.empty() : Stream.of("run " + listed(named)),
        shells.isEmpty() ? Stream.empty() : Stream.of("run commands in a sandbox"));
  }

  /** A name such as "a script for nu" is a description, and no command. */
  private static String quoted(CommandUse use) {
    String name = use.name().startsWith("a ") ? use.name() : "`" + use.name() + "`";
    return use.effect() == CommandEffect.PASSES_A_RULE
        ? name + " (by getting past its rule)"
        : name;
  }

  private static boolean isWholeShell(Access access) {
    return access.capability() == Capability.SHELL && !access.throughOneProgram();
  }

  /** What a shell reaches goes without saying. */
  private static Stream<String> tools(List<Access> writes) {
    Map<Capability, List<String>> byCapability = new LinkedHashMap<>();
    for (Access access : writes) {
      if (!isWholeShell(access) && !access.throughOneProgram() && !access.via().equals("shell")) {
        byCapability
            .computeIfAbsent(access.capability(), key -> new ArrayList<>())
            .add(access.via());
      }
    }
    return byCapability.entrySet().stream()
        .map(group -> action(group.getKey()) + through(group.getValue()));
  }

  /** Approved servers of which the catalog cannot say what they reach. */
  private static Stream<String> servers(Agent agent, List<Access> writes) {
    List<String> names =
        Stream.concat(
                agent.autonomy().all(Unattended.WriteTools.class).stream()
                    .map(Unattended.WriteTools::server),
                agent.autonomy().all(Unattended.TrustedServer.class).stream()
                    .map(Unattended.TrustedServer::server))
            .map(Server::name)
            .filter(name -> writes.stream().noneMatch(access -> access.via().equals(name)))
            .toList();
    return names.isEmpty() ? Stream.empty() : Stream.of("use the tools of " + listed(names));
  }

  private static Stream<String> hooks(Agent agent) {
    List<Hook> hooks = agent.autonomy().hooks();
    List<String> serious =
        hooks.stream()
            .flatMap(hook -> hook.uses().stream())
            .filter(use -> use.effect().severity().atLeast(Severity.MEDIUM))
            .sorted(CommandUse.WORST_FIRST)
            .map(CommandUse::name)
            .toList();
    return hooks.isEmpty()
        ? Stream.empty()
        : Stream.of("run " + Words.count(hooks.size(), "hook") + through(serious));
  }

  private static String action(Capability capability) {
    return switch (capability) {
      case SHELL -> "run commands";
      case FILES -> "edit files";
      case BROWSER -> "drive a browser";
      case WEB -> "send web requests";
      case SOURCE_CONTROL -> "change repositories";
      case ISSUES -> "change issues";
      case CHAT -> "post to chat";
      case MAIL -> "send mail";
      case DATABASE -> "write to a database";
      case CLOUD -> "change cloud resources";
      case PAYMENTS -> "change payments";
    };
  }

  private static String through(List<String> names) {
    List<String> telling = names.stream().filter(name -> !OBVIOUS.contains(name)).toList();
    return telling.isEmpty() ? "" : " (" + listed(telling) + ")";
  }

  private static String listed(List<String> names) {
    return Words.list(names.stream().distinct().toList(), NAMES);
  }
}
