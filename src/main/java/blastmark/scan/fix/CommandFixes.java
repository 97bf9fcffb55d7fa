package blastmark.scan.fix;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.edit.Change;
import blastmark.common.format.Words;
import blastmark.common.io.Budget;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.client.ClientEdits;
import blastmark.scan.client.ClientEdits.Rule;
import blastmark.scan.command.CommandAnalysis;
import blastmark.scan.command.EverydayCommands;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Unattended;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.TextPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits that make a client ask again before it runs a command. */
final class CommandFixes {
  static final String SHELL = "shell_without_approval";
  static final String COMMAND = "command_without_approval";
  private static final Action.Run ANY_COMMAND =
      new Action.Run("unlisted-program unlisted/argument");

  private final RuleFiles ruleFiles;
  private final SettingFixes settings;
  private final ToolFixes tools;
  private final Selection selection;
  private final CommandLookup lookup;
  private final EverydayCommands everyday;
  private final Map<String, TreeSet<String>> allowedByAgent = new HashMap<>();

  CommandFixes(
      EditableFiles files,
      CommandCatalog catalog,
      Selection selection,
      RuleFiles ruleFiles,
      SettingFixes settings,
      ToolFixes tools) {
    this.ruleFiles = ruleFiles;
    this.settings = settings;
    this.tools = tools;
    this.selection = selection;
    lookup = new CommandAnalysis(catalog, files.tree(), new Budget(), pastALimit -> {});
    everyday = new EverydayCommands(catalog, files.tree());
  }

  Stream<Proposal> closeShell(String key, Agent agent, Unattended shell, ClientEdits edits) {
    String path = shell.approval().location().path();
    if (shell.approval().byDefault()) {
      return Stream.of(
          settings.askByDefault(key, path, List.of(ANY_COMMAND), "each command", edits));
    }
    List<Rule> wide =
        ruleFiles.in(path, edits).contents().rules().stream()
            .filter(rule -> rule.pattern().matches(ANY_COMMAND))
            .toList();
    return wide.isEmpty()
        ? Stream.of(settings.closeSandbox(key, path, edits))
        : wide.stream().map(rule -> withdraw(key, agent, rule, CommandUse.ANY_COMMAND, edits));
  }

  /** A line can hold many rules, so each is looked up by itself. */
  Stream<Proposal> withdrawCommands(
      String key, Agent agent, Unattended.Commands reported, ClientEdits edits) {
    Location place = reported.approval().location();
    if (reported.uses().contains(CommandUse.OPEN_FETCH)) {
      return tools.closeFetch(key, place, edits).stream();
    }
    RuleFiles.InFile file = ruleFiles.in(place.path(), edits);
    CommandUse worst = reported.uses().get(0);
    Severity least = reported.severity() == Severity.LOW ? Severity.LOW : Severity.MEDIUM;
    Set<String> names = reported.uses().stream().map(CommandUse::name).collect(Collectors.toSet());
    List<Rule> onLine =
        file.on(place).stream().filter(rule -> commandsOf(rule).findAny().isPresent()).toList();
    if (onLine.size() == 1) {
      return Stream.of(withdraw(key, agent, onLine.get(0), worst, edits));
    }
    List<Proposal> proposals = new ArrayList<>();
    for (Rule rule : onLine) {
      commandsOf(rule)
          .flatMap(line -> usesOf(line, agent, place))
          .filter(use -> names.contains(use.name()) && use.effect().severity().atLeast(least))
          .min(CommandUse.WORST_FIRST)
          .filter(
              use ->
                  selection.admits(
                      use.effect().isAnyCommand() ? SHELL : COMMAND, Proposals.keyOf(use, place)))
          .ifPresent(use -> proposals.add(withdraw(key, agent, rule, use, edits)));
    }
    return proposals.isEmpty() ? withoutARule(key, agent, reported, edits) : proposals.stream();
  }

  /** The sandbox is the cause, or a rule whose variables only the scan fills in. */
  private Stream<Proposal> withoutARule(
      String key, Agent agent, Unattended.Commands reported, ClientEdits edits) {
    Location place = reported.approval().location();
    RuleFiles.InFile file = ruleFiles.in(place.path(), edits);
    List<Proposal> proposals = new ArrayList<>();
    for (Rule left : file.contents().unsandboxed()) {
      if (left.element().line() == place.line() && left.element().isString()) {
        String reason = "Run this command inside the sandbox.";
        proposals.add(
            Proposal.single(
                key, "rule", left.element(), reason, List.of(Change.remove(left.element()))));
      }
    }
    file.on(place).stream()
        .filter(rule -> rule.text().contains("$") || rule.pattern().matches(ANY_COMMAND))
        .forEach(rule -> proposals.add(withdraw(key, agent, rule, reported.uses().get(0), edits)));
    return proposals.isEmpty()
        ? Stream.of(settings.closeSandbox(key, place.path(), edits))
        : proposals.stream();
  }

