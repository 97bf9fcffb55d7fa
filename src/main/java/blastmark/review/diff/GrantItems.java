package blastmark.review.diff;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.agent.ComparedGrant.Files;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.workflow.Exposure;
import blastmark.scan.reach.ToolNames;
import blastmark.scan.server.NameGuess;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredGrant;
import blastmark.scan.stored.Within;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The items of the grants that bound one agent, whichever of its files has them. */
final class GrantItems {
  /** {@code sandbox.network.allowedDomains}, or a part of one of Codex's permission profiles. */
  private static final Pattern OF_A_SANDBOX =
      Pattern.compile("sandbox|^permissions\\.(?:filesystem|network)$");

  private final String agent;
  private final Map<ItemKey, DiffItem> byKey = new LinkedHashMap<>();
  private final Map<String, Integer> countByName = new HashMap<>();

  private final Map<String, List<ItemKey>> serversByName;
  private final Set<String> unknownServers;

  private GrantItems(String agent, ReportIndex index) {
    this.agent = agent;
    serversByName = index.serversOf(agent);
    unknownServers =
        index.configsOf(agent).stream()
            .flatMap(config -> config.servers().stream())
            .filter(server -> server.catalogId() == null && !server.disabled())
            .map(server -> server.name())
            .collect(Collectors.toSet());
  }

  static List<DiffItem> of(ReportIndex index) {
    List<DiffItem> all = new ArrayList<>();
    index
        .report()
        .grantsByAgent()
        .forEach(
            (agent, grants) -> {
              GrantItems items = new GrantItems(agent, index);
              // Of a rule that both asks and denies, the denial counts.
              grants.stream()
                  .sorted(Comparator.comparing(grant -> is(Decision.ASK, grant)))
                  .forEach(items::add);
              all.addAll(items.byKey.values());
            });
    return all;
  }

  private void add(StoredGrant grant) {
    List<String> wider = grant.wider();
    DiffItem item =
        !is(Decision.ALLOW, grant)
            ? protection(grant)
            : wider != null ? allowRule(grant, wider) : opening(grant);
    if (grant.servers().size() == 1) {
      String server = grant.servers().get(0);
      item.ofServers(
          serversByName.getOrDefault(server, List.of()),
          String.join(
              " ", grant.decision(), withoutServer(grant.tool(), server), grant.fingerprint()));
    }
    if (!grant.fingerprint().isEmpty()) {
      item.unnamed(grant.fingerprint(), countByName.merge(item.key.name(), 1, Integer::sum));
    }
    item.within(Within.of(grant.within()));
    byKey.putIfAbsent(item.key, item.forAgents(List.of(agent)));
  }

  /** The part after the server's name, such as {@code __query} of {@code mcp__db__query}. */
  private static String withoutServer(String tool, String server) {
    int start = tool.indexOf(server, tool.startsWith("mcp__") ? "mcp__".length() : 0);
    return start < 0 ? tool : tool.substring(start + server.length());
  }

  /**
   * It is low by itself, unless it opens private files or an unknown server. What it lets run has
   * items of its own, which share its row.
   */
  private DiffItem allowRule(StoredGrant grant, List<String> widerArguments) {
    String tool = grant.tool().isEmpty() ? grant.setting() : grant.tool();
    String server = tool.contains("__") ? tool.substring(0, tool.lastIndexOf("__")) : tool;
    Within within = Within.of(grant.within());
    String name = ApprovalItems.nameIn(within, "allow " + tool);
    String own = grant.fingerprint().isEmpty() ? name : name + "/" + grant.fingerprint();
    Files files = Labelled.parse(Files.class, Objects.toString(grant.files(), "")).orElse(null);
    boolean isUnknown = grant.servers().stream().anyMatch(unknownServers::contains);
    // The server may be one of the user's own, or a connector, which no file here shows. A job has
    // neither, and its token limits its own tools.
    boolean writesElsewhere =
        grant.servers().isEmpty()
            && !agent.startsWith(Exposure.AGENT_PREFIX)
            && soundsLikeAWrite(tool);
    // A rule for a whole tool is rated as one for the checkout.
    Stream<String> rules =
        Stream.concat(
            files == null || files == Files.CHECKOUT
                ? Stream.of(tool, tool + "__*", server, server + "__*")
                : Stream.empty(),
            Stream.concat(Stream.of(grant.fingerprint()), widerArguments.stream())
                .map(each -> tool + "/" + each));
    List<ItemKey> wider =
        Stream.concat(rules.map(rule -> "allow " + rule), Stream.of(StoredAgent.EVERYTHING))
            .distinct()
            .flatMap(
                rule ->
                    Stream.of(Within.values())
                        .filter(other -> other.compareTo(within) <= 0)
                        .map(other -> ApprovalItems.nameIn(other, rule)))
            .filter(other -> !other.equals(own))
            .map(other -> new ItemKey(Kind.APPROVAL_STEP, agent + "/" + other))
            .toList();
    DiffItem item =
        new DiffItem(
                Kind.APPROVAL_STEP,
                agent + "/" + name,
                (grant.setting() + " " + grant.tool()).strip(),
                place(grant))
            .titled(titleOf(grant))
            .atLevel(
                0,
                (isUnknown
                        ? "uses a tool that Blastmark does not know"
                        : writesElsewhere
                            ? "uses a tool that, by its name, can write"
                            : whatItAllows(grant, files))
                    + " without asking"
                    + ApprovalItems.when(within))
            .withSeverity(
                files == Files.PRIVATE || isUnknown || writesElsewhere
                    ? Severity.MEDIUM
                    : Severity.LOW)
            .coveredBy(wider);
    item.isAllowRule = true;
    item.guessed = writesElsewhere;
    return item;
  }

