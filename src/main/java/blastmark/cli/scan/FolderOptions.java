package blastmark.cli.scan;

import blastmark.common.model.UnusableInput;
import blastmark.scan.ScanRequest;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The same, with the user's own files. */
public final class FolderOptions extends RepositoryOptions {

  @Option(
      names = "--user-configs",
      negatable = true,
      defaultValue = "true",
      fallbackValue = "true",
      description = "Also look in your home folder (default: yes).")
  boolean userConfigs = true;

  ScanRequest request(boolean mayReadHome) {
    return request().withUserConfigs(userConfigs && mayReadHome ? home() : null);
  }

  private static Path home() {
    String home = System.getenv("HOME");
    try {
      return Path.of(home == null || home.isEmpty() ? System.getProperty("user.home") : home);
    } catch (InvalidPathException e) {
      throw new UnusableInput(
          "the home folder's name cannot be read in this locale; set LC_ALL=C.UTF-8");
    }
  }
}
