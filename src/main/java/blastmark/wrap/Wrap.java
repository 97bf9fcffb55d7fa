package blastmark.wrap;

import blastmark.common.catalog.Catalog;
import blastmark.common.catalog.DeclaredEntry;
import blastmark.common.catalog.KnownTools;
import blastmark.common.document.SourceFile;
import blastmark.common.launch.WrapConnection;
import blastmark.common.mcp.ChildProcess;
import blastmark.common.mcp.McpFailure;
import blastmark.common.mcp.ServerChannel;
import blastmark.common.model.UnusableInput;
import blastmark.common.policy.Policy;
import blastmark.common.policy.PolicyReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of {@code blastmark wrap}. The server starts only once everything else has been checked.
 *
 * @param lockFile null to keep the pinned tools in the state folder
 * @param connector empty to take the name from the catalog
 * @param command empty if there is a URL
 */
public record Wrap(
    Path policyFile,
    @Nullable Path lockFile,
    String connector,
    List<String> command,
    @Nullable String url,
    List<String> headerVariables) {
  private static final long MAX_MESSAGE_BYTES = 1L << 30;
  private static final String UNKNOWN = "unknown";

  /** Runs until either side ends, and returns the exit code. */
  public int run(
      InputStream in, OutputStream out, Map<String, String> environment, Consumer<String> notices) {
    checkUsage();
    Policy policy = policy();
    KnownTools known =
        url == null
            ? KnownTools.ofCommand(catalog(), command, connector)
            : KnownTools.ofUrl(catalog(), url, connector);
    StateFolder state = StateFolder.of(environment);
    if (known.catalogId().isEmpty() && lockFile == null) {
      notices.accept(
          "the catalog does not know this server, so each tool may have any effect; --connector names an entry");
    }
    WrappedServer wrapped = describe(known, state, notices);
    new PendingCalls(state, Clock.systemUTC()).removeLeftovers();
    Gate gate = new Gate(policy, known.byName(), wrapped, state, Clock.systemUTC(), notices);
    ServerChannel server = open(environment, state, notices);
    Thread onSignal =
        new Thread(
            () -> {
              gate.close();
              server.close(Duration.ZERO);
            });
    Runtime.getRuntime().addShutdownHook(onSignal);
    try {
      return new Proxy(in, out, server, wrapped, gate, notices).run();
    } finally {
      remove(onSignal);
    }
  }

  private static void remove(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The JVM is already shutting down, because the hook itself ended the run.
    }
  }

  private void checkUsage() {
    if (command.isEmpty() == (url == null)) {
      throw new UnusableInput("give either the server's command after --, or --url");
    } else if (url == null && !headerVariables.isEmpty()) {
      throw new UnusableInput("--header-env needs --url");
    } else if (!WrapConnection.NAME.matcher(connector).matches()) {
      throw new UnusableInput(
          "--connector takes up to 64 letters, digits, dots, hyphens and underscores");
    }
  }

  private Policy policy() {
    if (!Files.exists(policyFile)) {
      throw new UnusableInput(policyFile + ": no such policy file, so the server was not started");
    }
    return PolicyReader.load(SourceFile.onDisk(policyFile));
  }

  /**
   * A project's catalog entries are used only if the policy belongs to that project too. Otherwise
   * they could weaken someone else's policy.
   */
  private Catalog catalog() {
    Path own = Path.of(".blastmark", "catalog");
    Path project = Path.of(".").toAbsolutePath().normalize();
    boolean ownPolicy = policyFile.toAbsolutePath().normalize().startsWith(project);
    return new Catalog(ownPolicy && Files.isDirectory(own) ? DeclaredEntry.in(own) : List.of());
  }

  private WrappedServer describe(KnownTools known, StateFolder state, Consumer<String> notices) {
    Path folder = Path.of("").toAbsolutePath();
    ServerIdentity identity =
        url == null
            ? ServerIdentity.ofCommand(connector, folder, command)
            : ServerIdentity.ofUrl(connector, url);
    String given = connector.isEmpty() ? known.catalogId() : connector;
    String name = given.isEmpty() ? UNKNOWN + "-" + identity.instance().substring(0, 8) : given;
    ToolPins pins =
        new ToolPins(
            lockFile == null ? pinsOf(identity, state.resolve("pins")) : lockFile,
            lockFile != null,
            name + ", started in " + folder,
            state,
            notices);
    return new WrappedServer(
        name,
        given.isEmpty() ? UNKNOWN : given,
        pins,
        url == null ? ServerFolders.ofCommand(folder, command) : ServerFolders.remote(),
        url != null);
  }

  private static Path pinsOf(ServerIdentity identity, Path folder) {
    try {
      return identity.pinsIn(folder);
    } catch (IOException e) {
      throw new UnusableInput(folder + ": the pins cannot be read, so the server was not started");
    }
  }

  private ServerChannel open(
      Map<String, String> environment, StateFolder state, Consumer<String> notices) {
    try {
      return url == null
          ? ChildProcess.start(
              command, null, Path.of("."), ChildProcess.Stderr.PASS_ON, MAX_MESSAGE_BYTES)
          : RemoteServer.open(url, headerVariables, environment, state, MAX_MESSAGE_BYTES, notices);
    } catch (McpFailure e) {
      throw new UnusableInput(String.valueOf(e.getMessage()));
    }
  }
}
