package blastmark.cli.review;

import blastmark.cli.Failures;
import blastmark.common.model.UnusableInput;
import blastmark.review.Repositories;
import blastmark.review.approval.ApprovalsFile;
import blastmark.review.approval.ApprovalsReader;
import blastmark.review.evidence.AiInventory;
import blastmark.review.evidence.Framework;
import blastmark.review.evidence.Inventories;
import blastmark.review.evidence.InventoryTemplate;
import blastmark.review.evidence.Pack;
import blastmark.review.evidence.PackFormat;
import blastmark.review.evidence.PackSources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "compliance",
    description =
        "Writes an evidence pack for a regulation, or the inventory that one needs. It is indicative, and not legal advice.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark compliance --inventory-template > inventory.yaml",
      "  blastmark compliance --inventory inventory.yaml --framework mas-airm \\",
      "    --approvals .blastmark/approvals.json --format html > evidence.html"
    })
public final class ComplianceCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--inventory-template",
      description = "Print an inventory to fill in, with the agents that a scan finds.")
  boolean template;

  @Option(names = "--inventory", paramLabel = "FILE", description = "The inventory, filled in.")
  @Nullable Path inventory;

  @Option(
      names = "--framework",
      arity = "1..*",
      split = ",",
      paramLabel = "ID",
      completionCandidates = Frameworks.class,
      description = "One or more of ${COMPLETION-CANDIDATES}.")
  List<String> frameworks = new ArrayList<>();

  @Option(names = "--approvals", paramLabel = "FILE", description = "The approvals file.")
  @Nullable Path approvals;

  @Option(names = "--format", paramLabel = "md|html", description = "What to print (default: md).")
  @Nullable PackFormat format;

  @Mixin RepositoriesOptions source = new RepositoriesOptions();

  @Override
  public Integer call() {
    Repositories repositories = template ? printTemplate() : printPack();
    spec.commandLine().getOut().flush();
    return source.databaseExitCode(repositories, spec.commandLine().getErr());
  }

  private Repositories printTemplate() {
    if (inventory != null || !frameworks.isEmpty() || approvals != null || format != null) {
      throw new UnusableInput(
          "--inventory-template takes none of --inventory, --framework, --approvals and --format");
    }
    Repositories repositories = source.load(spec);
    spec.commandLine()
        .getOut()
        .print(InventoryTemplate.render(AiInventory.proposedFor(repositories)));
    if (!repositories.complete()) {
      Failures.say(spec.commandLine().getErr(), "a scan was incomplete, so agents may be missing");
    }
    return repositories;
  }

  private Repositories printPack() {
    if (inventory == null || frameworks.isEmpty()) {
      throw new UnusableInput(
          "a pack needs --inventory FILE and --framework (%s); --inventory-template prints a file to start from"
              .formatted(String.join(", ", Framework.ids())));
    }
    List<Framework> chosen = frameworks.stream().distinct().map(Framework::named).toList();
    AiInventory systems = Inventories.read(inventory);
    ApprovalsFile approvalsFile = approvals == null ? null : ApprovalsReader.read(approvals);
    Repositories repositories = source.load(spec);
    Pack pack =
        Pack.of(
            new PackSources(repositories, systems, approvalsFile, RepositoriesOptions.today()),
            chosen);
    spec.commandLine()
        .getOut()
        .print(Objects.requireNonNullElse(format, PackFormat.MD).render(pack.view()));
    return repositories;
  }

  /** The choices that the help lists. */
  static final class Frameworks implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Framework.ids().iterator();
    }
  }
}
