package blastmark.scan.tree;

import blastmark.common.document.SourceFile;
import blastmark.common.model.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The files of a repository. Paths are relative to its root, with {@code /}. */
public interface FileTree {
  /** Why a listed file cannot be read when there is nothing behind its name. */
  String DANGLING_LINK = "a link that leads nowhere, or round in a loop";

  /** Says which paths matter. It is asked about every file, from several threads at once. */
  interface Selection {
    boolean wantsFile(String path);

    /**
     * The names that may be a wanted file or a config folder in one folder.
     *
     * @param prefix the folder's path with a final slash, or empty for the root
     */
    default Predicate<String> namesThatMayMatterIn(String prefix) {
      return name -> true;
    }

    /**
     * Whether a client reads configs from this folder. If so, a link with this path is followed.
     */
    boolean isConfigFolder(String path);
  }

  /** The wanted files in order of path, and the problems that may have hidden others. */
  record Listing(List<SourceFile> files, List<Problem> problems) {}

  Listing list(Selection selection);

  /** Whether several threads may read its files at once. */
  default boolean isShareable() {
    return false;
  }

  /** A file that a config refers to, if the tree has it. */
  Optional<SourceFile> file(String path);
}
