package blastmark.wrap;

import blastmark.common.io.Digest;
import blastmark.common.io.PrivateFiles;
import blastmark.common.launch.StartedPackages;
import blastmark.common.model.PackageRef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a server's pins and budgets are kept under. It stays the same from one release of the server
 * to the next.
 *
 * @param program a digest of what is started, and in which folder
 * @param instance the same with its arguments, as one program may be set up twice
 */
record ServerIdentity(String program, String instance) {
  static ServerIdentity ofUrl(String connector, String url) {
    String digest = Digest.of(connector + "\0" + url);
    return new ServerIdentity(digest, digest);
  }

  /** A command such as {@code node server.js} is another server in each folder. */
  static ServerIdentity ofCommand(String connector, Path folder, List<String> command) {
    StartedPackages started = StartedPackages.of(command);
    String line = String.join("\0", command);
    for (PackageRef pkg :
        Stream.concat(started.servers().stream(), started.bridges().stream()).toList()) {
      line = withoutVersion(line, pkg);
    }
    List<String> packages = started.servers().stream().map(PackageRef::name).toList();
    return new ServerIdentity(
        Digest.of(folder + "\0" + (packages.isEmpty() ? connector + "\0" + line : packages)),
        Digest.of(connector + "\0" + folder + "\0" + line));
  }

  /** Takes the end off {@code a@1.2}, {@code a==1.2}, {@code a:1.2} or {@code a#v1}. */
  private static String withoutVersion(String line, PackageRef pkg) {
    String version = pkg.version();
    return version == null
        ? line
        : line.replaceAll("(?:@|==|:|#)" + Pattern.quote(version) + "(?![\\w.-])", "");
  }

  /**
   * The file of its pins. When a package's command has been edited, the file starts as a copy of
   * that package's newest one, or else the edit would accept any change to its tools.
   */
  Path pinsIn(Path folder) throws IOException {
    String prefix = program.substring(0, 16) + "-";
    Path own = folder.resolve(prefix + instance + ".json");
    if (Files.notExists(own) && Files.isDirectory(folder)) {
      Optional<Path> newest;
      try (Stream<Path> files = Files.list(folder)) {
        newest =
            files
                .filter(file -> String.valueOf(file.getFileName()).startsWith(prefix))
                .filter(file -> file.toString().endsWith(".json"))
                .max(Comparator.comparingLong(file -> file.toFile().lastModified()));
      }
      if (newest.isPresent()) {
        PrivateFiles.write(own, Files.readString(newest.get()));
      }
    }
    return own;
  }
}
