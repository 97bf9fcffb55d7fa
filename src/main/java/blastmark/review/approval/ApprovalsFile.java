package blastmark.review.approval;

import blastmark.common.document.StoredFormat;
import blastmark.scan.model.change.Suppression;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The approvals file, as {@code docs/schemas/approval-ledger.schema.json} describes it. */
@RegisterForReflection
public record ApprovalsFile(String object, int version, List<Entry> approvals) {
  static final StoredFormat FORMAT =
      new StoredFormat("approval_ledger", 1, "approvals file", "blastmark approve");

  public static final ApprovalsFile EMPTY =
      new ApprovalsFile(FORMAT.object(), FORMAT.version(), List.of());

  /** Where a repository keeps its own approvals file. */
  public static final String USUAL_PATH = Suppression.USUAL_APPROVALS;

  /**
   * One system's approval in force, and those before it, newest first.
   *
   * @param repository set in an approvals file that serves several repositories
   */
  public record Entry(
      String system, @Nullable String repository, Approval current, List<Approval> history) {
    /** Two entries with one identity are for the same system. */
    List<String> identity() {
      return Stream.of(system.strip(), Objects.toString(repository, ""))
          .map(name -> name.toLowerCase(Locale.ROOT))
          .toList();
    }
  }

  /** This approvals file with a new approval in force for a system. */
  public ApprovalsFile with(String system, @Nullable String repository, Approval approval) {
    Entry added = new Entry(system, repository, approval, List.of());
    List<Entry> entries = new ArrayList<>(approvals);
    for (int i = 0; i < entries.size(); i++) {
      Entry earlier = entries.get(i);
      if (earlier.identity().equals(added.identity())) {
        List<Approval> history =
            Stream.concat(Stream.of(earlier.current()), earlier.history().stream()).toList();
        entries.set(i, new Entry(earlier.system(), earlier.repository(), approval, history));
        return new ApprovalsFile(object, version, List.copyOf(entries));
      }
    }
    entries.add(added);
    return new ApprovalsFile(object, version, List.copyOf(entries));
  }
}
