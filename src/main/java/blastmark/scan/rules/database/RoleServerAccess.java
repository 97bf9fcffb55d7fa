package blastmark.scan.rules.database;

import blastmark.common.model.Severity;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.OtherPower;
import blastmark.scan.model.database.Power;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

final class RoleServerAccess extends RoleRule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "role_server_access",
        Severity.HIGH,
        "The database role reaches the server's files or programs",
        "The checked role has, or can get, `pg_execute_server_program`, `pg_write_server_files` or `pg_read_server_files`, or can run a routine such as `lo_export` or `dblink_connect_u`.",
        "With `COPY` it acts as the server's operating-system user, outside every database privilege, which is usually enough to become a superuser.",
        "Revoke the membership or the `EXECUTE`. Before PostgreSQL 16, take away `CREATEROLE` too, as it can grant these roles.");
  }

  @Override
  Optional<String> problem(Database database) {
    List<String> memberships =
        Stream.concat(
                powers()
                    .flatMap(
                        power ->
                            ifItHas(database, power, power.name().toLowerCase(Locale.ROOT))
                                .stream()),
                otherPowers(database, OtherPower.Kind.SERVER_ACCESS, OtherPower::text).stream())
            .toList();
    return memberships.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "can reach the server's files or programs through " + some(memberships) + ".");
  }

  @Override
  List<String> names(Database database) {
    return Stream.concat(
            powers()
                .filter(database.details().powers()::containsKey)
                .map(power -> power.name().toLowerCase(Locale.ROOT)),
            otherPowers(database, OtherPower.Kind.SERVER_ACCESS, OtherPower::name).stream())
        .toList();
  }

  private static Stream<Power> powers() {
    return Stream.of(
        Power.PG_EXECUTE_SERVER_PROGRAM, Power.PG_WRITE_SERVER_FILES, Power.PG_READ_SERVER_FILES);
  }
}
