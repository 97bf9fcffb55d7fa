package blastmark.cli.scan;

import blastmark.cli.DatabaseVariable;
import blastmark.common.io.Limits;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.PostgresRequest;
import blastmark.scan.ScanRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what to scan. */
public final class ScanOptions {
  @Mixin public FolderOptions folder = new FolderOptions();

  @Option(names = "--ci", description = "Read no user configs, and print no colour.")
  boolean ci;

  @Option(
      names = "--max-files",
      paramLabel = "N",
      description = "Stop the walk after this many files (default: 500000).")
  int maxFiles = Limits.FILES_WALKED;

  @Option(
      names = "--postgres-dsn-env",
      paramLabel = "VAR",
      description = "The name of the variable that holds a Postgres URL.")
  @Nullable String dsnVariable;

  @Option(
      names = "--postgres-role",
      paramLabel = "NAME",
      description = "Grade this role, and not the one that connects.")
  @Nullable String role;

  @Mixin JudgingOptions judging = new JudgingOptions();

  @Mixin AwsOptions aws = new AwsOptions();

  public ScanRequest request() {
    if (maxFiles < 1) {
      throw new UnusableInput("--max-files must be at least 1");
    }
    if (role != null && dsnVariable == null) {
      throw new UnusableInput("--postgres-role needs --postgres-dsn-env");
    }
    return judging
        .applyTo(folder.request(!ci))
        .skippingIgnoredFolders(ci)
        .withMaxFiles(maxFiles)
        .withAws(aws.request())
        .withPostgres(
            dsnVariable == null
                ? null
                : PostgresRequest.of(DatabaseVariable.url(dsnVariable), role));
  }
}
