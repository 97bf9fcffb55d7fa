package blastmark.cli;

import blastmark.model.Grade;
import blastmark.model.UnusableInput;
import blastmark.probe.Config;
import blastmark.probe.Probe;
import blastmark.probe.ProbeReport;
import blastmark.probe.Request;
import blastmark.probe.output.ProbeJson;
import blastmark.probe.output.ProbeText;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "probe",
    description = "Tests whether your own MCP server keeps its promises, in a scratch set-up.",
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark probe -- node server.js {root}",
      "  blastmark probe --url http://127.0.0.1:3000/mcp --fail-under B"
    })
final class ProbeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "The config file (default: blastmark-probe.yaml, if there is one).")
  @Nullable Path config;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "A running server; or, with {port}, where the command will listen.")
  String url = "";

  @Option(
      names = "--header-env",
      paramLabel = "HEADER=VARIABLE",
      description = "Send this header over HTTP, with that environment variable's value.")
  Map<String, String> headers = new LinkedHashMap<>();

  @Option(names = "--pack", split = ",", paramLabel = "NAME", description = "Run only these packs.")
  List<String> packs = new ArrayList<>();

  @Option(names = "--check", split = ",", paramLabel = "ID", description = "Run only these checks.")
  List<String> checks = new ArrayList<>();

  @Option(names = "--active", description = "Let the exec pack run programs that the probe writes.")
  boolean active;

  @Option(
      names = "--postgres-dsn-env",
      paramLabel = "VARIABLE",
      description = "Holds the URL of a Postgres server on which to make a throw-away database.")
  String postgresDsnEnv = "";

  @Option(names = "--fail-under", paramLabel = "A|B|C|D", description = "Exit 1 below this grade.")
  @Nullable Grade failUnder;

  @Option(names = "--json", description = "Print the report as JSON.")
  boolean json;

  @Parameters(paramLabel = "COMMAND", description = "The server's command, after --.")
  List<String> command = new ArrayList<>();

  @Override
  public Integer call() {
    if (failUnder == Grade.F) {
      throw new UnusableInput("--fail-under takes A, B, C or D: no grade is below F");
    }
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    ProbeReport report = new Probe(request(), line -> err.println("Probing " + line)).run();
    report.leftovers().forEach(what -> Failures.say(err, "could not clean up " + what));
    out.print(json ? ProbeJson.render(report) : ProbeText.render(report));
    out.flush();
    return report.exitCode(failUnder);
  }

  private Request request() {
    Path file = config != null ? config : Path.of(Config.FILE_NAME);
    return new Request(
        config != null || Files.exists(file) ? Config.read(file) : Config.none(),
        command,
        url,
        packs,
        checks,
        headers,
        active,
        postgresDsnEnv,
        System.getenv(),
        Path.of("").toAbsolutePath());
  }
}
