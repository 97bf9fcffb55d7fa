package blastmark.scan.command;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.catalog.command.Subcommand;
import blastmark.common.catalog.command.Subcommand.Runs;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.code.Folders;
import blastmark.scan.tree.FileTree;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The command lines that people use a program for, from which a wide rule can be narrowed. */
public final class EverydayCommands {
  private static final int MAX_SCRIPTS = 40;

  /** Only those that the catalog lists for a program are offered. */
  private static final List<String> SUBCOMMANDS =
      List.of(
          ("status,diff,log,show,add,commit,branch,checkout,switch,fetch,stash,build,test,check,"
                  + "lint,fmt,format,vet,list,ls,get,describe,plan,validate,ps,logs,outdated,"
                  + "pr view,pr list,pr diff,pr checks,issue view,issue list,run view,run list")
              .split(",", -1));

  /** Matches {@code test:unit}, and not a pattern or a hidden target such as {@code .PHONY}. */
  private static final Pattern SCRIPT_NAME = Pattern.compile("[A-Za-z][\\w:.-]{0,40}+");

  private static final Map<Runs, Tasks.Format> FORMATS =
      Map.of(
          Runs.PACKAGE_SCRIPT, Tasks.Format.PACKAGE,
          Runs.PACKAGE_SCRIPT_OR_COMMAND, Tasks.Format.PACKAGE,
          Runs.MAKE_TARGETS, Tasks.Format.MAKE,
          Runs.JUST_RECIPE, Tasks.Format.JUST,
          Runs.TASKFILE_TASKS, Tasks.Format.TASKFILE,
          Runs.COMPOSER_SCRIPT, Tasks.Format.COMPOSER,
          Runs.DENO_TASK, Tasks.Format.DENO,
          Runs.MISE_TASK, Tasks.Format.MISE);

  private final CommandCatalog catalog;
  private final RepositoryFiles files;

  public EverydayCommands(CommandCatalog catalog, FileTree tree) {
    this.catalog = catalog;
    files = new RepositoryFiles(tree, new Budget());
  }

  /** Such as {@code git status} or {@code npm run lint}. They may still do harm. */
  public List<String> of(String program, String project, Predicate<String> wanted) {
    List<Subcommand> commands =
        catalog.entries(program).stream()
            .flatMap(entry -> entry.commands().stream())
            .filter(command -> command.with().isEmpty())
            .toList();
    Function<Stream<String>, List<String>> lines =
        words -> words.map(rest -> program + " " + rest).filter(wanted).toList();
    // One spelling of each script is enough, and `pnpm test` is more usual than `pnpm run test`.
    Stream<String> scripts =
        commands.stream()
            .sorted(Comparator.comparingInt(command -> command.words().size()))
            .map(command -> lines.apply(scripts(command, project)))
            .filter(found -> !found.isEmpty())
            .limit(1)
            .flatMap(List::stream);
    return Stream.concat(
            lines.apply(commands.stream().flatMap(EverydayCommands::named)).stream(), scripts)
        .distinct()
        .toList();
  }

  private static Stream<String> named(Subcommand command) {
    return SUBCOMMANDS.stream()
        .filter(
            line -> {
              String[] words = line.split(" ", -1);
              return words.length == command.words().size()
                  && IntStream.range(0, words.length)
                      .allMatch(
                          i ->
                              command.words().get(i).contains(words[i])
                                  || (i == 0
                                      && words.length == 2
                                      && command.words().get(0).contains("*")));
            });
  }

  private Stream<String> scripts(Subcommand command, String project) {
    Tasks.Format format = command.runs() == null ? null : FORMATS.get(command.runs());
    if (format == null || !command.scripts().isEmpty() || command.words().size() > 1) {
      return Stream.empty();
    }
    String start = command.words().isEmpty() ? "" : command.words().get(0).get(0) + " ";
    List<String> paths =
        Folders.upFrom(project).stream()
            .flatMap(
                folder ->
                    format.fileNames.stream()
                        .map(name -> folder.isEmpty() ? name : folder + "/" + name))
            .toList();
    try {
      Optional<SourceFile> file = files.finder().first(paths);
      Optional<Tasks> tasks =
          file.isEmpty() ? Optional.empty() : files.tasks(file.get(), format.reader);
      return tasks.stream()
          .flatMap(found -> found.byName().keySet().stream())
          .filter(SCRIPT_NAME.asMatchPredicate())
          .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
          .limit(MAX_SCRIPTS)
          .sorted()
          .map(name -> start + name);
    } catch (UnreadableFile pastALimit) {
      return Stream.empty();
    }
  }
}
