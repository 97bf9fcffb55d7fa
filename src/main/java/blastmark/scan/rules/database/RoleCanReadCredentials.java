package blastmark.scan.rules.database;

import blastmark.common.model.Severity;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.database.CredentialColumn;
import blastmark.scan.model.database.Database;
import java.util.List;
import java.util.Optional;

final class RoleCanReadCredentials extends RoleRule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "role_can_read_credentials",
        Severity.MEDIUM,
        "The database role can read credentials",
        "The checked role can `SELECT` a column whose name and type suggest password hashes, tokens or keys, directly or through a view or a `SECURITY DEFINER` routine. `pg_read_all_data` and superusers also read the password hashes of the server's roles. One finding lists the columns.",
        "What the agent reads goes to its model and into its logs, and a token lets its reader act as somebody else.",
        "Grant `SELECT` on the other columns alone; `blastmark fix postgres --hide-credentials` prints the script.");
  }

  @Override
  Optional<String> problem(Database database) {
    List<String> columns = names(database);
    return columns.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "can read " + count(columns, "credential column") + ": " + some(columns) + ".");
  }

  @Override
  List<String> names(Database database) {
    return database.details().credentials().stream().map(CredentialColumn::name).toList();
  }
}
