package blastmark.connector.fhir;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A call's transactions, out of all those that committed while it ran. An update or a delete that
 * changes nothing is answered with the version that is there, which another client may just have
 * written, so that version alone does not prove whose transaction it is.
 *
 * @param certain those that only the call can have made
 * @param likely those that wrote a version which the answer names
 */
record Binding(List<LoggedTransaction> certain, List<LoggedTransaction> likely) {
  private record Key(String type, String id, String version) {
    static Key of(Version it) {
      return new Key(it.type(), String.valueOf(it.id()), String.valueOf(it.version()));
    }
  }

  /** Where the server stored the request id, versions are not needed, and could mislead. */
  static Binding of(String requestId, Answer answer, List<LoggedTransaction> candidates) {
    List<LoggedTransaction> byRequestId = byRequestId(requestId, candidates);
    return byRequestId.isEmpty()
        ? byVersion(answer, candidates)
        : new Binding(byRequestId, List.of());
  }

  /** A later change to our version's row, as by {@code $meta-add}, still shows our request id. */
  private static List<LoggedTransaction> byRequestId(
      String requestId, List<LoggedTransaction> candidates) {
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

  private static Binding byVersion(Answer answer, List<LoggedTransaction> candidates) {
    List<Claim> unbound = new ArrayList<>(answer.claims());
    Binding binding = new Binding(new ArrayList<>(), new ArrayList<>());
    for (LoggedTransaction transaction : candidates) {
      if (unbound.removeIf(claim -> claim.madeItsVersion() && wrote(transaction, claim))) {
        binding.certain.add(transaction);
      } else if (!isOfAnotherRequest(answer, transaction)
          && unbound.stream().anyMatch(claim -> wrote(transaction, claim))) {
        binding.likely.add(transaction);
      }
    }
    return binding;
  }

  private static boolean wrote(LoggedTransaction transaction, Claim claim) {
    return transaction.versions().stream()
        .anyMatch(it -> (it.inserted() || it.deleted()) && claim.names(it));
  }

  static boolean isOfAnotherRequest(Answer answer, LoggedTransaction transaction) {
    return answer.echoedRequestId()
        && transaction.versions().stream().anyMatch(it -> it.inserted() && it.requestId() != null);
  }

  /** The certain ones come first. */
  List<LoggedTransaction> all() {
    return Stream.concat(certain.stream(), likely.stream()).toList();
  }

  boolean isEmpty() {
    return certain.isEmpty() && likely.isEmpty();
  }
}
