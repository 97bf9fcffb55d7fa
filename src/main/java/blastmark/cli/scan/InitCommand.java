package blastmark.cli.scan;

import blastmark.common.format.TerminalText;
import blastmark.common.io.Build;
import blastmark.common.io.ExitCode;
import blastmark.common.io.SafeFiles;
import blastmark.common.model.UnusableInput;
import blastmark.scan.Scanner;
import blastmark.scan.init.FirstConfig;
import blastmark.scan.init.Migrations;
import blastmark.scan.init.StarterConfig;
import blastmark.scan.init.StarterWorkflow;
import blastmark.scan.project.Config;
import blastmark.scan.tree.GitObjects;
import blastmark.scan.tree.git.DefaultBranch;
import blastmark.scan.tree.git.LocalRepository;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "init",
    description =
        "Proposes a workflow, excludes for fixtures, and accepts for what is there today.",
    footerHeading = "%nExamples:%n",
    footer = {"  blastmark init", "  blastmark init --write --action OWNER/blastmark@v0.2.0"})
public final class InitCommand implements Callable<Integer> {
  private static final String WORKFLOW = ".github/workflows/blastmark.yml";
  private static final String UNKNOWN_OWNER = "OWNER/blastmark@v";
  private static final int MAX_DAYS = 3650;

  @Spec CommandSpec spec;
  @Mixin ScanOptions scan = new ScanOptions();

  @Option(names = "--write", description = "Write the files. One that exists is never replaced.")
  boolean write;

  @Option(
      names = "--action",
      paramLabel = "OWNER/REPO@REF",
      description = "The Action that the workflow uses.")
  @Nullable String action;

  @Option(
      names = "--valid-days",
      paramLabel = "N",
      description = "Let the accepts expire after N days.")
  @Nullable Integer validDays;

  @Option(
      names = "--agent-role",
      paramLabel = "NAME",
      description = "The Postgres role that the workflow checks (default: from the migrations).")
  @Nullable String agentRole;

  @Option(names = "--no-database", description = "Let the workflow check the files alone.")
  boolean noDatabase;

  @Override
  public Integer call() {
    if (action != null && !action.matches("[\\w.-]+/[\\w./-]+@[\\w./-]+")) {
      throw new UnusableInput("--action takes OWNER/REPO@REF");
    } else if (validDays != null && (validDays < 1 || validDays > MAX_DAYS)) {
      throw new UnusableInput("--valid-days takes a number from 1 to " + MAX_DAYS);
    } else if (agentRole != null && !agentRole.matches("[\\w-]{1,63}")) {
      throw new UnusableInput("--agent-role takes a name of letters, digits, _ and -");
    }
    // The committed config must not depend on the user's home folder.
    FirstConfig first = FirstConfig.propose(scan.request().withUserConfigs(null));
    LocalDate expires =
        validDays == null ? null : LocalDate.now(ZoneOffset.UTC).plusDays(validDays);
    propose(
        scan.folder.dir,
        Config.PATH,
        StarterConfig.config(first.excludes(), first.accepts(), expires));
    if (!first.hasCheck()) {
      proposeWorkflow();
    }
    if (!write) {
      spec.commandLine()
          .getOut()
          .println("Nothing was written. To write these files, add --write.");
    }
    return ExitCode.DONE;
  }

  private void proposeWorkflow() {
    Optional<LocalRepository> git;
    try {
      git = LocalRepository.around(scan.folder.dir);
    } catch (GitObjects.Unavailable damaged) {
      git = Optional.empty();
    }
    String folder = git.map(repository -> repository.pathOf(scan.folder.dir)).orElse("");
    Optional<Migrations> migrations =
        noDatabase ? Optional.empty() : Migrations.find(Scanner.open(scan.request()), agentRole);
    StarterWorkflow workflow =
        new StarterWorkflow(
            action == null ? UNKNOWN_OWNER + Build.version() : action,
            folder,
            git.flatMap(DefaultBranch::likelyName).orElse("main"),
            migrations.orElse(null));
    propose(
        folder.isEmpty() ? scan.folder.dir : git.orElseThrow().workTree(),
        WORKFLOW,
        workflow.text());
    migrations.ifPresent(
        found -> spec.commandLine().getOut().println(TerminalText.safe(found.summary())));
    if (action == null) {
      spec.commandLine()
          .getOut()
          .println(
              "In the workflow, replace OWNER with the account that hosts Blastmark, or pass --action.");
    }
  }

  private void propose(Path root, String name, String text) {
    PrintWriter out = spec.commandLine().getOut();
    Path file = root.resolve(name);
    String shown = TerminalText.safe(file.normalize().toString());
    boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    if (!write || exists) {
      out.println(
          "# "
              + shown
              + (exists ? " exists and stays as it is. It could gain:" : "")
              + "\n"
              + text);
      return;
    }
    try {
      SafeFiles.replace(root, file, text);
      out.println("Wrote " + shown);
    } catch (IOException e) {
      throw new UnusableInput(String.valueOf(e.getMessage()));
    }
  }
}
