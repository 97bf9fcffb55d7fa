package blastmark.discovery;

import blastmark.source.Budget;
import blastmark.source.FileTree;
import blastmark.source.SourceFile;
import blastmark.source.UnreadableFile;
import blastmark.source.UserFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a tree once, and hands each file to the readers that claim it. */
public final class Discovery implements FileTree.Selection {
  private static final Set<String> CONFIG_FOLDERS =
      Set.of(
          ".claude",
          ".cursor",
          ".vscode",
          ".devcontainer",
          ".github",
          ".devin",
          ".windsurf",
          ".gemini",
          ".codex",
          ".zed",
          ".roo",
          ".kilocode",
          ".kiro",
          ".amazonq",
          ".continue",
          ".opencode",
          ".blastmark",
          ".github/workflows",
          ".github/copilot",
          ".kiro/settings",
          ".kiro/agents",
          ".amazonq/cli-agents",
          ".amazonq/agents",
          ".continue/mcpServers",
          ".blastmark/catalog");

  private final List<FileReader> readers;

  public Discovery(List<FileReader> readers) {
    this.readers = List.copyOf(readers);
  }

  @Override
  public boolean wantsFile(String path) {
    for (FileReader reader : readers) {
      if (reader.claims(path)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean isConfigFolder(String path) {
    // Each of them starts with its only dot.
    int dot = path.lastIndexOf('.');
    return dot >= 0
        && (dot == 0 || path.charAt(dot - 1) == '/')
        && CONFIG_FOLDERS.contains(path.substring(dot));
  }

  /** Reads the tree, and the user's own files too when a home folder is given. */
  public Discoveries discover(FileTree tree, @Nullable Path home) {
    Discoveries found = new Discoveries(tree);
    FileTree.Listing listing = tree.list(this);
    listing.problems().forEach(found::add);
    for (SourceFile listed : listing.files()) {
      SourceFile file = found.counted(listed);
      readers.stream()
          .filter(reader -> reader.claims(file.path()))
          .forEach(reader -> read(reader, file, found));
    }
    if (home != null) {
      readUserFiles(home, found);
    }
    return found;
  }

  private void readUserFiles(Path home, Discoveries found) {
    Map<String, SourceFile> opened = new HashMap<>();
    for (FileReader reader : readers) {
      for (String pattern : reader.userFiles()) {
        try {
          for (SourceFile file : UserFiles.matching(home, pattern)) {
            read(reader, opened.computeIfAbsent(file.path(), path -> file), found);
          }
        } catch (UnreadableFile e) {
          found.add(e.in(pattern));
        }
      }
    }
  }

  private static void read(FileReader reader, SourceFile file, Discoveries found) {
    try {
      reader.read(file, found);
      // A script that it refers to may have been the one to pass the limit.
      found.spend(Budget.Total.BYTES, 0);
    } catch (UnreadableFile e) {
      found.add(e.in(file.path()));
    } catch (StackOverflowError e) {
      found.add(new UnreadableFile(1, "too intricate to read").in(file.path()));
    }
  }
}
