package blastmark.scan.tree.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.catalog.Entry;
import blastmark.common.io.Limits;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.tree.GitObjects;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.util.RawParseUtils;

/** The git repository that a folder on disk belongs to. */
public final class LocalRepository implements GitObjects {

  private static final Pattern REVISION = Pattern.compile("([^~^]++)((?:[~^]\\d{0,6}+)*+)");
  private static final Pattern STEP = Pattern.compile("([~^])(\\d*)");
  private static final Pattern MODE = Pattern.compile("[0-7]{1,7}");
  private static final String DAMAGED =
      "the repository is damaged or unreadable; check it with `git fsck`";
  private static final String GIT_DIR = "gitdir:";

  /** Matches {@code sparseCheckout = true}. */
  private static final Pattern SPARSE =
      Pattern.compile("(?im)^[ \\t]*+sparseCheckout[ \\t]*+(?:=[ \\t]*+(?:true|yes|on|1)\\b|$)");

  /** Matches {@code objectFormat = sha256}. */
  private static final Pattern SHA_256 =
      Pattern.compile("(?im)^[ \\t]*+objectFormat[ \\t]*+=[ \\t]*+sha256");

  private interface Read<T> {
    T run() throws IOException;
  }

  private final Path workTree;
  private final Path gitDir;
  private final Path commonDir;
  private final String mountedAt;
  private final ObjectStore store;
  private final Refs refs;
  private final int idBytes;

  private LocalRepository(Path workTree, String mountedAt) throws IOException {
    this.workTree = workTree;
    this.mountedAt = mountedAt;
    Path dotGit = workTree.resolve(".git");
    gitDir =
        Files.isRegularFile(dotGit)
            ? workTree.resolve(Files.readString(dotGit).replace(GIT_DIR, "").strip())
            : dotGit;
    Path pointer = gitDir.resolve("commondir");
    commonDir =
        Files.isRegularFile(pointer) ? gitDir.resolve(Files.readString(pointer).strip()) : gitDir;
    if (!Files.isDirectory(commonDir.resolve("objects"))) {
      throw new Unavailable("its .git leads to no repository");
    }
    boolean isSha256 = SHA_256.matcher(new Checkout(commonDir).text("config")).find();
    idBytes = isSha256 ? Sha256Packs.ID_BYTES : Constants.OBJECT_ID_LENGTH;
    store = new ObjectStore(commonDir.resolve("objects"), isSha256);
    refs = new Refs(gitDir, commonDir);
  }

  /** The innermost repository whose work tree holds this folder. */
  public static Optional<LocalRepository> around(Path folder) {
    return reading(
        () -> {
          for (Path at = folder.toRealPath(); at != null; at = at.getParent()) {
            if (Checkout.isRoot(at)) {
              return Optional.of(new LocalRepository(at, ""));
            }
          }
          return Optional.empty();
        });
  }

  public Path workTree() {
    return workTree;
  }

  int idBytes() {
    return idBytes;
  }

  private boolean isId(String text) {
    return text.length() == 2 * idBytes && text.matches("[0-9a-f]++");
  }

  Path indexFile() {
    return gitDir.resolve("index");
  }

  /** A linked worktree shares it with the main one. */
  String config() {
    return new Checkout(commonDir).text("config");
  }

  /** The file of patterns stays behind when a sparse checkout is turned off. */
  boolean isSparse() {
    String config = config() + "\n" + new Checkout(gitDir).text("config.worktree");
    return SPARSE.matcher(config).find();
  }

  /** The user's global ignore file is not read, so that every machine sees the same files. */
  IgnoredPaths ignoredPaths() {
    String clonesOwn = new Checkout(commonDir).text("info/exclude") + "\n";
    Checkout files = new Checkout(workTree);
    return new IgnoredPaths(
        path -> (path.equals(".gitignore") ? clonesOwn : "") + files.text(path));
  }

  /** A folder's path from the repository's root: empty for the root itself. */
  public String pathOf(Path folder) {
    return reading(
        () -> workTree.relativize(folder.toRealPath()).toString().replace(File.separatorChar, '/'));
  }

