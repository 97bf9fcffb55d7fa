package blastmark.connector.fhir;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Picks a call's transactions out of all those that committed while it ran. */
record Binding(String requestId, Answer answer) {
  private record Key(String type, String id, String version) {
    static Key of(Version it) {
      return new Key(it.type(), String.valueOf(it.id()), String.valueOf(it.version()));
    }
  }

  /** Where the server stored the request id, versions are not needed, and could mislead. */
  List<LoggedTransaction> among(List<LoggedTransaction> candidates) {
    List<LoggedTransaction> byRequestId = byRequestId(candidates);
    return byRequestId.isEmpty() ? byVersion(candidates) : byRequestId;
  }

  /** A later change to our version's row, as by {@code $meta-add}, still shows our request id. */
  private List<LoggedTransaction> byRequestId(List<LoggedTransaction> candidates) {
    Set<Key> seen = new HashSet<>();
    List<LoggedTransaction> bound = new ArrayList<>();
    for (LoggedTransaction transaction : candidates) {
      if (seen.addAll(
          transaction.versions().stream()
              .filter(it -> requestId.equals(it.requestId()))
              .map(Key::of)
              .toList())) {
        bound.add(transaction);
      }
    }
    return bound;
  }

  private List<LoggedTransaction> byVersion(List<LoggedTransaction> candidates) {
    List<Claim> unbound = new ArrayList<>(answer.claims());
    List<LoggedTransaction> bound = new ArrayList<>();
    for (LoggedTransaction transaction : candidates) {
      boolean anothers = isOfAnotherRequest(transaction);
      if (unbound.removeIf(
          claim -> !(anothers && claim.mayHaveChangedNothing()) && wrote(transaction, claim))) {
        bound.add(transaction);
      }
    }
    return bound;
  }

  private static boolean wrote(LoggedTransaction transaction, Claim claim) {
    return transaction.versions().stream()
        .anyMatch(it -> (it.inserted() || it.deleted()) && claim.names(it));
  }

  /** An update that changes nothing is answered with a version that another client just wrote. */
  private boolean isOfAnotherRequest(LoggedTransaction transaction) {
    return answer.echoedRequestId()
        && transaction.versions().stream().anyMatch(it -> it.inserted() && it.requestId() != null);
  }
}
