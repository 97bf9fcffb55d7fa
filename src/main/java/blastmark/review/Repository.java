package blastmark.review;

import blastmark.review.diff.ReportIndex;
import blastmark.scan.stored.StoredAgent;
import blastmark.scan.stored.StoredReport;
import java.util.Optional;

/** One scan, under the name by which approvals files and inventories know its repository. */
public record Repository(String name, ReportIndex index) {
  public Repository(String name, StoredReport report) {
    this(name, new ReportIndex(report));
  }

  public StoredReport report() {
    return index.report();
  }

  /**
   * Whether an approvals file or an inventory means this one: {@code shop} and {@code org/shop}
   * agree.
   */
  public boolean isCalled(String other) {
    boolean bothOwned = name.contains("/") && other.contains("/");
    return bothOwned
        ? name.equalsIgnoreCase(other)
        : lastName(name).equalsIgnoreCase(lastName(other));
  }

  /** The name of the folder that it was scanned in. */
  String folder() {
    return lastName(report().dir().replace('\\', '/'));
  }

  public Optional<StoredAgent> agent(String id) {
    return index.agent(id);
  }

  public boolean complete() {
    return report().coverage().complete();
  }

  /** What kept an incomplete scan from seeing everything. */
  public String firstProblem() {
    return report().coverage().firstProblem();
  }

  static String lastName(String path) {
    String trimmed = path.replaceFirst("/++$", "");
    return trimmed.substring(trimmed.lastIndexOf('/') + 1);
  }
}
