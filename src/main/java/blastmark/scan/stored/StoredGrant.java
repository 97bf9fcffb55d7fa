package blastmark.scan.stored;

import blastmark.scan.model.agent.ComparedGrant;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link ComparedGrant}. Its fingerprint is sealed for storage, as a hook's is. */
@RegisterForReflection
public record StoredGrant(
    String decision,
    String setting,
    String tool,
    String path,
    int line,
    String fingerprint,
    List<String> servers,
    @Nullable List<String> wider,
    @Nullable String within,
    @Nullable String files,
    @Nullable String command,
    @Nullable List<String> widerPlaces) {

  static StoredGrant of(ComparedGrant grant) {
    return new StoredGrant(
        grant.decision().label(),
        grant.setting(),
        grant.tool(),
        grant.location().path(),
        grant.location().line(),
        grant.fingerprint(),
        grant.servers(),
        grant.wider(),
        Within.labelOf(grant.extension()),
        grant.files() == null ? null : grant.files().label(),
        grant.command().isEmpty() ? null : grant.command(),
        grant.widerPlaces().isEmpty() ? null : grant.widerPlaces());
  }
}
