package blastmark.review.diff;

import blastmark.review.diff.DiffItem.Moved;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Difference.Move;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An edit that changes an item's key looks like one item lost and one new. Nothing was removed. */
final class Replacements {
  private static final String TOKEN = "GITHUB_TOKEN (";
  private static final String READ_ONLY_TOKEN = TOKEN + "read-only)";

  private Replacements() {}

  static void dropFrom(Differences found, Set<DiffItem> lost) {
    tellEditsFromAdditions(gained(found), lost);
    Map<List<Object>, Long> worst = new HashMap<>();
    gained(found)
        .filter(item -> item.kind == Kind.FINDING)
        .forEach(finding -> worst.merge(ruleAndFile(finding), finding.level, Math::max));
    found.decreases.removeIf(each -> each.move() == Move.LOST && gaveWay(each.item(), worst));
    dropReadOnlyTokens(found.increases, found.decreases);
    dropReadOnlyTokens(found.decreases, found.increases);
  }

  /** A job's token that writes also reads, though a report names it only by what it writes. */
  private static void dropReadOnlyTokens(List<Moved> from, List<Moved> opposite) {
    Set<List<String>> writing =
        opposite.stream()
            .map(Moved::item)
            .filter(
                item ->
                    item.kind == Kind.CREDENTIAL
                        && item.subject.startsWith(TOKEN)
                        && !item.subject.equals(READ_ONLY_TOKEN))
            .map(item -> item.agents)
            .collect(Collectors.toSet());
    from.removeIf(
        each ->
            each.item().subject.equals(READ_ONLY_TOKEN) && writing.contains(each.item().agents));
  }

  private static Stream<DiffItem> gained(Differences found) {
    return found.increases.stream().filter(each -> each.move() == Move.GAINED).map(Moved::item);
  }

  /** The findings about a file's hooks are named after how far those reach. */
  private static boolean gaveWay(DiffItem old, Map<List<Object>, Long> worst) {
    return old.kind == Kind.FINDING
        && old.subject.equals("hook_runs_unattended")
        && old.level < worst.getOrDefault(ruleAndFile(old), 0L);
  }

  private static List<Object> ruleAndFile(DiffItem finding) {
    return List.of(finding.subject, finding.location == null ? "" : finding.location.path());
  }

  /** A hook or a plugin is matched by its fingerprint. */
  private static void tellEditsFromAdditions(Stream<DiffItem> gained, Set<DiffItem> lost) {
    Map<ItemKey, List<DiffItem>> gone = byGroup(lost.stream());

    byGroup(gained)
        .forEach(
            (group, later) -> {
              List<DiffItem> earlier = gone.getOrDefault(group, List.of());
              String verb =
                  earlier.isEmpty()
                      ? "added"
                      : earlier.size() >= later.size() ? "edited" : "added or edited";
              later.forEach(item -> item.howGained = verb);
              if (earlier.size() <= later.size()) {
                earlier.forEach(item -> item.howLost = "replaced");
              }
            });
  }

  private static Map<ItemKey, List<DiffItem>> byGroup(Stream<DiffItem> items) {
    return items
        .filter(item -> item.kind == Kind.HOOK || item.isPlugin)
        .collect(Collectors.groupingBy(item -> Objects.requireNonNull(item.group)));
  }
}
