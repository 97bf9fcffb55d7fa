package blastmark.scan.rules.database;

import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.OtherPower;
import blastmark.scan.model.database.Power;
import blastmark.scan.model.database.Table;
import blastmark.scan.model.database.Trait;
import blastmark.scan.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A rule about the checked role, which raises one finding or none. */
abstract class RoleRule implements Rule {
  private static final int MOST_NAMES = 10;

  /** What is wrong, as the rest of a sentence that starts with the role's name. */
  abstract Optional<String> problem(Database database);

  /** What the problem lists, if it lists anything: see {@link Finding#names}. */
  List<String> names(Database database) {
    return List.of();
  }

  /** The id of the rule that this one is charged together with. */
  String chargedAs() {
    return info().id();
  }

  @Override
  public final List<Finding> check(Facts facts) {
    Database database = facts.database();
    if (database == null) {
      return List.of();
    }
    return problem(database).stream()
        .map(
            text ->
                about(database, info().severity(), "Role " + database.role() + " " + text)
                    .withCause(chargedAs() + ":" + database.role())
                    .naming(names(database)))
        .toList();
  }

  /** If the role has the power, the claim followed by how the role gets it. */
  static Optional<String> ifItHas(Database database, Power power, String claim) {
    return Optional.ofNullable(database.details().powers().get(power))
        .map(route -> claim + via(route));
  }

  static List<String> otherPowers(
      Database database, OtherPower.Kind kind, Function<OtherPower, String> words) {
    return database.details().otherPowers(kind).stream().map(words).toList();
  }

  static String via(String route) {
    return route.isEmpty() ? "" : " (via " + route + ")";
  }

  /** The project's own tables that pass the test, with a partitioned table named once. */
  static List<String> ownTables(Database database, Predicate<Table> test) {
    return database.tables().stream()
        .filter(table -> !table.is(Trait.FROM_EXTENSION) && test.test(table))
        .map(Table::wholeName)
        .distinct()
        .toList();
  }

  static String count(List<String> names, String noun) {
    return names.size() + " " + noun + (names.size() == 1 ? "" : "s");
  }

  static String some(List<String> names) {
    String shown = String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size())));
    return names.size() > MOST_NAMES
        ? shown + " and " + (names.size() - MOST_NAMES) + " more"
        : shown;
  }
}
