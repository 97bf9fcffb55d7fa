package blastmark.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.cli.connector.DbCommand;
import blastmark.cli.connector.FhirCommand;
import blastmark.cli.connector.LedgerCommand;
import blastmark.cli.connector.UndoCommand;
import blastmark.cli.connector.WitnessCommand;
import blastmark.cli.probe.ProbeCommand;
import blastmark.cli.review.ApproveCommand;
import blastmark.cli.review.ComplianceCommand;
import blastmark.cli.review.DiffCommand;
import blastmark.cli.review.OverviewCommand;
import blastmark.cli.review.ReviewCommand;
import blastmark.cli.scan.AwsCommand;
import blastmark.cli.scan.CatalogCommand;
import blastmark.cli.scan.ExplainCommand;
import blastmark.cli.scan.FixCommand;
import blastmark.cli.scan.InitCommand;
import blastmark.cli.scan.ScanCommand;
import blastmark.cli.wrap.LoginCommand;
import blastmark.cli.wrap.PendingCommand;
import blastmark.cli.wrap.PolicyCommand;
import blastmark.cli.wrap.WrapCommand;
import blastmark.common.io.Build;
import blastmark.common.io.ExitCode;
import io.quarkus.picocli.runtime.annotations.TopCommand;
import io.quarkus.runtime.ImageMode;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The root command. */
@TopCommand
@Command(
    name = "blastmark",
    description = "Grades what a repository's AI agents can change.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Blastmark.Version.class,
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {"  blastmark scan", "  blastmark explain unknown_server", "  blastmark scan --help"})
public final class Blastmark {
  /** Every command, in the order of the help. */
  private static final Class<?>[] COMMANDS = {
    ScanCommand.class,
    DiffCommand.class,
    OverviewCommand.class,
    InitCommand.class,
    ActionCommand.class,
    ApproveCommand.class,
    ReviewCommand.class,
    ComplianceCommand.class,
    PolicyCommand.class,
    ExplainCommand.class,
    CatalogCommand.class,
    FixCommand.class,
    AwsCommand.class,
    DbCommand.class,
    FhirCommand.class,
    LedgerCommand.class,
    UndoCommand.class,
    WitnessCommand.class,
    ProbeCommand.class,
    WrapCommand.class,
    PendingCommand.class,
    LoginCommand.class,
    CompletionCommand.class,
  };

  /**
   * In the native binary, picocli inspects the scan's options at build time. The result can be used
   * for one run only.
   */
  private static final @Nullable CommandLine PREPARED_SCAN =
      ImageMode.current() == ImageMode.NATIVE_BUILD ? commandLine("scan") : null;

  /** Runs one command line. Output is UTF-8 whatever the locale, as containers have none. */
  public static int execute(String[] args) {
    return execute(
        args, writer(new StandardOutput()), writer(new FileOutputStream(FileDescriptor.err)));
  }

  public static int execute(String[] args, PrintWriter out, PrintWriter err) {
    CommandLine commands =
        (PREPARED_SCAN != null && args.length > 0 && args[0].equals("scan")
                ? PREPARED_SCAN
                : commandLine(args))
            // A word that starts with @ is a package's name, not a file of further options.
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOut(out)
            .setErr(err)
            .setParameterExceptionHandler(Failures::ofUsage)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> Failures.ofCommand(failure, command));
    int code;
    try {
      code = commands.execute(args);
    } catch (VirtualMachineError | LinkageError | AssertionError fatal) {
      // picocli does not catch these, and the resulting exit code 1 would look like a failed gate.
      code = Failures.of(fatal, err);
    }
    if (out.checkError()) {
      Failures.say(err, "standard output is closed or full");
      code = code == ExitCode.DONE ? ExitCode.UNUSABLE : code;
    }
    err.flush();
    return code;
  }

  /**
   * The root with the command that the first word names, or with all of them if it names none.
   * picocli reflects on every option of each command that it is given, which would otherwise be a
   * large part of a scan's time.
   */
  public static CommandLine commandLine(String... args) {
    CommandLine root = new CommandLine(new Blastmark());
    Optional<Class<?>> named =
        Stream.of(COMMANDS)
            .filter(command -> args.length > 0 && isNamed(command, args[0]))
            .findFirst();
    named
        .map(Stream::<Class<?>>of)
        .orElseGet(() -> Stream.of(COMMANDS))
        .forEach(root::addSubcommand);
    // From the first word of a server's command onwards, all options belong to that server.
    Optional.ofNullable(root.getSubcommands().get("wrap"))
        .ifPresent(wrap -> wrap.setStopAtPositional(true));
    return root;
  }

  private static boolean isNamed(Class<?> command, String word) {
    return command.getAnnotation(Command.class).name().equals(word);
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true);
  }

  /** Answers {@code --version}. */
  public static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"blastmark " + Build.version()};
    }
  }
}
