package blastmark.scan.fix;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.edit.NotEditable;
import blastmark.common.model.Grade;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.client.ClientEdits;
import blastmark.scan.client.Clients;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.scan.model.Server;
import blastmark.scan.model.VulnerableRelease;
import blastmark.scan.model.WritePath;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Unattended;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.score.Formula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Proposes edits for a report's findings. Nothing here shows that one works: a rescan does. */
public final class Proposals {
  private static final String MONEY = "unchecked_money_tool";
  private static final String ARCHIVED = "archived_postgres_server";
  private static final String WRITING_DATABASE = "database_server_not_read_only";
  private static final String VULNERABLE = "vulnerable_server";

  private final Report report;
  private final Selection selection;
  private final Map<String, Finding> wanted = new HashMap<>();
  private final SettingFixes settings;
  private final ToolFixes toolRules;
  private final CommandFixes commandRules;
  private final TrifectaFixes waysOut;
  private final ServerFixes servers;
  private final WorkflowFixes workflows;
  private final Map<String, String> obstacles;
  private final List<Proposal> found = new ArrayList<>();
  private final Set<String> idsWithAnEdit = new HashSet<>();
  private boolean wantsOneOfEach;

  /**
   * @param obstacles receives, by a finding's key, why its file cannot be edited
   */
  public Proposals(
      Report report,
      Selection selection,
      EditableFiles files,
      CommandCatalog catalog,
      Map<String, String> obstacles) {
    this.report = report;
    this.selection = selection;
    this.obstacles = obstacles;
    report.findings().stream().filter(selection::has).forEach(it -> wanted.put(it.key(), it));
    servers = new ServerFixes(files, report);
    RuleFiles ruleFiles = new RuleFiles(files);
    settings = new SettingFixes(files, ruleFiles);
    toolRules = new ToolFixes(ruleFiles, settings);
    commandRules = new CommandFixes(files, catalog, selection, ruleFiles, settings, toolRules);
    waysOut = new TrifectaFixes(commandRules, toolRules);
    workflows = new WorkflowFixes(files);
  }

  /** The key of the finding that a rule with this worst use belongs to. */
  public static String keyOf(CommandUse worst, Location place) {
    if (worst.effect().isAnyCommand()) {
      return CommandFixes.SHELL + ":" + place.path();
    }
    boolean isMinor = worst.effect().severity() == Severity.LOW;
    return CommandFixes.COMMAND + ":" + place.path() + "#" + (isMinor ? "low" : worst.name());
  }

  /** From now on, proposes nothing more for a finding's id once it has an edit. */
  public Proposals oneOfEach() {
    wantsOneOfEach = true;
    return this;
  }

  /** For the findings that have causes of their own. */
  public List<Proposal> direct() {
    found.clear();
    for (Agent agent : report.facts().agents()) {
      Clients.withId(agent.kind()).ifPresent(client -> ofAgent(agent, ClientEdits.of(client)));
    }
    report.facts().inventory().servers().forEach(this::ofServer);
    for (VulnerableRelease release : report.facts().inventory().vulnerable()) {
      if (release.server() == null) {
        propose(
            VULNERABLE + ":" + release.location().path() + "#" + release.name(),
            key -> Stream.of(Proposal.of(key, workflows.upgrade(release))));
      }
    }
    for (Exposure job : report.facts().exposures()) {
      for (String id :
          List.of(
              "agent_workflow_open_to_anyone",
              "agent_workflow_untrusted_prompt",
              "agent_workflow_fork_checkout")) {
        propose(id + ":" + job.agent(), key -> Stream.of(Proposal.of(key, workflows.gate(job))));
      }
    }
    return List.copyOf(found);
  }

  /** A trifecta often goes with the other findings, so it is cut only once they are fixed. */
  public List<Proposal> trifectas() {
    found.clear();
    for (Agent agent : report.facts().agents()) {
      Clients.withId(agent.kind())
          .map(ClientEdits::of)
          .ifPresent(
              edits ->
                  propose(
                      "lethal_trifecta:" + agent.id(),
                      key -> waysOut.closeWaysOut(key, agent, edits, servers::at)));
    }
    for (Exposure job : report.facts().exposures()) {
      propose(
          "lethal_trifecta:" + job.agent(),
          key -> Stream.of(Proposal.of(key, workflows.gate(job))));
    }
    return List.copyOf(found);
  }

