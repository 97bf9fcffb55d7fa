package blastmark.scan.rules.database;

import blastmark.common.model.Severity;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.database.RowLoss;

final class RoleCanOverwriteSensitiveTable extends RowLossRule {
  RoleCanOverwriteSensitiveTable() {
    super(RowLoss.Kind.OVERWRITTEN, true);
  }

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "role_can_overwrite_sensitive_table",
        Severity.MEDIUM,
        "The database role can overwrite tables of money or people",
        "The checked role can or possibly can `UPDATE` a table whose name suggests money or people. One finding lists the tables. It is charged once together with `role_can_overwrite_table`."
            + UNLESS_BLOCKED,
        "An `UPDATE` with no `WHERE` destroys as much as a `DELETE`, yet it is not counted as a write path.",
        "Revoke `UPDATE`, or have a policy ask about updates; `blastmark fix postgres` prints the script.");
  }

  @Override
  String chargedAs() {
    return new RoleCanOverwriteTable().info().id();
  }
}
