package blastmark.review.diff;

import blastmark.scan.model.change.Difference.Kind;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells whether a rule or a hook that is gone would still have something to protect. */
final class LostProtections {
  private final ComparedScan after;
  private final Set<String> lostServerNames;
  private final Set<String> agentsThatWereGranted;
  private final Set<ItemKey> groupsWithNewItems = new HashSet<>();

  LostProtections(ComparedScan before, ComparedScan after, Moves moves) {
    this.after = after;
    lostServerNames =
        before
            .all(Kind.SERVER)
            .filter(item -> !moves.servers.containsKey(item.key))
            .map(item -> item.subject)
            .collect(Collectors.toCollection(HashSet::new));
    after.all(Kind.SERVER).forEach(item -> lostServerNames.remove(item.subject));
    agentsThatWereGranted =
        before.items().values().stream()
            .filter(item -> item.isAllowRule || item.kind == Kind.SERVER || item.kind == Kind.HOOK)
            .flatMap(item -> item.agents.stream())
            .collect(Collectors.toSet());
  }

  void noteNew(DiffItem item) {
    Optional.ofNullable(item.group).ifPresent(groupsWithNewItems::add);
  }

  /** False if what the protection restricted is gone, or if its edit is an increase already. */
  boolean isStillNeeded(DiffItem protection) {
    boolean edited = protection.kind == Kind.HOOK && groupsWithNewItems.contains(protection.group);
    return !edited
        && (protection.agents.isEmpty()
            || protection.agents.stream().anyMatch(id -> stillWorksHere(id, protection)))
        && (protection.restrictedServers.isEmpty()
            || !lostServerNames.containsAll(protection.restrictedServers));
  }

  /**
   * A client needs no settings file to be opened in the repository, and then reads without asking,
   * and does what the user's own settings allow, which a hook used to check. Other rules go with
   * what they restricted, unless the file only protected.
   */
  private boolean stillWorksHere(String agent, DiffItem protection) {
    return after.hasAgent(agent)
        || (agent.endsWith(":.")
            && (protection.kind == Kind.HOOK
                || protection.guardsReading
                || !agentsThatWereGranted.contains(agent)));
  }
}
