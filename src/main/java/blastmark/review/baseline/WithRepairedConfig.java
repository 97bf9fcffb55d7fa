package blastmark.review.baseline;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.review.diff.Repairs;
import blastmark.scan.project.Config;
import blastmark.scan.tree.FileTree;
import java.util.Optional;

/**
 * A base whose broken Blastmark config is read as the change repairs it, so that the accepts and
 * excludes that it already had are not new.
 *
 * @param edited the checkout's config
 */
record WithRepairedConfig(FileTree base, Optional<SourceFile> edited) implements FileTree {
  @Override
  public Listing list(Selection selection) {
    return base.list(selection);
  }

  @Override
  public Optional<SourceFile> file(String path) {
    return base.file(path)
        .map(
            old ->
                path.equals(Config.PATH) && isBroken(old)
                    ? edited.filter(now -> Repairs.isRepair(old, now)).orElse(old)
                    : old);
  }

  private static boolean isBroken(SourceFile config) {
    try {
      Config.read(config);
      return false;
    } catch (UnreadableFile e) {
      return true;
    }
  }
}
