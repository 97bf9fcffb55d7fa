package blastmark.cli;

import blastmark.common.document.StoredFormat;
import blastmark.common.format.TerminalText;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.common.secret.Redaction;
import java.io.PrintWriter;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Reports what went wrong in one clean line, never as a stack trace. */
public final class Failures {
  private Failures() {}

  static int ofUsage(ParameterException failure, String[] args) {
    CommandLine command = failure.getCommandLine();
    // A URL that was passed by mistake would be echoed back.
    say(
        command.getErr(),
        withoutOptionValues(failure)
            .replaceAll("[^\\s']*://[^\\s']*+|(?i)password=\\S++", Redaction.MASK));
    CommandLine.UnmatchedArgumentException.printSuggestions(failure, command.getErr());
    command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.UNUSABLE;
  }

  /** An option that was meant for another program may contain that program's secret key. */
  private static String withoutOptionValues(ParameterException failure) {
    if (failure instanceof CommandLine.UnmatchedArgumentException unmatched
        && unmatched.isUnknownOption()) {
      return "Unknown option: '"
          + unmatched.getUnmatched().get(0).replaceFirst("(?s)(--[\\w-]*+|-\\w?).*", "$1")
          + "'";
    }
    return String.valueOf(failure.getMessage());
  }

  /**
   * A report, a config or an approvals file that cannot be read leaves a gate unjudged, if one was
   * asked for.
   */
  static int ofCommand(Throwable failure, CommandLine command) {
    int exitCode = of(failure, command.getErr());
    boolean gated =
        command.getParseResult().matchedOptions().stream()
            .anyMatch(option -> option.longestName().startsWith("--fail-"));
    return gated && failure instanceof StoredFormat.Unreadable ? ExitCode.INCOMPLETE : exitCode;
  }

  static int of(Throwable failure, PrintWriter err) {
    if (failure instanceof PostgresFailure) {
      say(err, "the database failed: " + failure.getMessage());
      return ExitCode.FAILED;
    }
    if (failure instanceof UnusableInput) {
      say(err, String.valueOf(failure.getMessage()));
    } else {
      // An unforeseen exception's message could quote a scanned file.
      String place =
          Arrays.stream(failure.getStackTrace())
              .filter(frame -> frame.getClassName().startsWith("blastmark."))
              .findFirst()
              .map(frame -> " in " + frame)
              .orElse("");
      say(
          err,
          "internal error, so there is no grade: " + failure.getClass().getSimpleName() + place);
    }
    return ExitCode.UNUSABLE;
  }

  public static void say(PrintWriter err, String message) {
    err.println("blastmark: " + TerminalText.safe(message));
  }
}
