package blastmark.scan.discovery;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.Cores;
import blastmark.scan.tree.FileTree;
import blastmark.scan.tree.FolderNames;
import blastmark.scan.tree.UserFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks a tree once, and hands each file to the readers that claim it. */
public final class Discovery implements FileTree.Selection {
  /** How many files are read at once. It bounds the work done past a limit. */
  private static final int BATCH = 128;

  /** Once a scan has done this much of the work it may do, even a few files are worth threads. */
  private static final double SHARE_WORTH_THREADS = 0.02;

  /** Its rules would otherwise pass for the user's own, and protect every project. */
  private static final String NAMED_LIKE_HOME =
      "a top folder named ~ cannot be told from the home folder: rename or exclude it";

  /** A reader, and where its results go. */
  private record Route<T>(FileReader<T> reader, Consumer<T> results) {
    /** Reads now, and leaves the handing over for later, when the order of files is known. */
    void read(SourceFile file, ReadContext context, List<Runnable> deliveries) {
      try {
        reader.read(file, context, item -> deliveries.add(() -> results.accept(item)));
        // A script that it refers to may have been the one to pass the limit.
        context.budget().check();
      } catch (UnreadableFile e) {
        if (!isEditorsLeftover(file, e)) {
          context.reportFault(file, e);
        }
      } catch (StackOverflowError e) {
        context.report(new UnreadableFile(1, "too intricate to read").in(file.path()));
      }
    }
  }

  /**
   * Emacs locks a file with a dangling link {@code .#name}, and macOS adds a binary {@code ._name}.
   */
  private static boolean isEditorsLeftover(SourceFile file, UnreadableFile why) {
    return (file.name().startsWith(".#") && why.reason().equals(FileTree.DANGLING_LINK))
        || (file.name().startsWith("._") && why.reason().equals(SourceFile.NOT_TEXT));
  }

  private final List<Route<?>> routes = new ArrayList<>();
  private final Set<String> extensions = new HashSet<>();
  private final Set<String> namesOutsideDotFolders = new HashSet<>();
  private final List<String> endingsOutsideDotFolders = new ArrayList<>();
  private final Set<String> configFolders = new HashSet<>();

  /** Adds a reader. Its results are handed over on the caller's thread, in the order of paths. */
  public <T> Discovery with(FileReader<T> reader, Consumer<T> results) {
    routes.add(new Route<>(reader, results));
    for (String name : reader.names()) {
      extensions.add(extensionOf(name));
      if (!name.startsWith(".")) {
        noteOutsideDotFolders(FolderNames.last(name));
      }
      PathEnding.configFolders(name).forEach(configFolders::add);
    }
    return this;
  }

  private void noteOutsideDotFolders(String name) {
    if (!name.startsWith("*")) {
      namesOutsideDotFolders.add(name);
    } else if (!endingsOutsideDotFolders.contains(name.substring(1))) {
      endingsOutsideDotFolders.add(name.substring(1));
    }
  }

  @Override
  public Predicate<String> namesThatMayMatterIn(String prefix) {
    return mayBeAClients(prefix) ? this::mattersInAClientsFolder : this::mattersAnywhere;
  }

  /** Whether the path may lie in a client's folder. Elsewhere, few names matter. */
  private static boolean mayBeAClients(String path) {
    return path.startsWith(".") || path.startsWith("~") || path.contains("/.");
  }

  private boolean mattersInAClientsFolder(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 || name.charAt(0) == '.' || extensions.contains(name.substring(dot + 1));
  }

  private boolean mattersAnywhere(String name) {
    for (String ending : endingsOutsideDotFolders) {
      if (name.endsWith(ending)) {
        return true;
      }
    }
    return name.startsWith(".") || namesOutsideDotFolders.contains(name);
  }

  @Override
  public boolean wantsFile(String path) {
    if (!mayBeAClients(path) && !mattersAnywhere(FolderNames.last(path))) {
      return false;
    }
    for (Route<?> route : routes) {
      if (route.reader.claims(path)) {
        return true;
      }
    }
    return false;
  }

