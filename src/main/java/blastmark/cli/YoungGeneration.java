package blastmark.cli;

import java.util.List;
import java.util.Map;
import org.graalvm.nativeimage.RuntimeOptions;

/**
 * The native binary collects garbage after every 32 MiB, which keeps a scan of files small. Nearly
 * all that is made of a database's catalog stays in use, so there a collection would only copy it.
 */
final class YoungGeneration {
  /** A tenth of the largest heap, and 256 MiB at most. */
  private static final long COLLECTORS_OWN_SIZE = 0;

  private YoungGeneration() {}

  /** The size is fixed once the runtime is initialised, so before any option is parsed. */
  static void fitTo(List<String> args) {
    if (readsACatalog(args, System.getenv())) {
      RuntimeOptions.set("MaxNewSize", COLLECTORS_OWN_SIZE);
    }
  }

  static boolean readsACatalog(List<String> args, Map<String, String> env) {
    return switch (args.isEmpty() ? "" : args.get(0)) {
      case "action" -> !env.getOrDefault("INPUT_POSTGRES-DSN-ENV", "").isBlank();
      case "wrap" -> false;
      default -> args.stream().anyMatch(arg -> arg.startsWith("--postgres-dsn-env"));
    };
  }
}
