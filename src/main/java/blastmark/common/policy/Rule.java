package blastmark.common.policy;

import blastmark.common.model.Effect;
import blastmark.common.sql.StatementKind;
import blastmark.common.sql.TableName;
import java.time.Duration;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code rules}.
 *
 * @param label its name, or else its number
 * @param outcome null if later rules decide the outcome
 * @param askAboveRows an allowed write that changes more rows than this is asked about
 */
record Rule(
    String label,
    Condition when,
    @Nullable Outcome outcome,
    @Nullable Budget budget,
    @Nullable Long askAboveRows,
    @Nullable String message,
    Duration timeout) {

  /** Every list that is given must match. A list matches if any one of its entries does. */
  record Condition(
      Set<ToolPattern> tools,
      Set<Effect> effects,
      Set<StatementKind> statements,
      Set<TablePattern> tables,
      Set<ArgumentCondition> arguments) {

    Match matchTool(CallOperation operation) {
      return Match.any(tools, pattern -> pattern.match(operation.tool()))
          .and(Match.any(effects, effect -> matchEffect(effect, operation)));
    }

    Match matchArguments(Call call) {
      return arguments.stream().map(argument -> argument.match(call)).reduce(Match.YES, Match::and);
    }

    /** Every condition but those on arguments. */
    Match match(CallOperation operation) {
      return matchTool(operation)
          .and(Match.any(statements, kind -> matchKind(kind, operation)))
          .and(Match.any(tables, pattern -> matchTable(pattern, operation)));
    }

    boolean isAboutSql() {
      return !statements.isEmpty() || !tables.isEmpty();
    }

    /** Whether this condition evidently matches everything that the other does. */
    boolean includes(Condition other) {
      return includes(tools, other.tools)
          && includes(effects, other.effects)
          && includes(statements, other.statements)
          && includes(tables, other.tables)
          && arguments.stream().allMatch(own -> other.arguments.stream().anyMatch(own::includes));
    }

    /**
     * Whether nothing that certainly matches one of the two can match the other. Only a certain
     * match ends the search, so the order of such rules decides nothing.
     */
    boolean excludes(Condition other) {
      return areApart(effects, other.effects, (own, theirs) -> own != theirs)
          || areApart(statements, other.statements, (own, theirs) -> own != theirs)
          || areApart(tools, other.tools, ToolPattern::excludes);
    }

    private static <T> boolean areApart(Set<T> own, Set<T> theirs, BiPredicate<T, T> differ) {
      return !own.isEmpty()
          && !theirs.isEmpty()
          && own.stream().allMatch(one -> theirs.stream().allMatch(two -> differ.test(one, two)));
    }

    private static <T> boolean includes(Set<T> wider, Set<T> narrower) {
      return wider.isEmpty() || (!narrower.isEmpty() && wider.containsAll(narrower));
    }

    private static Match matchEffect(Effect wanted, CallOperation operation) {
      return operation.effect() == null && wanted.isWritePath()
          ? Match.MAYBE
          : Match.of(wanted == operation.effect());
    }

    private static Match matchKind(StatementKind wanted, CallOperation operation) {
      return operation.doubt() == CallOperation.Doubt.KIND_AND_TABLE
          ? Match.MAYBE
          : Match.of(wanted == operation.kind());
    }

    private static Match matchTable(TablePattern wanted, CallOperation operation) {
      TableName table = operation.table();
      if (table == null) {
        return operation.doubt() == CallOperation.Doubt.NONE ? Match.NO : Match.MAYBE;
      }
      return wanted.match(table.schema(), table.name());
    }
  }
}
