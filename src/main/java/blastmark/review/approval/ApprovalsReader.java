package blastmark.review.approval;

import blastmark.common.document.Node;
import blastmark.common.document.RecordBinder;
import blastmark.common.document.RecordBinder.UnknownFields;
import blastmark.common.document.SourceFile;
import blastmark.common.document.StoredFormat;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.stored.StoredReports;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads an approvals file. A damaged, foreign or newer one is an {@link UnusableInput}. */
public final class ApprovalsReader {
  private ApprovalsReader() {}

  public static ApprovalsFile read(Path file) {
    return read(StoredFormat.open(file));
  }

  public static ApprovalsFile read(SourceFile file) {
    return ApprovalsFile.FORMAT.read(file, source -> parse(source, UnknownFields.IGNORE));
  }

  /** An approvals file that will be written back, which must lose nothing on the way. */
  public static ApprovalsFile readToExtend(Path file) {
    return ApprovalsFile.FORMAT.read(
        StoredFormat.open(file), source -> parse(source, UnknownFields.REFUSE));
  }

  private static ApprovalsFile parse(SourceFile file, UnknownFields unknown) throws UnreadableFile {
    Node root = ApprovalsFile.FORMAT.checked(file.json().root());
    ApprovalsFile approvalsFile = RecordBinder.bind(root, ApprovalsFile.class, unknown);
    List<Node> nodes = root.get("approvals").items();
    Set<List<String>> systems = new HashSet<>();
    for (int i = 0; i < nodes.size(); i++) {
      ApprovalsFile.Entry entry = approvalsFile.approvals().get(i);
      if (!systems.add(entry.identity())) {
        throw new UnreadableFile(nodes.get(i).line(), "a system has two approvals in force");
      }
      check(nodes.get(i).get("current"));
    }
    return approvalsFile;
  }

  private static void check(Node approval) throws UnreadableFile {
    LocalDate from = StoredFormat.date(approval, "approved_on");
    if (StoredFormat.date(approval, "valid_until").isBefore(from)) {
      throw new UnreadableFile(
          approval.get("valid_until").line(), "`valid_until` is before `approved_on`");
    }
    if (approval.get("agents").items().isEmpty()) {
      throw new UnreadableFile(approval.get("agents").line(), "an approval covers no agent");
    }
    StoredReports.parse(approval.get("scan"));
  }
}
