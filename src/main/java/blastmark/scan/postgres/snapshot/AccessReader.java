package blastmark.scan.postgres.snapshot;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads roles and their memberships, and who may do what in the database and its schemas. */
final class AccessReader {
  private static final Map<String, String> DEFAULT_PRIVILEGE_OBJECTS =
      Map.of("r", "TABLES", "S", "SEQUENCES", "f", "ROUTINES", "n", "SCHEMAS");

  final Map<Long, Role> roles = new LinkedHashMap<>();
  final Map<Long, Schema> schemas = new LinkedHashMap<>();
  final List<Membership> memberships = new ArrayList<>();
  final List<DefaultPrivileges> defaultPrivileges = new ArrayList<>();
  final List<ServerObject> serverObjects = new ArrayList<>();
  final GrantParser grants = new GrantParser();
  final Map<String, Long> otherDatabaseOwners = new LinkedHashMap<>();
  long databaseOwner;
  List<Grant> databaseGrants = List.of();

  void readRole(ResultSet row) throws SQLException {
    Set<Role.Attribute> attributes = EnumSet.noneOf(Role.Attribute.class);
    int column = 3;
    for (Role.Attribute attribute : Role.Attribute.values()) {
      if (row.getBoolean(column++)) {
        attributes.add(attribute);
      }
    }
    Role role = new Role(row.getLong(1), row.getString(2), attributes, row.getBoolean(column));
    roles.put(role.id(), role);
    grants.know(role);
  }

  void readDatabase(ResultSet row) throws SQLException {
    if (row.getBoolean(4)) {
      databaseOwner = row.getLong(1);
      databaseGrants = grants.parse(row.getString(2));
    } else {
      otherDatabaseOwners.put(row.getString(3), row.getLong(1));
    }
  }

  void readMembership(ResultSet row) throws SQLException {
    Role member = roles.get(row.getLong(1));
    if (member != null) {
      boolean inherit =
          row.getString(5) == null ? member.has(Role.Attribute.INHERIT) : row.getBoolean(5);
      memberships.add(
          new Membership(
              member.id(),
              row.getLong(2),
              row.getLong(3),
              row.getBoolean(4),
              inherit,
              row.getBoolean(6)));
    }
  }

  void readSchema(ResultSet row) throws SQLException {
    long id = row.getLong(1);
    schemas.put(
        id,
        new Schema(
            id,
            row.getString(2),
            row.getLong(3),
            grants.parse(row.getString(4)),
            row.getBoolean(5)));
  }

  void readServerObject(ResultSet row) throws SQLException {
    String column = row.getString(7);
    serverObjects.add(
        new ServerObject(
            ServerObject.Kind.valueOf(row.getString(1)),
            row.getLong(2),
            row.getString(3),
            row.getLong(4),
            grants.parse(row.getString(5)),
            row.getLong(6),
            column == null
                ? List.of()
                : List.of(new Column(row.getInt(8), column, 0, grants.parse(row.getString(9))))));
  }

  void readDefaultPrivileges(ResultSet row) throws SQLException {
    String objects = DEFAULT_PRIVILEGE_OBJECTS.get(row.getString(3));
    Schema schema = schemas.get(row.getLong(2));
    if (objects != null && (schema != null || row.getLong(2) == 0)) {
      defaultPrivileges.add(
          new DefaultPrivileges(row.getLong(1), schema, objects, grants.parse(row.getString(4))));
    }
  }
}
