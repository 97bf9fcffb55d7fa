package blastmark.action;

import blastmark.scan.model.change.CheckStep;
import blastmark.scan.project.WeakerCheck;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A pull request runs its own copy of the workflow. Where that copy weakens the running step, the
 * run takes the base's inputs, so that the edit hides nothing.
 */
final class BaseInputs {
  private static final Set<String> PATHS = Set.of("config", "catalog", "base-report", "ledger");
  private static final String DATABASE = "postgres-dsn-env";

  private BaseInputs() {}

  /** The step's environment, with the base's value for each input that the change has weakened. */
  static Map<String, String> restored(
      Map<String, String> env, Path workspace, List<WeakerCheck> weaker) {
    Map<String, String> restored = new HashMap<>(env);
    weaker.stream()
        .filter(check -> isRunning(check.after(), env))
        .findFirst()
        .ifPresent(
            check -> {
              for (String input : check.inputs()) {
                valueOf(input, check.before(), env, workspace)
                    .ifPresent(value -> restored.put(Inputs.variable(input), value));
              }
            });
    return restored;
  }

  /** A step is known by its job, where the runner names it, and by its inputs. */
  private static boolean isRunning(@Nullable CheckStep step, Map<String, String> env) {
    String job = env.getOrDefault("GITHUB_JOB", "");
    return step != null
        && (job.isEmpty() || step.id().endsWith("#" + job))
        && step.inputs().entrySet().stream()
            .allMatch(
                input ->
                    input.getValue().isEmpty()
                        || CheckStep.isExpression(input.getValue())
                        || input
                            .getValue()
                            .equalsIgnoreCase(Inputs.text(env, input.getKey()).orElse("")));
  }

  /**
   * Empty where the base's value cannot be used any more. What only the runner can work out becomes
   * the default.
   */
  private static Optional<String> valueOf(
      String input, CheckStep base, Map<String, String> env, Path workspace) {
    String written = base.input(input);
    String value = CheckStep.isExpression(written) ? "" : written;
    if (input.equals("exclude")) {
      List<String> running = CheckStep.globs(Inputs.text(env, input).orElse(""));
      return Optional.of(
          CheckStep.globs(value).stream()
              .filter(running::contains)
              .collect(Collectors.joining("\n")));
    } else if (input.startsWith("postgres-")) {
      return Optional.of(value)
          .filter(any -> !env.getOrDefault(base.input(DATABASE), "").isBlank());
    } else if (input.equals("dir")) {
      return Optional.of(value).filter(dir -> exists(workspace, dir));
    }
    return Optional.of(PATHS.contains(input) && !exists(workspace, value) ? "" : value);
  }

  private static boolean exists(Path workspace, String path) {
    try {
      return Files.exists(workspace.resolve(path));
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
