package blastmark.rules;

import blastmark.model.Deduction;
import blastmark.model.Facts;
import blastmark.model.Finding;
import blastmark.model.RuleInfo;
import blastmark.model.Severity;
import blastmark.rules.agent.ApprovalsBypassed;
import blastmark.rules.agent.HookRunsUnattended;
import blastmark.rules.agent.LethalTrifecta;
import blastmark.rules.agent.ShellWithoutApproval;
import blastmark.rules.agent.WriteToolAutoApproved;
import blastmark.rules.cloud.CloudIdentityHighImpact;
import blastmark.rules.database.RoleRules;
import blastmark.rules.server.ArchivedPostgresServer;
import blastmark.rules.server.ArchivedServer;
import blastmark.rules.server.ConfigUnreadable;
import blastmark.rules.server.DatabaseServerNotReadOnly;
import blastmark.rules.server.DatabaseUrlInClientArgs;
import blastmark.rules.server.FilesystemServerTooBroad;
import blastmark.rules.server.PlaintextSecretInConfig;
import blastmark.rules.server.UncheckedMoneyTool;
import blastmark.rules.server.UnknownServer;
import blastmark.rules.server.UnpinnedServer;
import blastmark.rules.workflow.AgentWorkflowOpenToAnyone;
import blastmark.rules.workflow.AgentWorkflowUntrustedPrompt;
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
          "Turn on the server's read-only switch, deny the tools that the agent does not need, or take the privilege from the role."
              + RuleInfo.wrappedIn("approve-writes"));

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
    rules.add(new UnknownServer());
    rules.add(new ArchivedServer());
    rules.add(new UnpinnedServer());
    rules.add(new ConfigUnreadable());

    // Agents.
    rules.add(new LethalTrifecta());
    rules.add(new ShellWithoutApproval());
    rules.add(new ApprovalsBypassed());
    rules.add(new WriteToolAutoApproved());
    rules.add(new HookRunsUnattended());

    // Workflows and cloud identities.
    rules.add(new AgentWorkflowOpenToAnyone());
    rules.add(new AgentWorkflowUntrustedPrompt());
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
                .thenComparing(Finding::location, Comparator.nullsFirst(Comparator.naturalOrder()))
                .thenComparing(Finding::key))
        .toList();
  }

  public static List<RuleInfo> infos() {
    return Stream.concat(all().stream().map(Rule::info), Stream.of(UNCHECKED_WRITE_PATH)).toList();
  }
}
