package blastmark.witness;

import blastmark.witness.ledger.History;
import blastmark.witness.model.DiffRow;
import blastmark.witness.model.Observed;
import blastmark.witness.model.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of an action that reached its COMMIT.
 *
 * @param state committed, or unknown if the connection broke and the log has not shown it
 * @param observed null unless the log showed it
 */
public record Receipt(
    String action,
    History.State state,
    Verdict verdict,
    @Nullable Observed observed,
    List<DiffRow> diff) {}
