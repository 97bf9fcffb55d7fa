package blastmark.connector.fhir;

import org.jspecify.annotations.Nullable;

/**
 * One version of a resource, as the server's tables have it.
 *
 * @param id null if the transaction did not change the row that has it
 * @param version null if the resource's row changed, and no version did
 * @param content null if it is stored elsewhere, or was not kept
 * @param inserted false if the transaction changed a row that existed
 */
record Version(
    String type,
    @Nullable String id,
    @Nullable String version,
    boolean deleted,
    @Nullable String content,
    @Nullable String requestId,
    boolean inserted) {}
