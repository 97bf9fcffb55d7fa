package blastmark.scan.postgres.snapshot;

import blastmark.common.pg.Condition;
import blastmark.common.pg.PostgresFailure;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/**
 * Runs each {@link CatalogQuery} once and links the rows together. A row about something that an
 * earlier query did not return is skipped: it belongs to the system, or was created in between.
 */
public final class SnapshotReader {
  private static final int OLDEST_VERSION = 12;

  private SnapshotReader() {}

  /** Reads the snapshot inside the connection's open transaction. */
  public static Snapshot read(Connection connection) throws SQLException, PostgresFailure {
    Snapshot.Server server = readServer(connection);
    try (CatalogResults results = new CatalogResults(connection, server.majorVersion())) {
      AccessReader access = new AccessReader();
      results.each(CatalogQuery.ROLES, access::readRole);
      results.each(CatalogQuery.DATABASE, access::readDatabase);
      results.each(CatalogQuery.MEMBERSHIPS, access::readMembership);
      results.each(CatalogQuery.SCHEMAS, access::readSchema);
      results.each(CatalogQuery.SERVER_OBJECTS, access::readServerObject);
      if (CatalogQuery.PARAMETERS.isSentTo(server.majorVersion())) {
        results.each(CatalogQuery.PARAMETERS, access::readServerObject);
      }
      RelationReader relations = new RelationReader(access.schemas, access.grants);
      RuleReader rules = new RuleReader(relations.byId);
      // The columns query is the slowest, so everything that does not need it is read while it
      // runs.
      results.each(CatalogQuery.RELATIONS, relations::readRelation);
      relations.sortByName();
      results.each(CatalogQuery.RULES, relations.about(rules::read));
      readStructure(results, relations);
      rules.attach(access.serverObjects);
      CodeReader code = readCode(results, access, relations);
      results.each(CatalogQuery.DEFAULT_PRIVILEGES, access::readDefaultPrivileges);
      return new Snapshot(
          server,
          access.databaseOwner,
          access.databaseGrants,
          access.otherDatabaseOwners,
          access.roles,
          access.memberships,
          List.copyOf(access.schemas.values()),
          relations.byName,
          relations.named,
          code.routines,
          code.wrappedRoutines,
          access.defaultPrivileges,
          access.serverObjects);
    }
  }

  private static void readStructure(CatalogResults results, RelationReader relations)
      throws SQLException {
    results.each(CatalogQuery.COLUMNS, relations.about(relations::readColumns));
    results.each(CatalogQuery.KEYS, relations.about(RelationReader::readKey));
    results.each(CatalogQuery.TYPES, relations.about(RelationReader::readType));
    results.each(CatalogQuery.INHERITANCE, relations.about(relations::readChild));
    results.each(CatalogQuery.FOREIGN_KEYS, relations.about(relations::readForeignKey));
  }

  private static CodeReader readCode(
      CatalogResults results, AccessReader access, RelationReader relations) throws SQLException {
    CodeReader code = new CodeReader(access, relations.byId);
    results.each(CatalogQuery.ROUTINES, code::readRoutine);
    results.each(CatalogQuery.TRIGGERS, relations.about(code::readTrigger));
    results.each(CatalogQuery.POLICIES, relations.about(CodeReader::readPolicy));
    results.each(CatalogQuery.USES, code::readUse);
    return code;
  }

  private static Snapshot.Server readServer(Connection connection)
      throws SQLException, PostgresFailure {
    try (ResultSet row = CatalogQuery.SESSION.run(connection)) {
      row.next();
      int major = row.getInt(4) / 10_000;
      if (major < OLDEST_VERSION) {
        throw Condition.FEATURE_NOT_SUPPORTED.failure(
            "The scan needs PostgreSQL " + OLDEST_VERSION + " or newer.");
      }
      String version = row.getString(3).replaceFirst(" .*", "");
      return new Snapshot.Server(
          row.getString(1), row.getString(2), version, major, row.getString(5));
    }
  }
}
