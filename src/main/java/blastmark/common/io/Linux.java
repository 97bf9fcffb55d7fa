package blastmark.common.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that is read from Linux's {@code /proc}. On other systems each answer is "none" or "no". */
public final class Linux {
  private static final String PROC = "/proc";

  private Linux() {}

  /** The file in which any process finds its own environment. Other systems lack it. */
  public static Path ownEnvironment() {
    return Path.of("/proc/self/environ");
  }

  /** A link there leads somewhere else for each process. */
  public static boolean isInProc(Path path) {
    return path.startsWith(PROC);
  }

  public static boolean isStandardOutputClosed() {
    return Files.notExists(Path.of(PROC, "self/fd/1"), LinkOption.NOFOLLOW_LINKS)
        && Files.isDirectory(Path.of(PROC, "self/fd"));
  }

  /** The lines of {@code mountinfo}. */
  public static List<String> mounts() {
    return lines("self/mountinfo");
  }

  /**
   * The JDK counts a process as alive until it is reaped. The reported state is only that of its
   * first thread, which other threads may outlive.
   */
  public static boolean isZombie(ProcessHandle process) {
    List<String> status = lines(process.pid() + "/status");
    return status.contains("State:\tZ (zombie)") && status.contains("Threads:\t1");
  }

  /** The processes that were started with this variable, of those that this account may see. */
  public static List<ProcessHandle> processesWith(String variable) {
    return ProcessHandle.allProcesses()
        .filter(
            process ->
                lines(process.pid() + "/environ").stream()
                    .anyMatch(text -> text.contains(variable + "=")))
        .toList();
  }

  public static boolean showsSockets() {
    return socketTables().findAny().isPresent();
  }

  /** The lines of the tables of TCP sockets, for IPv4 and IPv6. */
  public static List<String> sockets() throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path table : socketTables().toList()) {
      lines.addAll(Files.readAllLines(table));
    }
    return lines;
  }

  public static boolean showsOpenFiles(ProcessHandle process) {
    return Files.isReadable(descriptors(process));
  }

  /** Such as {@code /dev/null} and {@code socket:[1234]}. */
  public static List<String> openFiles(ProcessHandle process) {
    try (Stream<Path> links = Files.list(descriptors(process))) {
      return links.map(Linux::target).toList();
    } catch (IOException | UncheckedIOException endedOrNotOurs) {
      return List.of();
    }
  }

  private static Stream<Path> socketTables() {
    return Stream.of(Path.of(PROC, "net/tcp"), Path.of(PROC, "net/tcp6")).filter(Files::isReadable);
  }

  private static Path descriptors(ProcessHandle process) {
    return Path.of(PROC, process.pid() + "/fd");
  }

  private static String target(Path link) {
    try {
      return Files.readSymbolicLink(link).toString();
    } catch (IOException closedMeanwhile) {
      return "";
    }
  }

  private static List<String> lines(String file) {
    try {
      return Files.readAllLines(Path.of(PROC, file), ISO_8859_1);
    } catch (IOException goneOrNotLinux) {
      return List.of();
    }
  }
}
