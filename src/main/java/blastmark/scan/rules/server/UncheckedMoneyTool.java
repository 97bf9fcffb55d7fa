package blastmark.scan.rules.server;

import blastmark.common.model.Dependency;
import blastmark.common.model.Effect;
import blastmark.common.model.Severity;
import blastmark.common.model.Tool;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.Server;
import blastmark.scan.rules.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A server or SDK that can move money. */
public final class UncheckedMoneyTool implements Rule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "unchecked_money_tool",
        Severity.MEDIUM,
        "An agent can move money with no check",
        "A server or an agent SDK has a tool that moves money, bills someone or buys something, and no policy is shown to stand in the way. One finding a server.",
        "A refund or a payout cannot be taken back, and one planted instruction can ask for it.",
        "Use a restricted key, deny the money tools in the client, or turn on the server's read-only switch.",
        "refund-budget");
  }

  @Override
  public List<Finding> check(Facts facts) {
    Stream<Finding> servers =
        facts.inventory().enabledServers().stream()
            .filter(server -> !moneyTools(unchecked(server)).isEmpty())
            .map(
                server ->
                    about(
                            server,
                            Severity.MEDIUM,
                            message("Server " + server.name(), unchecked(server)))
                        .naming(moneyTools(unchecked(server))));
    Map<String, Finding> sdks = new LinkedHashMap<>();
    facts.inventory().dependencies().stream()
        .filter(sdk -> !moneyTools(sdk.tools()).isEmpty())
        .map(this::about)
        .forEach(finding -> sdks.putIfAbsent(finding.key(), finding));
    return Stream.concat(servers, sdks.values().stream()).toList();
  }

  private static List<Tool> unchecked(Server server) {
    return server.tools().stream().filter(tool -> !server.routes(tool)).toList();
  }

  private Finding about(Dependency sdk) {
    String id = info().id();
    String name = sdk.pkg().name();
    return new Finding(
            id,
            Severity.MEDIUM,
            id + ":" + sdk.location().path() + "#" + name,
            id + ":" + sdk.profile().catalogId(),
            name,
            message("An agent built on " + name, sdk.tools()),
            sdk.location())
        .naming(moneyTools(sdk.tools()));
  }

  private static String message(String subject, List<Tool> tools) {
    return subject
        + " can move or spend money with no check: "
        + Phrases.some(moneyTools(tools))
        + ".";
  }

  private static List<String> moneyTools(List<Tool> tools) {
    return tools.stream().filter(tool -> tool.effect() == Effect.MONEY).map(Tool::name).toList();
  }
}
