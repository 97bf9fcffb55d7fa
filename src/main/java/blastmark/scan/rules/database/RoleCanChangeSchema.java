package blastmark.scan.rules.database;

import blastmark.common.model.Severity;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.OtherPower;
import blastmark.scan.model.database.Power;
import blastmark.scan.model.database.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class RoleCanChangeSchema extends RoleRule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "role_can_change_schema",
        Severity.MEDIUM,
        "The database role can change the schema",
        "The checked role can alter or drop a table, put a trigger on one, drop a column's type, create objects in a schema, create schemas, or drop the database. What an extension owns is left out.",
        "The agent can go around the project's migrations, so the database drifts from what was reviewed. An owner can also switch off a table's triggers and row security.",
        "Let a separate role own the objects and run the migrations, and revoke `CREATE`; `blastmark fix postgres` prints the script.");
  }

  @Override
  Optional<String> problem(Database database) {
    List<String> abilities = new ArrayList<>();
    add(abilities, "alter ", ownTables(database, Table::canAlter));
    add(abilities, "drop ", ownTables(database, table -> table.canDrop() && !table.canAlter()));
    add(
        abilities,
        "create objects in schema ",
        database.details().createsIn().entrySet().stream()
            .map(schema -> schema.getKey() + via(schema.getValue()))
            .toList());
    database.details().otherPowers(OtherPower.Kind.SCHEMA_CHANGE).stream()
        .collect(
            Collectors.groupingBy(
                OtherPower::why,
                LinkedHashMap::new,
                Collectors.mapping(OtherPower::name, Collectors.toList())))
        .forEach((why, names) -> abilities.add("use " + some(names) + " (" + why + ")"));
    ifItHas(database, Power.OWN_DATABASE, "drop the database")
        .or(() -> ifItHas(database, Power.CREATE_SCHEMAS, "create schemas"))
        .ifPresent(abilities::add);
    if (abilities.isEmpty()) {
      return Optional.empty();
    }
    String migrations =
        MigrationTools.usedIn(database).map(tool -> tool + " migrations").orElse("migrations");
    String what =
        database.superuser() ? "create, alter and drop anything" : String.join("; ", abilities);
    return Optional.of("can go around the project's " + migrations + ": it can " + what + ".");
  }

  private static void add(List<String> abilities, String verb, List<String> names) {
    if (!names.isEmpty()) {
      abilities.add(verb + some(names));
    }
  }

  /** A superuser can change whatever there is, so a new table adds nothing. */
  @Override
  List<String> names(Database database) {
    return database.superuser()
        ? List.of("anything")
        : Stream.of(
                ownTables(database, table -> table.canAlter() || table.canDrop()).stream(),
                database.details().createsIn().keySet().stream().map(schema -> "schema " + schema),
                otherPowers(database, OtherPower.Kind.SCHEMA_CHANGE, OtherPower::name).stream(),
                ifItHas(database, Power.OWN_DATABASE, "").map(any -> "the database").stream(),
                ifItHas(database, Power.CREATE_SCHEMAS, "").map(any -> "new schemas").stream())
            .flatMap(part -> part)
            .toList();
  }
}
