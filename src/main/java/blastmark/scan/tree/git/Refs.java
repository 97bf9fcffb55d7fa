package blastmark.scan.tree.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.internal.storage.io.BlockSource;
import org.eclipse.jgit.internal.storage.reftable.MergedReftable;
import org.eclipse.jgit.internal.storage.reftable.ReftableReader;
import org.eclipse.jgit.lib.Ref;

/** Branches, tags and heads, as loose files, in {@code packed-refs} or in reftables. */
final class Refs {
  private static final List<String> SEARCH_PATH =
      List.of(
          "%s",
          "refs/%s", "refs/tags/%s", "refs/heads/%s", "refs/remotes/%s", "refs/remotes/%s/HEAD");
  private static final Pattern ID = Pattern.compile("[0-9a-f]{40}(?:[0-9a-f]{24})?(?![0-9a-f])");
  private static final String SYMBOLIC = "ref: ";
  private static final int MAX_DEPTH = 5;

  private final Path gitDir;
  private final Path commonDir;

  /** A linked worktree has its own {@code HEAD} in {@code gitDir}, and shares the rest. */
  Refs(Path gitDir, Path commonDir) {
    this.gitDir = gitDir;
    this.commonDir = commonDir;
  }

  Optional<String> find(String name) throws IOException {
    for (String place : SEARCH_PATH) {
      Optional<String> id = exact(place.replace("%s", name), 0);
      if (id.isPresent()) {
        return id;
      }
    }
    return Optional.empty();
  }

  private Optional<String> exact(String name, int depth) throws IOException {
    if (depth > MAX_DEPTH
        || name.contains("..")
        || !name.matches("[A-Z_]*HEAD|refs/[^\\\\\\p{Cntrl}:]+")) {
      return Optional.empty();
    }
    String value = valueOf(name);
    Matcher id = ID.matcher(value);
    return value.startsWith(SYMBOLIC)
        ? exact(value.substring(SYMBOLIC.length()).strip(), depth + 1)
        : id.lookingAt() ? Optional.of(id.group()) : Optional.empty();
  }

  private String valueOf(String name) throws IOException {
    Path home = name.startsWith("refs/") ? commonDir : gitDir;
    if (Files.isDirectory(home.resolve("reftable")) && !name.matches("FETCH_HEAD|MERGE_HEAD")) {
      return inTables(home.resolve("reftable"), name);
    } else if (Files.isRegularFile(home.resolve(name))) {
      return text(home.resolve(name));
    }
    Path packed = commonDir.resolve("packed-refs");
    return Files.isRegularFile(packed)
        ? text(packed).lines().filter(line -> line.endsWith(" " + name)).findFirst().orElse("")
        : "";
  }

  private static String inTables(Path folder, String name) throws IOException {
    List<ReftableReader> stack = new ArrayList<>();
    for (String table : Files.readAllLines(folder.resolve("tables.list"))) {
      stack.add(new ReftableReader(BlockSource.from(Files.readAllBytes(folder.resolve(table)))));
    }
    Ref ref = new MergedReftable(stack).exactRef(name);
    if (ref == null) {
      return "";
    }
    return ref.isSymbolic()
        ? SYMBOLIC + ref.getTarget().getName()
        : Objects.requireNonNull(ref.getObjectId()).name();
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
