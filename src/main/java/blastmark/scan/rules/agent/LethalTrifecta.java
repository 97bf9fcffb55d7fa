package blastmark.scan.rules.agent;

import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.agent.TrifectaPart.Kind;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.rules.workflow.Scale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One agent has untrusted input, private data and a way out. */
public final class LethalTrifecta extends AgentRule {
  private static final int MAX_SOURCES_SHOWN = 3;
  private static final RuleInfo INFO =
      new RuleInfo(
          "lethal_trifecta",
          Severity.HIGH,
          "An agent can be talked into leaking data",
          "One agent reads what outsiders write, reaches private data and has a way to send it out. High when it has each of the three without an approval, medium when that takes a slash command that a person starts, else low. In a workflow that anyone can start, it is as severe as `agent_workflow_open_to_anyone`. It is charged once, however many agents have it.",
          "A model cannot tell instructions from content. A planted line in a page or an issue can make it read a secret and pass it on.",
          "Take away the agent's untrusted input, its private data or its way to send data out, or make one of them ask first. The finding names the one with the fewest sources.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  Stream<Finding> check(Agent agent, Facts facts) {
    List<Agent> plugins = agent.autonomy().plugins().members();
    return plugins.isEmpty()
        ? check(agent, agent.title(), facts)
        : plugins.stream().flatMap(plugin -> check(plugin, shippedTitle(plugin), facts));
  }

  private static String shippedTitle(Agent plugin) {
    return plugin.title()
        + " with the shipped plugin `"
        + plugin.autonomy().plugins().all().get(0).name()
        + "`";
  }

  private static Stream<Finding> check(Agent agent, String title, Facts facts) {
    if (!isComplete(agent.legs())) {
      return Stream.empty();
    }
    List<TrifectaPart> unattended =
        agent.legs().stream().filter(part -> !part.asksFirst()).toList();
    List<TrifectaPart> unrestrained =
        unattended.stream().filter(part -> !part.isRestrained()).toList();
    boolean open = isComplete(unrestrained);
    boolean restrained = !open && isComplete(unattended);
    Map<Kind, List<TrifectaPart>> parts = new EnumMap<>(Kind.class);
    (open ? unrestrained : restrained ? unattended : agent.legs())
        .forEach(part -> parts.computeIfAbsent(part.kind(), kind -> new ArrayList<>()).add(part));
    Map.Entry<Kind, List<TrifectaPart>> cheapest =
        parts.entrySet().stream()
            .min(
                Comparator.comparing(
                        (Map.Entry<Kind, List<TrifectaPart>> part) -> part.getValue().size())
                    .thenComparing(Map.Entry::getKey, Comparator.reverseOrder()))
            .orElseThrow();
    Optional<Exposure> job =
        facts.exposures().stream().filter(each -> each.agent().equals(agent.id())).findFirst();
    String message =
        title
            + " has "
            + parts.entrySet().stream()
                .map(part -> name(part.getKey()) + " (" + sources(part.getValue()) + ")")
                .collect(Collectors.joining(", "))
            + (open
                ? ", and no approval stands in the way."
                : restrained
                    ? ", once a person starts the skill or command that approves them."
                    : job.isPresent()
                        ? ". It is " + Exposure.APPROVED + "."
                        : ". An approval stands in the way.")
            + " Cheapest to cut: "
            + (cheapest.getValue().size() == 1
                ? cheapest.getValue().get(0).via()
                : name(cheapest.getKey()))
            + ".";
    Finding finding =
        new Finding(
            INFO.id(),
            open
                ? job.map(Scale::whenStarted).orElse(Severity.HIGH)
                : restrained ? Severity.MEDIUM : Severity.LOW,
            INFO.id() + ":" + agent.id(),
            // In a workflow this is open only because anyone can start the job. That has its own
            // finding, so share its cause and charge once.
            open && job.isPresent() ? agent.id() : INFO.id(),
            agent.title(),
            message,
            agent.location());
    return Stream.of(
        restrained || (open && job.isPresent()) ? finding.thatMayBecomeHigh() : finding);
  }

  private static boolean isComplete(List<TrifectaPart> parts) {
    return parts.stream().map(TrifectaPart::kind).distinct().count() == Kind.values().length;
  }

  private static String name(Kind kind) {
    return switch (kind) {
      case UNTRUSTED_INPUT -> "untrusted input";
      case PRIVATE_DATA -> "private data";
      case WAY_OUT -> "a way out";
    };
  }

  private static String sources(List<TrifectaPart> parts) {
    String shown =
        parts.stream()
            .limit(MAX_SOURCES_SHOWN)
            .map(part -> part.via() + " at " + part.location())
            .collect(Collectors.joining("; "));
    return parts.size() > MAX_SOURCES_SHOWN
        ? shown + "; and " + (parts.size() - MAX_SOURCES_SHOWN) + " more"
        : shown;
  }
}
