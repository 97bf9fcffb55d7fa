package blastmark.common.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Replaces a file so that readers see the old content or the new, whenever the process or the
 * machine stops. A link in the file's place is replaced, and never followed.
 */
final class AtomicFile {
  /** A last change to the new file, before it takes the old one's place. */
  interface Finish {
    void apply(Path temporary) throws IOException;
  }

  private AtomicFile() {}

  static void write(Path file, Writable text, Finish finish, FileAttribute<?>... mode)
      throws IOException {
    // The name need not be secret, as a file or link that is already there is refused.
    String name = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = file.resolveSibling(".blastmark-" + name + ".tmp");
    try {
      try (FileChannel channel = FileChannel.open(temporary, Set.of(CREATE_NEW, WRITE), mode)) {
        Writer out =
            new BufferedWriter(new OutputStreamWriter(Channels.newOutputStream(channel), UTF_8));
        text.writeTo(out);
        out.flush();
        channel.force(true);
      }
      finish.apply(temporary);
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
