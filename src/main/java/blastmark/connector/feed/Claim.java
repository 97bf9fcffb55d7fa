package blastmark.connector.feed;

import blastmark.common.sql.Footprint;
import blastmark.common.sql.Marker;
import blastmark.common.sql.MySqlText;
import blastmark.common.sql.SqlReader;
import blastmark.common.sql.SqlReading;
import blastmark.common.sql.StatementKind;
import blastmark.common.sql.TableName;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a statement and its tool say was done.
 *
 * @param zone that of the writer's session, if the user gave it
 * @param rows the count that the tool gave, if it gave one
 * @param footprints empty if it is not known what the statement should do
 * @param unknown why that is not known
 * @param hasMarkers it has a {@code ?}, which may be a parameter
 */
record Claim(
    Dialect dialect,
    @Nullable ZoneId zone,
    @Nullable Long rows,
    List<Footprint> footprints,
    @Nullable String unknown,
    boolean hasMarkers) {

  static Claim of(String sql, @Nullable Long rows, @Nullable ZoneId zone, Dialect dialect) {
    Optional<String> difference =
        dialect == Dialect.MYSQL ? MySqlText.difference(sql) : Optional.empty();
    SqlReading reading = SqlReader.read(sql);
    String unknown;
    if (difference.isPresent()) {
      unknown =
          "only SQL that means the same in MySQL and PostgreSQL is read, and this has "
              + difference.get();
    } else if (!(reading instanceof SqlReading.Understood understood)) {
      unknown = ((SqlReading.NotUnderstood) reading).reason();
    } else if (understood.footprints().isEmpty()) {
      unknown = "it is not one INSERT, UPDATE, DELETE or MERGE whose rows can be told";
    } else if (!understood.statements().get(0).unlistedFunctions().isEmpty()) {
      unknown = "it calls a function that is not known to leave other rows alone";
    } else {
      // With a function such as unnest, one row of VALUES stands for any number of rows.
      boolean insertsSets =
          understood.statements().get(0).functions().stream()
              .anyMatch(it -> it.name().equals("unnest") || it.name().equals("generate_series"));
      List<Footprint> footprints =
          understood.footprints().stream()
              .map(it -> insertsSets && listed(it) == 1 ? it.forAnyNumberOfRows() : it)
              .toList();
      boolean hasMarkers =
          understood.markers().stream().anyMatch(Marker.QuestionMark.class::isInstance);
      return new Claim(dialect, zone, rows, footprints, null, hasMarkers);
    }
    return new Claim(dialect, zone, rows, List.of(), unknown, false);
  }

  static int listed(Footprint footprint) {
    return footprint.changes().get(0).rows().size();
  }

  /** MySQL's rules for the case of a name depend on its server. */
  boolean isSameName(@Nullable String spelled, @Nullable String inFeed) {
    return spelled != null
        && (dialect == Dialect.MYSQL ? spelled.equalsIgnoreCase(inFeed) : spelled.equals(inFeed));
  }

  boolean deletes() {
    return footprints.stream()
        .flatMap(footprint -> footprint.changes().stream())
        .anyMatch(change -> change.operation() == StatementKind.DELETE);
  }

  List<Footprint> writesTo(TableName table) {
    return footprints.stream()
        .filter(it -> isSameName(it.table().name(), table.name()))
        .filter(
            it -> it.table().schema() == null || isSameName(it.table().schema(), table.schema()))
        .toList();
  }

  /** With no footprint, any table may be the statement's. */
  boolean mayWrite(TableName table) {
    return footprints.isEmpty() || !writesTo(table).isEmpty();
  }

  boolean mayWriteOneNamed(String name) {
    return footprints.isEmpty()
        || footprints.stream().anyMatch(it -> isSameName(it.table().name(), name));
  }
}
