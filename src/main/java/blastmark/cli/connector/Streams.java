package blastmark.cli.connector;

import blastmark.cli.Failures;
import blastmark.common.format.TerminalText;
import blastmark.common.io.Build;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresFailure;
import blastmark.connector.setup.Findings;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;

/** What the commands of both connectors do with standard input, output and error. */
final class Streams {
  /** An MCP server, which runs until its input ends. */
  interface Server {
    void serve(InputStream in, OutputStream out, String version)
        throws IOException, PostgresFailure;
  }

  private Streams() {}

  static void serve(Server server) throws PostgresFailure {
    try {
      server.serve(
          new FileInputStream(FileDescriptor.in),
          new FileOutputStream(FileDescriptor.out),
          Build.version());
    } catch (IOException e) {
      throw new UnusableInput("the client's connection broke");
    }
  }

  static Consumer<String> notices(CommandSpec spec) {
    return text -> Failures.say(spec.commandLine().getErr(), text);
  }

  /** Returns the exit code. */
  static int show(CommandSpec spec, Findings findings) {
    PrintWriter out = spec.commandLine().getOut();
    findings.facts().forEach(line -> out.println(TerminalText.safe(line)));
    findings.notes().forEach(line -> out.println(TerminalText.safe("Note: " + line)));
    findings.problems().forEach(line -> out.println(TerminalText.safe("Problem: " + line)));
    return findings.problems().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
  }
}
