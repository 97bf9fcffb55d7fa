package blastmark.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs a throw-away cluster from a folder of PostgreSQL binaries. */
public final class LocalPostgres {
  /** PostgreSQL refuses to run as root, so root runs it as this user. */
  private static final String UNPRIVILEGED = "nobody";

  private static final boolean ROOT = "root".equals(System.getProperty("user.name"));

  private static final int START_ATTEMPTS = 3;

  private LocalPostgres() {}

  static TestPostgres.Server start(Path bin, List<String> settings, String password)
      throws IOException {
    Path home = serverFolder();
    String data = home.resolve("data").toString();
    String pgCtl = bin.resolve("pg_ctl").toString();
    Path passwordFile = Files.writeString(home.resolve("password"), password);
    run(
        home,
        bin.resolve("initdb").toString(),
        "-D",
        data,
        "-U",
        TestPostgres.SUPERUSER,
        "--auth=scram-sha-256",
        "--pwfile=" + passwordFile,
        "-E",
        "UTF8",
        "--locale=C",
        "--no-sync");

    List<String> lines = new ArrayList<>();
    lines.addAll(List.of("listen_addresses=127.0.0.1", "unix_socket_directories=" + home));
    lines.addAll(settings);
    lines.replaceAll(line -> line.replaceFirst("=", "='") + "'");
    Files.write(Path.of(data, "postgresql.conf"), lines, StandardOpenOption.APPEND);
    int port = startOnAFreePort(home, pgCtl, data);
    return new TestPostgres.Server(
        "127.0.0.1",
        port,
        () -> {
          run(home, pgCtl, "-D", data, "-m", "immediate", "-w", "stop");
          delete(home);
        },
        () ->
            run(
                home,
                pgCtl,
                "-D",
                data,
                "-l",
                home.resolve("start.log").toString(),
                "-m",
                "immediate",
                "-w",
                "restart"));
  }

  /**
   * Another process, such as the other test JVM, may take a free port before the server binds it.
   */
  private static int startOnAFreePort(Path home, String pgCtl, String data) throws IOException {
    for (int attempt = 1; ; attempt++) {
      int port = freePort();
      Files.writeString(
          Path.of(data, "postgresql.conf"), "port=" + port + "\n", StandardOpenOption.APPEND);
      try {
        run(home, pgCtl, "-D", data, "-l", home.resolve("start.log").toString(), "-w", "start");
        return port;
      } catch (UncheckedIOException e) {
        if (attempt == START_ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  /** A temporary folder that belongs to the user whom servers run as. */
  public static Path serverFolder() throws IOException {
    Path home = Files.createTempDirectory("blastmark-pg");
    if (ROOT) {
      Files.setOwner(
          home,
          home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(UNPRIVILEGED));
    }
    return home;
  }

  /** A loopback port that nothing listens on. */
  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static void run(Path home, String... command) {
    List<String> words = new ArrayList<>();
    if (ROOT) {
      words.addAll(List.of("su", "-s", "/bin/sh", "-c", "exec \"$0\" \"$@\"", "--", UNPRIVILEGED));
    }
    words.addAll(List.of(command));
    runToEnd(new ProcessBuilder(words).directory(home.toFile()));
  }

  static void runToEnd(ProcessBuilder builder) {
    try {
      Process process = builder.redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(builder.command() + " failed:\n" + output);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
