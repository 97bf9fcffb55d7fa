package blastmark.connector.setup;

import blastmark.common.model.UnusableInput;
import blastmark.common.pg.DatabaseUrl;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.db.Credentials;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Quote;
import blastmark.connector.db.Sessions;
import blastmark.connector.db.SqlFile;
import blastmark.connector.fhir.VersionTables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * {@code fhir init}, {@code check} and {@code remove}. The whole set-up is one role and one
 * publication of the same name. It changes none of the server's tables, and makes no slot.
 */
public final class FhirSetUp {
  public static final String URL_VARIABLE = "BLASTMARK_FHIR_WITNESS_URL";

  private static final SqlFile SQL = VersionTables.SQL;
  private static final SqlFile SHARED = TargetDatabase.SQL;

  private interface Work<T> {
    T on(FhirSetUp setUp) throws SQLException;
  }

  private final Connection admin;
  private final TargetDatabase target;
  private final String name;
  private final Findings findings = new Findings();

  private FhirSetUp(Connection admin) throws SQLException {
    this.admin = admin;
    this.target = TargetDatabase.of(admin);
    this.name = VersionTables.stemFor(target.database());
  }

  private static <T> T on(DatabaseUrl url, String purpose, Work<T> work) throws PostgresFailure {
    try (Connection admin = Sessions.forCatalog(url, purpose)) {
      return work.on(new FhirSetUp(admin));
    } catch (SQLException e) {
      throw Sessions.failure(e);
    }
  }

  /** The SQL that {@link #init} would run, less the password. It changes nothing. */
  public static String script(DatabaseUrl url, @Nullable String schema) throws PostgresFailure {
    return on(
        url,
        "init",
        it ->
            "-- This sets no password. Afterwards, run: blastmark fhir init --rotate-password\n"
                + it.step(it.chosen(schema)).script());
  }

  /**
   * Can be run again, as after the server has gained a table.
   *
   * @param schema needed only if several schemas have a known layout
   * @param credentialsFile where the password goes, given the database's name
   */
  public static Findings init(
      DatabaseUrl url,
      @Nullable String schema,
      boolean rotatePassword,
      Function<String, Path> credentialsFile)
      throws PostgresFailure {
    return on(
        url,
        "init",
        it -> it.init(url, schema, rotatePassword, credentialsFile.apply(it.target.database())));
  }

  public static Findings check(DatabaseUrl url) throws PostgresFailure {
    return on(url, "check", FhirSetUp::describe);
  }

  /** {@code removed} is told the database's name once its role is gone. */
  public static Findings remove(DatabaseUrl url, Consumer<String> removed) throws PostgresFailure {
    return on(url, "remove", it -> it.remove(removed));
  }

  private Findings init(DatabaseUrl url, @Nullable String schema, boolean rotatePassword, Path file)
      throws SQLException {
    Jdbc.run(admin, Sessions.SQL.get("take-turn"));
    Step step = step(chosen(schema));
    boolean setsPassword = rotatePassword || !hasRole() || lacksPassword();
    if (!(setsPassword ? step.apply(admin, () -> setPassword(url, file)) : step.apply(admin))) {
      findings.problems().add(step.busy());
      return findings;
    }
    if (setsPassword) {
      findings.facts().add("The new password is in " + file + ", which only you can read.");
    } else if (!Files.isRegularFile(file)) {
      findings
          .notes()
          .add(
              "This account has no password for the role. --rotate-password makes one, and locks out whoever has the present one.");
    }
    return describe();
  }

  private void setPassword(DatabaseUrl url, Path file) throws SQLException {
    if (Files.exists(file) && !isOurs(file)) {
      throw new UnusableInput(
          file
              + " is not this database's file of credentials. Nothing was changed; name another with --credentials");
    }
    Login.save(
        file,
        "%s='%s'\n".formatted(URL_VARIABLE, url.textFor(name, Login.setPassword(admin, name))));
  }

  private boolean isOurs(Path file) {
    try {
      return file.toFile().length() == 0
          || name.equals(
              Credentials.urlIn(file, URL_VARIABLE, "fhir init").properties().getProperty("user"));
    } catch (UnusableInput | PostgresFailure another) {
      return false;
    }
  }

  private VersionTables chosen(@Nullable String schema) throws SQLException {
    List<VersionTables> found =
        VersionTables.in(admin).stream()
            .filter(it -> schema == null || it.schema().equals(schema))
            .toList();
    if (found.isEmpty()) {
      throw new UnusableInput(unknownLayout() + ". Nothing was changed");
    }
    if (found.size() > 1 && !found.get(0).isPublishedAtAll()) {
      throw new UnusableInput(
          "several schemas have a FHIR server's tables; name one with --schema");
    }
    target.requireChangeLog();
    return found.get(0);
  }

  private static String unknownLayout() {
    return "fhir_schema_unknown: the layouts that are known are those of %s, and this database has neither. `fhir serve` runs without it, and reads each write back at L1"
        .formatted(VersionTables.knownLayouts());
  }

