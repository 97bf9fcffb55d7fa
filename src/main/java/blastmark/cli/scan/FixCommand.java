package blastmark.cli.scan;

import blastmark.common.model.UnusableInput;
import blastmark.review.fix.FixPlan;
import blastmark.review.fix.FixText;
import blastmark.scan.ScanInput;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.fix.Selection;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.rules.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "fix",
    description =
        "Prints a patch that removes the findings. Each edit is proved by a scan of its result.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark fix",
      "  blastmark fix --write",
      "  blastmark fix --only shell_without_approval",
      "  blastmark fix postgres --postgres-dsn-env DATABASE_URL",
      "  blastmark fix claude"
    },
    subcommands = {FixPostgresCommand.class, FixClaudeCommand.class})
public final class FixCommand implements Runnable {
  @Spec CommandSpec spec;

  @Mixin RepositoryOptions folder = new RepositoryOptions();
  @Mixin JudgingOptions judging = new JudgingOptions();

  @Option(names = "--write", description = "Make the edits, and print no patch.")
  boolean write;

  @Option(
      names = "--only",
      paramLabel = "ID",
      description = "Fix only the findings with this id or key. Repeatable.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--wrap",
      description = "Keep the servers' write tools, and start them through `blastmark wrap`.")
  boolean wrap;

  @Option(names = "--accepted", description = "Also fix what the config accepts.")
  boolean accepted;

  /** A subcommand would otherwise ignore them without a word. */
  static void refuseOptionsBefore(CommandSpec subcommand) {
    if (!subcommand.parent().commandLine().getParseResult().matchedOptions().isEmpty()) {
      throw new UnusableInput("put the options of `fix " + subcommand.name() + "` after its name");
    }
  }

  @Override
  public void run() {
    Set<String> ids = Rules.infos().stream().map(RuleInfo::id).collect(Collectors.toSet());
    for (String id : only) {
      if (!ids.contains(id.split(":", 2)[0])) {
        throw new UnusableInput(
            "--only: no finding has the id " + id + "; `blastmark explain` lists them");
      }
    }
    ScanRequest request = judging.applyTo(folder.request());
    Selection selection = new Selection(Set.copyOf(only), wrap);
    ScanInput files = Scanner.checkout(request);
    FixPlan plan =
        new FixPlan(
            request, accepted ? files.judgedBy(files.own().withoutAccepts()) : files, selection);
    if (write) {
      try {
        plan.write();
      } catch (IOException e) {
        throw new UnusableInput(String.valueOf(e.getMessage()));
      }
    } else {
      spec.commandLine().getOut().print(plan.patch());
      spec.commandLine().getOut().flush();
    }
    spec.commandLine().getErr().print(FixText.render(plan, selection, write));
  }
}
