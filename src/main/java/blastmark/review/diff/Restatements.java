package blastmark.review.diff;

import blastmark.common.model.Severity;
import blastmark.review.diff.DiffItem.Moved;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Difference.Move;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drops the differences that only a narrower rule, a new name or a new place has brought about. */
final class Restatements {
  private Restatements() {}

  static void dropFrom(Differences found, ComparedScan before, ComparedScan after, Moves moves) {
    Set<String> lessProtected =
        found.increases.stream()
            .filter(
                each ->
                    each.item().kind == Kind.POLICY
                        || (each.item().kind == Kind.CAPABILITY
                            && each.severity().atLeast(Severity.MEDIUM)))
            .flatMap(each -> each.item().agents.stream())
            .collect(Collectors.toSet());
    Narrowing narrowing = new Narrowing(before, after, found.grantedBefore);
    found.increases.removeIf(
        each ->
            each.item().agents.stream().noneMatch(lessProtected::contains)
                && narrowing.explains(each.item()));

    // A prompt that could refuse an action is a guard too, and its edit is one increase.
    Set<List<String>> withNewPrompts =
        found.increases.stream()
            .map(Moved::item)
            .filter(item -> item.kind == Kind.HOOK && item.subject.equals(LimitItems.PROMPT))
            .map(item -> item.agents)
            .collect(Collectors.toSet());
    found.increases.removeIf(
        each ->
            each.item().subject.equals("hooks prompt")
                && withNewPrompts.contains(each.item().agents));

    // A secret that has moved into a variable goes by another name.
    found.increases.removeIf(
        each ->
            each.item().kind == Kind.CREDENTIAL
                && !each.item().servers.isEmpty()
                && found.narrowedServers.containsAll(each.item().servers));
    Set<String> narrowedPlugins = NarrowedPlugins.between(before.report(), after.report());
    found.increases.removeIf(
        each ->
            each.item().kind == Kind.CAPABILITY
                && narrowedPlugins.contains(each.item().fingerprint));
    Set<ItemKey> renamed =
        moves.servers.entrySet().stream()
            .filter(move -> hasSameFingerprint(before, move.getKey(), move.getValue()))
            .map(move -> move.getValue().key)
            .collect(Collectors.toSet());
    found.increases.removeIf(
        each ->
            each.item().guessed
                && (each.item().kind != Kind.APPROVAL_STEP
                    && each.item().servers.stream().anyMatch(renamed::contains)));

    Set<ItemKey> reported =
        Stream.of(found.increases, found.decreases, found.unverified, found.incomparable)
            .flatMap(List::stream)
            .map(each -> each.item().key)
            .collect(Collectors.toSet());
    for (List<Moved> list : List.of(found.increases, found.decreases, found.unverified)) {
      list.removeIf(
          each ->
              each.move() != Move.CHANGED
                  && !each.item().sumsUp.isEmpty()
                  && each.item().sumsUp.stream().noneMatch(reported::contains));
    }
  }

  private static boolean hasSameFingerprint(ComparedScan before, ItemKey earlier, DiffItem now) {
    DiffItem old = before.items().get(earlier);
    return old != null && old.fingerprint.equals(now.fingerprint);
  }
}
