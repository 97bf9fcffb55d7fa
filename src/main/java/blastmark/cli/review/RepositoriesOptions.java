package blastmark.cli.review;

import blastmark.cli.Failures;
import blastmark.cli.scan.ProgressLine;
import blastmark.cli.scan.ScanOptions;
import blastmark.common.io.ExitCode;
import blastmark.common.model.UnusableInput;
import blastmark.common.secret.Redaction;
import blastmark.review.Repositories;
import blastmark.review.approval.ApprovalsFile;
import blastmark.scan.Scanner;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/**
 * The options that say which repositories a command is about: a scan made now, or saved reports.
 */
final class RepositoriesOptions {
  @Option(
      names = "--report",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Use these saved JSON reports, and scan nothing.")
  List<Path> reports = new ArrayList<>();

  @Option(
      names = "--repository",
      paramLabel = "NAME",
      description = "This repository's name in an approvals file or inventory that serves several.")
  @Nullable String repository;

  @Mixin ScanOptions scan = new ScanOptions();

  Repositories load(CommandSpec command) {
    String name = name();
    if (reports.isEmpty()) {
      StoredReport report =
          StoredReport.of(
              ProgressLine.during(progress -> Scanner.scan(scan.request().reportingTo(progress))),
              "");
      return name == null
          ? Repositories.scanned(scan.folder.dir, report)
          : Repositories.named(name, report);
    }
    refuseScanOptions(command);
    if (name == null) {
      return Repositories.saved(reports);
    } else if (reports.size() > 1) {
      throw new UnusableInput("--repository names one report; several are named by their files");
    }
    return Repositories.named(name, StoredReports.read(reports.get(0)));
  }

  @Nullable String name() {
    return repository == null ? null : words("--repository", repository);
  }

  Path usualApprovalsFile() {
    return scan.folder.dir.resolve(ApprovalsFile.USUAL_PATH).normalize();
  }

  /** If a live scan's database part failed, prints why. That fails every command. */
  int databaseExitCode(Repositories scanned, PrintWriter err) {
    String problem = scanned.all().get(0).report().coverage().databaseProblem();
    if (problem == null || !reports.isEmpty()) {
      return ExitCode.DONE;
    }
    Failures.say(err, problem);
    return ExitCode.FAILED;
  }

  /** An option's text in the form in which it will be stored, so that a later look-up finds it. */
  static String words(String option, String text) {
    String clean = Redaction.clean(text).strip();
    if (clean.isEmpty()) {
      throw new UnusableInput(option + " is empty");
    }
    return clean;
  }

  static LocalDate today() {
    return LocalDate.now(ZoneOffset.UTC);
  }

  /** With saved reports, options that shape a scan would be silently ignored, so refuse them. */
  private static void refuseScanOptions(CommandSpec command) {
    Set<String> harmless = Set.of("--ci", "--user-configs");
    for (var option : CommandSpec.forAnnotatedObject(new ScanOptions()).options()) {
      String name = option.longestName();
      if (!harmless.contains(name)
          && command.commandLine().getParseResult().hasMatchedOption(name)) {
        throw new UnusableInput(name + " has no effect with --report, which scans nothing");
      }
    }
  }
}
