package blastmark.scan.model;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Spreads independent work over the processor's cores, and keeps its order. */
public final class Cores {
  /** Fewer items are done sooner than a thread starts. */
  private static final int WORTH_THREADS = 32;

  private Cores() {}

  public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
    return spread(items).map(work).toList();
  }

  /** For items that are each worth a thread. */
  public static <T, R> List<R> mapSlow(List<T> items, Function<T, R> work) {
    return items.parallelStream().map(work).toList();
  }

  public static <T> void forEach(List<T> items, Consumer<T> work) {
    spread(items).forEach(work);
  }

  private static <T> Stream<T> spread(List<T> items) {
    return items.size() < WORTH_THREADS ? items.stream() : items.parallelStream();
  }
}
