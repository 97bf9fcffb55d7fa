package blastmark.scan.reach;

import blastmark.scan.model.ClientConfig;
import blastmark.scan.model.Inventory;
import blastmark.scan.model.Server;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one agent can use of a server.
 *
 * @param usable the same entry without the tools that the agent is denied, or switched off
 */
public record UsableServer(Server declared, Server usable) {

  /** The inventory that a report shows: each server with what at least one agent can use of it. */
  public static Inventory shownIn(Inventory declared, Stream<UsableServer> uses) {
    Map<Server, Server> usable = new HashMap<>();
    uses.forEach(use -> usable.merge(use.declared, use.usable, use::either));
    List<ClientConfig> configs =
        declared.configs().stream()
            .map(
                config ->
                    config.withServers(
                        config.servers().stream()
                            .map(server -> usable.getOrDefault(server, server))
                            .toList()))
            .toList();
    return new Inventory(
        configs, declared.dependencies(), declared.envNames(), declared.vulnerable());
  }

  private Server either(Server first, Server second) {
    if (first.disabled() || second.disabled()) {
      return first.disabled() ? second : first;
    }
    return declared.withTools(
        Stream.of(declared, first, second)
            .flatMap(server -> server.tools().stream())
            .distinct()
            .filter(tool -> first.tools().contains(tool) || second.tools().contains(tool))
            .toList());
  }
}
