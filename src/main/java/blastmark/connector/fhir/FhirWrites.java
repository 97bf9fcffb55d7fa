package blastmark.connector.fhir;

import blastmark.common.model.UnusableInput;
import blastmark.common.policy.ConnectorSettings;
import blastmark.connector.Outcomes;
import blastmark.connector.Receipt;
import blastmark.connector.Refusal;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.History;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import blastmark.connector.model.Plan;
import blastmark.connector.model.Verdict;
import blastmark.connector.serve.Replies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sends each write between its two records in the ledger, and gives it a verdict.
 *
 * @param witness null if the server's layout is unknown
 */
record FhirWrites(
    FhirHttp server,
    @Nullable FhirWitness witness,
    ActionLedger ledger,
    ConnectorSettings settings,
    Duration timeout) {
  private static final String READ_BACK_METHOD = "l1.fhir";

  /** HAPI stores no more of it. */
  private static final int REQUEST_ID_CHARS = 16;

  /**
   * Once the write may have taken effect it never fails, as an agent would send it again.
   *
   * @param recorded is told the action's id
   * @throws Refusal if nothing was written
   */
  ObjectNode write(WriteRequest request, Entry.Actor actor, Consumer<String> recorded) {
    String action = UUID.randomUUID().toString();
    String requestId = action.replace("-", "").substring(0, REQUEST_ID_CHARS);
    try (FhirWitness.Watch watch =
        witness == null ? null : witness.watch(requestId, request.types()).orElse(null)) {
      Optional<String> fault = watch == null ? Optional.empty() : watch.fault();
      if (fault.isPresent() && !settings.allowsUnwitnessed()) {
        throw new Refusal(
            "Nothing was written, because the write could not be witnessed: %s. Try once more; if it is refused again, tell the user to run `blastmark fhir check` and restart this server."
                .formatted(fault.get().replaceFirst("\\.$", "")));
      }
      String method =
          watch == null || fault.isPresent() ? READ_BACK_METHOD : watch.layout().method();
      announce(action, request, actor, method);
      recorded.accept(action);
      Answer answer = Answer.to(request, requestId, server, timeout);
      ObjectNode reply = Replies.of(settle(action, answer, watch)).put("method", method);
      if (answer.kind() == Answer.Kind.ACCEPTED) {
        reply.putArray("results").addAll(answer.claims().stream().map(Claim::json).toList());
      }
      return reply;
    }
  }

  private void announce(String action, WriteRequest request, Entry.Actor actor, String method) {
    Plan plan =
        new Plan(
            request.method() + " " + (request.isBundle() ? "/" : request.path()),
            Stream.ofNullable(request.body()).<@Nullable String>map(Object::toString).toList(),
            null,
            false);
    try {
      ledger.pruneHourly();
      ledger.append(
          action,
          Entry.Intent.ofFhir(
              server.name(), request.summary(), settings.maxRows(), request.types(), actor, method),
          plan);
    } catch (UnusableInput e) {
      throw new Refusal(
          "Nothing was written, because %s. Do not retry; tell the user."
              .formatted(e.getMessage()));
    }
  }

  private Receipt settle(String action, Answer answer, FhirWitness.@Nullable Watch watch) {
    Optional<Judgement> witnessed = watch == null ? Optional.empty() : watch.judge(answer, server);
    if (witnessed.isPresent()) {
      return committed(action, witnessed.get());
    }
    Findings findings =
        new Findings(
            new ContentComparison(server.base(), answer.claims()),
            null,
            watch == null ? null : watch.layout().splitsBundles());
    if (answer.kind() == Answer.Kind.REFUSED
        && watch != null
        && watch.showsRefusedWrite(answer, server)) {
      findings.gaps.add(Gap.WRITER_UNKNOWN);
      findings.notes.add(
          "The server refused the call, yet the log shows such a write. It may be another client's.");
      return unknown(action, answer, findings);
    }
    explainGap(watch, findings);
    return switch (answer.kind()) {
      case ACCEPTED -> committed(action, readBack(answer, findings));
      case UNCLEAR -> unknown(action, answer, findings);
      case REFUSED -> {
        save(action, Entry.Outcome.aborted(), null);
        throw new Refusal(answer.account() + " Nothing was written.");
      }
    };
  }

  private static void explainGap(FhirWitness.@Nullable Watch watch, Findings findings) {
    if (watch == null) {
      findings.gaps.add(Gap.FHIR_SCHEMA_UNKNOWN);
      findings.notes.add(
          "No database with a known layout is set up, so a write to another resource would not be seen.");
      return;
    }
    if (watch.isOpen()) {
      findings.gaps.add(Gap.L2_TIMEOUT);
    }
    watch.fault().ifPresent(why -> findings.gaps.add(Gap.DECODER_HALTED));
    findings.notes.add(
        watch
            .fault()
            .map(why -> "The change log could not be read: " + why + ".")
            .orElse(
                "The change log showed no transaction of this call's in time. If that happens with every write, the database is another server's."));
  }

  /** A server whose write has not reached its tables may yet make it, so that is no mismatch. */
  private Judgement readBack(Answer answer, Findings findings) {
    Level level = new ReadBack(server, findings, timeout).check(answer);
    if (findings.gaps.contains(Gap.L2_TIMEOUT)) {
      findings.doubtReasonsFrom(0);
    }
    return new Judgement(findings.verdict(level), null, findings.evidence());
  }

  private Receipt committed(String action, Judgement judged) {
    Entry outcome = new Entry.Outcome(true, judged.verdict(), judged.observed());
    Verdict told =
        save(action, outcome, judged.evidence())
            .map(
                why ->
                    judged.verdict().withNote(Outcomes.notRecorded(History.State.COMMITTED, why)))
            .orElse(judged.verdict());
    return new Receipt(
        action, History.State.COMMITTED, told, judged.observed(), judged.evidence().diff());
  }

  private Receipt unknown(String action, Answer answer, Findings findings) {
    Verdict verdict =
        findings
            .verdict(Level.L0)
            .withNote(
                answer.account()
                    + " The write may have taken effect; look before sending it again.");
    Verdict told =
        save(action, new Entry.Unknown(answer.account()), null)
            .map(why -> verdict.withNote(Outcomes.notRecorded(History.State.UNKNOWN, why)))
            .orElse(verdict);
    return new Receipt(action, History.State.UNKNOWN, told, null, List.of());
  }

  /** Returns why the ledger did not take it. */
  private Optional<String> save(String action, Entry entry, @Nullable Evidence evidence) {
    try {
      ledger.append(action, entry, evidence);
      ledger.checkpoint();
      return Optional.empty();
    } catch (UnusableInput e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }
}
