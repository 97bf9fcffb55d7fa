package blastmark.scan.server;

import blastmark.common.catalog.Catalog;
import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.document.StoredFormat;
import blastmark.common.io.UnreadableFile;
import blastmark.common.launch.Target;
import blastmark.common.launch.WrapLaunch;
import blastmark.common.model.Protection;
import blastmark.common.policy.Policy;
import blastmark.common.policy.PolicyProtection;
import blastmark.common.policy.PolicyReader;
import blastmark.common.policy.ToolLock;
import blastmark.common.secret.Redaction;
import blastmark.scan.model.Server;
import blastmark.scan.model.Wrapper;
import blastmark.scan.tree.FileTree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out whether a server's entry starts the real proxy, and with which policy of the tree. */
final class Wrappers {

  /** A variable for the project's folder, such as <code>${workspaceFolder}/</code>. */
  private static final Pattern PROJECT_FOLDER =
      Pattern.compile(
          "\\$\\{(?:workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR(?::-\\.)?)}(?:/|$)|\\$CLAUDE_PROJECT_DIR(?:/|$)");

  /** A path that is absolute or has a variable, such as {@code ~/a} or {@code $DIR/a}. */
  private static final Pattern OUTSIDE =
      Pattern.compile("(?s)[/~].*|\\w:.*|.*(?:[$`]|%\\w++%|\\{\\w++:).*");

  /** A version or a range, such as {@code ^1.2}, as opposed to a path or a URL. */
  private static final Pattern RELEASE = Pattern.compile("[\\w.^~<>=*| -]*+");

  /** Of one scan, counting a lock file once for each server that names it. */
  private static final int MOST_LOCKED_TOOLS = 20_000;

  private final FileTree tree;
  private final Catalog catalog;
  private final Map<String, Loaded<Policy>> policies = new HashMap<>();
  private final Map<String, Loaded<ToolLock>> locks = new HashMap<>();
  private final Map<@Nullable String, String> digests = new HashMap<>();
  private final Map<Use, Protection> protections = new HashMap<>();
  private long lockedTools;

  private record Use(
      @Nullable String policy, @Nullable String lock, WrappedServer inner, boolean forFhir) {}

  /** A file that the command names. It has either a value or a fault, which is a clause. */
  private record Loaded<T>(@Nullable String path, @Nullable T value, @Nullable String fault) {
    /** A missing file is not named: the word after the option could be anything, even a secret. */
    static <T> Loaded<T> missing(String noun) {
      return new Loaded<>(null, null, "its " + noun + " file is not in the scanned folder");
    }
  }

  Wrappers(Catalog catalog, FileTree tree) {
    this.catalog = catalog;
    this.tree = tree;
  }

  Server attach(
      Server server,
      DeclaredServer declared,
      String project,
      Function<String, Optional<SourceFile>> files) {
    List<WrapLaunch> commands =
        declared.targets().stream().map(Target::wrapLaunch).filter(Objects::nonNull).toList();
    if (commands.isEmpty()) {
      return server;
    }
    WrapLaunch command = commands.get(0);
    String doubt = command.doubt();
    if (doubt != null) {
      return server.behind(unproven(doubt));
    } else if (declared.targets().stream()
        .anyMatch(target -> !command.equals(target.wrapLaunch()))) {
      return server.behind(
          unproven("its entry also starts something that is not behind that proxy"));
    }
    if (!command.connector().equals(server.profile().catalogId())
        && catalog.hasEntry(command.connector())) {
      return server.behind(
          unproven(
              "its `--connector` names a catalog entry that its command is not shown to start"));
    }
    Optional<String> folder = Optional.of(project);
    for (String step : command.folders()) {
      folder = resolve(project, folder, step);
    }
    Optional<String> path = resolve(project, folder, command.policy());
    if (project.equals("~") || path.isEmpty()) {
      return server.behind(unproven("its policy is not shown to be in the scanned folder"));
    } else if (isShadowed(command.program(), folder.orElse(project))) {
      return server.behind(
          unproven(
              "the scanned folder can supply its own `blastmark` in place of the released program"));
    }
    Loaded<Policy> policy =
        policies.computeIfAbsent(path.get(), file -> load(file, "policy", PolicyReader::read));
    Loaded<ToolLock> lock =
        command.lock().isEmpty()
            ? null
            : resolve(project, folder, command.lock())
                .map(
                    found ->
                        locks.computeIfAbsent(found, file -> load(file, "lock", ToolLock::read)))
                .map(this::counted)
                .orElseGet(() -> Loaded.missing("lock"));
    return behind(
        server,
        declared.filter(),
        command.servesFhir()
            ? new WrappedServer(true, false)
            : WrappedServer.of(server, declared.targets(), catalog, files),
        policy,
        command.servesFhir(),
        lock);
  }

