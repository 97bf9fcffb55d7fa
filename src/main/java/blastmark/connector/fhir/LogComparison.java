package blastmark.connector.fhir;

import blastmark.common.model.Operation;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.Canonical;
import blastmark.connector.model.ChangeCounts;
import blastmark.connector.model.ChangeSource;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
  private final Binding bound;
  private final Findings findings;
  private final Predicate<Claim> isContested;

  /** The versions that no claim has taken: of the certain transactions, and of the likely ones. */
  private final List<Version> unclaimed = new ArrayList<>();

  private final List<Version> doubtful = new ArrayList<>();
  private final ChangeCounts counts = new ChangeCounts();

  /**
   * @param bound empty if the call changed nothing
   * @param isContested whether another client may have written the resource during the call
   */
  LogComparison(Answer answer, Binding bound, Findings findings, Predicate<Claim> isContested) {
    this.answer = answer;
    this.bound = bound;
    this.findings = findings;
    this.isContested = isContested;
    bound.certain().forEach(it -> unclaimed.addAll(it.versions()));
    bound.likely().forEach(it -> doubtful.addAll(it.versions()));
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
    // A write that changes nothing may still touch its resource's own row.
    Predicate<Version> isOwnRow =
        it -> it.version() == null && answer.claims().stream().anyMatch(it::isOf);
    unclaimed.removeIf(isOwnRow);
    doubtful.removeIf(isOwnRow);
    checkForMore();
    checkForDoubts();
    checkForOneTransaction();
    return new Judgement(
        findings.verdict(Level.L2), bound.isEmpty() ? null : observed(ledger), findings.evidence());
  }

  private void check(Claim claim, Unchanged unchanged) throws SQLException {
    if (claim.isRefused()) {
      findings.refused(claim);
      return;
    }
    Version written = claim.foundExisting() ? null : take(claim);
    boolean comparable = claim.status() != 0 || claim.place() == 0;
    if (written != null) {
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

  /** Another client's transaction may hold further versions of a resource that is deleted. */
  private @Nullable Version take(Claim claim) {
    Version version =
        unclaimed.stream()
            .filter(claim::fits)
            .findFirst()
            .or(() -> doubtful.stream().filter(claim::names).findFirst())
            .orElse(null);
    if (version != null && !unclaimed.remove(version)) {
      doubtful.remove(version);
    }
    return version;
  }

  private void checkUnchanged(Claim claim, Unchanged unchanged) throws SQLException {
    Optional<Version> earlier = unchanged.versionOf(claim);
    if (earlier.isEmpty()
        && claim.version() == null
        && claim.mayHaveChangedNothing()
        && isContested.test(claim)) {
      findings.gaps.add(Gap.ROW_SUPERSEDED);
      findings.notes.add(
          "Another client has written the resource of %s since.".formatted(claim.label()));
      return;
    } else if (earlier.isEmpty()) {
      findings.reasons.add(
          "The transaction did not write the version that was claimed for %s."
              .formatted(claim.label()));
      return;
    }
    findings.notes.add("No version was written for %s.".formatted(claim.label()));
    findings.compare(claim, earlier.get());
  }

  private void checkForMore() {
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
    long removed = bound.certain().stream().mapToLong(LoggedTransaction::removed).sum();
    if (removed > 0) {
      findings.reasons.add(
          "The transaction removed rows from the version tables: %d.".formatted(removed));
    }
    if (!bound.certain().stream().allMatch(LoggedTransaction::isWhole)) {
      findings.reasons.add("The transaction changed far more rows than the call has resources.");
    }
  }

  private void checkForDoubts() {
    if (!doubtful.isEmpty()
        || bound.likely().stream().anyMatch(it -> it.removed() > 0 || !it.isWhole())) {
      findings.gaps.add(Gap.WRITER_UNKNOWN);
      findings.notes.add(
          "A transaction wrote the claimed version and more. Either the server did more than it was asked, or another client made the same change first. An update with if_version tells them apart.");
    }
  }

  private void checkForOneTransaction() {
    int transactions = bound.all().size();
    String cause = answer.claims().size() > 1 ? findings.splitsBundles() : null;
    if (transactions <= 1) {
      return;
    } else if (cause != null) {
      findings.gaps.add(Gap.BUNDLE_SPLIT);
      findings.notes.add(
          "The bundle's versions were written in %d transactions. %s"
              .formatted(transactions, cause));
    } else if (bound.certain().size() > 1) {
      findings.reasons.add(
          "The call was written in %d transactions, and not in one."
              .formatted(bound.certain().size()));
    } else {
      findings.gaps.add(Gap.WRITER_UNKNOWN);
      findings.notes.add(
          "Several transactions wrote the claimed versions, and some may be another client's.");
    }
  }

  private Observed observed(ActionLedger ledger) {
    MessageDigest digest = Canonical.sha256();
    for (LoggedTransaction transaction : bound.all()) {
      for (Version it : transaction.versions()) {
        digest.update(
            Canonical.bytes(Arrays.asList(it.type(), it.id(), it.version(), it.content())));
      }
    }
    return Observed.of(
        bound.all().stream()
            .map(LoggedTransaction::commit)
            .max(Comparator.comparingLong(ChangeSource.Commit::position))
            .orElseThrow(),
        counts,
        ledger.digestOfChanges(digest),
        counts.total() <= Evidence.MAX_IMAGES);
  }
}
