package blastmark.cli.scan;

import blastmark.common.format.TerminalText;
import blastmark.common.io.Build;
import blastmark.common.io.SafeFiles;
import blastmark.common.io.Writable;
import blastmark.common.model.UnusableInput;
import blastmark.review.fix.FixPlan;
import blastmark.review.fix.Fixable;
import blastmark.scan.model.Fixes;
import blastmark.scan.model.Report;
import blastmark.scan.report.Badge;
import blastmark.scan.report.Format;
import blastmark.scan.report.Sarif;
import blastmark.scan.report.SarifOptions;
import blastmark.scan.report.Share;
import blastmark.scan.report.TerminalReport;
import blastmark.scan.report.TerminalSummary;
import blastmark.scan.tree.git.Sources;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a report goes. */
public final class OutputOptions {
  @Option(
      names = "--format",
      split = ",",
      paramLabel = "FORMAT",
      defaultValue = "md,html",
      description =
          "The files to write: md, html, json, sarif, mermaid, cyclonedx (default: md,html).")
  List<Format> formats = new ArrayList<>();

  @Option(
      names = "--out-dir",
      paramLabel = "DIR",
      description = "Where to write them (default: the current folder).")
  Path outDir = Path.of(".");

  @Option(names = "--no-write", description = "Write no file.")
  boolean noWrite;

  @Option(names = "--json", description = "Print the report as JSON, alone, on standard output.")
  boolean json;

  @Option(names = "--verbose", description = "Print every finding, agent, server and table.")
  boolean verbose;

  @Option(names = "--badge", description = "Write .blastmark/score.json in the scanned folder.")
  boolean badge;

  @Option(names = "--share", description = "Print a link that holds only the grade and counts.")
  boolean share;

  @Option(
      names = "--share-base",
      paramLabel = "URL",
      description = "The address of the share page.")
  @Nullable String shareBase;

  /** Refuses what cannot work, before any time is spent on a scan. */
  void check() {
    Optional<String> problem = share ? Share.problem(shareAddress(), !noWrite) : Optional.empty();
    if (problem.isPresent()) {
      throw new UnusableInput(problem.get());
    }
  }

  private @Nullable String shareAddress() {
    return shareBase != null ? shareBase : Build.shareBase().orElse(null);
  }

  /**
   * Prints the report and writes its files. With {@code --json}, all else goes to standard error.
   */
  void deliver(Report scanned, ScanOptions scan, PrintWriter out, PrintWriter err) {
    Report placed = json || !noWrite ? scanned.from(Sources.of(scan.folder.dir)) : scanned;
    Report report =
        json && noWrite
            ? placed
            : Fixable.markIn(
                placed,
                scan.judging.applyTo(scan.folder.request()).skippingIgnoredFolders(scan.ci));
    boolean colour = !scan.ci && wantsColour();
    if (json) {
      printJson(report, out);
    } else if (verbose) {
      out.print(TerminalReport.render(report, colour));
    } else {
      out.print(TerminalSummary.render(report, colour, scan.dsnVariable));
    }
    out.flush();
    PrintWriter notes = json ? err : out;
    try {
      write(report, scan).forEach(line -> notes.println(TerminalText.safe(line)));
      if (share) {
        notes.println("Share: " + Share.link(report, shareAddress(), outDir, !noWrite));
      }
    } catch (IOException e) {
      throw new UnusableInput(String.valueOf(e.getMessage()));
    }
  }

  private static void printJson(Report report, PrintWriter out) {
    try {
      Format.JSON.of(report).writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> write(Report report, ScanOptions scan) throws IOException {
    if (noWrite) {
      return badge ? List.of("No badge was written, because of --no-write.") : List.of();
    }
    List<String> lines = new ArrayList<>();
    for (Format format : formats.stream().distinct().toList()) {
      Path file = outDir.resolve(format.fileName());
      SafeFiles.replace(
          outDir, file, format == Format.SARIF ? sarif(report, scan) : format.of(report));
      lines.add("Wrote " + file.normalize());
    }
    if (badge) {
      lines.addAll(Badge.write(report, scan.folder.dir));
    }
    return lines;
  }

  /** Proving fixes takes further scans, so it is done only for the format that carries them. */
  private static Writable sarif(Report report, ScanOptions scan) {
    Fixes fixes =
        FixPlan.afterScanOf(scan.request(), report).map(FixPlan::fixes).orElse(Fixes.NONE);
    return Writable.of(Sarif.render(report, SarifOptions.DEFAULT.with(fixes)));
  }

  @SuppressWarnings("SystemConsoleNull")
  public // On Java 17 and 21, only a terminal has a console.
  static boolean wantsColour() {
    return System.console() != null
        && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
        && !"dumb".equals(System.getenv("TERM"));
  }
}
