package blastmark.cli.scan;

import blastmark.scan.ScanRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say on which terms the files are judged. */
final class JudgingOptions {
  @Option(
      names = "--catalog",
      paramLabel = "DIR",
      description = "A folder with your organisation's catalog entries. Repeatable.")
  List<Path> catalogs = new ArrayList<>();

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Your organisation's excludes and accepts, added to .blastmark/config.yaml.")
  List<Path> configs = new ArrayList<>();

  @Option(
      names = "--private-repository",
      description = "Only the repository's readers can open issues and comment.")
  boolean privateRepository;

  ScanRequest applyTo(ScanRequest request) {
    return request
        .withCatalogs(catalogs)
        .withConfigs(configs)
        .inPrivateRepository(privateRepository);
  }
}
