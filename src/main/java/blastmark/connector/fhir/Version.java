package blastmark.connector.fhir;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.Rpc;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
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

  /** Whether it is what the write asked for, whoever wrote it. Labels may be stored elsewhere. */
  boolean isAskedFor(Claim claim, ContentComparison contents) {
    if (!claim.fits(this) || deleted != claim.deletes()) {
      return false;
    }
    JsonNode sent = claim.write().resource();
    JsonNode stored = parsedContent();
    return sent == null
        || (stored != null
            && contents.compare(sent, stored).differences().keySet().stream()
                .allMatch(path -> path.startsWith("meta.")));
  }

  /** A new copy each time. Null unless the content is there, as JSON. */
  @Nullable ObjectNode parsedContent() {
    try {
      JsonNode json = content == null ? null : Rpc.parse(content.getBytes(UTF_8));
      return json instanceof ObjectNode object ? object : null;
    } catch (IOException notJson) {
      return null;
    }
  }

  boolean isOf(Claim claim) {
    return claim.type().equals(type) && id != null && id.equals(claim.id());
  }
}
