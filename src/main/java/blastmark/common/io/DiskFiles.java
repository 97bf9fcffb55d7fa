package blastmark.common.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Reads a file of limited size, and says in plain words why one cannot be read. */
public final class DiskFiles {
  private DiskFiles() {}

  public static byte[] read(Path file, int maxBytes) throws UnreadableFile {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      // Opening a pipe would wait for ever.
      if (!attributes.isRegularFile()) {
        throw new UnreadableFile(1, "not a regular file");
      } else if (attributes.size() > maxBytes) {
        // Check the size first: a refused file is not counted, so reading it would be unbounded.
        throw UnreadableFile.largerThan(maxBytes);
      }
      try (InputStream in = Files.newInputStream(file)) {
        byte[] bytes = in.readNBytes(maxBytes + 1);
        if (bytes.length > maxBytes) {
          throw UnreadableFile.largerThan(maxBytes);
        }
        return bytes;
      }
    } catch (IOException e) {
      throw new UnreadableFile(1, cause(e));
    }
  }

  public static String cause(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof NoSuchFileException) {
      return "no such file";
    }
    return e instanceof FileSystemException system && system.getReason() != null
        ? "cannot be read: " + system.getReason()
        : "cannot be read";
  }
}
