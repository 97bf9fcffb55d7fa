package blastmark.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What Jazzer calls. It finds these methods by name, so the tests need none of its classes. */
public final class JazzerEntry {
  private static FuzzTarget target;

  private JazzerEntry() {}

  public static void fuzzerInitialize() throws Exception {
    target = FuzzTarget.named(System.getProperty("fuzz.target"));
    Path corpus = Path.of(System.getProperty("fuzz.corpus"));
    List<String> seeds = target.seeds();
    for (int i = 0; i < seeds.size(); i++) {
      Files.writeString(corpus.resolve("seed-" + i), seeds.get(i));
    }
    // Loading and instrumenting classes would otherwise count as one slow input.
    target.check(seeds.get(0));
  }

  public static void fuzzerTestOneInput(byte[] input) throws Exception {
    target.check(new String(input, UTF_8));
  }
}
