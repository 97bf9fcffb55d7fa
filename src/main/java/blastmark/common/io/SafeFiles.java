package blastmark.common.io;

import blastmark.common.secret.Redaction;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Writes into a folder whose contents, links included, may come from a stranger's commit. */
public final class SafeFiles {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

  private SafeFiles() {}

  /**
   * Replaces a file in one step, keeping its mode, and creates the folders that it needs.
   *
   * @param root the folder that the user chose, which alone may be reached through a link
   * @param file a path inside it, such as {@code root.resolve(name)}
   * @throws IOException with a message fit to print, which names the file and the cause
   */
  public static void replace(Path root, Path file, Writable text) throws IOException {
    try {
      write(prepare(root, file), text);
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  public static void replace(Path root, Path file, String text) throws IOException {
    replace(root, file, Writable.of(text));
  }

  /**
   * As {@link #replace}, for a text that is made from the file's present one. Those who update one
   * file take turns, so that none undoes another's change.
   */
  public static void update(Path root, Path file, Supplier<String> text) throws IOException {
    try {
      Path target = prepare(root, file);
      Path lock = target.resolveSibling(target.getFileName() + ".lock");
      create(lock);
      try {
        write(target, Writable.of(text.get()));
      } finally {
        Files.deleteIfExists(lock);
      }
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  /** The file itself cannot carry the lock, since each update puts a new file in its place. */
  private static void create(Path lock) throws IOException {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    while (true) {
      try {
        Files.createFile(lock);
        return;
      } catch (FileAlreadyExistsException taken) {
        if (System.nanoTime() - deadline > 0) {
          throw new IOException(
              "another command is writing it. If none is, delete " + lock.getFileName(), taken);
        }
        LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
      }
    }
  }

  private static IOException cannotWrite(Path file, IOException e) {
    return new IOException(Redaction.clean("cannot write " + file + ": " + cause(e)), e);
  }

  private static Path prepare(Path root, Path file) throws IOException {
    Path base = root.toAbsolutePath().normalize();
    Path target = file.toAbsolutePath().normalize();
    if (!target.startsWith(base) || target.equals(base)) {
      throw new IOException("it is not inside " + root);
    }
    Path current = root.toAbsolutePath();
    if (!Files.isDirectory(current)) {
      Files.createDirectories(current);
    }
    for (Path name : base.relativize(target)) {
      if (!Files.isDirectory(current)) {
        Files.createDirectories(current);
      }
      current = current.resolve(name);
      if (Files.isSymbolicLink(current)) {
        throw new IOException(name + " is a symbolic link, and nothing is written through one");
      }
    }
    if (Files.exists(current) && !Files.isRegularFile(current)) {
      throw new IOException("it is not a regular file");
    }
    return current;
  }

  private static void write(Path target, Writable text) throws IOException {
    if (!Files.exists(target) || !PrivateFiles.hasModes()) {
      AtomicFile.write(target, text, temporary -> {});
      return;
    }
    String mode = PosixFilePermissions.toString(Files.getPosixFilePermissions(target));
    AtomicFile.write(
        target, text, temporary -> copyOwnerAndMode(target, temporary), PrivateFiles.mode(mode));
  }

  /** A container runs as root, and must not leave the user a file that only root can read. */
  private static void copyOwnerAndMode(Path from, Path to) throws IOException {
    for (String attribute : List.of("unix:uid", "unix:gid", "unix:mode")) {
      Object value = Files.getAttribute(from, attribute);
      try {
        Files.setAttribute(to, attribute, value, LinkOption.NOFOLLOW_LINKS);
      } catch (FileSystemException notPermitted) {
        // Only root may give a file away, and some mounts have no modes. The new file was created
        // with no more permissions than the old one has.
      }
    }
  }

  private static String cause(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException clash) {
      return clash.getFile() + " is not a folder";
    }
    if (e instanceof FileSystemException refusal) {
      return Objects.requireNonNullElse(refusal.getReason(), "its folder cannot be created");
    }
    return Objects.requireNonNullElse(e.getMessage(), "input or output failed");
  }
}
