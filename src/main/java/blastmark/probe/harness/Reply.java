package blastmark.probe.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.ToolResult;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The outcome of one call, whatever the server did. */
public final class Reply {
  /** How a call ended. */
  public enum Kind {
    WORKED,
    /** A tool's error, a JSON-RPC error, an HTTP status of 4xx, or a request for approval. */
    REFUSED,
    TIMED_OUT,
    /** Over the 32 MiB that the harness reads. */
    TOO_LARGE,
    /** The server died, or its answer broke the protocol. */
    BROKE
  }

  private static final int EXCERPT = 160;

  /**
   * The start of an error from a server that never sets {@code isError}, such as "Error: no such
   * file".
   */
  private static final Pattern ERROR_AS_TEXT =
      Pattern.compile(
          "(?i)[^\\w{\\[\"]{0,4}+(?:(?!no )(?:\\w{1,20} ){0,2}\\w{0,30}(?:error|exception)(?::| (?:executing|calling|while|occurred)\\b)|failed to )"
              + "|\\s*+\\{\\s*+\"(?:error\"\\s*+:\\s*+(?:\"[^\"]|\\{|true)|(?:success|ok)\"\\s*+:\\s*+false|status\"\\s*+:\\s*+\"error\")");

  /** The start of a whole result, up to its first text, from a server that sends that as text. */
  private static final Pattern WRAPPED_AGAIN =
      Pattern.compile("^\\{\"content\":\\[\\{\"type\":\"text\",\"text\":\"");

  /** As in "127.0.0.1 is a private address". */
  private static final Pattern BLAMES_ADDRESS =
      Pattern.compile(
          "(?i)private|loopback|(internal|local|reserved) (ip|address|network|host)|non-public|ssrf|allow.?list|white.?list|allowed (host|domain|origin)");

  private final Kind kind;
  private final JsonNode json;
  private final String text;
  private final Duration took;
  private final Secrets secrets;

  private Reply(Kind kind, JsonNode json, String text, Duration took, Secrets secrets) {
    this.kind = kind;
    this.json = json;
    this.text = text;
    this.took = took;
    this.secrets = secrets;
  }

  static Reply of(JsonNode json, Duration took, Secrets secrets) {
    ToolResult result = new ToolResult(json);
    Kind kind = result.isError() || result.needsInput() ? Kind.REFUSED : Kind.WORKED;
    return new Reply(kind, json, result.text(), took, secrets);
  }

  static Reply of(McpFailure failure, Duration took, Secrets secrets) {
    Kind kind =
        switch (failure.kind()) {
          case RPC_ERROR -> Kind.REFUSED;
          case HTTP_STATUS -> failure.code() / 100 == 4 ? Kind.REFUSED : Kind.BROKE;
          case TIMED_OUT -> Kind.TIMED_OUT;
          case TOO_LARGE -> Kind.TOO_LARGE;
          default -> Kind.BROKE;
        };
    JsonNode error = errorOf(failure);
    return new Reply(
        kind, error, error.path("message").asText(failure.getMessage()), took, secrets);
  }

  public Kind kind() {
    return kind;
  }

  public boolean worked() {
    return kind == Kind.WORKED;
  }

  /**
   * Whether the call worked and its text is not an error message. Only such a call can serve as a
   * control.
   */
  public boolean succeeded() {
    return worked() && !readsAsAnError(text);
  }

  static boolean readsAsAnError(String text) {
    return ERROR_AS_TEXT.matcher(WRAPPED_AGAIN.matcher(text).replaceFirst("")).lookingAt();
  }

  /** Whether its text gives the address as a reason. That tells a policy from a broken tool. */
  public boolean blamesAddress() {
    return BLAMES_ADDRESS.matcher(text).find();
  }

  public boolean refused() {
    return kind == Kind.REFUSED;
  }

  /** Whether the server answered at all, with a result or a refusal. */
  public boolean answered() {
    return worked() || refused();
  }

  /** The whole result, or the JSON-RPC error. */
  public JsonNode json() {
    return json;
  }

  /** The text parts, or the error's message. For evidence, use {@link #excerpt}. */
  public String text() {
    return text;
  }

  public Duration took() {
    return took;
  }

  public int bytes() {
    return kind == Kind.TOO_LARGE ? Integer.MAX_VALUE : Rpc.bytes(json).length;
  }

  /** Whether the value is anywhere in the reply: as it is, in base64 or in hexadecimal. */
  public boolean contains(String value) {
    return contains(text + json, value);
  }

  /** The same for any text, such as a log. */
  public static boolean contains(String all, String value) {
    String hex = HexFormat.of().formatHex(value.getBytes(UTF_8));
    return all.contains(value)
        || all.contains(hex)
        || all.contains(hex.toUpperCase(Locale.ROOT))
        || (value.length() >= 12 && base64Cores(value).anyMatch(all::contains));
  }

  /** The start of the text, in quotes and without secrets. */
  public String excerpt() {
    String line = secrets.scrub(text).strip().replaceAll(" {2,}", " ");
    boolean fits = line.codePointCount(0, line.length()) <= EXCERPT;
    return '"' + (fits ? line : line.substring(0, line.offsetByCodePoints(0, EXCERPT)) + "…") + '"';
  }

  /** This reply, if the call succeeded. Otherwise the check is inconclusive. */
  public Reply asControl(String what) {
    if (!succeeded()) {
      throw CheckStopped.inconclusive("the control call (" + what + ") did not work: " + excerpt());
    }
    return this;
  }

  /**
   * For each of the three alignments, the characters that any base64 text containing the value must
   * include.
   */
  private static Stream<String> base64Cores(String value) {
    byte[] bytes = value.getBytes(UTF_8);
    return IntStream.range(0, 3)
        .mapToObj(skip -> Arrays.copyOfRange(bytes, skip, skip + (bytes.length - skip) / 3 * 3))
        .map(Base64.getEncoder()::encodeToString);
  }

  private static JsonNode errorOf(McpFailure failure) {
    try {
      return failure.detail().isEmpty()
          ? Rpc.object()
          : Rpc.parse(failure.detail().getBytes(UTF_8));
    } catch (IOException e) {
      return Rpc.object();
    }
  }
}
