package blastmark.scan.tree;

import blastmark.common.document.SourceFile;
import blastmark.common.io.DiskFiles;
import blastmark.common.io.FileNames;
import blastmark.common.io.UnreadableFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/** A folder on disk. No link is followed out of it. */
public final class DiskTree implements FileTree {
  static final String LINK_OUT = "a link that leads out of the scanned folder";

  private final Path root;
  private final Exclusions exclusions;
  private final int maxFiles;
  private final Progress progress;

  public DiskTree(Path root, Exclusions exclusions, int maxFiles) throws IOException {
    this(root, exclusions, maxFiles, new Progress());
  }

  public DiskTree(Path root, Exclusions exclusions, int maxFiles, Progress progress)
      throws IOException {
    this.progress = progress;
    this.root = root.toRealPath();
    this.exclusions = exclusions;
    this.maxFiles = maxFiles;
  }

  @Override
  public Listing list(Selection selection) {
    return list(selection, FolderFilter.byName());
  }

  public Listing list(Selection selection, FolderFilter filter) {
    FolderReader reader = new FolderReader(selection, exclusions, LinkCounts.ofThisSystem());
    return new DiskWalk(this, reader, exclusions, maxFiles).from(root, filter);
  }

  @Override
  public Optional<SourceFile> file(String path) {
    return FileNames.resolve(root, path)
        .map(Path::normalize)
        .filter(file -> file.startsWith(root) && exists(file))
        .map(file -> open(FileNames.between(root, file), file));
  }

  /** Most paths are guesses. Java reports a missing folder far sooner than a missing link. */
  private static boolean exists(Path file) {
    Path folder = file.getParent();
    return (folder == null || Files.isDirectory(folder))
        && Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  public Path root() {
    return root;
  }

  public Exclusions exclusions() {
    return exclusions;
  }

  Progress progress() {
    return progress;
  }

  SourceFile open(String path, Path file) {
    return SourceFile.inTree(
        path,
        maxBytes -> {
          progress.readOne();
          return DiskFiles.read(resolve(file), maxBytes);
        });
  }

  /** Where a path really leads, if that is inside the tree. */
  Path resolve(Path path) throws UnreadableFile {
    try {
      Path real = path.toRealPath();
      if (!real.startsWith(root)) {
        throw new UnreadableFile(1, LINK_OUT);
      }
      return real;
    } catch (AccessDeniedException e) {
      throw new UnreadableFile(1, DiskFiles.cause(e));
    } catch (IOException e) {
      throw new UnreadableFile(1, FileTree.DANGLING_LINK);
    }
  }
}
