package blastmark.scan;

import io.quarkus.runtime.ImageMode;
import org.graalvm.nativeimage.RuntimeOptions;

/**
 * The native binary collects garbage after every 32 MiB, which keeps a scan of files small. Nearly
 * all that is made of a database's catalog stays in use, so each collection would only copy it.
 */
final class YoungGeneration {
  /** A tenth of the largest heap, and 256 MiB at most. */
  private static final long COLLECTORS_OWN_SIZE = 0;

  private YoungGeneration() {}

  static void widen() {
    if (ImageMode.current() == ImageMode.NATIVE_RUN) {
      RuntimeOptions.set("MaxNewSize", COLLECTORS_OWN_SIZE);
    }
  }
}
