package blastmark.scan.postgres.snapshot;

import java.util.List;

/**
 * Something that gives power, and is neither a table nor a routine of the project's.
 *
 * @param role the role that a user mapping or a setting is for, which may be PUBLIC
 * @param columns of a system catalog, the one that holds the credential
 */
public record ServerObject(
    Kind kind,
    long id,
    String name,
    long owner,
    List<Grant> grants,
    long role,
    List<Column> columns) {
  /** The setting that switches off rules, triggers and foreign keys. */
  public static final String REPLICATION_ROLE = "session_replication_role";

  /** What the object is. */
  public enum Kind {
    /** A routine of the server's that reads or writes its files. The name is its signature. */
    FILE_ROUTINE,
    /** A system catalog that holds credentials, or samples of every column's values. */
    CREDENTIAL,
    /** A foreign server, once for each user mapping. */
    FOREIGN_SERVER,
    /** A column's type, once for each role that can drop it and does not own the column's table. */
    COLUMN_TYPE,
    /** A stored setting that starts sessions with session_replication_role as replica. */
    REPLICA_BY_DEFAULT,
    /** A setting that has grants. */
    PARAMETER
  }

  /** Such as {@code pg_catalog.pg_shadow.passwd}. */
  public String credentialName() {
    return "pg_catalog." + name + "." + columns.get(0).name();
  }
}
