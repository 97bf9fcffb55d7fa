package blastmark.connector.feed;

import blastmark.common.sql.Footprint;
import blastmark.common.sql.TableName;
import blastmark.connector.model.ChangeCounts;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Observed;
import blastmark.connector.verdict.RowComparison;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compares one transaction with the claim. Its memory is bounded, whatever the number of rows. */
final class TransactionComparison {
  private final Claim claim;
  private final Cascades cascades;
  private final Findings findings = new Findings();
  private final Map<List<Footprint>, TableComparison> written = new LinkedHashMap<>();
  private final Map<TableName, Optional<TableComparison>> byTable = new HashMap<>();
  private final RowComparison otherTables = new RowComparison(List.of());
  private final ChangeCounts counts = new ChangeCounts();

  TransactionComparison(Claim claim) {
    this.claim = claim;
    cascades = new Cascades(claim);
  }

  void add(FeedRow row) {
    counts.add(row.table().toString(), row.operation());
    if (claim.footprints().isEmpty()) {
      return;
    }
    Optional<TableComparison> own = byTable.computeIfAbsent(row.table(), table -> start(row));
    if (own.isPresent()) {
      own.get().add(row);
      cascades.follow(row);
    } else if (!cascades.takes(row)) {
      otherTables.add(row.shape(), row.image());
    }
  }

  /** A name with no schema stands for one table: the first that the transaction changes. */
  private Optional<TableComparison> start(FeedRow first) {
    List<Footprint> footprints = claim.writesTo(first.table());
    if (footprints.isEmpty() || written.containsKey(footprints)) {
      return Optional.empty();
    }
    TableComparison table = new TableComparison(claim, footprints, first, cascades, findings);
    written.put(footprints, table);
    return Optional.of(table);
  }

  List<Observed.Count> counts() {
    return counts.list();
  }

  /**
   * Call it once, after the whole feed has been read.
   *
   * @param included the tables that the feed has any row of
   * @param hasSnapshot the feed has one of the statement's table
   */
  Findings finish(Set<TableName> included, boolean hasSnapshot) {
    written.values().forEach(TableComparison::finish);
    if (!hasSnapshot) {
      written.values().forEach(TableComparison::checkNamedRows);
    }
    cascades.report(findings);
    boolean othersMayBePartitions = false;
    for (Footprint footprint : claim.footprints()) {
      List<TableName> candidates =
          included.stream().filter(it -> claim.writesTo(it).contains(footprint)).toList();
      if (candidates.isEmpty()) {
        findings.gap(
            Gap.TABLE_UNWATCHED,
            "The feed has no row of %s anywhere. It may leave that table out, or name its partitions. Give a feed that has the table under that name."
                .formatted(footprint.table()));
        othersMayBePartitions |= onlyChangesTablesNamedAfter(footprint.table());
      } else if (written.keySet().stream().noneMatch(it -> it.contains(footprint))) {
        new TableComparison(claim, List.of(footprint), null, cascades, findings).finish();
      }
      if (candidates.size() > 1) {
        findings.gap(
            Gap.FOOTPRINT_UNKNOWN,
            "Several tables of the feed could be %s. Name its schema in the statement."
                .formatted(footprint.table()));
      }
    }
    if (!othersMayBePartitions) {
      findings.add(otherTables.verdict(0), otherTables.diff());
    }
    return findings;
  }

  private boolean onlyChangesTablesNamedAfter(TableName table) {
    return claim.dialect() == Dialect.POSTGRESQL
        && byTable.keySet().stream().allMatch(it -> it.name().startsWith(table.name() + "_"));
  }
}
