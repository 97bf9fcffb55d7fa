package blastmark.scan.postgres.fix;

import blastmark.scan.postgres.snapshot.Column;
import blastmark.scan.postgres.snapshot.Grant;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Schema;
import blastmark.scan.postgres.snapshot.ServerObject;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.List;

/**
 * Something that privileges are granted on, with the grants that it has today.
 *
 * @param name as it follows ON in a statement
 * @param owner the role that a superuser acts as when it grants or revokes
 */
record Securable(String name, long owner, List<Grant> grants, List<Column> columns) {
  static Securable of(Relation relation) {
    return new Securable(
        Sql.object(relation), relation.owner(), relation.grants(), relation.columns());
  }

  static Securable of(Schema schema) {
    return new Securable(
        "SCHEMA " + Sql.name(schema.name()), schema.owner(), schema.grants(), List.of());
  }

  static Securable of(Routine routine) {
    return new Securable(Sql.object(routine), routine.owner(), routine.grants(), List.of());
  }

  static Securable of(String name, ServerObject object) {
    return new Securable(name, object.owner(), object.grants(), object.columns());
  }

  static Securable database(Snapshot snapshot) {
    return new Securable(
        "DATABASE " + Sql.name(snapshot.server().database()),
        snapshot.databaseOwner(),
        snapshot.databaseGrants(),
        List.of());
  }
}
