package blastmark.review.diff;

import blastmark.common.model.Effect;
import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.common.model.UnlistedTool;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredConfig;
import blastmark.scan.stored.StoredDependency;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredServer;
import blastmark.scan.stored.StoredSuppression;
import blastmark.scan.stored.StoredTool;
import blastmark.scan.stored.StoredWrapper;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Flattens a report into the items that are compared. */
final class DiffItems {
  static final String READ_ONLY = "read-only";

  private final ReportIndex index;
  private final Set<String> writingServers = new HashSet<>();
  private final Map<ItemKey, DiffItem> byKey = new LinkedHashMap<>();

  private DiffItems(StoredReport report) {
    this.index = new ReportIndex(report);
    report.tools().stream()
        .filter(tool -> ReportIndex.effectOf(tool).isWritePath())
        .forEach(tool -> writingServers.add(tool.path() + "#" + tool.server()));
  }

  static Map<ItemKey, DiffItem> of(StoredReport report) {
    DiffItems items = new DiffItems(report);
    report.allowances().stream()
        .filter(stored -> !stored.isOlderGrant())
        .forEach(stored -> items.add(suppression(stored)));
    GrantItems.of(items.index).forEach(items::add);
    NotUnderstoodItems.of(report).forEach(items::add);
    LimitItems.of(items.index).forEach(items::add);
    report.configs().forEach(items::addServers);
    report.dependencies().forEach(items::addDependency);
    report.tools().forEach(items::addTool);
    for (StoredAgent agent : report.agents()) {
      AgentItems.of(agent, items.index).forEach(items::add);
    }
    ExternalItems.of(report).forEach(items::add);
    new FindingItems(items.index, items.byKey).all().forEach(items::add);
    return items.byKey;
  }

  private void add(DiffItem item) {
    byKey.merge(item.key, item, (first, next) -> next.level > first.level ? next : first);
  }

  static DiffItem suppression(StoredSuppression stored) {
    DiffItem item =
        new DiffItem(
            Kind.ALLOWANCE,
            stored.kind() + ":" + stored.id(),
            stored.kind() + " " + stored.id(),
            new Location(stored.path(), stored.line()));
    item.limit = stored.limit();
    item.titled(stored.id());
    Function<String, DiffItem> file =
        words -> item.describedAs(words).withFingerprint(stored.terms(), Map.of());
    return switch (Labelled.parse(Suppression.Kind.class, stored.kind())
        .orElse(Suppression.Kind.CATALOG)) {
      case ACCEPT ->
          stored
              .lastDay()
              .map(day -> item.atLevel(day.toEpochDay(), "until " + day))
              .orElseGet(() -> item.atLevel(Long.MAX_VALUE, "with no expiry"));
      case EXCLUDE -> item.describedAs("these paths are not scanned").withSeverity(Severity.HIGH);
      case CATALOG -> file.apply("says what a server can do");
      case APPROVALS -> file.apply("says what is approved");
      case BASE_REPORT -> file.apply("says what the base could reach");
      case CHECK ->
          file.apply("the settings of this check").protecting(true).withSeverity(Severity.HIGH);
    };
  }

  private void addServers(StoredConfig config) {
    List<String> agents = index.agentsLoading(config);
    Map<String, Integer> uses = new HashMap<>();
    for (StoredServer server : config.servers()) {
      if (server.disabled()) {
        continue;
      }
      // Redaction can give two servers one name, and the second must not hide behind the first.
      int use = uses.merge(server.name(), 1, Integer::sum);
      String name = config.path() + "#" + server.name() + (use == 1 ? "" : "\t" + use);
      ServerEdit edit = new ServerEdit(server, writingServers.contains(name));
      DiffItem item =
          new DiffItem(Kind.SERVER, name, server.name(), new Location(config.path(), server.line()))
              .describedAs(source(server))
              .withSeverity(edit.whenNew())
              .withFingerprint(server.fingerprint(), traits(server))
              .forAgents(agents);
      item.serverEdit = edit;
      add(item);
      StoredWrapper wrapper = server.wrapper();
      if (wrapper != null) {
        add(policy(item, wrapper));
        if (wrapper.lockDigest() != null) {
          add(lock(item, wrapper.lock(), wrapper.lockDigest()));
        }
      }
    }
  }

