package blastmark.review.diff;

import blastmark.common.model.Location;
import blastmark.scan.model.change.Difference;
import blastmark.scan.stored.StoredCoverage;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a later scan reads in the clients' files, and a scan by Blastmark 0.1 passed over. */
final class OverlookedSettings {
  private final ComparedScan before;
  private final ComparedScan after;
  private final boolean isOlder;
  private final Set<String> agentsWithNewPowers;
  private final Set<StoredCoverage.StoredPlace> places;

  OverlookedSettings(ComparedScan before, ComparedScan after) {
    this.before = before;
    this.after = after;
    isOlder = before.report().coverage().newlyRead() == null;
    places =
        Set.copyOf(Objects.requireNonNullElse(after.report().coverage().newlyRead(), List.of()));
    agentsWithNewPowers =
        Stream.concat(
                after.all(Difference.Kind.APPROVAL_STEP), after.all(Difference.Kind.CAPABILITY))
            .filter(this::isNewlyRead)
            .flatMap(item -> item.agents.stream())
            .collect(Collectors.toSet());
  }

  /** Whether the earlier scan would have lacked the item even if the files were the same. */
  boolean explain(DiffItem item) {
    return isOlder
        && (item.kind == Difference.Kind.NOT_UNDERSTOOD
            || item.limitKind != null
            || isNewlyRead(item)
            || followsFromNewPowers(item)
            || (!item.agents.isEmpty() && item.agents.stream().allMatch(this::isNewlySeenAgent)));
  }

  /** A shell that a skill approves also brings credentials into reach, and may make a trifecta. */
  private boolean followsFromNewPowers(DiffItem item) {
    boolean follows =
        item.kind == Difference.Kind.TRIFECTA
            || item.kind == Difference.Kind.INPUT
            || item.kind == Difference.Kind.CREDENTIAL
            || (item.kind == Difference.Kind.FINDING && item.subject.equals("lethal_trifecta"));
    return follows && item.agents.stream().anyMatch(agentsWithNewPowers::contains);
  }

  private boolean isNewlyRead(DiffItem item) {
    Location at = item.location;
    return at != null
        && (places.contains(new StoredCoverage.StoredPlace(at.path(), null))
            || places.contains(new StoredCoverage.StoredPlace(at.path(), at.line())));
  }

  private boolean isNewlySeenAgent(String id) {
    DiffItem agent = after.items().get(new ItemKey(Difference.Kind.AGENT, id));
    return agent != null && !before.hasAgent(id) && isNewlyRead(agent);
  }
}