  /**
   * The proxy is one more program for everyone to install, so it comes after the client's means.
   */
  public List<Proposal> wraps() {
    found.clear();
    for (Server server : report.facts().inventory().enabledServers()) {
      for (String id : List.of(ARCHIVED, WRITING_DATABASE)) {
        propose(
            id + ":" + server.key(),
            key -> Stream.of(Proposal.of(key, servers.wrapWrites(server))));
      }
      propose(
          MONEY + ":" + server.key(),
          key ->
              Stream.of(
                  Proposal.of(
                      key,
                      selection.keepsWrites()
                          ? servers.wrapWrites(server)
                          : servers.wrap(server, WrapFixes.Policy.PAYMENTS))));
    }
    return List.copyOf(found);
  }

  /** Writes that ask first are given up only on request, or where that lifts the grade to B. */
  public List<Proposal> writePaths() {
    found.clear();
    Set<String> keys =
        selection.isExplicit() || toolsKeepItBelowB(report)
            ? Selection.writePathsKeys(report)
            : Set.of();
    for (Server server : report.facts().inventory().enabledServers()) {
      String key = Selection.writePathsKey(server.location(), server.name());
      if (keys.contains(key)
          && server.location().inRepository()
          && selection.admits(Deduction.UNCHECKED_WRITE_PATH, key)) {
        add(key, any -> Stream.of(Proposal.of(key, forWritePaths(server))));
      }
    }
    return List.copyOf(found);
  }

  /** In front of a server that the catalog lacks, the proxy would ask about every read too. */
  private Stream<Edit> forWritePaths(Server server) {
    if (selection.keepsWrites()) {
      return servers.wrapWrites(server);
    }
    return server.profile().known()
        ? Stream.concat(servers.stopWrites(server), servers.wrapWrites(server))
        : servers.stopWrites(server);
  }

  private static boolean toolsKeepItBelowB(Report report) {
    List<WritePath> left =
        report.writePaths().stream().filter(path -> path.kind() != WritePath.Kind.TOOL).toList();
    return report.score().grade().isBelow(Grade.B)
        && !Formula.score(report.findings(), left, null).grade().isBelow(Grade.B);
  }

  private void ofAgent(Agent agent, ClientEdits edits) {
    for (Unattended work : agent.autonomy().unattended()) {
      Location place = work.approval().location();
      if (work instanceof Unattended.Bypass) {
        propose("approvals_bypassed:" + place.path(), key -> settings.askAgain(key, place, edits));
      } else if (work instanceof Unattended.Shell) {
        propose(
            CommandFixes.SHELL + ":" + place.path(),
            key -> commandRules.closeShell(key, agent, work, edits));
      } else if (work instanceof Unattended.Commands commands) {
        propose(
            keyOf(commands.uses().get(0), place),
            key -> commandRules.withdrawCommands(key, agent, commands, edits));
      } else if (work instanceof Unattended.WriteTools tools) {
        propose(
            "write_tool_auto_approved:" + place.path() + "#" + tools.server().name(),
            key ->
                toolRules.withdrawTools(
                    key, tools, edits, () -> servers.stopWrites(tools.server())));
      }
    }
    agent.autonomy().savedSecrets().stream()
        .map(secret -> secret.location().path())
        .distinct()
        .forEach(
            path ->
                propose(
                    "plaintext_secret_in_config:" + path,
                    key -> settings.removeSecrets(key, path, edits)));
  }

  private void ofServer(Server server) {
    for (String id : List.of("plaintext_secret_in_config", "database_url_in_client_args")) {
      propose(
          id + ":" + server.key(),
          key -> servers.useVariables(server).map(edit -> Proposal.of(key, Stream.of(edit))));
    }
    propose(
        VULNERABLE + ":" + server.key(),
        key ->
            Stream.of(
                Proposal.of(
                    key,
                    servers.upgrade(
                        server,
                        report.facts().inventory().vulnerable().stream()
                            .filter(release -> release.location().equals(server.location()))
                            .filter(release -> server.name().equals(release.server()))
                            .toList()))));
    if (!selection.keepsWrites()) {
      propose(
          WRITING_DATABASE + ":" + server.key(),
          key -> Stream.of(Proposal.of(key, servers.stopWrites(server))));
      propose(
          MONEY + ":" + server.key(),
          key -> Stream.of(Proposal.of(key, servers.stopPayments(server))));
    }
  }

  private void propose(String key, Function<String, Stream<Proposal>> proposals) {
    if (wanted.containsKey(key)) {
      add(key, proposals);
    }
  }

  private void add(String key, Function<String, Stream<Proposal>> proposals) {
    String id = Proposal.idOf(key);
    if (wantsOneOfEach && idsWithAnEdit.contains(id)) {
      return;
    }
    try {
      for (Proposal proposal : proposals.apply(key).toList()) {
        found.add(proposal);
        if (!proposal.choices().isEmpty()) {
          idsWithAnEdit.add(id);
        }
      }
    } catch (NotEditable e) {
      obstacles.put(key, String.valueOf(e.getMessage()));
    }
  }
}
