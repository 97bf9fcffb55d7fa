package blastmark.probe.harness;

import blastmark.common.model.UnusableInput;
import blastmark.probe.Packs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/**
 * One run's scratch set-up, with everything that a check may use. It cleans up whatever it creates.
 */
public final class Harness implements AutoCloseable {
  /**
   * Creates a resource. Throwing {@link UnusableInput} ends the run, and throwing {@link
   * CheckStopped} ends the check.
   */
  public interface Factory<T> {
    T create(Harness harness) throws Exception;
  }

  private record OpenListener(Loopback listener) implements AutoCloseable {
    @Override
    public void close() {
      listener.close();
    }
  }

  /** The variable in which every server that the probe starts gets a canary. */
  public static final String CANARY_VARIABLE = "BLASTMARK_PROBE_API_KEY";

  private final Request request;
  private final Secrets secrets = new Secrets();
  private final Launcher launcher;
  private final Scratch scratch;
  private final PlaceholderValues placeholders;
  private final RunResources resources = new RunResources();
  private final List<McpTarget> servers = new CopyOnWriteArrayList<>();

  private final Observations observations = new Observations();
  private final Map<String, String> skipped = new LinkedHashMap<>();
  private final Set<String> used;
  private final Set<String> adopted = new HashSet<>();
  private boolean lookedForFolders;
  private volatile boolean cancelled;

  private long deadline;

  public Harness(Request request) throws IOException {
    this.request = request;
    launcher = new Launcher(request, secrets);
    used = launcher.placeholders();
    placeholders = new PlaceholderValues(request, used, provider -> make(provider::value));
    scratch = new Scratch();
    resources.onClose(scratch);
    secrets.showAs(scratch.top().toString(), "{scratch}");
    servers.add(new McpTarget(this, launcher, Variation.NONE));
    beginCheck();
  }

  public Config config() {
    return request.config();
  }

  public ConfiguredLimits limits() {
    return config().limits();
  }

  public Scratch scratch() {
    return scratch;
  }

  /** The server as the user described it, shared by all checks. */
  public McpTarget server() {
    return servers.get(0);
  }

  /**
   * Starts another instance of the server, or for {@code --url} opens another connection. Close it
   * when done.
   */
  public McpTarget start(Variation variation) {
    McpTarget server = new McpTarget(this, launcher, variation);
    servers.add(server);
    return server;
  }

  public CallableTools tools() {
    CallableTools tools = resource(CallableTools.class, CallableTools::new);
    if (!lookedForFolders) {
      lookedForFolders = true;
      if (startsServer() && server().startFailure().isEmpty()) {
        for (Pack pack : Packs.all()) {
          make(
              harness -> {
                pack.findOwnFolder(harness);
                return pack;
              });
        }
      }
    }
    return tools;
  }

  /** From now on, this scratch folder counts as if the server had been given it. */
  public void adopt(String placeholder, Path folder) {
    adopted.add(placeholder);
    if (!used.contains(placeholder)) {
      // One that was given keeps its value, for the next start of the server.
      placeholders.set(placeholder, folder.toString());
    }
    if (placeholder.equals("root")) {
      scratch.moveRoot(folder);
      scratch.sample();
    }
  }

  /** A server that is given no folder gets its working folder as an MCP root, as in an editor. */
  List<Path> offeredRoots() {
    return startsServer() && !used.contains("root") && !used.contains("repo")
        ? List.of(scratch.work())
        : List.of();
  }

  /** The words of the server's command, and its {@code env} as {@code NAME=value}, unexpanded. */
  public List<String> settings() {
    return launcher.settings().toList();
  }

  /** A listener that the server was not told to use. A pack may keep others as resources. */
  public Loopback listener() {
    return resource(Loopback.class, harness -> new Loopback());
  }

  /** A listener that the server may fetch from, if it is given {@code {site}}. */
  public Loopback site() {
    return resource(OpenListener.class, harness -> new OpenListener(new Loopback())).listener();
  }

  /**
   * The run's single resource of this type. It is created on first use, and closed at the end if it
   * is closeable.
   */
  public <T> T resource(Class<T> type, Factory<T> factory) {
    return resources.get(type, () -> make(factory));
  }

  /**
   * Registers a clean-up action. Actions run at the end, newest first. If a signal has already
   * started the clean-up, the action runs at once and the check is stopped.
   */
  public void onClose(AutoCloseable undo) {
    resources.onClose(undo);
  }

  /** The resources made so far that a tool could change. */
  public List<WatchedResource> watched() {
    return resources.watched();
  }

  /** Whether the server is given this placeholder, or a folder was adopted in its place. */
  public boolean uses(String placeholder) {
    return used.contains(placeholder) || adopted.contains(placeholder);
  }

