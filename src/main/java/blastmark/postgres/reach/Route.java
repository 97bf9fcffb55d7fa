package blastmark.postgres.reach;

import org.jspecify.annotations.Nullable;

/** How something is reached, in a few words for each step. A long route loses its middle. */
final class Route {
  static final Route DIRECT = new Route(null, "", "", 0);

  private static final int KEPT_AT_EACH_END = 3;
  private static final String ARROW = " → ";

  private final String last;
  private final int length;
  private final @Nullable Route before;

  /** The text of the first steps, which every longer route keeps. */
  private final String start;

  private Route(@Nullable Route before, String start, String last, int length) {
    this.before = before;
    this.start = start;
    this.last = last;
    this.length = length;
  }

  Route then(String step) {
    if (step.isEmpty()) {
      return this;
    }
    String longerStart =
        length >= KEPT_AT_EACH_END ? start : isDirect() ? step : start + ARROW + step;
    return new Route(this, longerStart, step, length + 1);
  }

  boolean isDirect() {
    return length == 0;
  }

  /** Empty for the direct route. */
  String text() {
    int rest = length - KEPT_AT_EACH_END;
    if (rest <= 0) {
      return start;
    }
    return rest <= KEPT_AT_EACH_END + 1
        ? start + end(rest)
        : start + ARROW + "…" + end(KEPT_AT_EACH_END);
  }

  private String end(int steps) {
    return steps == 0 || before == null ? "" : before.end(steps - 1) + ARROW + last;
  }
}
