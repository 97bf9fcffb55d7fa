package blastmark.connector.changelog;

import blastmark.connector.db.Jdbc;
import blastmark.connector.db.Sessions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a table's primary key, which the log does not name under REPLICA IDENTITY FULL. */
final class RowKeys {
  private record Found(PgOutput.Relation relation, List<String> key) {}

  private final Connection catalog;
  private final Map<Long, Found> found = new HashMap<>();

  RowKeys(Connection catalog) {
    this.catalog = catalog;
  }

  @SuppressWarnings("ReferenceEquality") // A table whose key changes is described anew, but alike.
  List<String> of(PgOutput.Relation relation) {
    Found known = found.get(relation.oid());
    if (known == null || known.relation() != relation) {
      try {
        known =
            new Found(relation, Jdbc.texts(catalog, Sessions.SQL.get("row-key"), relation.oid()));
      } catch (SQLException e) {
        throw new LogHalted(e);
      }
      found.put(relation.oid(), known);
    }
    return known.key();
  }
}
