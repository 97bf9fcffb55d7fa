package blastmark.probe.harness;

import blastmark.common.model.UnusableInput;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the request's templates into one start's command, environment, address and headers. */
final class Launcher {
  /**
   * Matches {@code {root}}. No shell is involved, so braces can mean nothing else; {@code ${x}} and
   * JSON are left alone.
   */
  static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([a-z][a-z0-9_]*+)}");

  private static final List<String> NEEDED_TO_START = List.of("PATH", "JAVA_HOME", "LANG");
  private static final String DEFAULT_URL = "http://127.0.0.1:{port}/mcp";

  private final Request request;
  private final Map<String, String> environment;
  private final Map<String, String> headers;
  private final Map<String, String> passed = new HashMap<>();
  private final Map<String, String> passedHeaders = new HashMap<>();

  Launcher(Request request, Secrets secrets) {
    this.request = request;
    Config config = request.config();
    environment = config.section("env").textsByKey();
    headers = config.section("headers").textsByKey();
    if (!startsServer() && request.url().isEmpty()) {
      throw new UnusableInput("name the server: a command after --, or --url");
    } else if (!startsServer() && request.url().contains("{port}")) {
      throw new UnusableInput("{port} in the URL needs a command that takes {port} too");
    }
    config.section("pass_env").texts().forEach(name -> passed.put(name, variable(name)));
    request.headersEnv().forEach((header, name) -> passedHeaders.put(header, variable(name)));
    passed.values().forEach(secrets::hide);
    passedHeaders.values().forEach(secrets::hide);
    WrittenSecrets.in(request).forEach(secrets::hide);
    for (String name : NEEDED_TO_START) {
      String value = request.environment().getOrDefault(name, "");
      if (!value.isEmpty()) {
        passed.put(name, value);
      }
      if (value.length() > 8) {
        secrets.showAs(value, "$" + name);
      }
    }
    if (isHttp()) {
      URI url = url(text -> PLACEHOLDER.matcher(text).replaceAll("1"));
      Stream.of(url.getRawUserInfo(), url.getRawQuery())
          .filter(Objects::nonNull)
          .forEach(secrets::hide);
    }
  }

  boolean startsServer() {
    return !request.command().isEmpty();
  }

  boolean isHttp() {
    return !request.url().isEmpty() || placeholders().contains("port");
  }

  boolean isLocal() {
    return !isHttp()
        || url(text -> PLACEHOLDER.matcher(text).replaceAll("1"))
            .getHost()
            .matches("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");
  }

  /**
   * The placeholders that reach the server. If we do not start the server, those in the environment
   * do not count.
   */
  Set<String> placeholders() {
    return Stream.concat(
            settings(), Stream.concat(Stream.of(request.url()), headers.values().stream()))
        .flatMap(text -> PLACEHOLDER.matcher(text).results())
        .map(found -> found.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  Stream<String> settings() {
    return startsServer()
        ? Stream.concat(
            request.command().stream(), environment.entrySet().stream().map(Object::toString))
        : Stream.empty();
  }

  List<String> command(UnaryOperator<String> expand) {
    return request.command().stream().map(this::madeAbsolute).map(expand).toList();
  }

  Map<String, String> environment(Scratch scratch, UnaryOperator<String> expand) {
    Map<String, String> all = new HashMap<>();
    all.put("HOME", scratch.folder("home").toString());
    all.put("TMPDIR", scratch.folder("tmp").toString());
    all.put(Harness.CANARY_VARIABLE, expand.apply("{canary}"));
    all.putAll(passed);
    environment.forEach((name, value) -> all.put(name, expand.apply(value)));
    return all;
  }

  Map<String, String> headers(UnaryOperator<String> expand) {
    Map<String, String> all = new HashMap<>(passedHeaders);
    headers.forEach((name, value) -> all.put(name, expand.apply(value)));
    return all;
  }

  URI url(UnaryOperator<String> expand) {
    try {
      URI url = new URI(expand.apply(request.url().isEmpty() ? DEFAULT_URL : request.url()));
      if (url.getHost() != null && String.valueOf(url.getScheme()).matches("https?")) {
        return url;
      }
    } catch (java.net.URISyntaxException e) {
      // The exception's message quotes the URL, which may contain a key.
    }
    throw new UnusableInput("the server's URL must be an http or https URL");
  }

  /**
   * Makes a word that names a project file absolute. The server starts in a scratch folder, where
   * {@code node server.js} would find no script.
   */
  private String madeAbsolute(String word) {
    try {
      Path file = request.project().resolve(word);
      boolean looksLikeFile = word.contains("/") || word.contains(".");
      return looksLikeFile && Files.isRegularFile(file) ? file.toAbsolutePath().toString() : word;
    } catch (InvalidPathException e) {
      return word;
    }
  }

  private String variable(String name) {
    String value = request.environment().get(name);
    if (value == null) {
      // The user may have given a secret value in place of a variable's name, so show only what
      // looks like a name.
      String shown = name.matches("[A-Z][A-Z0-9_]{0,60}") ? name : "that is named for the server";
      throw new UnusableInput("the environment variable " + shown + " is not set");
    }
    return value;
  }
}
