package blastmark.review.fix;

import blastmark.common.edit.Document;
import blastmark.common.edit.NotEditable;
import blastmark.common.io.SafeFiles;
import blastmark.scan.tree.git.Checkout;
import blastmark.scan.tree.git.GitIgnores;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a trial's edits to disk. */
final class FixWriter {
  private final Trial result;
  private final Originals originals;

  FixWriter(Trial result) {
    this.result = result;
    originals = result.originals();
  }

  /**
   * Makes every edit. If one file cannot be written, those before it are put back.
   *
   * @return the files that were written
   */
  Set<String> write() throws IOException {
    for (String path : result.revisions().keySet()) {
      if (!isUnchanged(path)) {
        throw new IOException(path + " has changed since it was read, so nothing was written");
      }
    }
    List<Path> newFolders =
        result.revisions().keySet().stream()
            .flatMap(
                path ->
                    Stream.iterate(
                        originals.onDisk(path).getParent(), Files::notExists, Path::getParent))
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList();
    List<String> written = new ArrayList<>();
    try {
      for (Map.Entry<String, Document.Revision> file : result.revisions().entrySet()) {
        replace(file.getKey(), file.getValue().result().text());
        written.add(file.getKey());
      }
    } catch (IOException e) {
      for (String path : written) {
        if (originals.isMissing(path)) {
          Files.delete(originals.onDisk(path));
        } else {
          replace(path, originals.document(path).text());
        }
      }
      for (Path folder : newFolders) {
        if (Files.isDirectory(folder)) {
          Files.delete(folder);
        }
      }
      throw new IOException(e.getMessage() + ". No file was changed.", e);
    }
    return result.revisions().keySet();
  }

  private boolean isUnchanged(String path) {
    try {
      return originals.read(path).equals(originals.document(path).text());
    } catch (NotEditable e) {
      return false;
    }
  }

  private void replace(String path, String text) throws IOException {
    SafeFiles.replace(originals.root(), originals.onDisk(path), text);
  }

  /** The lines that each .gitignore needs, so that the new files are committed with the edits. */
  Map<String, Set<String>> linesThatShowNewFiles() {
    Map<String, Set<String>> lines = new TreeMap<>();
    for (String path : result.revisions().keySet()) {
      if (originals.isMissing(path)) {
        Checkout checkout = checkout();
        GitIgnores.linesThatShow(checkout, checkout.pathOf(originals.onDisk(path)))
            .forEach(
                (file, more) ->
                    lines.computeIfAbsent(file, first -> new LinkedHashSet<>()).addAll(more));
      }
    }
    return lines;
  }

  private Checkout checkout() {
    try {
      return Checkout.around(originals.root());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
