package blastmark.connector.setup;

import blastmark.common.model.UnusableInput;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Quote;
import blastmark.connector.db.SqlFile;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The database that is being set up, checked or put back, seen by an administrator. */
record TargetDatabase(
    Connection admin,
    String database,
    int majorVersion,
    String walLevel,
    String systemId,
    Optional<Installation> installed) {
  static final SqlFile SQL = new SqlFile("setup");

  private static final int OLDEST_VERSION = 14;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  static TargetDatabase of(Connection admin) throws SQLException {
    Optional<Installation> installed = Installation.in(admin);
    return Jdbc.first(
            admin,
            SQL.get("target"),
            row ->
                new TargetDatabase(
                    admin,
                    row.getString("database"),
                    row.getInt("version") / 10_000,
                    row.getString("wal_level"),
                    row.getString("system_id"),
                    installed))
        .orElseThrow();
  }

  /** Fills placeholders such as {@code {table}} in one pass, so that no name is taken for one. */
  String sql(String name, Installation installation, Map<String, String> quoted) {
    Map<String, String> places = new HashMap<>(quoted);
    places.put("stem", installation.stem());
    places.put("agent", installation.agentRole());
    places.put("witness", installation.witnessRole());
    return fill(SQL.get(name), places);
  }

  String fill(String sql, Map<String, String> quoted) {
    Map<String, String> places = new HashMap<>(quoted);
    places.put("database", Quote.name(database));
    return PLACEHOLDER
        .matcher(sql)
        .replaceAll(
            place -> Matcher.quoteReplacement(Objects.requireNonNull(places.get(place.group(1)))));
  }

  String sql(String name, Installation installation) {
    return sql(name, installation, Map.of());
  }

  String sql(String name, Installation installation, Candidate table) {
    return sql(
        name,
        installation,
        Map.of(
            "table",
            table.quoted(),
            "chosen",
            Boolean.toString(table.chosen()),
            "regclass",
            regclass(table.schema(), table.name())));
  }

  static String regclass(String schema, String name) {
    return "format('%%I.%%I', %s, %s)::regclass".formatted(Quote.text(schema), Quote.text(name));
  }

  /** CREATE DATABASE … TEMPLATE copies our tables, while the roles stay the original's. */
  boolean isCopy() throws SQLException {
    return Jdbc.isTrue(admin, SQL.get("is-copy"));
  }

  /** These tables, those chosen earlier, and all their partitions and children. */
  List<Candidate> candidates(Installation installation, Collection<String> oids)
      throws SQLException {
    Set<String> chosen = new LinkedHashSet<>(oids);
    if (installed.isPresent()) {
      chosen.addAll(Jdbc.texts(admin, SQL.get("chosen")));
    }
    return Jdbc.list(
        admin,
        SQL.get("candidates"),
        Candidate::of,
        "{" + String.join(",", chosen) + "}",
        installation.stem());
  }

  /** Refuses a server whose change log cannot be read. */
  void requireChangeLog() {
    if (majorVersion < OLDEST_VERSION) {
      throw new UnusableInput("the connector needs PostgreSQL 14 or later");
    }
    if (!walLevel.equals("logical")) {
      throw new UnusableInput(logicalWalAdvice() + ". Nothing was changed");
    }
  }

  String logicalWalAdvice() {
    return "wal_level is %s, and the witness needs logical. Run ALTER SYSTEM SET wal_level = logical, or set your host's logical replication option, and restart the server"
        .formatted(walLevel);
  }
}
