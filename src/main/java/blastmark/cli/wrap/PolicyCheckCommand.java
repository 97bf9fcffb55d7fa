package blastmark.cli.wrap;

import blastmark.common.catalog.Catalog;
import blastmark.common.catalog.ToolEntry;
import blastmark.common.document.Json;
import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.format.TerminalText;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Tool;
import blastmark.common.model.UnusableInput;
import blastmark.common.policy.Call;
import blastmark.common.policy.Policy;
import blastmark.common.policy.PolicyReader;
import blastmark.common.policy.Preview;
import blastmark.wrap.ServerFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description = "Validates a policy, and shows what it would do with a call. It runs nothing.",
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark policy check policy.yaml",
      "  blastmark policy check policy.yaml --sql 'DROP TABLE orders'",
      "  blastmark policy check policy.yaml --server stripe --tool create_refund"
    })
final class PolicyCheckCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The policy.")
  @Nullable Path file;

  @Option(names = "--policy", paramLabel = "FILE", description = "The same, as wrap takes it.")
  @Nullable Path named;

  @Option(names = "--tool", paramLabel = "NAME", description = "The tool to call.")
  @Nullable String tool;

  @Option(
      names = {"--args", "--arguments"},
      paramLabel = "JSON",
      description = "The call's arguments, as a JSON object.")
  @Nullable String arguments;

  @Option(
      names = "--sql",
      paramLabel = "TEXT",
      description = "Short for a call whose only argument is this SQL.")
  @Nullable String sql;

  @Option(
      names = "--server",
      paramLabel = "ID",
      description =
          "The catalog entry that gives the tool's effect. Without it the effect is unknown.")
  @Nullable String server;

  @Override
  public void run() {
    Path path = file == null ? named : file;
    if (path == null || (file != null && named != null)) {
      throw new UnusableInput("name one policy file");
    }
    Policy policy = PolicyReader.load(SourceFile.onDisk(path));
    List<String> lines = new ArrayList<>(List.of(path + " is valid: " + policy.summary() + "."));
    if (Stream.of(tool, arguments, sql, server).anyMatch(Objects::nonNull)) {
      Policy applied = "blastmark-fhir".equals(server) ? policy.forFhir() : policy;
      lines.addAll(
          Preview.lines(
              applied.decide(call().in(ServerFolders.ofCommand(Path.of(""), List.of())))));
    }
    lines.forEach(line -> spec.commandLine().getOut().print(TerminalText.safe(line) + "\n"));
  }

  private Call call() {
    if (tool == null && sql == null) {
      throw new UnusableInput("a call needs --tool or --sql");
    }
    String name = Objects.requireNonNullElse(tool, "query");
    Node given = arguments();
    return tools().stream()
        .filter(known -> tool == null ? known.sql() : known.name().equals(name))
        .max(Comparator.comparing(Tool::effect))
        .map(known -> Call.of(known, given))
        .orElseGet(() -> Call.ofUnknown(name, given));
  }

  private List<Tool> tools() {
    if (server == null) {
      return List.of();
    }
    return new Catalog(List.of())
        .entries().stream()
            .filter(entry -> entry.id().equals(server))
            .findFirst()
            .orElseThrow(
                () ->
                    new UnusableInput(
                        "--server: the catalog has no such entry; `blastmark catalog list` shows them"))
            .tools()
            .stream()
            .map(ToolEntry::tool)
            .toList();
  }

  private Node arguments() {
    if (sql != null && arguments != null) {
      throw new UnusableInput("give --sql or --args, not both");
    } else if (sql != null) {
      return Node.object(1, Map.of("sql", Node.scalar(Node.Kind.STRING, 1, sql)));
    }
    try {
      return Json.parse(Objects.requireNonNullElse(arguments, "{}"))
          .root()
          .expect(Node.Kind.OBJECT, "it");
    } catch (UnreadableFile e) {
      throw new UnusableInput("--args: " + e.getMessage());
    }
  }
}
