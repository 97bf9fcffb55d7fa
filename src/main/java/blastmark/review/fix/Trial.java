package blastmark.review.fix;

import blastmark.common.edit.Change;
import blastmark.common.edit.Document;
import blastmark.common.edit.Element;
import blastmark.common.edit.NotEditable;
import blastmark.common.model.Severity;
import blastmark.scan.fix.Edit;
import blastmark.scan.fix.EditableFiles;
import blastmark.scan.fix.Selection;
import blastmark.scan.model.Report;
import blastmark.scan.tree.FileTree;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The repository with some edits made in memory, and its scan.
 *
 * @param revisions of the files that the edits change
 */
record Trial(
    List<Edit> edits,
    Map<String, Document.Revision> revisions,
    Report report,
    FileTree tree,
    Originals originals)
    implements EditableFiles {

  @Override
  public Element root(String path) {
    Document.Revision revision = revisions.get(path);
    Document document = revision == null ? originals.document(path) : revision.result();
    if (originals.isMissing(path) && revision == null && tree.file(path).isPresent()) {
      throw new NotEditable("it is not checked out");
    }
    return document.root();
  }

  @Override
  public boolean isNew(String path) {
    root(path);
    return originals.isMissing(path);
  }

  static Map<String, List<Change>> changesByFile(Collection<Edit> edits) {
    return edits.stream()
        .flatMap(edit -> edit.changes().stream())
        .collect(Collectors.groupingBy(Change::file, TreeMap::new, Collectors.toList()));
  }

  /** The keys of its findings and write paths, with how severe each is. */
  Map<String, Severity> severities() {
    Map<String, Severity> all = new HashMap<>();
    Selection.writePathsKeys(report).forEach(key -> all.put(key, Severity.INFO));
    report.findings().forEach(finding -> all.put(finding.key(), finding.severity()));
    return all;
  }

  /** The lines of the original file that a change touches. */
  Document.Range linesOf(Change change) {
    return Objects.requireNonNull(
        Objects.requireNonNull(revisions.get(change.file())).touched().get(change));
  }
}