  /** The commit that a branch, tag or id names, with any {@code ~N} and {@code ^N} after it. */
  public String commit(String revision) {
    Matcher parts = REVISION.matcher(revision);
    if (!parts.matches()) {
      throw new Unavailable("give a branch, a tag or a commit id, with ~N or ^N if you like");
    }
    String commit = peel(reading(() -> idOf(parts.group(1))));
    Matcher step = STEP.matcher(parts.group(2));
    while (step.find()) {
      int count = step.group(2).isEmpty() ? 1 : Integer.parseInt(step.group(2));
      if (step.group(1).equals("^")) {
        commit = count == 0 ? commit : parent(commit, count);
      } else {
        for (int i = 0; i < count; i++) {
          commit = parent(commit, 1);
        }
      }
    }
    return commit;
  }

  private String idOf(String name) throws IOException {
    String lower = name.toLowerCase(Locale.ROOT);
    if (isId(lower)) {
      return lower;
    }
    Optional<String> named = refs.find(name.equals("@") ? "HEAD" : name);
    if (named.isPresent()) {
      return named.get();
    }
    Set<String> ids =
        lower.matches("[0-9a-f]{4,}") && lower.length() < 2 * idBytes
            ? store.idsStartingWith(lower)
            : Set.of();
    if (ids.size() != 1) {
      throw new Unavailable(
          ids.isEmpty()
              ? "this clone has no such branch, tag or commit id; fetch it first"
              : "several objects start with that id; give more of it");
    }
    return ids.iterator().next();
  }

  private String peel(String id) {
    return object(id).getType() == Constants.OBJ_TAG ? peel(header(id, "object").get(0)) : id;
  }

  private String parent(String commit, int number) {
    List<String> parents = parentsOf(commit);
    if (parents.size() < number) {
      throw new Unavailable("that commit has no such parent");
    }
    return parents.get(number - 1);
  }

  @Override
  public List<String> parentsOf(String commit) {
    return header(commit, "parent");
  }

  public boolean has(String id) {
    return isId(id) && reading(() -> store.has(id));
  }

  @Override
  public String rootOf(String commit) {
    if (object(commit).getType() != Constants.OBJ_COMMIT) {
      throw new Unavailable("that is not a commit");
    }
    return header(commit, "tree").get(0);
  }

  @Override
  public List<Entry> tree(String id) {
    List<Entry> entries = new ArrayList<>();
    // Each entry is a mode, a space, a name, a zero and an id. JGit's parser knows only SHA-1 ids.
    byte[] tree = object(id).getCachedBytes();
    for (int start = 0; start < tree.length; ) {
      int name = RawParseUtils.next(tree, start, ' ');
      int idStart = RawParseUtils.next(tree, name, '\0');
      String mode = RawParseUtils.decode(tree, start, name - 1);
      start = idStart + idBytes;
      if (start > tree.length || !MODE.matcher(mode).matches()) {
        throw new Unavailable(DAMAGED);
      }
      entries.add(
          new Entry(
              RawParseUtils.decode(tree, name, idStart - 1),
              Kind.ofMode(Integer.parseInt(mode, 8)),
              HexFormat.of().formatHex(tree, idStart, start)));
    }
    return entries;
  }

  @Override
  public Optional<byte[]> blob(String id, String path, int maxBytes) {
    return reading(() -> store.open(id, maxBytes)).map(ObjectLoader::getCachedBytes);
  }

  @Override
  public Optional<GitObjects> submodule(String path, String commit) {
    Path folder = workTree.resolve(path.substring(mountedAt.length())).normalize();
    if (!folder.startsWith(workTree) || !Files.exists(folder.resolve(".git"))) {
      return Optional.empty();
    }
    LocalRepository inner = reading(() -> new LocalRepository(folder, path + "/"));
    return inner.has(commit) ? Optional.of(inner) : Optional.empty();
  }

  private List<String> header(String id, String field) {
    return new String(object(id).getCachedBytes(), UTF_8)
        .lines()
        .takeWhile(line -> !line.isEmpty())
        .filter(line -> line.startsWith(field + " ") && isId(line.substring(field.length() + 1)))
        .map(line -> line.substring(field.length() + 1))
        .toList();
  }

  private ObjectLoader object(String id) {
    return reading(() -> store.open(id, Limits.FILE_BYTES))
        .orElseThrow(
            () -> new Unavailable("one of its objects is too large to be a commit or a tree"));
  }

  private static <T> T reading(Read<T> read) {
    try {
      return read.run();
    } catch (MissingObjectException e) {
      throw new Unavailable(
          "this shallow or partial clone lacks its files; fetch them, as with `git fetch --deepen=1`");
    } catch (IOException | InvalidPathException e) {
      throw new Unavailable(DAMAGED);
    }
  }
}
