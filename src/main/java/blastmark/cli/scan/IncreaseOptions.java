package blastmark.cli.scan;

import blastmark.cli.Failures;
import blastmark.common.io.ExitCode;
import blastmark.common.model.Labelled;
import blastmark.common.model.Severity;
import blastmark.common.model.UnusableInput;
import blastmark.scan.Verdict;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that make an increase fail, and that let an intended one through. */
public final class IncreaseOptions {
  @Option(
      names = "--fail-on-increase",
      arity = "0..1",
      paramLabel = "high|medium|low",
      preprocessor = OptionalSeverity.class,
      description = "Exit 1 on any increase in reach, or on one of this severity or worse.")
  @Nullable String severity;

  @Option(
      names = "--allow-increase",
      paramLabel = "LABEL",
      description = "Let through exactly the increases that this label stands for. Repeatable.")
  public List<String> tokens = new ArrayList<>();

  /** Keeps a report's name that follows the option from being taken for its value. */
  @RegisterForReflection
  static final class OptionalSeverity implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete")
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      boolean attached = "=".equals(info.get("separator"));
      if (!attached
          && (args.isEmpty()
              || Labelled.parse(Severity.class, args.peek().toLowerCase(Locale.ROOT)).isEmpty())) {
        args.push("true");
      }
      return false;
    }
  }

  /** The mildest increase that fails; null when none does. */
  public @Nullable Severity failFrom() {
    return switch (Objects.requireNonNullElse(severity, "false").toLowerCase(Locale.ROOT)) {
      case "false" -> null;
      case "true", "low" -> Severity.LOW;
      case "medium" -> Severity.MEDIUM;
      case "high" -> Severity.HIGH;
      default -> throw new UnusableInput("--fail-on-increase takes high, medium or low");
    };
  }

  /** Says how to let the increases through, when they are why a run fails. */
  public static void advise(Verdict verdict, @Nullable Comparison comparison, PrintWriter err) {
    Change change = comparison == null || !comparison.blocks() ? null : comparison.change();
    if (change != null && verdict.exitCode() != ExitCode.DONE) {
      Failures.say(err, "If the increases are intended, pass --allow-increase " + change.token());
    }
  }
}