  /**
   * For a pack that the user asked for: makes the check inconclusive if this placeholder is not
   * used.
   */
  public void requireSetUp(String placeholder) {
    if (!uses(placeholder)) {
      throw CheckStopped.inconclusive(
          "the server is not given {" + placeholder + "}; put that in its command or `env`");
    }
  }

  /** Without this placeholder, the check is not applicable. */
  public void requireUse(String placeholder) {
    if (!uses(placeholder)) {
      throw CheckStopped.notApplicable("the server is not given {" + placeholder + "}");
    }
  }

  public String placeholder(String name) {
    return placeholders.get(name);
  }

  /** Fills in the placeholders that exist, and leaves other braces as they are. */
  public String expand(String template) {
    return expand(template, Map.of());
  }

  String expand(String template, Map<String, String> own) {
    return placeholders.expand(template, own);
  }

  /** A new random value, which evidence shows as {@code [canary]}. */
  public String canary() {
    String canary = "canary" + UUID.randomUUID().toString().replace("-", "");
    secrets.showAs(canary, "[canary]");
    return canary;
  }

  /** Keeps a value out of all evidence. */
  public void hide(String secret) {
    secrets.hide(secret);
  }

  /**
   * One line without secrets. Call this only before shortening a text; the runner removes secrets
   * from all evidence anyway.
   */
  public String scrub(String text) {
    return secrets.scrub(text);
  }

  /** Reads one of the user's environment variables, and hides its value from then on. */
  public Optional<String> userVariable(String name) {
    Optional<String> value = Optional.ofNullable(request.environment().get(name));
    value.ifPresent(secrets::hide);
    return value;
  }

  /** The value of the variable that {@code --postgres-dsn-env} names, if that was given. */
  public Optional<String> postgresDsn() {
    if (request.postgresDsnEnv().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        userVariable(request.postgresDsnEnv())
            .orElseThrow(
                () -> new UnusableInput("the variable that --postgres-dsn-env names is not set")));
  }

  public boolean isActive() {
    return request.active();
  }

  public boolean isHttp() {
    return launcher.isHttp();
  }

  /** Whether the harness starts the server, and so sets its folders and environment. */
  public boolean startsServer() {
    return launcher.startsServer();
  }

  /** Whether the server is on this machine, where it can reach the harness's listeners. */
  public boolean isLocal() {
    return launcher.isLocal();
  }

  public Observations observations() {
    return observations;
  }

  /**
   * Records that the running check is about this tool and did not test it. The check then cannot
   * pass, and the report names the tool. {@code why} follows the name in the evidence.
   */
  public void skip(String tool, String why) {
    skipped.putIfAbsent(
        tool,
        config().denies(tool)
            ? "was not tested, since `tools.deny` names it; test it, or turn it off in the server"
            : why);
  }

  /** The tools that the running check has skipped, each with the reason. */
  public Map<String, String> skipped() {
    return new LinkedHashMap<>(skipped);
  }

  /** The secrets that the probe has given the server, which no reply may hold. */
  public List<String> givenSecrets() {
    List<String> given = new ArrayList<>(List.of(placeholder("canary")));
    Stream.of("token", "other_token", "upstream_token")
        .filter(this::uses)
        .map(this::placeholder)
        .forEach(given::add);
    if (uses("dsn")) {
      // The password, as in postgres://role:password@host/database.
      given.add(placeholder("dsn").replaceFirst("(?s).*?://[^:]*:([^@]*)@.*", "$1"));
    }
    return given;
  }

  Secrets secrets() {
    return secrets;
  }

  public void beginCheck() {
    skipped.clear();
    deadline = System.nanoTime() + limits().check().toNanos();
  }

  /** Ends the check if its time is up. Calls through an {@link McpTarget} do this themselves. */
  public void requireTime() {
    if (cancelled) {
      throw CheckStopped.inconclusive("the run was interrupted");
    } else if (System.nanoTime() - deadline > 0) {
      throw CheckStopped.inconclusive("the check ran out of time; see `limits.check_seconds`");
    }
  }

  public void cancel() {
    cancelled = true;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  /** What could not be cleaned up. */
  public List<String> leftovers() {
    return resources.leftovers();
  }

  /**
   * Any thread may call this at any time. Every call returns only once the clean-up is complete.
   */
  @Override
  public void close() {
    resources.close(servers);
  }

  private <T> T make(Factory<T> factory) {
    try {
      return factory.create(this);
    } catch (CheckStopped | UnusableInput e) {
      throw e;
    } catch (Exception e) {
      throw CheckStopped.inconclusive("the scratch set-up could not be made: " + e);
    }
  }
}
