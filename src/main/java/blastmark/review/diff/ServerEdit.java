package blastmark.review.diff;

import blastmark.common.model.Severity;
import blastmark.scan.fingerprint.FingerprintForm;
import blastmark.scan.stored.StoredServer;
import blastmark.scan.stored.StoredServer.StoredToolLists;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Rates a server's entry, and an edit to it. New tools and credentials are items of their own.
 *
 * @param writes whether it has a tool that changes something
 */
record ServerEdit(StoredServer server, boolean writes) {
  Severity whenNew() {
    return server.catalogId() == null || server.privateData() ? Severity.MEDIUM : Severity.LOW;
  }

  /** What stays the same when the server is renamed, moved or upgraded. */
  String identity() {
    String anyVersion = Objects.toString(server.fingerprintAtAnyVersion(), "");
    return anyVersion.isEmpty() ? server.fingerprint() : anyVersion;
  }

  /**
   * Whether the edit only turned writes off, put the usual variables in the place of secrets or
   * added a policy. A move to the release that fixes an advisory may go with these.
   */
  boolean onlyNarrows(ServerEdit earlier) {
    List<String> before = earlier.whenNarrowed();
    List<String> now = whenNarrowed();
    boolean gaveUpSecrets =
        before.size() > 1 && now.size() == 1 && isSame(before.get(1), now.get(0));
    boolean gaveUpWrites = server.readOnly() && !earlier.server.readOnly();
    boolean isSafer = gaveUpWrites || (earlier.server.wrapper() == null && hasPolicy());
    return (server.readOnly() || !earlier.server.readOnly())
        && (gaveUpSecrets || (isSafer && isSame(before.get(0), now.get(0))));
  }

  /** Whether the edit only took tools away from a server that the catalog lacks. */
  boolean onlyDropsTools(ServerEdit earlier) {
    StoredToolLists before = earlier.toolLists();
    StoredToolLists now = toolLists();
    return isSame(before.fingerprint(), now.fingerprint()) && admitsNoMore(before, now);
  }

  private static boolean admitsNoMore(StoredToolLists before, StoredToolLists now) {
    return Stream.of(before.allowed(), now.allowed(), before.denied())
            .flatMap(Stream::ofNullable)
            .flatMap(List::stream)
            .noneMatch(tool -> admits(now, tool) && !admits(before, tool))
        && (before.allowed() == null || now.allowed() != null);
  }

  private StoredToolLists toolLists() {
    return Objects.requireNonNullElse(
        server.toolLists(), new StoredToolLists(server.fingerprint(), null, List.of()));
  }

  private static boolean admits(StoredToolLists lists, String tool) {
    return !lists.denied().contains(tool)
        && (lists.allowed() == null || lists.allowed().contains(tool));
  }

  private boolean hasPolicy() {
    return server.wrapper() != null && server.wrapper().digest() != null;
  }

  private List<String> whenNarrowed() {
    List<String> stored = server.fingerprintsWhenNarrowed();
    return stored == null || stored.isEmpty() ? List.of(server.fingerprint()) : stored;
  }

  private static boolean isSame(String one, String other) {
    return FingerprintForm.compare(one, other) == FingerprintForm.Match.SAME;
  }

  /** An edit can point a server at other data, so it is low only where that cannot matter. */
  Severity since(ServerEdit earlier) {
    StoredServer old = earlier.server;
    boolean isOtherRelease =
        FingerprintForm.compare(identity(), earlier.identity()) == FingerprintForm.Match.SAME;
    if (server.catalogId() == null || !server.catalogId().equals(old.catalogId())) {
      // A server that ran whichever release was newest gains nothing from a pin.
      boolean floated = old.version() == null || old.version().equals("latest");
      boolean isSameCode =
          (floated || Objects.equals(old.version(), server.version()))
              && Objects.equals(old.url(), server.url());
      return isOtherRelease && isSameCode && admitsNoMore(earlier.toolLists(), toolLists())
          ? Severity.LOW
          : Severity.MEDIUM;
    }
    boolean startsAlike =
        !server.declaredByUser()
            && (server.pkg() != null || server.url() != null)
            && Objects.equals(server.command(), old.command())
            && old.envKeys().containsAll(server.envKeys());
    boolean isHarmless =
        !writes && (earlier.writes || (!server.privateData() && server.credentials().isEmpty()));
    return isOtherRelease || (startsAlike && isHarmless) ? Severity.LOW : Severity.MEDIUM;
  }
}
