package blastmark.scan.server;

import blastmark.common.io.Wildcard;
import blastmark.common.model.Protection;
import blastmark.common.model.Tool;
import blastmark.common.model.UnlistedTool;
import blastmark.scan.model.Server;
import blastmark.scan.model.Wrapper;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what a policy allows beyond the catalog entries of the servers behind it. */
final class UnlistedTools {
  /** They ship with their entries, so they have no other tool. */
  private static final Set<String> OWN_SERVERS = Set.of("blastmark-db", "blastmark-fhir");

  private UnlistedTools() {}

  /** The servers of one config, each with that list in its wrapper. */
  static List<Server> attach(List<Server> servers) {
    Map<String, Set<String>> listed = new HashMap<>();
    for (Server server : servers) {
      if (server.protection() != null) {
        server.tools().stream().map(Tool::name).forEach(behindItsPolicy(server, listed)::add);
      }
    }
    return servers.stream().map(server -> attach(server, behindItsPolicy(server, listed))).toList();
  }

  private static Set<String> behindItsPolicy(Server server, Map<String, Set<String>> listed) {
    Wrapper wrapper = server.wrapper();
    String policy = wrapper == null ? "" : String.valueOf(wrapper.policyPath());
    return listed.computeIfAbsent(policy, path -> new HashSet<>());
  }

  private static Server attach(Server server, Set<String> listed) {
    Wrapper wrapper = server.wrapper();
    Protection policy = server.protection();
    if (wrapper == null
        || policy == null
        || !server.profile().known()
        || OWN_SERVERS.contains(server.profile().catalogId())) {
      return server;
    }
    return server.behind(
        wrapper.allowing(
            policy.allowedIfUnlisted().stream()
                .filter(tool -> server.profile().otherTools().include(tool.name()))
                .flatMap(tool -> judged(tool, server, listed))
                .toList()));
  }

  /** A rule that fits a listed tool, of any server that shares the policy, was written for that. */
  private static Stream<UnlistedTool> judged(UnlistedTool tool, Server server, Set<String> listed) {
    String name = tool.name();
    UnlistedTool expected = new UnlistedTool(name, tool.stated(), tool.onlyAsSql(), true);
    if (tool.expected() || server.profile().hasUnlistedTools()) {
      return Stream.of(expected);
    } else if (!name.contains("*")) {
      return listed.contains(name) ? Stream.empty() : Stream.of(expected);
    }
    return Stream.of(
        listed.stream().anyMatch(known -> Wildcard.matches(name, known)) ? tool : expected);
  }
}
