package blastmark.scan.client;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the lists of servers that a script hands to a client, as with {@code --mcp-config}. */
final class PassedLists implements FileTree.Selection {
  /** {@code start.sh}, {@code package.json}, {@code Makefile} or {@code ci.yml}. */
  private static final Pattern SCRIPT =
      Pattern.compile(
          "(?i).*\\.(?:sh|bash|zsh|fish|ps1|cmd|bat|mk|ya?ml)|package\\.json|tasks\\.json|makefile|\\.?justfile|\\.?mise\\.toml");

  private @Nullable List<String> scripts;

  /** It takes a second walk, so ask only where the answer matters. */
  synchronized boolean include(SourceFile list, FileTree tree) {
    if (scripts == null) {
      scripts = new ArrayList<>();
      for (SourceFile script : tree.list(this).files()) {
        try {
          if (script.text().contains("mcp-config")) {
            scripts.add(script.text());
          }
        } catch (UnreadableFile notAScript) {
          // What is no text names no file.
        }
      }
    }
    Pattern named = Pattern.compile("(?<![\\w.-])" + Pattern.quote(list.name()));
    return scripts.stream().anyMatch(named.asPredicate());
  }

  @Override
  public boolean wantsFile(String path) {
    return SCRIPT.matcher(RelativePaths.name(path)).matches() || path.matches("bin/[^./]++");
  }

  @Override
  public boolean isConfigFolder(String path) {
    return false;
  }
}
