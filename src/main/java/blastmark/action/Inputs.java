package blastmark.action;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.common.model.UnusableInput;
import blastmark.scan.Gates;
import blastmark.scan.model.change.CheckStep;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The step's {@code with:} block, checked. An empty input means its default. No error repeats a
 * value, which could be a secret put in the wrong place.
 */
record Inputs(
    String dir,
    List<String> excludes,
    Optional<String> postgresDsnEnv,
    Optional<String> postgresRole,
    StepGates gates,
    boolean failOnReview,
    boolean uploadSarif,
    Optional<String> category,
    boolean badge,
    Optional<String> badgeBranch) {

  /**
   * Matches what git refuses in a branch's name, and a full ref such as {@code refs/heads/main}.
   */
  private static final Pattern NOT_A_BRANCH =
      Pattern.compile(
          "[\\p{Cntrl} ~^:?*\\[\\\\]|\\.\\.|@\\{|//|(^|/)\\.|\\.lock(/|$)|^[/-]|[/.]$|^refs/");

  static Inputs read(Map<String, String> env) {
    Inputs inputs =
        new Inputs(
            text(env, "dir").orElse("."),
            CheckStep.globs(text(env, "exclude").orElse("")),
            text(env, "postgres-dsn-env"),
            text(env, "postgres-role"),
            gates(env),
            flag(env, "fail-on-review", true),
            flag(env, "upload-sarif", true),
            text(env, "category"),
            flag(env, "badge", true),
            text(env, "badge-branch"));
    inputs.check();
    return inputs;
  }

  /** Kept out of the record, so that printing the inputs cannot print it. */
  static String token(Map<String, String> env) {
    return text(env, "token").orElse("");
  }

  static UnusableInput bad(String input, String problem) {
    return new UnusableInput("The input `" + input + "` " + problem + ".");
  }

  private void check() {
    if (postgresDsnEnv.filter(name -> !name.matches("[A-Za-z_]\\w*")).isPresent()) {
      throw bad(
          "postgres-dsn-env", "must be the name of an environment variable, not the URL itself");
    } else if (postgresRole.isPresent() && postgresDsnEnv.isEmpty()) {
      throw bad("postgres-role", "needs `postgres-dsn-env`");
    } else if (badgeBranch.filter(NOT_A_BRANCH.asPredicate()).isPresent()) {
      throw bad("badge-branch", "must be a branch's name, such as `badges`");
    } else if (badgeBranch.isPresent() && !badge) {
      throw bad("badge-branch", "needs `badge: true`");
    }
  }

  private static StepGates gates(Map<String, String> env) {
    List<Severity> severities = List.of(Severity.HIGH, Severity.MEDIUM, Severity.LOW);
    Severity increase =
        switch (text(env, "fail-on-increase").orElse("").toLowerCase(Locale.ROOT)) {
          case "true" -> Severity.LOW;
          case "false" -> null;
          default -> gate(env, "fail-on-increase", severities, "true, false, high, medium, low");
        };
    return new StepGates(
        new Gates(
            gate(env, "fail-under", List.of(Grade.A, Grade.B, Grade.C, Grade.D), "A, B, C, D"),
            gate(env, "fail-on-severity", severities, "high, medium, low"),
            failAbove(env),
            flag(env, "allow-incomplete", false),
            increase),
        new Gates(
            text(env, "fail-under").isEmpty() ? Grade.C : null,
            text(env, "fail-on-severity").isEmpty() ? Severity.HIGH : null,
            null,
            false,
            text(env, "fail-on-increase").isEmpty() ? Severity.MEDIUM : null));
  }

  private static <E extends Enum<E>> @Nullable E gate(
      Map<String, String> env, String input, List<E> choices, String spelled) {
    String value = text(env, input).orElse("none");
    if (value.equalsIgnoreCase("none")) {
      return null;
    }
    return choices.stream()
        .filter(choice -> choice.name().equalsIgnoreCase(value))
        .findFirst()
        .orElseThrow(() -> bad(input, "must be " + spelled + " or none"));
  }

  private static @Nullable Integer failAbove(Map<String, String> env) {
    String value = text(env, "fail-above").orElse("none");
    if (value.equalsIgnoreCase("none")) {
      return null;
    } else if (!value.matches("\\d{1,2}|100")) {
      throw bad("fail-above", "must be a whole number from 0 to 100, or none");
    }
    return Integer.valueOf(value);
  }

  private static boolean flag(Map<String, String> env, String input, boolean fallback) {
    return switch (text(env, input).orElse("").toLowerCase(Locale.ROOT)) {
      case "" -> fallback;
      case "true" -> true;
      case "false" -> false;
      default -> throw bad(input, "must be true or false");
    };
  }

  /** The runner upper-cases an input's name, and keeps its hyphens. */
  static String variable(String input) {
    return "INPUT_" + input.toUpperCase(Locale.ROOT);
  }

  static Optional<String> text(Map<String, String> env, String input) {
    return Optional.ofNullable(env.get(variable(input)))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }
}
