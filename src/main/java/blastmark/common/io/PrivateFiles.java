package blastmark.common.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Makes files and folders that only their owner can read, with no moment when others can. */
public final class PrivateFiles {
  private static final Duration LONGEST_LOCK = Duration.ofSeconds(20);
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(2);

  private PrivateFiles() {}

  public static void createFolder(Path folder) throws IOException {
    Files.createDirectories(folder, mode("rwx------"));
  }

  /** Takes away what an existing folder grants to others. */
  public static void closeFolder(Path folder) throws IOException {
    if (hasModes()) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
  }

  /** Opens a file for writing, and creates it if need be. */
  public static FileChannel open(Path file) throws IOException {
    return open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  public static FileChannel open(Path file, OpenOption... options) throws IOException {
    return FileChannel.open(file, Set.of(options), mode("rw-------"));
  }

  /** Waits until nobody else has the file locked, and locks it until the channel closes. */
  public static void lock(FileChannel file) throws IOException {
    long deadline = System.nanoTime() + LONGEST_LOCK.toNanos();
    while (!tryLock(file)) {
      if (System.nanoTime() - deadline > 0) {
        throw new IOException("another process has it locked");
      }
      LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
    }
  }

  private static boolean tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock() != null;
    } catch (OverlappingFileLockException byAnotherThread) {
      return false;
    }
  }

  /** An existing file is not opened: closing it would drop this process's locks on it. */
  public static void createIfMissing(Path file) throws IOException {
    try {
      Files.createFile(file, mode("rw-------"));
    } catch (FileAlreadyExistsException e) {
      return;
    }
  }

  /** Replaces the file in one step, durably. It ends up private, whatever its mode was before. */
  public static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, Writable.of(text), temporary -> {}, mode("rw-------"));
    if (hasModes()) {
      try (FileChannel entries = FileChannel.open(file.toAbsolutePath().resolveSibling("."))) {
        entries.force(true);
      }
    }
  }

  static FileAttribute<?>[] mode(String permissions) {
    return hasModes()
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
        }
        : new FileAttribute<?>[0];
  }

  public static boolean hasModes() {
    return FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
  }
}