  /** For {@code mcp__github__create_issue}, {@code mcp__github__*} or {@code mcp__github}. */
  private static boolean soundsLikeAWrite(String tool) {
    String[] names = tool.split("__", 3);
    if (names.length < 2 || !names[0].equals("mcp")) {
      return false;
    }
    return (names.length == 2 || names[2].equals("*"))
        ? NameGuess.soundsLikeAWriter(names[1])
        : ToolNames.soundsLikeAWrite(names[2]);
  }

  /** Such as {@code Bash(npm run lint)} or {@code Read(…)}. */
  private static String titleOf(StoredGrant grant) {
    String argument = grant.fingerprint().isEmpty() ? "" : Objects.toString(grant.command(), "…");
    String tool = grant.tool().isEmpty() ? grant.setting() : grant.tool();
    return argument.isEmpty()
        ? tool
        : tool.equals("command") ? argument : tool + "(" + argument + ")";
  }

  private static String whatItAllows(StoredGrant grant, @Nullable Files files) {
    String verb = grant.tool().equals("Read") ? "reads" : "edits";
    if (files != null) {
      return switch (files) {
        case CHECKOUT -> verb + " files in the checkout";
        case OUTSIDE -> verb + " files outside the checkout";
        case PRIVATE -> verb + " private files outside the checkout, such as keys and settings,";
      };
    } else if (grant.command() != null) {
      return "runs this command";
    }
    boolean isWhole = grant.fingerprint().isEmpty();
    return switch (grant.tool()) {
      case "Read", "Edit", "Write" -> verb + " files";
      case "WebFetch" -> "fetches pages from " + (isWhole ? "any site" : "one site");
      case "WebSearch" -> "searches the web";
      case "Skill" -> "starts " + (isWhole ? "any skill" : "one skill");
      default -> "uses this tool";
    };
  }

  private DiffItem opening(StoredGrant grant) {
    DiffItem item =
        new DiffItem(Kind.CAPABILITY, agent + "/" + grant.setting(), grant.setting(), place(grant));
    item.opensSandbox = OF_A_SANDBOX.matcher(grant.setting()).find();
    OpeningKind kind = OpeningKind.of(grant.setting());
    item.isPlugin = kind == OpeningKind.PLUGIN;
    item.isOpening = true;
    return item.describedAs(kind.detail)
        .coveredBy(
            Stream.ofNullable(grant.widerPlaces())
                .flatMap(List::stream)
                .map(place -> new ItemKey(Kind.CAPABILITY, item.key.name() + "/" + place))
                .toList());
  }

  /** A rule stays in force under one that denies in place of asking, or covers more. */
  private DiffItem protection(StoredGrant grant) {
    boolean asks = is(Decision.ASK, grant);
    String tool = grant.tool().isEmpty() ? grant.setting() : grant.tool();
    String wholeTool = grant.decision() + " " + tool;
    String subject = (grant.setting() + " " + grant.tool()).strip();
    // Rules with an argument share a key whatever they decide, so that a move is seen as one.
    String name = grant.fingerprint().isEmpty() ? wholeTool : tool;
    List<ItemKey> wider =
        Stream.concat(
                Stream.of(Decision.DENY.label() + " " + tool, wholeTool),
                Stream.ofNullable(grant.wider())
                    .flatMap(List::stream)
                    .map(each -> tool + "/" + each))
            .filter(other -> !other.equals(name))
            .map(other -> new ItemKey(Kind.POLICY, agent + "/" + other))
            .toList();
    DiffItem item =
        new DiffItem(Kind.POLICY, agent + "/" + name, subject, place(grant))
            .atLevel(asks ? 1 : 0, asks ? "asks" : "denies")
            .coveredBy(wider)
            .protecting(true);
    item.guardsReading = grant.tool().equalsIgnoreCase("read");
    item.restrictedServers = grant.servers();
    return item;
  }

  private static boolean is(Decision decision, StoredGrant grant) {
    return grant.decision().equals(decision.label());
  }

  private static Location place(StoredGrant grant) {
    return new Location(grant.path(), grant.line());
  }
}