  private static String source(StoredServer server) {
    String source =
        Stream.of(server.pkg(), server.url(), server.command())
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(server.transport());
    return server.catalogId() == null ? source + ", whose tools Blastmark does not know" : source;
  }

  private static Map<String, String> traits(StoredServer server) {
    Map<String, String> traits = new LinkedHashMap<>();
    traits.put("package", Objects.toString(server.pkg(), "none"));
    traits.put("version", Objects.toString(server.version(), "none"));
    traits.put("address", Objects.toString(server.url(), "none"));
    traits.put("command", Objects.toString(server.command(), "none"));
    traits.put(READ_ONLY, server.readOnly() ? "yes" : "no");
    traits.put("variables", server.envKeys().toString());
    traits.put("headers", server.headerNames().toString());
    return traits;
  }

  private static DiffItem policy(DiffItem server, StoredWrapper wrapper) {
    String path = wrapper.policy();
    String digest = wrapper.digest();
    DiffItem item =
        new DiffItem(
                Kind.POLICY,
                server.key.toString(),
                path == null ? server.subject : path + " for " + server.subject,
                server.location)
            .describedAs(
                digest == null
                    ? "no policy is in force: " + wrapper.shortfall()
                    : "it is not shown to be as strict as before")
            .withFingerprint(Objects.requireNonNullElse(digest, ""), Map.of())
            .forAgents(server.agents)
            .ofServers(List.of(server.key), "policy")
            .protecting(digest != null);
    item.policy = new DiffItem.ServerPolicy(server.key, wrapper.wholeTerms().orElse(""));
    return item;
  }

  /** A file that goes missing is a change too, since the proxy would pin whatever it then finds. */
  private static DiffItem lock(DiffItem server, @Nullable String path, String digest) {
    DiffItem item =
        new DiffItem(
                Kind.ALLOWANCE,
                "lock:" + server.key,
                "lock of " + server.subject,
                path == null ? server.location : new Location(path, 1))
            .titled(server.subject)
            .describedAs("says which tools the server has, and what they can do")
            .withFingerprint(digest.isEmpty() ? "none" : digest, Map.of())
            .forAgents(server.agents)
            .ofServers(List.of(server.key), "lock file");
    // Like a policy, it may go when its server does.
    item.policy = new DiffItem.ServerPolicy(server.key, "");
    return item;
  }

  private void addDependency(StoredDependency dependency) {
    add(
        new DiffItem(
                Kind.DEPENDENCY,
                dependency.path() + "#" + dependency.pkg(),
                dependency.pkg(),
                new Location(dependency.path(), dependency.line()))
            .describedAs("a package that can give an agent tools")
            .withSeverity(Severity.LOW));
  }

  private void addTool(StoredTool tool) {
    if (UnlistedTool.POWER.equals(tool.power())) {
      return; // It shows only once the listed tools are checked, and was as much in reach before.
    }
    String owner = tool.path() + "#" + tool.server();
    DiffItem origin =
        byKey.getOrDefault(
            new ItemKey(Kind.SERVER, owner), byKey.get(new ItemKey(Kind.DEPENDENCY, owner)));
    List<ItemKey> servers = origin == null ? List.of() : List.of(origin.key);
    Effect effect = ReportIndex.effectOf(tool);
    add(
        new DiffItem(
                Kind.TOOL,
                owner + "/" + tool.tool(),
                tool.server() + "." + tool.tool(),
                origin == null ? new Location(tool.path(), 1) : origin.location)
            .atLevel(
                2L * effect.weight() + (tool.routed() ? 0 : 1),
                tool.effect() + (tool.routed() ? ", through a policy" : ""))
            .withSeverity(effect.isWritePath() ? Severity.MEDIUM : Severity.LOW)
            .forAgents(origin == null ? List.of() : origin.agents)
            .from(DiffItem.Origin.SET_UP)
            .summedUpAs(whatToolsDo(effect))
            .ofServers(servers, tool.tool())
            .derivedFrom(servers));
  }

  /** Completes "4 tools that …". */
  private static String whatToolsDo(Effect effect) {
    return switch (effect) {
      case READ -> "can only read";
      case LOCAL -> "can change local state";
      case WRITE -> "can write";
      case DELETE -> "can delete";
      case MONEY -> "can move money";
      case EXEC -> "can run code";
    };
  }
}
