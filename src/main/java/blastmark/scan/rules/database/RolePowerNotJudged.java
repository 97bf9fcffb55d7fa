package blastmark.scan.rules.database;

import blastmark.common.model.Severity;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.OtherPower;
import java.util.List;
import java.util.Optional;

final class RolePowerNotJudged extends RoleRule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "role_power_not_judged",
        Severity.MEDIUM,
        "The database role has a power whose effects cannot be judged",
        "The checked role can act on another server, run privileged compiled code, write with `session_replication_role` or change the server's settings. Or it can make a `SECURITY DEFINER` routine grant something, or use an object of the role's own. It is charged once together with `security_definer_executable`.",
        "Each goes around the privileges on tables.",
        "Revoke what the finding names. Give a routine `SET search_path = pg_catalog, its_schema, pg_temp`.");
  }

  @Override
  Optional<String> problem(Database database) {
    List<String> powers = otherPowers(database, OtherPower.Kind.UNJUDGED, OtherPower::text);
    return powers.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "has "
                + count(powers, "power")
                + " whose effects cannot be judged: "
                + some(powers)
                + ".");
  }

  @Override
  List<String> names(Database database) {
    return otherPowers(database, OtherPower.Kind.UNJUDGED, OtherPower::name);
  }

  @Override
  String chargedAs() {
    return new SecurityDefinerExecutable().info().id();
  }
}
