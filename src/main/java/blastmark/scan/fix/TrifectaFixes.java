package blastmark.scan.fix;

import blastmark.common.model.Location;
import blastmark.scan.client.ClientEdits;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.agent.Unattended;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Edits that break a lethal trifecta. */
final class TrifectaFixes {
  private final CommandFixes commands;
  private final ToolFixes tools;

  TrifectaFixes(CommandFixes commands, ToolFixes tools) {
    this.commands = commands;
    this.tools = tools;
  }

  /** Makes each way out ask. The other two thirds are what an agent is there for. */
  Stream<Proposal> closeWaysOut(
      String key, Agent agent, ClientEdits edits, Function<Location, List<Server>> serversAt) {
    List<Proposal> proposals = new ArrayList<>();
    List<Agent> members = agent.autonomy().plugins().members();
    for (TrifectaPart leg :
        (members.isEmpty() ? List.of(agent) : members)
            .stream().flatMap(each -> each.legs().stream()).toList()) {
      if (leg.kind() != TrifectaPart.Kind.WAY_OUT
          || leg.asksFirst()
          || !leg.location().inRepository()) {
        continue;
      }
      Optional<Server> server =
          serversAt.apply(leg.location()).stream()
              .filter(each -> leg.via().endsWith(" " + each.name()))
              .findFirst();
      if (server.isPresent()) {
        proposals.addAll(tools.closeServer(key, agent, server.get(), edits));
      } else {
        proposals.addAll(closeBuiltIn(key, agent, leg.location(), edits));
      }
    }
    return proposals.stream();
  }

  /** The client's own web tool, or a command that makes requests. */
  private List<Proposal> closeBuiltIn(String key, Agent agent, Location place, ClientEdits edits) {
    List<Proposal> proposals = new ArrayList<>(tools.closeFetch(key, place, edits));
    for (Unattended work : agent.autonomy().unattended()) {
      if (work instanceof Unattended.Shell && work.approval().location().equals(place)) {
        commands.closeShell(key, agent, work, edits).forEach(proposals::add);
      } else if (work instanceof Unattended.Commands rule
          && !rule.uses().contains(CommandUse.OPEN_FETCH)
          && work.approval().location().equals(place)) {
        commands.withdrawCommands(key, agent, rule, edits).forEach(proposals::add);
      }
    }
    return proposals;
  }
}
