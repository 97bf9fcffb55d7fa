package blastmark.connector.setup;

import blastmark.common.pg.DatabaseUrl;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.db.Installation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Sessions;
import blastmark.connector.db.SqlFile;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code db check}. It only reads. */
public final class Check {
  private static final SqlFile SQL = TargetDatabase.SQL;

  /** A slot of ours, in any database of the server. */
  private record Slot(String name, String database, boolean temporary, String held) {
    static Slot of(ResultSet row) throws SQLException {
      return new Slot(
          row.getString("slot_name"),
          row.getString("database"),
          row.getBoolean("temporary"),
          row.getString("held"));
    }
  }

  private Check() {}

  public static Findings of(DatabaseUrl url) throws PostgresFailure {
    try (Connection admin = Sessions.forCatalog(url, "check")) {
      TargetDatabase target = TargetDatabase.of(admin);
      Findings findings = new Findings();
      if (!target.walLevel().equals("logical")) {
        findings.problems().add(target.logicalWalAdvice() + ".");
      }
      if (target.installed().isEmpty()) {
        findings.problems().add("This database is not set up; run `blastmark db init`.");
        describeSlots(target, findings);
      } else {
        describeSetUp(target, findings);
      }
      return findings;
    } catch (SQLException e) {
      throw Sessions.failure(e);
    }
  }

  static void describeSetUp(TargetDatabase target, Findings findings) throws SQLException {
    Installation installation = target.installed().orElseThrow();
    findings
        .facts()
        .add("Database: %s, on PostgreSQL %d".formatted(target.database(), target.majorVersion()));
    describeLogins(target.admin(), installation, findings);
    if (installation.version() < Installation.VERSION) {
      findings.problems().add("An older Blastmark made this set-up; run `blastmark db init`.");
    }
    if (!target.systemId().equals(installation.systemId())) {
      findings
          .problems()
          .add(
              "The cluster's identity has changed, so no write is witnessed; run `blastmark db init`.");
    }
    findings.problems().addAll(Jdbc.texts(target.admin(), target.sql("faults", installation)));
    describeSlots(target, findings);
    for (Candidate table : target.candidates(installation, List.of())) {
      describe(table, findings);
    }
    findings.notes().addAll(Jdbc.texts(target.admin(), target.sql("remarks", installation)));
    noteTablesWithoutKey(target, installation, findings);
    findings.notes().addAll(Cascades.notes(target, installation));
  }

  private static void noteTablesWithoutKey(
      TargetDatabase target, Installation installation, Findings findings) throws SQLException {
    for (Map.Entry<Long, String> table :
        Jdbc.list(
            target.admin(),
            target.sql("without-primary-key", installation),
            row -> Map.entry(row.getLong("oid"), row.getString("name")))) {
      if (Jdbc.texts(target.admin(), Sessions.SQL.get("row-key"), table.getKey()).isEmpty()) {
        findings
            .notes()
            .add(table.getValue() + " has no primary key, so its changes cannot be undone.");
      }
    }
  }

  private static void describeLogins(Connection admin, Installation installation, Findings findings)
      throws SQLException {
    List<Login> logins = new ArrayList<>(List.of(new Login(installation, null)));
    logins.addAll(Login.ofPeople(admin, installation));
    for (Login login : logins) {
      String roles = login.agentRole() + " and " + login.witnessRole();
      findings
          .facts()
          .add((login.person() == null ? "Roles: " : "Roles of " + login.person() + ": ") + roles);
      if (login.isKnownToLackPassword(admin)) {
        findings
            .problems()
            .add(
                "The roles %s lack a password; run `blastmark db init%s`."
                    .formatted(roles, login.rotateOptions()));
      }
    }
  }

  static void describeSlots(TargetDatabase target, Findings findings) throws SQLException {
    boolean reading = false;
    for (Slot slot : Jdbc.list(target.admin(), SQL.get("slots"), Slot::of)) {
      boolean here = target.database().equals(slot.database());
      if (!slot.temporary()) {
        (here ? findings.problems() : findings.notes()).add(leftover(slot, target));
      } else if (here) {
        reading = true;
        findings
            .facts()
            .add(
                "Slot: %s holds back %s of WAL, and ends with its connector"
                    .formatted(slot.name(), slot.held()));
      }
    }
    if (!reading && !Jdbc.isTrue(target.admin(), SQL.get("has-room-for-slot"))) {
      findings
          .problems()
          .add(
              "The server has no free replication slot or WAL sender, so no write can be witnessed; raise max_replication_slots and max_wal_senders.");
    }
  }

  private static String leftover(Slot slot, TargetDatabase target) {
    String remedy = "drop it with pg_drop_replication_slot";
    if (!target.database().equals(slot.database())) {
      remedy = "run `blastmark db init` on the database " + slot.database();
    } else if (target.installed().filter(it -> it.stem().equals(slot.name())).isPresent()) {
      remedy = "run `blastmark db init`, which reads it and then drops it";
    }
    return "The lasting slot %s holds back %s of WAL, and can fill the disk; %s."
        .formatted(slot.name(), slot.held(), remedy);
  }

  private static void describe(Candidate table, Findings findings) {
    if (!table.storesRows()) {
      return;
    }
    String name = table.label();
    if (table.refusesUpdates()) {
      findings
          .problems()
          .add(
              name
                  + " takes no UPDATE or DELETE under its replica identity; run `blastmark db init` now.");
    } else if (table.whyNotWatched().isPresent()) {
      findings.notes().add(name + " cannot be watched: " + table.whyNotWatched().get() + ".");
    } else if (!table.published()) {
      findings.problems().add(name + " is not watched yet; run `blastmark db init`.");
    } else if (table.isFull()) {
      findings.facts().add("Watched: " + name);
    } else {
      findings.facts().add("Watched without old rows: " + name);
      findings
          .notes()
          .add(
              name
                  + " lacks REPLICA IDENTITY FULL: "
                  + table.whyNotFull().orElse("run `blastmark db init`")
                  + ".");
    }
  }
}
