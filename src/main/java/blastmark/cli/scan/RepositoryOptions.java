package blastmark.cli.scan;

import blastmark.scan.ScanRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say which of a repository's files to look at. */
public class RepositoryOptions {
  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "The folder to scan (default: the current one).")
  public Path dir = Path.of(".");

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "Leave out these paths, written as in .gitignore. Repeatable.")
  List<String> excludes = new ArrayList<>();

  ScanRequest request() {
    return ScanRequest.of(dir).excluding(excludes);
  }
}
