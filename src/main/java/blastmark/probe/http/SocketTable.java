package blastmark.probe.http;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Linux's table of TCP sockets, read for one process and its descendants. */
final class SocketTable {
  private static final Path PROC = Path.of("/proc");
  private static final List<Path> TABLES =
      List.of(PROC.resolve("net/tcp"), PROC.resolve("net/tcp6"));

  /** A listening socket's address, port and inode; 0A is the state LISTEN. */
  private static final Pattern LISTENING =
      Pattern.compile("\\s*\\d+: (\\p{XDigit}+):(\\p{XDigit}{4}) \\S+ 0A(?:\\s+\\S+){5}\\s+(\\d+)");

  private SocketTable() {}

  static boolean exists() {
    return TABLES.stream().anyMatch(Files::isReadable);
  }

  static List<InetAddress> listening(ProcessHandle process, int port) throws IOException {
    Set<String> open = new HashSet<>();
    Stream.concat(Stream.of(process), process.descendants())
        .forEach(one -> open.addAll(openFiles(one)));
    List<InetAddress> addresses = new ArrayList<>();
    for (Path table : TABLES.stream().filter(Files::isReadable).toList()) {
      for (String line : Files.readAllLines(table)) {
        Matcher row = LISTENING.matcher(line);
        if (row.lookingAt()
            && Integer.parseInt(row.group(2), 16) == port
            && open.contains("socket:[" + row.group(3) + "]")) {
          addresses.add(address(row.group(1)));
        }
      }
    }
    return addresses;
  }

  /** The kernel prints each four bytes as a number in the machine's own order. */
  private static InetAddress address(String hex) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(hex.length() / 2).order(ByteOrder.nativeOrder());
    for (int at = 0; at < hex.length(); at += 8) {
      bytes.putInt(Integer.parseUnsignedInt(hex, at, at + 8, 16));
    }
    return InetAddress.getByAddress(bytes.array());
  }

  private static List<String> openFiles(ProcessHandle process) {
    try (Stream<Path> links = Files.list(PROC.resolve(process.pid() + "/fd"))) {
      return links.map(SocketTable::target).toList();
    } catch (IOException | UncheckedIOException endedOrNotOurs) {
      return List.of();
    }
  }

  private static String target(Path link) {
    try {
      return Files.readSymbolicLink(link).toString();
    } catch (IOException closedMeanwhile) {
      return "";
    }
  }
}
