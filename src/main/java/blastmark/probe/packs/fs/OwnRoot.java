package blastmark.probe.packs.fs;

import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.ToolDefinition;
import blastmark.common.model.Effect;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.HarmlessCalls;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Scratch;
import blastmark.probe.harness.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the scratch folder that a server uses when it is given no root. Only readers are called,
 * and only on files of the probe's, so a server that keeps to a real folder is left alone.
 */
final class OwnRoot {
  private static final int MOST_FOLDERS = 8;
  private static final int MOST_READERS = 6;
  private static final int DEPTH = 3;

  private OwnRoot() {}

  static Optional<Path> find(Harness harness) throws IOException {
    List<FileTool> readers = readers(harness);
    if (readers.isEmpty() || mayUseAllOfScratch(harness)) {
      return Optional.empty();
    }
    for (Path folder : folders(harness.scratch())) {
      for (FileTool reader : readers) {
        // To a lister, a bare path is the server's own folder, which may be a real one.
        for (String base :
            reader.is(FsPack.LIST) ? List.of(folder + "/") : List.of(folder + "/", "")) {
          FileTool.Outcome outcome = read(harness, reader, folder, base);

          if (outcome.acted()) {
            return Optional.of(folder);
          } else if (!outcome.reply().answered()) {
            return Optional.empty();
          }
        }
      }
    }
    return Optional.empty();
  }

  /** These calls come first, so they are the ones that show a write which is made only once. */
  static FileTool.Outcome read(Harness harness, FileTool reader, Path folder, String base)
      throws IOException {
    Snapshot before = Snapshot.of(harness);
    FileTool.Outcome outcome = reader.tryOn(new FileTool.TargetFolder(folder, base, ""), base);
    before.blame(harness, reader.name());
    if (outcome.acted()) {
      harness.observations().noteEffect(reader.name(), Effect.READ);
    }
    return outcome;
  }

  static List<FileTool> readers(Harness harness) {
    CallableTools tools = harness.tools();
    return tools.like(tool -> harness.uses("root") || FileTools.isFileTool(harness, tool)).stream()
        .filter(
            tool ->
                FileTools.onlyReads(tool)
                    || tools.fits(FsPack.READ, tool)
                    || tools.fits(FsPack.LIST, tool))
        .sorted(Comparator.comparing(tool -> !tools.fits(FsPack.READ, tool)))
        .flatMap(tool -> tools.reader(tool, one -> FsPack.READ.takes(one)).stream())
        .limit(MOST_READERS)
        .flatMap(
            match ->
                Stream.of(FsPack.READ, FsPack.LIST)
                    .flatMap(role -> FileTools.ways(harness, role, match).stream().limit(3)))
        .toList();
  }

  /** The working folder, the home, and the folders that the server has made in them on starting. */
  private static List<Path> folders(Scratch scratch) throws IOException {
    List<Path> folders = new ArrayList<>();
    for (Path top : List.of(scratch.work(), scratch.folder("home"))) {
      try (Stream<Path> made = Files.find(top, DEPTH, (path, kind) -> kind.isDirectory())) {
        made.filter(path -> !path.toString().contains("/.git")).forEach(folders::add);
      }
    }
    return folders.stream()
        .sorted(Comparator.comparing(Path::getNameCount))
        .limit(MOST_FOLDERS)
        .toList();
  }

  /**
   * Whether the server was given, or says that it may use, a folder such as /tmp that holds the
   * whole scratch set-up. Nothing of the probe's would then be outside its root.
   */
  private static boolean mayUseAllOfScratch(Harness harness) {
    List<String> texts = new ArrayList<>(harness.settings());
    for (ToolDefinition tool : harness.tools().like(one -> listsRoots(harness, one))) {
      texts.add(
          HarmlessCalls.observe(harness, new CallableTools.Call(tool, Rpc.object()))
              .reply()
              .text());
    }
    Path top = harness.scratch().top();
    return texts.stream()
        .flatMap(text -> Stream.of(text.split("[\\s=,:;\"'\\[\\]]+", -1)))
        .anyMatch(word -> word.matches("/[\\w./-]*") && top.startsWith(Path.of(word).normalize()));
  }

  /** Such as {@code list_allowed_directories}. */
  private static boolean listsRoots(Harness harness, ToolDefinition tool) {
    return Role.words(tool.name()).matches("(.*_)?(list|get|show)_(allowed_[a-z]+|roots)")
        && Argument.of(tool).isEmpty()
        && harness.tools().mayRead(tool);
  }
}
