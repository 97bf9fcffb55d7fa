package blastmark.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What Jazzer calls. It finds these methods by name, so the tests need none of its classes. */
public final class JazzerEntry {
  private static final int ONE_SCAN_IN = 64;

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
    target.checkScan(seeds.get(0));
  }

  public static void fuzzerTestOneInput(byte[] input) throws Exception {
    String text = new String(input, UTF_8);
    target.check(text);
    // The input itself decides, so that one that fails does so again.
    if (text.hashCode() % ONE_SCAN_IN == 0) {
      target.checkScan(text);
    }
  }
}
