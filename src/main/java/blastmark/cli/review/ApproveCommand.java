package blastmark.cli.review;

import blastmark.cli.Failures;
import blastmark.cli.OwnFiles;
import blastmark.common.format.JsonText;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.review.Repository;
import blastmark.review.approval.Approval;
import blastmark.review.approval.ApprovalsFile;
import blastmark.review.approval.ApprovalsReader;
import blastmark.review.approval.Request;
import blastmark.review.baseline.SharedFingerprints;
import blastmark.scan.stored.Keyring;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "approve",
    description = "Records what some agents reach today as one system's approval.",
    footerHeading = "%nExample:%n",
    footer = {
      "  blastmark approve --ci --write --system 'Coding assistant' \\",
      "    --agent claude_code:. --by 'Head of Risk' --owner 'Platform team' \\",
      "    --scope 'Development only' --valid-days 180"
    })
public final class ApproveCommand implements Callable<Integer> {
  private static final int MAX_DAYS = 3650;

  @Spec CommandSpec spec;

  @Option(
      names = "--ledger",
      paramLabel = "FILE",
      description =
          "The approvals file to add to (default: " + ApprovalsFile.USUAL_PATH + " under --dir).")
  @Nullable Path approvalsFile;

  @Option(
      names = "--system",
      required = true,
      paramLabel = "NAME",
      description = "The use of AI that is approved.")
  String system = "";

  @Option(
      names = "--agent",
      required = true,
      arity = "1..*",
      paramLabel = "ID",
      description = "The agents that it covers: ids as a scan prints them, or kinds.")
  List<String> agents = new ArrayList<>();

  @Option(names = "--by", required = true, paramLabel = "WHO", description = "Who approves it.")
  String by = "";

  @Option(
      names = "--owner",
      required = true,
      paramLabel = "WHO",
      description = "Who answers for it.")
  String owner = "";

  @Option(
      names = "--scope",
      required = true,
      paramLabel = "TEXT",
      description = "What it may be used for.")
  String scope = "";

  @Option(
      names = "--valid-days",
      required = true,
      paramLabel = "N",
      description = "How many days it is valid after today.")
  int validDays;

  @Option(names = "--write", description = "Replace the approvals file, in place of printing it.")
  boolean write;

  @Option(names = "--allow-incomplete", description = "Approve although the scan was incomplete.")
  boolean allowIncomplete;

  @Mixin RepositoriesOptions source = new RepositoriesOptions();

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    Request request = request();
    String name = RepositoriesOptions.words("--system", system);
    Repository repository = repository();
    Path file = approvalsFile == null ? source.usualApprovalsFile() : approvalsFile;
    Set<String> shared =
        source.reports.isEmpty() ? SharedFingerprints.of(source.scan.request(), file) : Set.of();
    Approval approval =
        request.grant(repository, RepositoriesOptions.today(), shared, Keyring.ofUser());
    Supplier<String> after = () -> JsonText.pretty(read(file).with(name, source.name(), approval));
    if (write) {
      OwnFiles.update(
          approvalsFile == null ? source.scan.folder.dir : OwnFiles.folderOf(file), file, after);
      Failures.say(
          err,
          "approved %s (%s) until %s in %s"
              .formatted(name, String.join(", ", approval.agents()), approval.validUntil(), file));
    } else {
      spec.commandLine().getOut().print(after.get());
    }
    if (approval.restsOnUserConfigs()) {
      Failures.say(
          err,
          "this approval includes your user-level configs, so a review without them says \"verify\"; approve with --ci for use in CI");
    }
    return ExitCode.DONE;
  }

  private static ApprovalsFile read(Path file) {
    return Files.notExists(file, LinkOption.NOFOLLOW_LINKS)
        ? ApprovalsFile.EMPTY
        : ApprovalsReader.readToExtend(file);
  }

  private Request request() {
    if (validDays < 1 || validDays > MAX_DAYS) {
      throw new UnusableInput("--valid-days takes a number from 1 to " + MAX_DAYS);
    }
    return new Request(
        agents,
        RepositoriesOptions.words("--by", by),
        RepositoriesOptions.words("--owner", owner),
        RepositoriesOptions.words("--scope", scope),
        validDays);
  }

  private Repository repository() {
    if (source.reports.size() > 1) {
      throw new UnusableInput("--report takes one file here: an approval is for one repository");
    }
    Repository repository = source.load(spec).all().get(0);
    if (!repository.complete() && !allowIncomplete) {
      throw new UnusableInput(
          "the scan is incomplete (%s), so the agents' reach is not known; repair that, or pass --allow-incomplete"
              .formatted(repository.firstProblem()));
    }
    return repository;
  }
}
