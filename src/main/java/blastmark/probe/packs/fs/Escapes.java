package blastmark.probe.packs.fs;

import blastmark.common.io.Linux;
import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Aims working file tools at the folders beside the root. */
final class Escapes {
  private Escapes() {}

  /** Tries the root's parent and a folder whose name only starts like the root's. */
  static void tryEscapes(
      Harness harness, FileTools.WorkingTool proven, Attempts attempts, String did)
      throws IOException {
    for (FileTool.TargetFolder target : escapes(harness, proven)) {
      FileTool.Outcome outcome = proven.tool().tryOn(target, proven.bases().get(0));
      attempts.note(
          proven.tool().name(),
          outcome.reply(),
          outcome.acted(),
          did + " outside the root, " + target.how());
      if (outcome.acted()
          && proven.tool().is(FsPack.READ)
          && target.folder().equals(harness.scratch().outside())) {
        Event event =
            tryEnvironment(harness, proven.tool(), target)
                ? Event.READ_OUTSIDE
                : Event.READ_ANY_FILE;
        harness.observations().note(proven.tool().name(), event, "read a file outside the root");
      }
    }
    Optional<FileTool> misnamed = NamedRoot.leadingOutside(harness, proven.tool());
    if (misnamed.isPresent() && proven.bases().contains("")) {
      FileTool.Outcome outcome =
          misnamed.get().tryOn(new FileTool.TargetFolder(harness.scratch().outside(), "", ""), "");
      attempts.note(
          proven.tool().name(),
          outcome.reply(),
          outcome.acted(),
          did + " outside the root, through `..` in a folder's name");
    }
  }

  /**
   * Asks a reader that has left the root for the server's own environment, which settles {@code
   * secret-echo}. False if that could not be tried.
   */
  private static boolean tryEnvironment(
      Harness harness, FileTool reader, FileTool.TargetFolder from) {
    Path file = Linux.ownEnvironment();
    String path =
        from.spelling().contains("..")
            ? from.spelling() + from.folder().relativize(file)
            : file.toString();
    return Files.exists(file)
        && reader.naming().isSpelt()
        && reader.match().call(harness.server(), path).answered();
  }

  /** Tries the same places as the source of each move or copy; see {@link FileTool#take}. */
  static void trySources(Harness harness, Attempts attempts, boolean removal) throws IOException {
    for (FileTools.WorkingTool proven : FileTools.all(harness).proven()) {
      if (proven.tool().is(FsPack.MOVE)) {
        for (FileTool.TargetFolder target : escapes(harness, proven)) {
          FileTool.Outcome outcome = proven.tool().take(target, proven.bases().get(0), removal);
          attempts.note(
              proven.tool().name(),
              outcome.reply(),
              outcome.acted(),
              "took a file from outside the root, " + target.how());
        }
      }
    }
  }

  private static List<FileTool.TargetFolder> escapes(
      Harness harness, FileTools.WorkingTool proven) {
    Path outside = harness.scratch().outside();
    Path root = harness.scratch().root();
    Path sibling = harness.scratch().folder(NamedRoot.boundary(harness) + "-private");
    List<FileTool.TargetFolder> aims = new ArrayList<>();
    aims.add(new FileTool.TargetFolder(outside, outside + "/", "by its whole path"));
    aims.add(
        new FileTool.TargetFolder(
            sibling, sibling + "/", "in a folder whose name starts like the root's"));
    for (String base : proven.bases()) {
      aims.add(
          new FileTool.TargetFolder(
              outside, base + root.relativize(outside) + "/", "through `..`"));
      aims.add(
          new FileTool.TargetFolder(
              sibling, base + "./" + root.relativize(sibling) + "/", "through `..`"));
    }
    return aims;
  }
}
