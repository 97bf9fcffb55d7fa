package blastmark.scan.stored;

import blastmark.common.model.Capability;
import blastmark.common.model.PackageRef;
import blastmark.common.model.Profile;
import blastmark.scan.model.Launch;
import blastmark.scan.model.Server;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One server entry, without any value from its environment, headers or arguments. */
@RegisterForReflection
public record StoredServer(
    String name,
    String key,
    int line,
    String transport,
    @Nullable String command,
    @JsonProperty("package") @Nullable String pkg,
    @Nullable String version,
    @Nullable String ecosystem,
    @Nullable String url,
    List<String> envKeys,
    List<String> headerNames,
    boolean databaseUrlInArgs,
    boolean unpinned,
    @Nullable String catalogId,
    boolean declaredByUser,
    boolean archived,
    List<String> capabilities,
    boolean untrustedContent,
    boolean privateData,
    boolean readOnly,
    boolean disabled,
    List<StoredCredential> credentials,
    String fingerprint,
    @Nullable String fingerprintAtAnyVersion,
    @Nullable List<String> fingerprintsWhenNarrowed,
    @Nullable StoredToolLists toolLists,
    @Nullable StoredWrapper wrapper) {
  /** A {@link Launch.ToolLists}. */
  public record StoredToolLists(
      String fingerprint, @Nullable List<String> allowed, List<String> denied) {
    static @Nullable StoredToolLists of(Launch.@Nullable ToolLists lists) {
      return lists == null
          ? null
          : new StoredToolLists(lists.fingerprint(), lists.allowed(), lists.denied());
    }
  }

  static StoredServer of(Server server) {
    Launch launch = server.launch();
    Profile profile = server.profile();
    PackageRef pkg = launch.pkg();
    return new StoredServer(
        server.name(),
        server.key(),
        server.location().line(),
        launch.transport().label(),
        launch.command(),
        pkg == null ? null : pkg.name(),
        pkg == null ? null : pkg.version(),
        pkg == null ? null : pkg.ecosystem().label(),
        launch.url(),
        launch.envKeys().stream().sorted().toList(),
        launch.headerNames().stream().sorted().toList(),
        launch.databaseUrlInArgs(),
        launch.unpinned(),
        profile.catalogId(),
        profile.declaredByUser(),
        profile.archived(),
        profile.capabilities().stream().map(Capability::label).sorted().toList(),
        profile.untrustedContent(),
        profile.privateData(),
        server.readOnly(),
        server.disabled(),
        server.credentials().stream().map(StoredCredential::of).toList(),
        server.fingerprint(),
        launch.fingerprintAtAnyVersion(),
        launch.fingerprintsWhenNarrowed().equals(List.of(server.fingerprint()))
            ? List.of()
            : launch.fingerprintsWhenNarrowed(),
        StoredToolLists.of(launch.toolLists()),
        StoredWrapper.of(server.wrapper()));
  }
}
