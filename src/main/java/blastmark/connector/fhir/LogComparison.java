package blastmark.connector.fhir;

import blastmark.common.model.Operation;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.Canonical;
import blastmark.connector.model.ChangeCounts;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import blastmark.connector.model.Observed;
import java.security.MessageDigest;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says whether a call's transaction wrote what the answer claimed, and no other resource. */
final class LogComparison {
  /** Finds out whether a write that made no version had nothing to change. */
  interface Unchanged {
    /**
     * The version that the resource had already. Empty if the tables do not bear the answer out.
     */
    Optional<Version> versionOf(Claim claim) throws SQLException;
  }

  private final Answer answer;
  private final List<LoggedTransaction> transactions;
  private final Findings findings;
  private final List<Version> unclaimed = new ArrayList<>();
  private final ChangeCounts counts = new ChangeCounts();

  /** There are no transactions if the call changed nothing. */
  LogComparison(Answer answer, List<LoggedTransaction> transactions, Findings findings) {
    this.answer = answer;
    this.transactions = transactions;
    this.findings = findings;
    transactions.forEach(it -> unclaimed.addAll(it.versions()));
  }

  Judgement judge(Unchanged unchanged, ActionLedger ledger) throws SQLException {
    if (answer.kind() == Answer.Kind.REFUSED) {
      findings.reasons.add(
          answer.account() + " Yet a transaction with the call's request id committed.");
    } else if (answer.kind() == Answer.Kind.UNCLEAR) {
      findings.notes.add(
          answer.account() + " The log shows that the write committed, so do not send it again.");
    }
    // A claim without an id takes any version of its type, so the others choose first.
    for (Claim claim :
        answer.claims().stream().sorted(Comparator.comparing(it -> it.id() == null)).toList()) {
      check(claim, unchanged);
    }
    checkForMore();
    return new Judgement(
        findings.verdict(Level.L2),
        transactions.isEmpty() ? null : observed(ledger),
        findings.evidence());
  }

  private void check(Claim claim, Unchanged unchanged) throws SQLException {
    if (claim.isRefused()) {
      findings.refused(claim);
      return;
    }
    Version written =
        claim.foundExisting()
            ? null
            : unclaimed.stream().filter(claim::fits).findFirst().orElse(null);
    boolean comparable = claim.status() != 0 || claim.place() == 0;
    if (written != null) {
      unclaimed.remove(written);
      Operation operation = Findings.operationOf(claim);
      counts.add(written.type(), operation);
      findings.written(written, operation);
    }
    if (!comparable || (written != null && claim.id() == null && claim.place() > 0)) {
      findings.gaps.add(Gap.VALUE_NOT_COMPARED);
      findings.notes.add(
          "No answer said which resource each entry became, so their content was not compared.");
    } else if (written != null) {
      findings.compare(claim, written);
    } else if (answer.kind() != Answer.Kind.REFUSED) {
      checkUnchanged(claim, unchanged);
    }
  }

  private void checkUnchanged(Claim claim, Unchanged unchanged) throws SQLException {
    Optional<Version> earlier = unchanged.versionOf(claim);
    if (earlier.isEmpty()) {
      findings.reasons.add(
          "The transaction did not write the version that was claimed for %s."
              .formatted(claim.label()));
      return;
    }
    findings.notes.add("No version was written for %s.".formatted(claim.label()));
    findings.compare(claim, earlier.get());
  }

  private void checkForMore() {
    // A write that changes nothing may still touch its resource's own row.
    unclaimed.removeIf(
        it ->
            it.version() == null
                && answer.claims().stream()
                    .anyMatch(
                        claim ->
                            claim.type().equals(it.type())
                                && claim.id() != null
                                && claim.id().equals(it.id())));
    for (Version other : unclaimed) {
      Operation operation =
          other.deleted()
              ? Operation.DELETE
              : other.inserted() ? Operation.INSERT : Operation.UPDATE;
      counts.add(other.type(), operation);
      findings.unexpected(other, operation);
    }
    unclaimed.stream()
        .collect(Collectors.groupingBy(Version::type, TreeMap::new, Collectors.counting()))
        .forEach(
            (type, count) ->
                findings.reasons.add(
                    "The transaction also wrote what the answer did not claim: %d of type %s."
                        .formatted(count, type)));
    long removed = transactions.stream().mapToLong(LoggedTransaction::removed).sum();
    if (removed > 0) {
      findings.reasons.add(
          "The transaction removed rows from the version tables: %d.".formatted(removed));
    }
    if (!transactions.stream().allMatch(LoggedTransaction::isWhole)) {
      findings.reasons.add("The transaction changed far more rows than the call has resources.");
    }
    if (transactions.size() > 1) {
      findings.reasons.add(
          "The call was written in %d transactions, and not in one."
              .formatted(transactions.size()));
    }
  }

  private Observed observed(ActionLedger ledger) {
    MessageDigest digest = Canonical.sha256();
    for (LoggedTransaction transaction : transactions) {
      for (Version it : transaction.versions()) {
        digest.update(
            Canonical.bytes(Arrays.asList(it.type(), it.id(), it.version(), it.content())));
      }
    }
    return Observed.of(
        transactions.get(transactions.size() - 1).commit(),
        counts,
        ledger.digestOfChanges(digest),
        counts.total() <= Evidence.MAX_IMAGES);
  }
}
