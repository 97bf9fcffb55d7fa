package blastmark.scan.postgres.snapshot;

import java.util.Set;

/**
 * Where the values of a view's column come from. A column that only filters or sorts is no source.
 *
 * @param hasUnseenSource whether a routine or a system catalog supplies some of the value
 * @param showsServerCredential whether some of it is a credential in a system catalog
 */
public record Lineage(Set<Source> sources, boolean hasUnseenSource, boolean showsServerCredential) {
  /** A column of a table or view. */
  public record Source(Relation relation, String column) {}
}
