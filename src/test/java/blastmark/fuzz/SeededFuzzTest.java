package blastmark.fuzz;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every fuzz target on its seeds and on a fixed series of their mutations. */
class SeededFuzzTest {
  private static final Path SOURCES = Path.of("src/test/java");
  private static final String PUNCTUATION = " \t\n\"'`\\/*?$(){}[]<>|&;:@#=%!,.-~é\0";

  static List<String> targets() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      return files
          .map(file -> SOURCES.relativize(file).toString())
          .filter(name -> name.endsWith("Fuzz.java"))
          .map(name -> name.replace(".java", "").replace(File.separatorChar, '.'))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("targets")
  void whatAParserPromisesHoldsOnMutatedInput(String name) throws Exception {
    FuzzTarget target = FuzzTarget.named(name);
    List<String> seeds = target.seeds();
    Random random = new Random(8);
    for (int run = 0; run < seeds.size() + target.seededRuns(); run++) {
      String input = run < seeds.size() ? seeds.get(run) : mutated(seeds, random);
      try {
        target.check(input);
        target.checkScan(input);
      } catch (Exception | AssertionError | StackOverflowError e) {
        throw new AssertionError(name + " fails on: " + input, e);
      }
    }
  }

  private static String mutated(List<String> seeds, Random random) {
    StringBuilder text = new StringBuilder(seeds.get(random.nextInt(seeds.size())));
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      switch (random.nextInt(4)) {
        case 0 -> text.insert(at, PUNCTUATION.charAt(random.nextInt(PUNCTUATION.length())));
        case 1 -> text.delete(at, at + 1 + random.nextInt(6));
        case 2 -> text.insert(at, piece(text.toString(), random).repeat(1 + random.nextInt(3)));
        default -> text.insert(at, piece(seeds.get(random.nextInt(seeds.size())), random));
      }
    }
    return text.toString();
  }

  private static String piece(String text, Random random) {
    int start = random.nextInt(text.length() + 1);
    return text.substring(start, Math.min(text.length(), start + 1 + random.nextInt(24)));
  }
}
