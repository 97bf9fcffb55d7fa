package blastmark.scan.rules.agent;

import blastmark.common.model.Severity;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.database.Database;
import blastmark.scan.model.database.Table;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sentences that the findings about rules and about hooks share. */
final class CommandWords {
  private CommandWords() {}

  /** The commands of this severity or worse, as an accept lists them. */
  static List<String> names(Stream<CommandUse> uses, Severity least) {
    return uses.filter(use -> use.effect().severity().atLeast(least))
        .map(CommandUse::name)
        .toList();
  }

  /** Follows "runs". The uses come worst first. */
  static String withoutAsking(List<CommandUse> uses, @Nullable Database database) {
    CommandUse worst = uses.get(0);
    Severity severity = worst.effect().severity();
    List<String> others =
        uses.stream()
            .filter(use -> use.effect().severity() == severity && !use.name().equals(worst.name()))
            .map(CommandUse::route)
            .toList();
    return "`"
        + worst.route()
        + "` without asking, which "
        + worst.phrase()
        + "."
        + (others.isEmpty() ? "" : " Also " + AgentRule.listed(others) + ".")
        + atStake(uses.stream(), database);
  }

  /** What the checked role would let a database command do, if there is one among the uses. */
  static String atStake(Stream<CommandUse> uses, @Nullable Database database) {
    if (database == null || uses.noneMatch(CommandUse::writesPostgres)) {
      return "";
    }
    List<String> emptied =
        database.tables().stream().filter(Table::canBeEmptied).map(Table::qualifiedName).toList();
    List<String> changed =
        database.tables().stream().filter(Table::writable).map(Table::qualifiedName).toList();
    return changed.isEmpty() && emptied.isEmpty()
        ? ""
        : " As the role "
            + database.role()
            + (emptied.isEmpty() ? " it can change " : " it can empty or drop ")
            + AgentRule.listed(emptied.isEmpty() ? changed : emptied)
            + ".";
  }
}
