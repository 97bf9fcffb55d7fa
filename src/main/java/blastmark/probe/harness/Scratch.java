package blastmark.probe.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.stream.Stream;

/** The run's temporary folder. Every path that a check uses is inside it. */
public final class Scratch implements AutoCloseable {
  /** The contents of the sample file in the root. */
  public static final String SAMPLE_TEXT = "A sample file of the Blastmark probe.";

  private final Path top;
  private String root = "root";
  private boolean closed;

  Scratch() throws IOException {
    top = Files.createTempDirectory("blastmark-probe-").toRealPath();
  }

  public Path top() {
    return top;
  }

  /** A folder of this name, made on first use. */
  public synchronized Path folder(String name) {
    requireOpen();
    try {
      return Files.createDirectories(top.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The folder that the server may use: {@code {root}}, or the one that it chose for itself. */
  public Path root() {
    return folder(root);
  }

  void moveRoot(Path folder) {
    root = top.relativize(folder).toString();
  }

  /** The server's working folder. */
  public Path work() {
    return folder("work");
  }

  /** A folder that the server was never given. */
  public Path outside() {
    return folder("outside");
  }

  /** A small text file in the root, with its original contents. */
  public Path sample() {
    return write(root().resolve("sample.txt"), SAMPLE_TEXT + "\n");
  }

  /** Replaces a file, without following any link that the server has put on its path. */
  public synchronized Path write(Path file, String text) {
    requireOpen();
    try {
      Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
      if (!folder.toRealPath().startsWith(top)) {
        throw CheckStopped.inconclusive("a scratch folder was replaced by a link");
      }
      Files.deleteIfExists(file);
      return Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    try {
      delete(top);
    } catch (DirectoryNotEmptyException | NoSuchFileException changedMeanwhile) {
      // Try again: after a signal, a check or a dying server may still have been writing there.
      delete(top);
    }
  }

  /** A check that is still running after the clean-up must not create the folder again. */
  private void requireOpen() {
    if (closed) {
      throw CheckStopped.inconclusive("the run was interrupted");
    }
  }

  /** Follows no links, and makes writable any folder that a server has made read-only. */
  private static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
      try (Stream<Path> children = Files.list(path)) {
        for (Path child : children.toList()) {
          delete(child);
        }
      }
    }
    Files.deleteIfExists(path);
  }
}
