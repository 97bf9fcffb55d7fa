package blastmark.review.diff;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.Limit;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.stored.StoredCoverage.StoredLimit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The items of the {@linkplain Limit limits} that no grade follows. */
final class LimitItems {
  /** The subject of a hook that asks a model. */
  static final String PROMPT = "prompt";

  private LimitItems() {}

  static List<DiffItem> of(ReportIndex index) {
    Map<String, Integer> countByName = new HashMap<>();
    List<DiffItem> items = new ArrayList<>();
    for (StoredLimit limit :
        Objects.requireNonNullElse(index.report().coverage().limits(), List.<StoredLimit>of())) {
      Limit.Kind kind = Labelled.parse(Limit.Kind.class, limit.kind()).orElse(Limit.Kind.OPENING);
      Optional<String> server = serverNamedBy(limit, index);
      // A part is never a difference, so it is a protection that nobody misses.
      boolean protects = kind != Limit.Kind.OPENING;
      boolean isPrompt = limit.setting().endsWith(".prompt");
      Kind shown = protects ? Kind.POLICY : isPrompt ? Kind.HOOK : Kind.CAPABILITY;
      String name = limit.agent() + "/limit";
      DiffItem item =
          new DiffItem(
                  shown,
                  server.map(each -> name + "/" + limit.setting() + "/" + each).orElse(name),
                  isPrompt ? PROMPT : limit.setting(),
                  new Location(limit.path(), limit.line()))
              .describedAs(protects ? "limits the agent" : whatItOpens(limit.setting()))
              .withSeverity(limit.minor() ? Severity.LOW : Severity.MEDIUM)
              .protecting(protects)
              .forAgents(List.of(limit.agent()))
              .coveredBy(
                  limit.wider().stream()
                      .map(each -> new ItemKey(shown, name + "/" + each))
                      .toList());
      if (server.isPresent()) {
        List<ItemKey> keys = index.serversOf(limit.agent()).getOrDefault(server.get(), List.of());
        item.ofServers(keys, limit.setting()).restrictedServers = List.of(server.get());
      } else {
        item.unnamed(limit.fingerprint(), countByName.merge(name, 1, Integer::sum));
        // Where fingerprints cannot be compared, only entries of one setting may be alike.
        item.group = new ItemKey(shown, name + "/" + limit.setting());
      }
      item.limitKind = kind;
      item.isOpening = !protects;
      item.partOf =
          limit.partOf().isEmpty() ? null : new ItemKey(Kind.POLICY, name + "/" + limit.partOf());
      items.add(item);
    }
    return items;
  }

  /** Whether the item only comes or goes with its sandbox, its list or its agent's file. */
  static boolean followsItsPart(DiffItem item, ComparedScan with, ComparedScan without) {
    return item.limitKind == Limit.Kind.PART
        || (item.partOf != null && with.has(item.partOf) && !without.has(item.partOf));
  }

  /** An entry that is a server's name follows that server when it is renamed. */
  private static Optional<String> serverNamedBy(StoredLimit limit, ReportIndex index) {
    return !limit.setting().contains("Servers")
        ? Optional.empty()
        : index.serversOf(limit.agent()).keySet().stream()
            .filter(
                name ->
                    List.of(name, "serverName=" + name).stream()
                        .map(entry -> Fingerprint.ofPrivate(List.of(limit.setting(), entry)))
                        .anyMatch(limit.fingerprint()::equals))
            .findFirst();
  }

  private static String whatItOpens(String setting) {
    if (setting.endsWith(".prompt")) {
      return "a model carries it out without asking";
    } else if (setting.matches("(?i).*hooks.*")) {
      return "turns off hooks, which could refuse an action";
    }
    return setting.equals("tools") ? "offers the agent another tool" : "lifts a limit on the agent";
  }
}
