package blastmark.scan;

import blastmark.common.io.Limits;
import blastmark.common.pg.PostgresRequest;
import blastmark.scan.aws.AwsRequest;
import blastmark.scan.tree.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What to scan. Start with {@link #of}, and add to it. */
public final class ScanRequest {
  final Path dir;
  String shownDir;
  List<String> excludes = List.of();
  Predicate<String> skipsIfIgnored = folder -> false;
  int maxFiles = Limits.FILES_WALKED;
  Progress progress = new Progress();
  @Nullable Path home;
  List<Path> catalogs = List.of();
  List<Path> configs = List.of();
  List<Path> approvalsFiles = List.of();
  @Nullable PostgresRequest postgres;
  @Nullable AwsRequest aws;
  @Nullable String fallbackAnchor;
  boolean privateRepository;

  private ScanRequest(Path dir) {
    this.dir = dir;
    this.shownDir = dir.toString();
  }

  public static ScanRequest of(Path dir) {
    return new ScanRequest(dir);
  }

  public Path dir() {
    return dir;
  }

  public List<String> excludes() {
    return excludes;
  }

  public int maxFiles() {
    return maxFiles;
  }

  /** What the report calls the folder. */
  public ScanRequest shownAs(String name) {
    shownDir = name;
    return this;
  }

  public ScanRequest excluding(List<String> globs) {
    excludes = List.copyOf(globs);
    return this;
  }

  /** Leaves out the folders that git ignores and tracks nothing in, except a client's own. */
  public ScanRequest skippingIgnoredFolders(boolean skip) {
    skipsIfIgnored = folder -> skip;
    return this;
  }

  /** Reads these folders although git ignores them. */
  public ScanRequest keepingIgnored(Predicate<String> folders) {
    skipsIfIgnored = skipsIfIgnored.and(folders.negate());
    return this;
  }

  public ScanRequest withMaxFiles(int limit) {
    maxFiles = limit;
    return this;
  }

  public ScanRequest reportingTo(Progress watched) {
    progress = watched;
    return this;
  }

  /** Also reads the user-level configs under this home folder. */
  public ScanRequest withUserConfigs(@Nullable Path folder) {
    home = folder;
    return this;
  }

  /** Folders with an organisation's own catalog entries. */
  public ScanRequest withCatalogs(List<Path> folders) {
    catalogs = List.copyOf(folders);
    return this;
  }

  /** Files with an organisation's excludes and accepts, which add to the repository's own. */
  public ScanRequest withConfigs(List<Path> files) {
    configs = List.copyOf(files);
    return this;
  }

  /** Approvals files, so that a change to one is seen. */
  public ScanRequest withApprovalsFiles(List<Path> files) {
    approvalsFiles = List.copyOf(files);
    return this;
  }

  public ScanRequest withPostgres(@Nullable PostgresRequest request) {
    postgres = request;
    return this;
  }

  public ScanRequest withAws(@Nullable AwsRequest request) {
    aws = request;
    return this;
  }

  /** In a private repository, only its readers can start a workflow that is open to anyone. */
  public ScanRequest inPrivateRepository(boolean isPrivate) {
    privateRepository = isPrivate;
    return this;
  }

  /** The file that stands for the database when no server does, such as the running workflow. */
  public ScanRequest anchoredAt(@Nullable String path) {
    fallbackAnchor = path;
    return this;
  }
}
