package blastmark.connector.fhir;

import org.jspecify.annotations.Nullable;

/**
 * One version of a resource, as the server's tables have it.
 *
 * @param id null if the transaction did not change the row that has it
 * @param version null if the resource's row changed, and no version did
 * @param content null if it is stored elsewhere, or was not kept
 * @param source its {@code meta.source}, where that is stored beside the content
 * @param inserted false if the transaction changed a row that existed
 */
record Version(
    String type,
    @Nullable String id,
    @Nullable String version,
    boolean deleted,
    @Nullable String content,
    @Nullable String source,
    @Nullable String requestId,
    boolean inserted) {
  /** One that was looked up, and not seen in the log. */
  static Version found(
      Claim claim,
      @Nullable String version,
      boolean deleted,
      @Nullable String content,
      @Nullable String source) {
    return new Version(claim.type(), claim.id(), version, deleted, content, source, null, false);
  }

  boolean isOf(Claim claim) {
    return claim.type().equals(type) && id != null && id.equals(claim.id());
  }
}
