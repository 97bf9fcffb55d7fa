package blastmark.postgres.reach;

import blastmark.postgres.snapshot.Grant;
import blastmark.postgres.snapshot.Privilege;
import blastmark.postgres.snapshot.Relation;
import blastmark.postgres.snapshot.Snapshot;
import blastmark.postgres.snapshot.TypeOwner;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** For each role, the relations that it owns or has a grant on, by their place in the snapshot. */
final class Concerns {
  private final Map<Long, BitSet> concerns = new HashMap<>();
  private final Rights rights;
  private final int count;

  Concerns(Snapshot snapshot, Rights rights) {
    this.rights = rights;
    count = snapshot.relations().size();
    for (int index = 0; index < count; index++) {
      index(index, snapshot.relations().get(index));
    }
  }

  /** Every relation that the actor might write or drop, and some that it cannot. */
  BitSet of(Actor actor) {
    BitSet candidates = new BitSet();
    actor.grantees().forEach(role -> candidates.or(concern(role)));
    if (rights.writesAllData(actor)) {
      candidates.set(0, count);
    }
    return candidates;
  }

  private void index(int index, Relation relation) {
    List<Grant> grants = relation.allGrants();
    for (Grant grant : grants) {
      if (!grant.gives(Privilege.SELECT) || grant.privileges().size() > 1) {
        concern(grant.grantee()).set(index);
      }
    }
    concern(relation.owner()).set(index);
    concern(relation.schema().owner()).set(index);
    for (TypeOwner type : relation.typeOwners()) {
      concern(type.owner()).set(index);
      concern(type.schemaOwner()).set(index);
    }
    if (relation.fromExtension()) {
      concern(relation.facts().extensionOwner()).set(index);
    }
    // What one identity can grant, any other can then use.
    if (rights.anIdentityMayGrantOn(relation, grants)) {
      concern(Grant.PUBLIC).set(index);
    }
  }

  private BitSet concern(long role) {
    return concerns.computeIfAbsent(role, id -> new BitSet());
  }
}