  private Step step(VersionTables versions) throws SQLException {
    List<String> statements = new ArrayList<>();
    if (!hasRole()) {
      statements.add(sql("create-role", Map.of()));
    }
    if (!hasPublication()) {
      statements.add(sql("create-publication", Map.of()));
    }
    String tables =
        versions.tables().stream()
            .map(table -> "ONLY " + Quote.name(versions.schema(), table.name()))
            .collect(Collectors.joining(", "));
    statements.add(
        sql("publish", Map.of("tables", tables, "schema", Quote.name(versions.schema()))));
    for (VersionTables.Table table : versions.tables()) {
      if (!table.readColumns().isEmpty()) {
        String columns =
            table.readColumns().stream().map(Quote::name).collect(Collectors.joining(", "));
        statements.add(
            sql(
                "grant-columns",
                Map.of("table", Quote.name(versions.schema(), table.name()), "columns", columns)));
      }
    }
    return new Step("A version table", statements);
  }

  private Findings describe() throws SQLException {
    findings
        .facts()
        .add("Database: %s, on PostgreSQL %d".formatted(target.database(), target.majorVersion()));
    if (!target.walLevel().equals("logical")) {
      findings.problems().add(target.logicalWalAdvice() + ".");
    }
    List<VersionTables> found = VersionTables.in(admin);
    if (found.isEmpty()) {
      findings.problems().add(unknownLayout() + ".");
    } else if (!hasRole() && !hasPublication()) {
      findings.facts().add("Layout: " + found.get(0).layoutName());
      findings.problems().add("This database is not set up; run `blastmark fhir init`.");
    } else {
      describe(found.get(0));
    }
    Check.describeSlots(target, findings);
    return findings;
  }

  private void describe(VersionTables versions) throws SQLException {
    findings.facts().add("Layout: " + versions.layoutName());
    findings.facts().add("Role: " + name);
    findings
        .facts()
        .add(
            "Published: %d of %d version tables in the schema %s"
                .formatted(
                    versions.tables().stream().filter(VersionTables.Table::published).count(),
                    versions.tables().size(),
                    versions.schema()));
    findings.problems().addAll(Jdbc.texts(admin, sql("faults", Map.of())));
    if (lacksPassword()) {
      findings
          .problems()
          .add("The role lacks a password; run `blastmark fhir init --rotate-password`.");
    }
    if (!versions.isPublished()) {
      findings
          .problems()
          .add("Not every change to the version tables is published; run `blastmark fhir init`.");
    } else if (hasRole() && !mayRead(versions)) {
      findings
          .problems()
          .add("The role cannot read every version table; run `blastmark fhir init`.");
    }
  }

  private boolean mayRead(VersionTables versions) throws SQLException {
    for (VersionTables.Table table : versions.tables()) {
      String quoted =
          '"' + versions.schema().replace("\"", "\"\"") + "\"." + Quote.name(table.name());
      if (!table.readColumns().isEmpty()
          && !Jdbc.isTrue(
              admin, sql("may-read", Map.of()), quoted, String.join(",", table.readColumns()))) {
        return false;
      }
    }
    return true;
  }

  /** Ending the role's sessions also drops their slots. */
  private Findings remove(Consumer<String> removed) throws SQLException {
    Jdbc.run(admin, Sessions.SQL.get("take-turn"));
    if (!hasRole() && !hasPublication()) {
      findings.facts().add("This database is not set up, so there is nothing to remove.");
      return findings;
    }
    Map<String, String> names = Map.of("stem", name, "role", name, "role_text", Quote.text(name));
    List<String> drops =
        new ArrayList<>(List.of(target.fill(SHARED.get("drop-publication"), names)));
    if (hasRole()) {
      for (String statement : List.of("act-for-role", "lock-out", "end-sessions")) {
        Jdbc.run(admin, target.fill(SHARED.get(statement), names));
      }
      drops.add(target.fill(SHARED.get("drop-role"), names));
    }
    Step step = new Step("A version table", drops);
    if (step.apply(admin)) {
      findings.facts().add("Removed the publication and the role. The ledger stays.");
      removed.accept(target.database());
    } else {
      findings.problems().add(step.busy());
    }
    return findings;
  }

  private boolean hasRole() throws SQLException {
    return !Jdbc.texts(admin, SHARED.get("roles"), name, name).isEmpty();
  }

  private boolean hasPublication() throws SQLException {
    return Jdbc.isTrue(admin, sql("has-publication", Map.of()));
  }

  /** Only a superuser can see that, so for anyone else it is false. */
  private boolean lacksPassword() throws SQLException {
    return Jdbc.isTrue(admin, SHARED.get("may-read-passwords"))
        && Jdbc.isTrue(admin, SHARED.get("lacks-password"), name, name);
  }

  private String sql(String statement, Map<String, String> quoted) {
    Map<String, String> places = new HashMap<>(quoted);
    places.put("name", name);
    return target.fill(SQL.get(statement), places);
  }
}
