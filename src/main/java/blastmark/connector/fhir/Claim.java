package blastmark.connector.fhir;

import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.SingleRequests.Response;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the server's answer says of one write.
 *
 * @param place its number in the bundle, from 1; 0 outside a bundle
 * @param status 0 if the answer says nothing of it
 */
record Claim(
    ResourceWrite write, int place, int status, @Nullable String id, @Nullable String version) {
  /** Matches the end of {@code https://example.com/fhir/Patient/7/_history/2}. */
  private static final Pattern LOCATION =
      Pattern.compile("(?:^|/)([A-Z]\\w++)/(%s)(?:/_history/(%1$s))?$".formatted(Names.ID));

  static Claim ofNothing(ResourceWrite write, int place) {
    return new Claim(write, place, 0, write.id(), null);
  }

  /** The body and the ETag of a delete's answer are not the resource's. */
  static Claim ofResponse(ResourceWrite write, Response response) {
    boolean deletes = write.tool() == FhirTool.DELETE;
    return of(
        write,
        0,
        response.status(),
        deletes ? MissingNode.getInstance() : response.json(),
        response
            .headers()
            .firstValue("Location")
            .or(() -> response.headers().firstValue("Content-Location"))
            .orElse(""),
        deletes ? "" : response.headers().firstValue("ETag").orElse(""));
  }

  static Claim ofEntry(ResourceWrite write, int place, JsonNode entry) {
    JsonNode response = entry.path("response");
    String status = response.path("status").asText();
    return of(
        write,
        place,
        // Matches "201" and "201 Created".
        status.matches("(?s)\\d{3}(?: .*)?") ? Integer.parseInt(status.substring(0, 3)) : 0,
        entry.path("resource"),
        response.path("location").asText(),
        response.path("etag").asText());
  }

  private static Claim of(
      ResourceWrite write, int place, int status, JsonNode body, String location, String etag) {
    JsonNode resource =
        body.path("resourceType").asText().equals(write.type()) ? body : MissingNode.getInstance();
    Matcher url = LOCATION.matcher(location);
    boolean located = url.find() && url.group(1).equals(write.type());
    return new Claim(
        write,
        place,
        status,
        firstId(write.id(), resource.path("id").textValue(), located ? url.group(2) : null),
        firstId(
            resource.at("/meta/versionId").textValue(),
            located ? url.group(3) : null,
            versionIn(etag)));
  }

  /** Takes {@code 2} out of {@code W/"2"}. */
  static String versionIn(String etag) {
    return etag.replaceAll("^W/|\"", "");
  }

  private static @Nullable String firstId(@Nullable String... given) {
    return Stream.of(given)
        .filter(it -> it != null && it.matches(Names.ID))
        .findFirst()
        .orElse(null);
  }

  String type() {
    return write.type();
  }

  boolean deletes() {
    return write.tool() == FhirTool.DELETE;
  }

  /** Only a server that ran a transaction as a batch refuses one entry and accepts the bundle. */
  boolean isRefused() {
    return status >= 300;
  }

  /** A conditional create that found its resource, and so wrote nothing. */
  boolean foundExisting() {
    return write.onlyIfAbsent() && status == 200;
  }

  /** A server answers an update or a delete that changes nothing as it does any other. */
  boolean mayHaveChangedNothing() {
    return foundExisting() || (write.tool() != FhirTool.CREATE && status != 201);
  }

  /** Otherwise another client may have written the same content just before. */
  boolean madeItsVersion() {
    return !mayHaveChangedNothing()
        || (!deletes()
            && write.ifVersion().matches(Names.ID)
            && version != null
            && !version.equals(write.ifVersion()));
  }

  /** Whether it could be this version, going by all that the answer said. */
  boolean fits(Version stored) {
    return type().equals(stored.type())
        && (id == null || id.equals(stored.id()))
        && stored.version() != null
        && (version == null || version.equals(stored.version()));
  }

  /** Whether the answer said enough to tell this version from any other client's. */
  boolean names(Version stored) {
    return status / 100 == 2
        && !foundExisting()
        && id != null
        && (version != null || (deletes() && stored.deleted()))
        && fits(stored);
  }

  /** Such as {@code entry 2 (update Patient)}, with no id. */
  String label() {
    return place == 0
        ? "the " + write.tool().label() + " of a resource of type " + type()
        : "entry %d (%s)".formatted(place, write.label());
  }

  ObjectNode json() {
    return Rpc.object()
        .put("type", type())
        .put("id", id)
        .put("version", version)
        .put("status", status);
  }
}
