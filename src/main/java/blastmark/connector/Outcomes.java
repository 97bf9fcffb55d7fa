package blastmark.connector;

import blastmark.common.model.UnusableInput;
import blastmark.connector.changelog.Witness;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.History;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Says what came of an action whose COMMIT was sent. It never fails: an agent would take an error
 * for a write that did not happen, and send it again.
 */
public record Outcomes(ActionLedger ledger) {
  private static final Duration VERDICT_WAIT = Duration.ofSeconds(30);

  /**
   * Waits for the verdict.
   *
   * @param acknowledged false if the connection broke during COMMIT
   * @param readBack is used only if the log does not show the action
   */
  Receipt await(
      Witness.Watch watch, String action, boolean acknowledged, Supplier<ReadBack> readBack) {
    Witness.Report report = watch.await(VERDICT_WAIT);
    if (report instanceof Witness.Seen seen) {
      return witnessed(seen);
    }
    if (acknowledged) {
      Verdict verdict =
          readBack.get().verdict(Gap.DECODER_HALTED, ((Witness.NotSeen) report).why());
      return recorded(action, new Entry.Provisional(verdict), History.State.COMMITTED, verdict);
    }
    return recorded(
        action,
        new Entry.Unknown("The connection broke during COMMIT."),
        History.State.UNKNOWN,
        Verdict.unseen(
            Gap.DECODER_HALTED,
            "The connection broke during COMMIT. Read the rows before trying again; `blastmark ledger reconcile` settles the action."));
  }

  private static Receipt witnessed(Witness.Seen seen) {
    Entry.Outcome outcome = seen.action().outcome();
    Evidence evidence = seen.action().evidence();
    Verdict verdict = Objects.requireNonNull(outcome.verdict());
    if (seen.whyNotSaved() != null) {
      verdict =
          verdict.withNote(
              notRecorded(History.State.COMMITTED, seen.whyNotSaved())
                  + " It can be undone only if that is mended while this connector runs.");
    }
    return new Receipt(
        seen.action().action(),
        History.State.COMMITTED,
        verdict,
        outcome.observed(),
        evidence != null && verdict.result() == Verdict.Result.MISMATCH
            ? evidence.diff()
            : List.of());
  }

  private Receipt recorded(String action, Entry entry, History.State state, Verdict verdict) {
    Verdict told = verdict;
    try {
      ledger.append(action, entry, null);
    } catch (UnusableInput e) {
      told = verdict.withNote(notRecorded(state, String.valueOf(e.getMessage())));
    }
    return new Receipt(action, state, told, null, List.of());
  }

  /** The note for an agent whose action the ledger could not finish. */
  public static String notRecorded(History.State state, String why) {
    return (state == History.State.COMMITTED
            ? "The write was committed, so do not send it again. "
            : "")
        + "Its outcome could not be recorded: %s. Tell the user.".formatted(why);
  }
}
