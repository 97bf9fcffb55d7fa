package blastmark.connector.setup;

import blastmark.common.model.UnusableInput;
import blastmark.common.sql.TableName;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Quote;
import blastmark.connector.db.SqlFile;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The statements that bring a database from where it is to where {@code db init} leaves it. */
final class InitPlan {
  private static final SqlFile SQL = TargetDatabase.SQL;
  private static final int GENERATED_COLUMNS_PUBLISHED = 18;

  private final TargetDatabase target;
  private final Installation installation;
  private final Init.Request request;
  private final List<Candidate> tables;

  InitPlan(TargetDatabase target, Init.Request request) throws SQLException {
    this.target = target;
    this.request = request;
    installation =
        target
            .installed()
            .orElseGet(
                () ->
                    new Installation(
                        UUID.randomUUID().toString(),
                        Installation.VERSION,
                        target.database(),
                        target.systemId(),
                        Installation.stemFor(target.database()),
                        null));
    checkTarget();
    tables = target.candidates(installation, namedTables());
    if (tables.isEmpty() && isFirst()) {
      throw new UnusableInput(
          "name the tables that the agent may change, with --table or --schema");
    }
  }

  private void checkTarget() throws SQLException {
    target.requireChangeLog();
    if (isFirst()) {
      List<String> taken = Jdbc.texts(target.admin(), target.sql("names-taken", installation));
      if (!taken.isEmpty()) {
        throw new UnusableInput(
            "these exist already, and not as this database's set-up; drop or rename them: "
                + String.join(", ", taken));
      }
    } else if (target.isCopy()) {
      throw new UnusableInput(
          "this database is a copy of one that is set up; run `blastmark db remove` on the copy first");
    }
  }

  private List<String> namedTables() throws SQLException {
    List<String> oids = new ArrayList<>();
    for (String spelling : request.tables()) {
      TableName name = parse(spelling, "--table");
      String schema = Objects.requireNonNullElse(name.schema(), "public");
      oids.addAll(
          found(schema, name.name(), "there is no table " + new TableName(schema, name.name())));
    }
    for (String spelling : request.schemas()) {
      TableName name = parse(spelling, "--schema");
      String missing = "there is no schema " + name + " with tables";
      if (name.schema() != null) {
        throw new UnusableInput(missing);
      }
      oids.addAll(found(name.name(), null, missing));
    }
    return oids;
  }

  private static TableName parse(String spelling, String option) {
    return TableName.parse(spelling)
        .orElseThrow(
            () ->
                new UnusableInput(
                    option
                        + " takes a name as SQL spells it, with double quotes round an odd one"));
  }

  private List<String> found(String schema, @Nullable String table, String missing)
      throws SQLException {
    List<String> oids = Jdbc.texts(target.admin(), SQL.get("find-tables"), schema, table);
    if (oids.isEmpty()) {
      throw new UnusableInput(missing + " that can be watched");
    }
    return oids;
  }

  Installation installation() {
    return installation;
  }

  /** The pair of roles whose passwords this run may set. */
  Login login() {
    return new Login(installation, request.login());
  }

  private boolean isFirst() {
    return target.installed().isEmpty();
  }

  /** The roles, our own schema and the publication. */
  Step foundation() throws SQLException {
    List<String> statements = new ArrayList<>(roleStatements());
    Map<String, String> values =
        Map.of(
            "id", Quote.text(installation.id()), "version", Integer.toString(Installation.VERSION));
    if (isFirst()) {
      statements.add(target.sql("create-schema", installation, values));
      statements.add(SQL.get("create-function"));
      statements.add(SQL.get("revoke-from-others"));
    } else if (installation.version() < Installation.VERSION) {
      statements.add(target.sql("upgrade", installation, values));
      statements.add(SQL.get("create-function"));
    }
    statements.add(SQL.get("record-location"));
    boolean hasPublication =
        Jdbc.isTrue(target.admin(), target.sql("has-publication", installation));
    statements.add(
        target.sql(hasPublication ? "repair-publication" : "create-publication", installation));
    if (target.majorVersion() >= GENERATED_COLUMNS_PUBLISHED) {
      statements.add(target.sql("publish-generated", installation));
    }
    statements.add(target.sql("grant-own", installation));
    return new Step("Blastmark's own schema", statements);
  }

  private List<String> roleStatements() throws SQLException {
    List<String> firstRoles = new Login(installation, null).missingRoles(target.admin());
    if (request.login() == null) {
      return firstRoles.stream()
          .map(role -> role.endsWith("_agent") ? "create-agent" : "create-witness")
          .map(name -> target.sql(name, installation))
          .toList();
    }
    if (!firstRoles.isEmpty()) {
      throw new UnusableInput(
          "--login adds a person to a set-up; first run `blastmark db init` without it");
    }
    return login().missingRoles(target.admin()).stream()
        .map(
            role ->
                target.sql(
                    role.endsWith("_agent") ? "create-own-agent" : "create-own-witness",
                    installation,
                    Map.of("role", role)))
        .toList();
  }

  /** One transaction a table, so that set-up never holds one table while it waits for another. */
  List<Step> tableSteps() throws SQLException {
    List<Step> steps = new ArrayList<>();
    for (Candidate table : tables) {
      List<String> statements =
          new ArrayList<>(List.of(target.sql("remember", installation, table)));
      if (table.storesRows()) {
        statements.addAll(watch(table));
      }
      if (table.chosen() && table.whyNotWatched().isEmpty()) {
        statements.addAll(grant(table));
      }
      steps.add(new Step(table.label(), statements));
    }
    return steps;
  }

  private List<String> watch(Candidate table) throws SQLException {
    List<String> statements = new ArrayList<>();
    boolean watchable = table.whyNotWatched().isEmpty();
    if (table.isFull() && table.whyNotFull().isPresent() && table.published()) {
      // Since a later migration, PostgreSQL refuses every UPDATE while the identity is FULL.
      statements.add(target.sql("identity-default", installation, table));
    } else if (watchable && !table.isFull() && table.whyNotFull().isEmpty()) {
      statements.add(target.sql("identity-full", installation, table));
    }
    if (watchable != table.published()) {
      statements.add(target.sql(watchable ? "publish" : "unpublish", installation, table));
    }
    return statements;
  }

  private List<String> grant(Candidate table) throws SQLException {
    List<String> statements = new ArrayList<>();
    statements.add(
        target.sql("grant-schema", installation, Map.of("schema", Quote.name(table.schema()))));
    statements.add(target.sql("grant-table", installation, table));
    for (String sequence :
        Jdbc.list(
            target.admin(),
            SQL.get("sequences"),
            row -> Quote.name(row.getString(1), row.getString(2)),
            table.oid())) {
      statements.add(target.sql("grant-sequence", installation, Map.of("sequence", sequence)));
    }
    return statements;
  }
}
