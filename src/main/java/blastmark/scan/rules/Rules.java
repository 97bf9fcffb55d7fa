package blastmark.scan.rules;

import blastmark.common.model.Severity;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.rules.agent.ApprovalsBypassed;
import blastmark.scan.rules.agent.CommandWithoutApproval;
import blastmark.scan.rules.agent.HookRunsUnattended;
import blastmark.scan.rules.agent.LethalTrifecta;
import blastmark.scan.rules.agent.ModelTrafficRedirected;
import blastmark.scan.rules.agent.SettingIgnored;
import blastmark.scan.rules.agent.ShellWithoutApproval;
import blastmark.scan.rules.agent.UnknownPlugin;
import blastmark.scan.rules.agent.UnknownTool;
import blastmark.scan.rules.agent.WriteToolAutoApproved;
import blastmark.scan.rules.cloud.CloudIdentityHighImpact;
import blastmark.scan.rules.database.RoleRules;
import blastmark.scan.rules.server.ArchivedPostgresServer;
import blastmark.scan.rules.server.ArchivedServer;
import blastmark.scan.rules.server.ConfigUnreadable;
import blastmark.scan.rules.server.DatabaseServerNotReadOnly;
import blastmark.scan.rules.server.DatabaseUrlInClientArgs;
import blastmark.scan.rules.server.FilesystemServerTooBroad;
import blastmark.scan.rules.server.PlaintextSecretInConfig;
import blastmark.scan.rules.server.ServerRunsDownloadedCode;
import blastmark.scan.rules.server.UncheckedMoneyTool;
import blastmark.scan.rules.server.UnknownServer;
import blastmark.scan.rules.server.UnpinnedServer;
import blastmark.scan.rules.server.VulnerableServer;
import blastmark.scan.rules.workflow.AgentWorkflowForkCheckout;
import blastmark.scan.rules.workflow.AgentWorkflowOpenToAnyone;
import blastmark.scan.rules.workflow.AgentWorkflowUntrustedPrompt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Every rule, in the order of the manual. */
public final class Rules {
  /** Reported in SARIF like a rule, though it is charged as a write path and not as a finding. */
  private static final RuleInfo UNCHECKED_WRITE_PATH =
      new RuleInfo(
          Deduction.UNCHECKED_WRITE_PATH,
          Severity.INFO,
          "An agent can change something with no check",
          "A tool can write, delete, move money or run code, or the checked role can empty or drop a table, and no policy is shown to stand in the way. Each such path costs 4 points, up to five of them.",
          "One wrong or planted instruction is enough for the agent to use it.",
          "Turn on the server's read-only switch, deny the tools that the agent does not need, or take the privilege from the role.",
          "approve-writes");

  private Rules() {}

  private static List<Rule> all() {
    List<Rule> rules = new ArrayList<>();
    // Servers and configs.
    rules.add(new ArchivedPostgresServer());
    rules.add(new DatabaseServerNotReadOnly());
    rules.add(new DatabaseUrlInClientArgs());
    rules.add(new PlaintextSecretInConfig());
    rules.add(new UncheckedMoneyTool());
    rules.add(new FilesystemServerTooBroad());
    rules.add(new ServerRunsDownloadedCode());
    rules.add(new VulnerableServer());
    rules.add(new UnknownServer());
    rules.add(new ArchivedServer());
    rules.add(new UnpinnedServer());
    rules.add(new ConfigUnreadable());

    // Agents.
    rules.add(new LethalTrifecta());
    rules.add(new ShellWithoutApproval());
    rules.add(new ApprovalsBypassed());
    rules.add(new CommandWithoutApproval());
    rules.add(new WriteToolAutoApproved());
    rules.add(new UnknownTool());
    rules.add(new HookRunsUnattended());
    rules.add(new UnknownPlugin());
    rules.add(new ModelTrafficRedirected());
    rules.add(new SettingIgnored());

    // Workflows and cloud identities.
    rules.add(new AgentWorkflowOpenToAnyone());
    rules.add(new AgentWorkflowUntrustedPrompt());
    rules.add(new AgentWorkflowForkCheckout());
    rules.add(new CloudIdentityHighImpact());

    // The database.
    rules.addAll(RoleRules.all());

    return rules;
  }

  /** The findings of all rules, worst first. */
  public static List<Finding> check(Facts facts) {
    return all().stream()
        .flatMap(rule -> rule.check(facts).stream())
        .distinct()
        .sorted(
            Comparator.comparing(Finding::severity)
                .thenComparing(Finding::bestGrade, Comparator.reverseOrder())
                .thenComparing(Finding::location, Comparator.nullsFirst(Comparator.naturalOrder()))
                .thenComparing(Finding::key))
        .toList();
  }

  public static List<RuleInfo> infos() {
    return Stream.concat(all().stream().map(Rule::info), Stream.of(UNCHECKED_WRITE_PATH)).toList();
  }
}
