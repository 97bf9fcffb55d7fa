package blastmark.fuzz;

import java.util.List;

/**
 * What must hold for every input to one parser. A public class of the test tree that implements
 * this, and whose name ends in {@code Fuzz}, is run by {@code bench/fuzz} and by {@link
 * SeededFuzzTest}.
 */
public interface FuzzTarget {
  /** Realistic inputs, from which the others are bred. */
  List<String> seeds();

  /** Throws if the parser does, or if its answer is wrong. */
  void check(String input) throws Exception;

  /**
   * What must hold for a whole scan of the input. That costs a hundred times what a parser does, so
   * Jazzer asks it of a sample.
   */
  default void checkScan(String input) {}

  /** How many inputs the seeded test tries. Keep that under two seconds. */
  default int seededRuns() {
    return 2000;
  }

  static FuzzTarget named(String className) throws ReflectiveOperationException {
    return Class.forName(className).asSubclass(FuzzTarget.class).getConstructor().newInstance();
  }
}
