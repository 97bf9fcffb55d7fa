package blastmark.model.database;

import java.util.List;

/**
 * What one role can change in one database.
 *
 * @param superuser whether the role is one, or can become one
 * @param tables highest rank first
 * @param notes hints for the reader, such as that another role can be graded
 */
public record Database(
    String role,
    String name,
    String serverVersion,
    String walLevel,
    boolean superuser,
    boolean bypassRls,
    List<Table> tables,
    List<String> notes,
    RoleDetails details,
    Consequences consequences) {
  /** Whether the migrations seem not to have run, which makes a scan incomplete. */
  public boolean hasNoTables() {
    return tables.stream().allMatch(table -> table.is(Trait.FROM_EXTENSION));
  }

  public boolean privileged() {
    return superuser || bypassRls;
  }

  public boolean roleCanWrite() {
    return privileged() || tables.stream().anyMatch(Table::writable);
  }
}
