package blastmark.scan.stored;

import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.change.AcceptLimit;
import blastmark.scan.model.change.Suppression;
import com.fasterxml.jackson.annotation.JsonIgnore;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An accept, an exclude, a catalog file, an approvals file or a check's settings in the scanned
 * files.
 */
@RegisterForReflection
public record StoredSuppression(
    String kind,
    String id,
    String terms,
    String path,
    int line,
    @Nullable String severity,
    @Nullable List<String> covers) {
  public static StoredSuppression of(Suppression suppression) {
    Location at = suppression.location();
    return new StoredSuppression(
        suppression.kind().label(),
        suppression.id(),
        suppression.terms(),
        at.path(),
        at.line(),
        Optional.ofNullable(suppression.limit().severity()).map(Severity::label).orElse(null),
        suppression.limit().covers());
  }

  /** Blastmark 0.1 stored an agent's grants here, with the agent's id as the terms. */
  @JsonIgnore
  public boolean isOlderGrant() {
    return kind.equals("guard") || kind.equals("opening");
  }

  /** An accept's last day, if it has one. */
  public Optional<LocalDate> lastDay() {
    try {
      return Optional.of(LocalDate.parse(terms));
    } catch (DateTimeParseException noExpiry) {
      return Optional.empty();
    }
  }

  /** Empty for a kind that a later release added. */
  public Optional<Suppression> suppression() {
    return Labelled.parse(Suppression.Kind.class, kind)
        .map(known -> new Suppression(known, id, terms, new Location(path, line), limit()));
  }

  /** An accept's. A severity that this release does not know covers the least. */
  public AcceptLimit limit() {
    return new AcceptLimit(
        severity == null ? null : Labelled.parse(Severity.class, severity).orElse(Severity.INFO),
        covers);
  }
}
