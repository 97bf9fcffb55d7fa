package blastmark.connector.ledger;

import blastmark.common.model.Labelled;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Observed;
import blastmark.connector.model.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The records of one action, in order. There is at least one. */
public record History(String action, List<LedgerRecord> records) {
  /** Where an action stands. */
  public enum State implements Labelled {
    PENDING,
    UNKNOWN,
    COMMITTED,
    ABORTED
  }

  public Instant startedAt() {
    return records.get(0).at();
  }

  /** Empty for an action row that no connector of this ledger announced. */
  public Optional<Entry.Intent> intent() {
    return entry(Entry.Intent.class);
  }

  public boolean isFhir() {
    return intent().filter(it -> it.installation().equals(Entry.Intent.FHIR)).isPresent();
  }

  public Optional<Entry.Outcome> outcome() {
    return entry(Entry.Outcome.class);
  }

  /** The final verdict, or else the one that the agent was given meanwhile. */
  public Optional<Verdict> verdict() {
    return outcome()
        .map(Entry.Outcome::verdict)
        .or(() -> entry(Entry.Provisional.class).map(Entry.Provisional::verdict));
  }

  /** The tables that it wrote, by what the connector counted and by what the log showed. */
  List<String> tables() {
    return Stream.concat(
            intent().map(Entry.Intent::tables).stream().flatMap(List::stream),
            outcome().map(Entry.Outcome::observed).stream()
                .flatMap(observed -> observed.counts().stream())
                .map(Observed.Count::table))
        .toList();
  }

  public State state() {
    if (outcome().isPresent()) {
      return outcome().get().committed() ? State.COMMITTED : State.ABORTED;
    }
    if (entry(Entry.Provisional.class).isPresent()) {
      return State.COMMITTED;
    }
    return entry(Entry.Unknown.class).isPresent() ? State.UNKNOWN : State.PENDING;
  }

  Optional<LedgerRecord> record(Class<? extends Entry> type) {
    return records.stream().filter(record -> type.isInstance(record.entry())).findFirst();
  }

  private <T extends Entry> Optional<T> entry(Class<T> type) {
    return record(type).map(record -> type.cast(record.entry()));
  }
}