  private static String extensionOf(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  @Override
  public boolean isConfigFolder(String path) {
    return mayBeAClients(path)
        && (holdsConfigs(path)
            || routes.stream().anyMatch(route -> route.reader.followsLink(path)));
  }

  private boolean holdsConfigs(String path) {
    // Each of them starts with its only dot.
    int dot = path.lastIndexOf('.');
    return dot >= 0
        && (dot == 0 || path.charAt(dot - 1) == '/')
        && configFolders.contains(path.substring(dot));
  }

  /** Reads the tree, and the user's own files too when a home folder is given. */
  public ReadContext run(FileTree tree, @Nullable Path home) {
    FileTree.Listing listing = withoutIdleLinks(tree.list(this));
    ReadContext context = new ReadContext(tree);
    List<Runnable> deliveries = new ArrayList<>();
    listing.problems().forEach(context::report);
    List<SourceFile> files = listing.files();
    for (int done = 0; done < files.size(); ) {
      int end = Math.min(files.size(), done + (tree.isShareable() ? batchSize(done, context) : 1));
      read(files.subList(done, end), context).forEach(deliveries::addAll);
      done = end;
    }
    if (home != null) {
      readUserFiles(home, context, deliveries);
    }
    deliveries.forEach(Runnable::run);
    return context;
  }

  /** A link to a skill that is not there loads nothing. See {@link FileReader#followsLink}. */
  private FileTree.Listing withoutIdleLinks(FileTree.Listing listing) {
    return new FileTree.Listing(
        listing.files(),
        listing.problems().stream()
            .filter(
                problem ->
                    !problem.reason().equals(FileTree.DANGLING_LINK)
                        || holdsConfigs(problem.location().path()))
            .toList());
  }

  private List<List<Runnable>> read(List<SourceFile> batch, ReadContext context) {
    if (batch.size() > 1) {
      int problemsBefore = context.problemCount();
      List<List<Runnable>> found =
          context.budget().usedShare() > SHARE_WORTH_THREADS
              ? Cores.mapSlow(batch, file -> read(file, context))
              : Cores.map(batch, file -> read(file, context));
      if (!context.isPastALimit()) {
        return found;
      }
      // Which files are refused must not depend on which thread was faster, so all of these are.
      context.forgetProblemsAfter(problemsBefore);
    }
    return batch.stream().map(file -> read(file, context)).toList();
  }

  /**
   * Shrinks to one file as a limit nears, so that few files are refused with the one that passes
   * it.
   */
  private static int batchSize(int done, ReadContext context) {
    double used = Math.max(context.budget().usedShare(), 1e-9);
    double filesThatFit = context.isPastALimit() ? 0 : (1 - used) / (used / Math.max(done, 1));
    return (int) Math.max(1, Math.min(Math.min(BATCH, 4 * (done + 1)), filesThatFit / 4));
  }

  private List<Runnable> read(SourceFile listed, ReadContext context) {
    List<Runnable> deliveries = new ArrayList<>();
    if (!listed.inRepository()) {
      context.report(new UnreadableFile(1, NAMED_LIKE_HOME).in("./" + listed.path()));
      return deliveries;
    }
    SourceFile file = listed.countedIn(context.budget());
    for (Route<?> route : routes) {
      if (route.reader.claims(file.path())) {
        route.read(file, context, deliveries);
      }
    }
    return deliveries;
  }

  private void readUserFiles(Path home, ReadContext context, List<Runnable> deliveries) {
    Map<String, SourceFile> opened = new HashMap<>();
    for (Route<?> route : routes) {
      for (String pattern : route.reader.userFiles()) {
        try {
          for (SourceFile file : UserFiles.matching(home, pattern)) {
            route.read(opened.computeIfAbsent(file.path(), path -> file), context, deliveries);
          }
        } catch (UnreadableFile e) {
          context.report(e.in(pattern));
        }
      }
    }
  }
}