  private Stream<CommandUse> usesOf(TextPattern line, Agent agent, Location place) {
    return lookup.ofRule(line, projectOf(agent), place, 1).stream().map(CommandLookup.Example::use);
  }

  private static String projectOf(Agent agent) {
    String project = agent.id().substring(agent.id().indexOf(':') + 1);
    return project.equals(".") || project.equals("~") ? "" : project;
  }

  private static Stream<TextPattern> commandsOf(Rule rule) {
    return rule.pattern()
        .parts()
        .flatMap(
            part ->
                part instanceof ActionPattern.Commands it ? Stream.of(it.line()) : Stream.empty());
  }

  private Proposal withdraw(String key, Agent agent, Rule rule, CommandUse use, ClientEdits edits) {
    String why =
        use.name().equals(CommandUse.ANY_COMMAND.name())
                || use.route().equals(CommandUse.ANY_PROGRAM)
            ? "Ask before each command: this rule approves all of them."
            : "Ask before `" + use.route() + "`, which " + use.phrase() + ".";
    List<Action> actions = List.of(ANY_COMMAND);
    List<String> narrower = narrower(rule, agent);
    Stream<Edit> narrowed =
        narrower.isEmpty()
            ? Stream.empty()
            : Stream.of(
                Edit.ofRule(
                    "narrow",
                    rule,
                    why
                        + " Allow "
                        + Words.count(narrower.size(), "harmless command")
                        + " by name.",
                    edits.withdraw(rule, actions, narrower, false)));
    List<Change> changes =
        edits.withdraw(rule, actions, List.of(), !coversOthers(rule, agent, edits));
    // The reason names the route, so a rule made of nothing else gives nothing away.
    List<String> named = List.of(use.route().split(" ", -1));
    if (commandsOf(rule)
        .flatMap(line -> Stream.of(line.text().split("[ *]", -1)))
        .allMatch(word -> word.isEmpty() || named.contains(word))) {
      changes.forEach(change -> change.quotingTheFile(false));
    }
    return Proposal.of(
        key, Stream.concat(narrowed, Stream.of(Edit.ofRule("rule", rule, why, changes))));
  }

  /** Whether asking about all that the rule covers would also undo another allow rule. */
  private boolean coversOthers(Rule rule, Agent agent, ClientEdits edits) {
    TreeSet<String> allowed =
        allowedByAgent.computeIfAbsent(
            agent.id(),
            first ->
                ruleFiles
                    .ofAgent(agent, edits)
                    .flatMap(CommandFixes::commandsOf)
                    .map(TextPattern::text)
                    .collect(Collectors.toCollection(TreeSet::new)));
    return commandsOf(rule)
        .anyMatch(
            line -> {
              String start = line.text().split("\\*", 2)[0];
              return line.form() != TextPattern.Form.EXACT
                  && (line.form() == TextPattern.Form.REGEX
                      || start.isEmpty()
                      || allowed.tailSet(start.strip(), true).stream()
                          .takeWhile(other -> other.startsWith(start.strip()))
                          .anyMatch(
                              other ->
                                  !other.equals(line.text()) && (other + " ").startsWith(start)));
            });
  }

  /**
   * The harmless commands that a rule covers, spelled by putting each in the place of its start.
   */
  private List<String> narrower(Rule rule, Agent agent) {
    List<TextPattern> lines = commandsOf(rule).toList();
    if (lines.size() != 1 || lines.get(0).form() != TextPattern.Form.WILDCARD) {
      return List.of();
    }
    String wildcard = lines.get(0).text();
    String start = wildcard.substring(0, wildcard.length() - 1).strip();
    int at = rule.text().indexOf(start, rule.text().indexOf('(') + 1);
    if (!wildcard.endsWith("*") || start.isEmpty() || start.contains("*") || at < 0) {
      return List.of();
    }
    String before = rule.text().substring(0, at);
    String written = rule.text().substring(at + start.length());
    String open = written.startsWith("*") ? " " + written : written;
    String closed = open.replaceFirst("^[: ]\\*", "");
    Location place = new Location(rule.element().file(), rule.element().line());
    List<String> rules = new ArrayList<>();
    Predicate<String> covered = line -> rule.pattern().matches(new Action.Run(line));
    for (String line : everyday.of(start.split(" ", 2)[0], projectOf(agent), covered)) {
      if (usesOf(TextPattern.wildcard(line + " *"), agent, place).findAny().isEmpty()) {
        rules.add(before + line + open);
      } else if (!closed.equals(open)
          && usesOf(TextPattern.exact(line), agent, place).findAny().isEmpty()) {
        rules.add(before + line + closed);
      }
    }
    return rules;
  }
}
