package blastmark.common.policy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a decision into words, for a person who is trying a policy out. */
public final class Preview {
  private Preview() {}

  public static List<String> lines(Decision decision) {
    if (decision instanceof Decision.Deny deny) {
      return List.of("deny (" + deny.rule() + ")", "  " + deny.message());
    } else if (decision instanceof Decision.Ask ask) {
      return lines(
          "ask (" + ask.rule() + ")",
          Stream.of(
              ask.message()
                  + (ask.aboveRows() == null
                      ? ""
                      : " `db serve` and `fhir serve` count the rows; `wrap` cannot, and always asks."),
              "With no answer in " + ask.timeout().toSeconds() + " s, the call is denied."),
          ask.charges(),
          ask.queryTimeout());
    }
    Decision.Allow allow = (Decision.Allow) decision;
    return lines(
        "allow (" + allow.rule() + ")", Stream.of(), allow.charges(), allow.queryTimeout());
  }

  private static List<String> lines(
      String first, Stream<String> notes, List<Charge> charges, @Nullable Duration queryTimeout) {
    Stream<String> details =
        Stream.of(
                notes,
                charges.stream()
                    .map(
                        charge ->
                            "Takes %d of %d from the budget %s."
                                .formatted(charge.amount(), charge.limit(), charge.key())),
                Stream.ofNullable(queryTimeout)
                    .map(limit -> "The query may take " + limit.toSeconds() + " s."))
            .flatMap(part -> part);
    return Stream.concat(Stream.of(first), details.map(line -> "  " + line)).toList();
  }
}
