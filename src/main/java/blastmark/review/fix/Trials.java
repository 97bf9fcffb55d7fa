package blastmark.review.fix;

import blastmark.common.catalog.Catalog;
import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.edit.Document;
import blastmark.common.edit.NotEditable;
import blastmark.common.model.Location;
import blastmark.review.diff.ReachDiff;
import blastmark.scan.ScanInput;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.fix.Edit;
import blastmark.scan.model.change.Difference;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scans versions of one repository, and compares them with the original. */
final class Trials {
  private final ScanRequest request;
  private final ScanInput input;
  private final Originals originals;
  private final Map<Class<?>, FileTree.Listing> walks = new ConcurrentHashMap<>();
  private final Trial original;
  private final CommandCatalog catalog;
  private final FileTree disk;
  private @Nullable StoredReport stored;

  /**
   * @param made the scan of this input, if the caller has made it already
   */
  Trials(ScanRequest request, ScanInput input, Scanner.@Nullable BaseScan made) {
    this.request = request;
    this.input = input;
    originals = new Originals(request.dir());
    disk = input.files().apply(Scanner.exclusions(request, input));
    Scanner.BaseScan scan = made != null ? made : Scanner.scanBase(request, withTexts(Map.of()));
    catalog = new Catalog(scan.suppressions().outside()).commands();
    original = new Trial(List.of(), Map.of(), scan.report(), tree(Map.of()), originals);
  }

  Trial original() {
    return original;
  }

  CommandCatalog catalog() {
    return catalog;
  }

  private ScanInput withTexts(Map<String, String> texts) {
    return new ScanInput(
        exclusions -> tree(texts), input.own(), input.inForce(), input.database(), false);
  }

  private FileTree tree(Map<String, String> texts) {
    return new EditedTree(disk, texts, walks);
  }

  /**
   * @param failed receives each file that cannot take its changes, and why. They are left out.
   */
  Map<String, Document.Revision> revise(Collection<Edit> edits, Map<String, String> failed) {
    Map<String, Document.Revision> revisions = new TreeMap<>();
    Trial.changesByFile(edits)
        .forEach(
            (path, changes) -> {
              try {
                revisions.put(path, originals.document(path).with(changes));
              } catch (NotEditable e) {
                failed.put(path, String.valueOf(e.getMessage()));
              }
            });
    return revisions;
  }

  Trial scan(List<Edit> edits, Map<String, Document.Revision> revisions) {
    if (edits.isEmpty()) {
      return original;
    }
    Map<String, String> texts = new HashMap<>();
    revisions.forEach((path, revision) -> texts.put(path, revision.result().text()));
    return new Trial(
        List.copyOf(edits),
        revisions,
        Scanner.scan(request, withTexts(texts)),
        tree(texts),
        originals);
  }

  /**
   * Something that a trial has and the original lacks.
   *
   * @param server the last server above it in its file; empty if there is none
   */
  record Increase(String path, String server) {}

  /** What a gate would hold against the trial, and the files that it has made unreadable. */
  List<Increase> increases(Trial trial) {
    if (trial.edits().isEmpty()) {
      return List.of();
    }
    stored = stored == null ? StoredReport.of(original.report(), "") : stored;
    TreeMap<Location, String> servers = new TreeMap<>();
    trial
        .report()
        .facts()
        .inventory()
        .servers()
        .forEach(it -> servers.put(it.location(), it.name()));
    List<Increase> increases = new ArrayList<>();
    for (Difference gain : ReachDiff.ofEdits(stored, StoredReport.of(trial.report(), ""))) {
      Location at = Objects.requireNonNullElse(gain.location(), new Location("", 1));
      Map.Entry<Location, String> above = servers.floorEntry(at);
      boolean isInFile = above != null && above.getKey().path().equals(at.path());
      increases.add(new Increase(at.path(), above != null && isInFile ? above.getValue() : ""));
    }
    Set<String> unreadable = problemFiles(original).collect(Collectors.toSet());
    problemFiles(trial)
        .filter(path -> !unreadable.contains(path))
        .forEach(path -> increases.add(new Increase(path, "")));
    return increases;
  }

  private static Stream<String> problemFiles(Trial trial) {
    return trial.report().facts().coverage().problems().stream()
        .map(problem -> problem.location().path());
  }
}