  private Server behind(
      Server server,
      ToolFilter filter,
      WrappedServer inner,
      Loaded<Policy> policy,
      boolean forFhir,
      @Nullable Loaded<ToolLock> lockFile) {
    ToolLock lock = lockFile == null ? null : lockFile.value();
    LockedTools locked = lock == null ? null : new LockedTools(lock, filter);
    Wrapper.Lock shown =
        lockFile == null
            ? null
            : new Wrapper.Lock(
                lockFile.path(),
                lock == null ? "" : digests.computeIfAbsent(lockFile.path(), path -> lock.digest()),
                locked == null ? List.of() : locked.unstated());
    Policy rules = policy.value();
    if (rules == null) {
      return server.behind(new Wrapper(policy.path(), null, policy.fault(), shown));
    }
    // With an invalid lock file the proxy does not start. One that cannot be seen may call any tool
    // outside the catalog harmless.
    if (lockFile != null
        && lock == null
        && (lockFile.path() != null || !server.profile().known() || inner.unlistedTools())) {
      return server.behind(new Wrapper(policy.path(), null, lockFile.fault(), shown));
    }
    boolean settles = locked != null && !server.profile().known() && locked.unstated().isEmpty();
    // A lock file does not say which database's SQL a tool runs.
    WrappedServer traits = settles ? new WrappedServer(false, false) : inner;
    Protection protection =
        protections.computeIfAbsent(
            new Use(policy.path(), shown == null ? null : shown.path(), traits, forFhir),
            use -> {
              PolicyProtection plain =
                  new PolicyProtection(
                      forFhir ? rules.forFhir() : rules,
                      traits.sameDialect(),
                      traits.unlistedTools());
              return lock == null ? plain : plain.within(lock);
            });
    Server known = locked != null && settles ? locked.settle(server, rules) : server;
    Server wrapped = known.behind(new Wrapper(policy.path(), protection, null, shown));
    boolean checksAWrite =
        wrapped.isRouted()
            || known.tools().stream()
                .anyMatch(tool -> tool.effect().isWritePath() && wrapped.routes(tool));
    return checksAWrite
        ? wrapped
        : known.behind(new Wrapper(policy.path(), protection, shortfall(known, inner), shown));
  }

  private Loaded<ToolLock> counted(Loaded<ToolLock> file) {
    ToolLock lock = file.value();
    lockedTools += lock == null ? 0 : lock.tools().size();
    return lock == null || lockedTools <= MOST_LOCKED_TOOLS
        ? file
        : new Loaded<>(
            file.path(), null, "the scan's lock files list over " + MOST_LOCKED_TOOLS + " tools");
  }

  private <T> Loaded<T> load(String path, String noun, StoredFormat.Reader<T> reader) {
    Optional<SourceFile> file = tree.file(path);
    if (file.isEmpty()) {
      return Loaded.missing(noun);
    }
    String shown = Redaction.clean(file.get().path());
    try {
      return new Loaded<>(shown, reader.read(file.get()), null);
    } catch (UnreadableFile e) {
      return new Loaded<>(shown, null, "its " + noun + " is invalid: " + e.describe(shown));
    }
  }

  private static String shortfall(Server server, WrappedServer inner) {
    if (!inner.sameDialect()) {
      return "the guard reads PostgreSQL's SQL, which its database reads differently";
    } else if (inner.unlistedTools()) {
      return "its settings file can add or rename tools, and its policy lets some tool through unchecked";
    }
    return server.profile().known()
        ? "each of its writing tools can still make some change that its policy lets through unchecked, or under a budget too large to count"
        : "its tools are unknown, and its policy lets some tool through unchecked";
  }

  private static Wrapper unproven(String why) {
    return new Wrapper(null, null, why, null);
  }

  /** Empty when the path may lie outside the tree. */
  private static Optional<String> resolve(String project, Optional<String> folder, String given) {
    String path = given.replace('\\', '/');
    Matcher fromProject = PROJECT_FOLDER.matcher(path);
    boolean anchored = fromProject.lookingAt();
    String rest = anchored ? path.substring(fromProject.end()) : path;
    return (anchored ? Optional.of(project) : folder)
        .filter(start -> !OUTSIDE.matcher(rest).matches())
        .flatMap(start -> normalised(start + "/" + rest));
  }

  private static Optional<String> normalised(String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.split("/", -1)) {
      if (name.equals("..")) {
        if (names.pollLast() == null) {
          return Optional.empty();
        }
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return Optional.of(String.join("/", names));
  }

  private boolean isShadowed(String program, String folder) {
    if (program.isEmpty()) {
      return Stream.iterate(folder, Objects::nonNull, Wrappers::parent)
          .anyMatch(this::suppliesPackage);
    } else if (!program.contains("/")) {
      // Windows looks in the working folder first.
      return Stream.of("exe", "com", "cmd", "bat")
          .anyMatch(type -> has(in(folder, "blastmark." + type)));
    }
    // Where the tree is checked out is not known, so any end of the path may lie in it.
    return IntStream.range(0, program.length())
        .filter(i -> program.charAt(i) == '/')
        .anyMatch(i -> has(program.substring(i + 1)));
  }

  /**
   * Package runners prefer the project's own copy, and take its word for where packages come from.
   */
  private boolean suppliesPackage(String folder) {
    try {
      Optional<SourceFile> settings = tree.file(in(folder, ".npmrc"));
      Optional<SourceFile> manifest = tree.file(in(folder, "package.json"));
      Node root = manifest.isEmpty() ? Node.missing(1) : manifest.get().json().root();
      Node declared =
          root.get("dependencies", "blastmark").or(root.get("devDependencies", "blastmark"));
      return (settings.isPresent()
              && settings
                  .get()
                  .text()
                  .lines()
                  .anyMatch(line -> line.strip().startsWith("registry")))
          || root.get("name").text().matches("(?s)(?:.*/)?blastmark")
          || root.get("bin", "blastmark").isPresent()
          || (declared.isPresent()
              ? !RELEASE.matcher(declared.text()).matches() || declared.text().startsWith(".")
              : has(in(folder, "node_modules/.bin/blastmark"))
                  || has(in(folder, "node_modules/blastmark")));
    } catch (UnreadableFile cannotTell) {
      return true;
    }
  }

  private boolean has(String path) {
    return tree.file(path).isPresent();
  }

  private static @Nullable String parent(String folder) {
    return folder.isEmpty() ? null : folder.substring(0, Math.max(0, folder.lastIndexOf('/')));
  }

  private static String in(String folder, String name) {
    return folder.isEmpty() ? name : folder + "/" + name;
  }
}
