package blastmark.common.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known about a kind of server or SDK.
 *
 * @param catalogId null when the catalog lacks it; its capabilities are then guessed from its name
 * @param declaredByUser whether the entry is a team's own and not built in
 * @param database the engine that it talks to, or {@code any}
 * @param readOnlySwitch how to make this version read-only, in a few words, if it can be
 * @param readOnlySettings the same as data
 * @param hasUnlistedTools whether its entry lists only some of its tools
 */
public record Profile(
    @Nullable String catalogId,
    boolean declaredByUser,
    Set<Capability> capabilities,
    boolean untrustedContent,
    boolean privateData,
    boolean archived,
    @Nullable String database,
    @Nullable String readOnlySwitch,
    List<ServerSetting> readOnlySettings,
    OtherTools otherTools,
    boolean hasUnlistedTools) {

  /** For a kind of server, as opposed to one that an entry starts. */
  public Profile(
      @Nullable String catalogId,
      boolean declaredByUser,
      Set<Capability> capabilities,
      boolean untrustedContent,
      boolean privateData,
      boolean archived,
      @Nullable String database,
      @Nullable String readOnlySwitch) {
    this(
        catalogId,
        declaredByUser,
        capabilities,
        untrustedContent,
        privateData,
        archived,
        database,
        readOnlySwitch,
        List.of(),
        OtherTools.NONE,
        false);
  }

  public boolean known() {
    return catalogId != null;
  }

  public boolean mayReachPostgres() {
    return "postgres".equals(database) || "any".equals(database);
  }
}
