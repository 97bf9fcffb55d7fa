package blastmark.connector.fhir;

import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Quote;
import blastmark.connector.db.SqlFile;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables in which one schema keeps a FHIR server's versions, in a layout that is known. */
public final class VersionTables {
  public static final SqlFile SQL = new SqlFile("fhir");

  /** The class of SQLSTATEs for a value that its column's type cannot hold. */
  private static final String BAD_VALUE = "22";

  /**
   * One of them.
   *
   * @param readColumns those that {@code fhir serve} selects; none for a type that is not FHIR's,
   *     such as the one in which Medplum keeps its signing keys
   */
  public record Table(String name, boolean published, List<String> readColumns) {}

  private record Found(
      String schema, String name, List<String> columns, boolean publishable, boolean published) {
    static Found of(ResultSet row) throws SQLException {
      return new Found(
          row.getString("schema"),
          row.getString("name"),
          Jdbc.strings(row, "columns"),
          row.getBoolean("publishable"),
          row.getBoolean("published"));
    }

    boolean hasColumn(String name) {
      return columns.stream().anyMatch(column -> column.startsWith(name + " "));
    }
  }

  private final Layout layout;
  private final String schema;
  private final List<Table> tables;

  private VersionTables(Layout layout, String schema, List<Table> tables) {
    this.layout = layout;
    this.schema = schema;
    this.tables = tables;
  }

  /** The name of the role and of the publication. */
  public static String stemFor(String database) {
    return Installation.stemFor(database) + "_fhir";
  }

  static String stemIn(Connection database) throws SQLException {
    return stemFor(Jdbc.texts(database, SQL.get("database")).get(0));
  }

  /** Such as {@code HAPI FHIR JPA 8 and Medplum 5}. */
  public static String knownLayouts() {
    return Layout.all().stream().map(Layout::name).collect(Collectors.joining(" and "));
  }

  /** Those of each schema that has a known layout. The ones that are published come first. */
  public static List<VersionTables> in(Connection database) throws SQLException {
    List<VersionTables> all = new ArrayList<>();
    for (Layout layout : Layout.all()) {
      all.addAll(in(database, layout));
    }
    all.sort(Comparator.comparing(it -> !it.isPublishedAtAll()));
    return all;
  }

  private static List<VersionTables> in(Connection database, Layout layout) throws SQLException {
    String names =
        Stream.concat(
                layout.recognisedBy().keySet().stream(),
                Stream.of(layout.versions().table().pattern()))
            .collect(Collectors.joining("|", "^(?:", ")$"));
    List<Found> found = Jdbc.list(database, SQL.get("tables"), Found::of, stemIn(database), names);
    return found.stream()
        .map(Found::schema)
        .distinct()
        .flatMap(
            schema ->
                of(layout, schema, found.stream().filter(it -> it.schema().equals(schema)).toList())
                    .stream())
        .toList();
  }

  private static Optional<VersionTables> of(Layout layout, String schema, List<Found> found) {
    List<Table> tables = new ArrayList<>();
    int recognised = 0;
    for (Found table : found) {
      List<String> read = layout.columnsOf(table.name());
      boolean usable =
          read.isEmpty() || (table.publishable() && read.stream().allMatch(table::hasColumn));
      List<String> required = layout.recognisedBy().get(table.name());
      recognised += usable && required != null && table.columns().containsAll(required) ? 1 : 0;
      if (usable && !read.isEmpty()) {
        boolean ofFhir = layout.versions().typeOf(table.name()).map(Names::isType).orElse(true);
        tables.add(new Table(table.name(), table.published(), ofFhir ? read : List.of()));
      }
    }
    return recognised == layout.recognisedBy().size()
        ? Optional.of(new VersionTables(layout, schema, tables))
        : Optional.empty();
  }

  /** The same tables as they are now. Empty if a migration has changed their layout. */
  Optional<VersionTables> refreshed(Connection database) throws SQLException {
    return in(database, layout).stream().filter(it -> it.schema.equals(schema)).findFirst();
  }

  Layout layout() {
    return layout;
  }

  /** Such as {@code HAPI FHIR JPA 8 (l2.fhir.hapi.8)}. */
  public String layoutName() {
    return layout.name() + " (" + layout.method() + ")";
  }

  public String schema() {
    return schema;
  }

  public List<Table> tables() {
    return tables;
  }

  public boolean isPublishedAtAll() {
    return tables.stream().anyMatch(Table::published);
  }

  public boolean isPublished() {
    return tables.stream().allMatch(Table::published);
  }

  boolean store(Collection<String> types) {
    return layout.versions().type() != null
        || tables.stream()
            .flatMap(it -> layout.versions().typeOf(it.name()).stream())
            .toList()
            .containsAll(types);
  }

  /** The version that an answer named, or the newest if it named none. */
  Optional<Version> find(Connection database, Claim claim) throws SQLException {
    // Only FHIR's own type names get here. The schema comes last, as its name may hold anything.
    String sql =
        layout
            .lookup()
            .replace("{type}", Names.type(claim.type()))
            .replace("{schema}", Quote.name(schema));
    try {
      return Jdbc.first(database, sql, row -> version(claim, row), claim.id(), claim.version());
    } catch (SQLException e) {
      if (String.valueOf(e.getSQLState()).startsWith(BAD_VALUE)) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private Version version(Claim claim, ResultSet row) throws SQLException {
    Layout.Versions columns = layout.versions();
    return Version.found(
        claim,
        row.getString(columns.version()),
        columns.deletedValue().equals(row.getString(columns.deletedColumn())),
        row.getString(columns.content()),
        columns.source() == null ? null : row.getString(columns.source()));
  }
}
