package blastmark.scan.fix;

import blastmark.common.edit.Change;
import blastmark.common.format.Words;
import blastmark.common.model.Location;
import blastmark.common.model.Tool;
import blastmark.scan.client.ClientEdits;
import blastmark.scan.client.ClientEdits.Rule;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.Unattended;
import blastmark.scan.model.permission.Action;
import blastmark.scan.reach.ServerReach;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Edits that make a client ask again before it calls a server's tools, or fetches a page. */
final class ToolFixes {
  private static final int MAX_TOOLS_BY_NAME = 60;

  private final RuleFiles ruleFiles;
  private final SettingFixes settings;

  ToolFixes(RuleFiles ruleFiles, SettingFixes settings) {
    this.ruleFiles = ruleFiles;
    this.settings = settings;
  }

  /**
   * @param atTheServer what else would stop the calls, for a client that cannot ask about them
   */
  Stream<Proposal> withdrawTools(
      String key,
      Unattended.WriteTools approved,
      ClientEdits edits,
      Supplier<Stream<Edit>> atTheServer) {
    Server server = approved.server();
    List<Action> calls = calls(server, approved.tools());
    Location place = approved.approval().location();
    String what = "the write tools of server " + server.name();
    if (approved.approval().byDefault()) {
      return Stream.of(settings.askByDefault(key, place.path(), calls, what, edits));
    }
    RuleFiles.InFile file = ruleFiles.in(place.path(), edits);
    List<Rule> rules = RuleFiles.matching(file.forTools().stream(), calls);
    // A plugin's servers go by another name in rules.
    List<Rule> onLine = file.on(place);
    rules = rules.isEmpty() && onLine.size() == 1 ? onLine : rules;
    return rules.isEmpty()
        ? Stream.of(Proposal.of(key, atTheServer.get()))
        : rules.stream().map(rule -> withdrawCalls(key, rule, server, calls, what, edits));
  }

  private static String named(List<Action> calls) {
    return calls.size() == 1 && calls.get(0) instanceof Action.Call call
        ? "`" + call.tool() + "`"
        : "the write tools";
  }

  private Proposal withdrawCalls(
      String key, Rule rule, Server server, List<Action> calls, String what, ClientEdits edits) {
    Action other = calls(server, List.of()).get(0);
    boolean isWide = rule.pattern().matches(other);
    boolean isOfThisServer =
        !rule.pattern().matches(new Action.Call("unlisted", server.location().path(), "a", false));
    List<String> reading =
        server.tools().stream()
            .filter(tool -> isWide && isOfThisServer && !tool.effect().isWritePath())
            .flatMap(tool -> edits.forTool(rule, tool.name()).stream())
            .toList();
    List<Action> covered = calls.stream().filter(rule.pattern()::matches).toList();
    String why =
        "Ask before " + (isWide ? what : named(covered) + " of server " + server.name()) + ".";
    List<Action> actions = covered.isEmpty() ? calls : covered;
    Stream<Edit> narrowed =
        reading.isEmpty() || reading.size() > MAX_TOOLS_BY_NAME
            ? Stream.empty()
            : Stream.of(
                Edit.ofRule(
                    "narrow " + what,
                    rule,
                    why + " Allow its " + Words.count(reading.size(), "other tool") + " by name.",
                    edits.withdraw(rule, actions, reading, false)));
    boolean mayOutrank = !isWide && !rule.text().contains("*");
    return Proposal.of(
        key,
        Stream.concat(
            narrowed,
            Stream.of(
                Edit.ofRule(
                    "rule " + what,
                    rule,
                    why,
                    edits.withdraw(rule, actions, List.of(), mayOutrank)))));
  }

  /** With no tools, one call that stands for all. */
  private static List<Action> calls(Server server, List<Tool> tools) {
    return (tools.isEmpty() ? Stream.of(Action.Call.ANY_TOOL) : tools.stream().map(Tool::name))
        .<Action>map(tool -> new Action.Call(server.name(), server.location().path(), tool, false))
        .toList();
  }

  List<Proposal> closeServer(String key, Agent agent, Server server, ClientEdits edits) {
    List<Tool> sending =
        server.tools().stream().filter(tool -> ServerReach.sendsOut(server, tool)).toList();
    List<Action> calls = calls(server, sending);
    String what = "the tools of server " + server.name() + " that can send data out";
    List<Rule> rules = RuleFiles.matching(ruleFiles.ofAgent(agent, edits), calls);
    return rules.isEmpty()
        ? List.of(settings.askByDefault(key, server.location().path(), calls, what, edits))
        : rules.stream()
            .map(
                rule ->
                    Proposal.of(
                        key,
                        Stream.of(
                            Edit.ofRule(
                                "rule " + what,
                                rule,
                                "Ask before " + what + ".",
                                edits.withdraw(rule, calls, List.of(), false)))))
            .toList();
  }

  List<Proposal> closeFetch(String key, Location place, ClientEdits edits) {
    List<Action> fetch = List.of(Action.Fetch.ANY_HOST);
    List<Proposal> proposals = new ArrayList<>();
    for (Rule rule :
        RuleFiles.matching(ruleFiles.in(place.path(), edits).forTools().stream(), fetch)) {
      String why = "Ask before fetching from any host, which could carry private data out.";
      List<Change> changes = edits.withdraw(rule, fetch, List.of(), false);
      proposals.add(Proposal.of(key, Stream.of(Edit.ofRule("fetch", rule, why, changes))));
    }
    if (proposals.isEmpty()) {
      proposals.add(settings.askByDefault(key, place.path(), fetch, "fetching a page", edits));
    }
    return proposals;
  }
}
