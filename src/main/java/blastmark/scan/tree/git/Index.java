package blastmark.scan.tree.git;

import blastmark.scan.tree.GitObjects;
import blastmark.scan.tree.GitObjects.Kind;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.util.FS;

/** What git tracks. */
record Index(List<Entry> entries) {
  private static final int SMALLEST_ENTRY_BYTES = 62;

  /**
   * A tracked file or submodule, or a whole folder that is left out.
   *
   * @param isLeftOut whether git does not expect it on disk
   */
  record Entry(String path, Kind kind, String id, boolean isLeftOut) {}

  /** Empty if the index is damaged or lost, so that nothing says what is tracked. */
  static Optional<Index> of(LocalRepository git) {
    Path file = git.indexFile();
    if (!Files.isRegularFile(file)) {
      // Before the first `git add` there is no index, and nothing is tracked.
      return hasCommit(git) ? Optional.empty() : Optional.of(new Index(List.of()));
    }
    try {
      return Optional.of(new Index(read(file)));
    } catch (IOException | RuntimeException ofAnotherKind) {
      try {
        return Optional.of(new Index(IndexFile.read(file, git.idBytes())));
      } catch (IOException | RuntimeException damaged) {
        return Optional.empty();
      }
    }
  }

  private static boolean hasCommit(LocalRepository git) {
    try {
      return git.has(git.commit("HEAD"));
    } catch (GitObjects.Unavailable e) {
      return false;
    }
  }

  /** A {@code DirCache} that is read again would start git, and write files to time the disk. */
  private static List<Entry> read(Path file) throws IOException {
    if (entryCount(file) > Files.size(file) / SMALLEST_ENTRY_BYTES) {
      throw new IOException("not an index");
    }
    DirCache index = DirCache.read(file.toFile(), FS.DETECTED);
    return IntStream.range(0, index.getEntryCount())
        .mapToObj(index::getEntry)
        .map(
            entry ->
                new Entry(
                    entry.getPathString(),
                    Kind.ofMode(entry.getRawMode()),
                    entry.getObjectId().name(),
                    entry.isSkipWorkTree()))
        .toList();
  }

  /** JGit reserves memory for as many entries as the header claims. */
  private static long entryCount(Path file) throws IOException {
    try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
      in.skipNBytes(8);
      return Integer.toUnsignedLong(in.readInt());
    }
  }
}
