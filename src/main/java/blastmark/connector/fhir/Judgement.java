package blastmark.connector.fhir;

import blastmark.connector.model.Evidence;
import blastmark.connector.model.Observed;
import blastmark.connector.model.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one call, with what it rests on.
 *
 * @param observed null unless the log showed a transaction of the call's
 */
record Judgement(Verdict verdict, @Nullable Observed observed, Evidence evidence) {}
