package blastmark.review.baseline;

import blastmark.common.document.SourceFile;
import blastmark.common.io.Limits;
import blastmark.scan.ScanInput;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.tree.DiskTree;
import blastmark.scan.tree.Exclusions;
import blastmark.scan.tree.FileTree;
import blastmark.scan.tree.GitObjects;
import blastmark.scan.tree.git.Checkout;
import blastmark.scan.tree.git.WithIgnoredFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the fingerprints that any reader of a repository can compute. Only those may be stored in
 * that repository together with their key.
 */
public final class SharedFingerprints {
  private SharedFingerprints() {}

  /**
   * Scans once more without the user's own files. That also sets apart a committed hook which
   * starts an ignored script. Empty if the approvals file lies outside the scanned checkout.
   */
  public static Set<String> of(ScanRequest request, Path approvalsFile) {
    try {
      Path root = Checkout.around(request.dir()).root();
      if (!isUnder(root, approvalsFile)) {
        return Set.of();
      }
      ScanRequest files = request.withUserConfigs(null).withPostgres(null).withAws(null);
      ScanInput all = Scanner.checkout(files);
      Predicate<String> shared = unshared(root, request.dir()).negate();
      ScanInput input =
          new ScanInput(
              exclusions -> new FilteredTree(all.files().apply(exclusions), shared),
              all.own(),
              all.inForce(),
              all.database(),
              false);
      return StoredReport.of(Scanner.scan(files, input), "").privateFingerprints();
    } catch (IOException | GitObjects.Unavailable cannotTell) {
      return Set.of();
    }
  }

  private static boolean isUnder(Path root, Path file) throws IOException {
    Path existing = file.toAbsolutePath().normalize();
    while (Files.notExists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    return existing.toRealPath().startsWith(root);
  }

  /** Clients have git ignore a file such as {@code settings.local.json} without a .gitignore. */
  private static Predicate<String> unshared(Path root, Path dir) throws IOException {
    FileTree disk = new DiskTree(root, new Exclusions(List.of()), Limits.FILES_WALKED);
    Base.Commit head = Base.local(dir, "HEAD").head();
    FileTree committed = head == null ? new FilteredTree(disk, path -> false) : head.tree("");
    String folder = new Checkout(root).pathOf(dir.toRealPath());
    String prefix = folder.isEmpty() ? "" : folder + "/";
    return WithIgnoredFiles.ignoredBy(disk, committed, folder)
        .or(path -> path.contains(".local.") && committed.file(prefix + path).isEmpty());
  }

  private record FilteredTree(FileTree tree, Predicate<String> keeps) implements FileTree {
    @Override
    public Listing list(Selection selection) {
      Listing all = tree.list(selection);
      return new Listing(
          all.files().stream().filter(file -> keeps.test(file.path())).toList(), all.problems());
    }

    @Override
    public Optional<SourceFile> file(String path) {
      return tree.file(path).filter(file -> keeps.test(file.path()));
    }
  }
}
