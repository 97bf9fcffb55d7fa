package blastmark.scan.rules.agent;

import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Unattended.Commands;
import blastmark.scan.model.permission.Extension;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A rule approves a command that changes something outside the checkout, or that might. */
public final class CommandWithoutApproval extends AgentRule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "command_without_approval",
          Severity.HIGH,
          "A command that changes things runs without asking",
          "One finding for each rule, at the worst that it leads to, through the repository's own scripts too. High when that destroys data or infrastructure, writes to a database, deploys, publishes, merges, moves money, runs on another host or names a force-push. Medium for another change outside the checkout, such as a push, a comment or a request to any host. Low, once for each settings file and once for all its skills, for commands that can be bent into running code, that delete local files, that the catalog or the repository lacks, or that get past their deny rule only through `xargs` or with an option before the subcommand.",
          "The approval prompt is the only moment at which a person sees the command before it takes effect.",
          "Move the rule from allow to ask, or narrow it to the subcommands and scripts that only build, test or read, such as `Bash(npm run test:*)` or `Bash(terraform plan:*)`.");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  Stream<Finding> check(Agent agent, Facts facts) {
    List<Commands> rules = agent.autonomy().all(Commands.class);
    Stream<Finding> serious =
        rules.stream()
            .filter(rule -> !rule.runsAnyCommand() && rule.severity().atLeast(Severity.MEDIUM))
            .map(
                rule ->
                    ExtensionFindings.in(rule.approval().extension(), serious(agent, rule, facts)));
    Stream<Finding> minor =
        rules.stream()
            .filter(rule -> rule.severity() == Severity.LOW)
            .collect(
                Collectors.groupingBy(
                    rule -> minorPlace(rule.approval().extension(), rule.approval().location()),
                    TreeMap::new,
                    Collectors.toList()))
            .values()
            .stream()
            .map(inFile -> minor(agent, inFile));
    return Stream.concat(serious, minor);
  }

  private Finding serious(Agent agent, Commands rule, Facts facts) {
    Location location = rule.approval().location();
    CommandUse worst = rule.uses().get(0);
    String message =
        worst.name().equals(CommandUse.ANY_COMMAND.name())
            ? agent.title()
                + " runs any command without asking, in a sandbox that can reach any host."
            : agent.title() + " runs " + CommandWords.withoutAsking(rule.uses(), facts.database());
    return new Finding(
            INFO.id(),
            rule.severity(),
            INFO.id() + ":" + location.path() + "#" + worst.name(),
            commandsCause(agent, rule.approval()),
            worst.name(),
            message,
            location)
        .naming(CommandWords.names(rule.uses().stream(), Severity.MEDIUM))
        .thatMayBecomeHigh();
  }

  private Finding minor(Agent agent, List<Commands> rules) {
    Location location = rules.get(0).approval().location();
    String kinds =
        rules.stream()
            .flatMap(rule -> rule.uses().stream())
            .sorted(CommandUse.WORST_FIRST)
            .collect(
                Collectors.groupingBy(
                    CommandUse::phrase,
                    LinkedHashMap::new,
                    Collectors.mapping(CommandUse::name, Collectors.toList())))
            .entrySet()
            .stream()
            .map(kind -> "what " + kind.getKey() + " (" + listed(kind.getValue()) + ")")
            .collect(Collectors.joining(", and "));
    Extension extension = rules.get(0).approval().extension();
    String key = INFO.id() + ":" + minorPlace(extension, location) + "#low";
    String owners =
        extension.isPresent()
            ? ExtensionFindings.titles(rules.stream().map(rule -> rule.approval().extension()))
            : "";
    return new Finding(
            INFO.id(),
            Severity.LOW,
            key,
            key,
            agent.title(),
            owners + agent.title() + " runs without asking " + kinds + ".",
            location)
        .naming(
            CommandWords.names(rules.stream().flatMap(rule -> rule.uses().stream()), Severity.LOW));
  }
}
