package blastmark.scan.project;

import blastmark.scan.model.change.CheckStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Blastmark step that a change removes or makes more lenient.
 *
 * @param after null if it was removed
 * @param inputs the names of the inputs that are weaker
 * @param reasons in words that quote no value
 */
public record WeakerCheck(
    CheckStep before, @Nullable CheckStep after, List<String> inputs, List<String> reasons) {
  /** These decide where results go, and not what passes. Any other input may weaken the check. */
  private static final Set<String> HARMLESS =
      Set.of("upload-sarif", "category", "badge", "badge-branch", "token", "url", "packs");

  /** The values of each gate, from the most lenient up. The empty one is the default. */
  private static final Map<String, List<List<String>>> GATES =
      Map.of(
          "fail-under", ranks("none", "d", "", "c", "b", "a"),
          "fail-on-severity", ranks("none", "", "high", "medium", "low"),
          "fail-on-increase", ranks("false,none", "high", ",medium", "true,low"),
          "fail-on-review", ranks("false", ",true"),
          "allow-incomplete", ranks("true", ",false"),
          "command", ranks("probe", ",scan"));

  private static List<List<String>> ranks(String... values) {
    return Stream.of(values).map(same -> List.of(same.split(",", -1))).toList();
  }

  /**
   * A step may move to another job or file, so steps are matched by their strength before their
   * place.
   */
  public static List<WeakerCheck> between(List<CheckStep> before, List<CheckStep> after) {
    List<CheckStep> earlier = new ArrayList<>(before);
    List<CheckStep> later = new ArrayList<>(after);
    List<WeakerCheck> weaker = new ArrayList<>();
    for (BiPredicate<CheckStep, CheckStep> matches :
        List.<BiPredicate<CheckStep, CheckStep>>of(
            (old, now) -> old.id().equals(now.id()) && old.fingerprint().equals(now.fingerprint()),
            (old, now) -> of(old, now).reasons.isEmpty(),
            (old, now) -> old.id().equals(now.id()),
            (old, now) -> true)) {
      for (CheckStep old : List.copyOf(earlier)) {
        later.stream()
            .filter(now -> matches.test(old, now))
            .findFirst()
            .ifPresent(
                now -> {
                  earlier.remove(old);
                  later.remove(now);
                  weaker.add(of(old, now));
                });
      }
    }
    earlier.forEach(
        old -> weaker.add(new WeakerCheck(old, null, List.of(), List.of("it was removed"))));
    return weaker.stream().filter(check -> !check.reasons.isEmpty()).toList();
  }

  private static WeakerCheck of(CheckStep old, CheckStep now) {
    List<String> inputs =
        Stream.concat(old.inputs().keySet().stream(), now.inputs().keySet().stream())
            .distinct()
            .sorted()
            .filter(name -> isWeaker(name, old, now))
            .toList();
    List<String> reasons = new ArrayList<>();
    inputs.forEach(
        name ->
            reasons.add(
                name.equals("exclude")
                    ? "it excludes more"
                    : "its input "
                        + name
                        + (GATES.containsKey(name) || name.equals("fail-above")
                            ? " is more lenient"
                            : " has changed")));
    if (!old.action().equalsIgnoreCase(now.action())) {
      reasons.add("it uses another action");
    } else if (!now.isRelease() && !now.ref().equals(old.ref())) {
      reasons.add("its ref is no release");
    } else if (series(now.ref()) >= 0 && series(now.ref()) < series(old.ref())) {
      reasons.add("it goes back to an earlier release, which checks less");
    }
    if (!old.conditions().entrySet().containsAll(now.conditions().entrySet())) {
      reasons.add(
          now.conditions()
                      .getOrDefault(CheckStep.CHECKOUT, "")
                      .equals(old.conditions().getOrDefault(CheckStep.CHECKOUT, ""))
                  || !now.conditions().containsKey(CheckStep.CHECKOUT)
              ? "it may be skipped, or fail without effect"
              : "its checkout may leave the change out");
    }
    old.triggers()
        .forEach(
            (event, filters) -> {
              String kept = now.triggers().get(event);
              if (kept == null || !(kept.isEmpty() || kept.equals(filters))) {
                reasons.add("it may run on fewer " + event + " events");
              }
            });
    return new WeakerCheck(old, now, inputs, List.copyOf(reasons));
  }

  private static boolean isWeaker(String input, CheckStep before, CheckStep after) {
    String old = before.input(input);
    String now = after.input(input);
    if (old.equals(now) || HARMLESS.contains(input)) {
      return false;
    } else if (GATES.containsKey(input)) {
      return CheckStep.isExpression(old)
          || CheckStep.isExpression(now)
          || rank(input, now) < rank(input, old);
    }
    return switch (input) {
      case "exclude" -> !CheckStep.globs(old).containsAll(CheckStep.globs(now));
      case "fail-above" -> CheckStep.isExpression(old) || ceiling(now) > ceiling(old);
      case "dir" -> !now.isEmpty() && !now.equals(".");
      case "config" -> !now.isEmpty();
      case "ledger" -> !old.isEmpty();
      case "postgres-dsn-env", "postgres-role" -> !before.input("postgres-dsn-env").isEmpty();
      default -> true;
    };
  }

  /** A value that the Action refuses has the lowest rank, so that correcting it weakens nothing. */
  private static int rank(String gate, String value) {
    List<List<String>> ranks = GATES.getOrDefault(gate, List.of());
    return IntStream.range(0, ranks.size())
        .filter(i -> ranks.get(i).contains(value.toLowerCase(Locale.ROOT)))
        .findFirst()
        .orElse(-1);
  }

  /** Orders {@code v0.1.4} before {@code v0.2.0}. It is -1 for a ref without two such numbers. */
  private static int series(String ref) {
    String[] numbers = ref.replaceFirst("^v", "").split("\\.", 3);
    return ref.matches("v?\\d{1,3}\\.\\d{1,3}(?:\\..*)?")
        ? 1_000 * Integer.parseInt(numbers[0]) + Integer.parseInt(numbers[1])
        : -1;
  }

  private static int ceiling(String value) {
    return value.matches("\\d{1,3}") ? Integer.parseInt(value) : Integer.MAX_VALUE;
  }
}
