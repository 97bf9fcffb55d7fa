package blastmark.scan.command;

import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.catalog.command.Subcommand.Runs;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Wildcard;
import blastmark.common.model.CommandEffect;
import blastmark.common.shell.Dialect;
import blastmark.scan.code.Folders;
import blastmark.scan.command.Tasks.Format;
import blastmark.scan.command.Tasks.Task;
import blastmark.scan.model.agent.CommandUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows one call of npm, make or their like into the repository's own tasks. */
final class TaskRunners {
  /** A recipe's line that is only {@code $(CMD)}, which the caller is meant to set. */
  private static final Pattern ONLY_A_VARIABLE =
      Pattern.compile("(?im)^[ \\t]*+\\$\\{(?:cmd|command)}[ \\t]*+$");

  private final Search search;
  private final Call call;
  private final ProgramEntry.Options options;
  private final Arguments rest;
  private final Trail trail;

  TaskRunners(Search search, Call call) {
    this.search = search;
    this.call = call;
    options = call.entry().options();
    rest = new Arguments(call.rest(), options);
    trail =
        call.trail()
            .in(
                call.arguments()
                    .valuesOf(options.folder())
                    .flatMap(folder -> WrittenPaths.candidates(folder, call.trail()).stream())
                    .toList());
  }

  /** The first word names the task, and the others are its arguments. */
  void one(Format format) throws UnreadableFile {
    List<String> fixed = call.match().command().scripts();
    List<Tasks> files = files(format);
    if (!fixed.isEmpty()) {
      boolean passesArguments = call.match().command().does() == CommandEffect.READS;
      for (String name : fixed) {
        // `npm version` runs `postversion` even if there is no script called `version`.
        if (!named(files, name, passesArguments ? rest.words() : List.of()) && !passesArguments) {
          named(files, "pre" + name, List.of());
          named(files, "post" + name, List.of());
        }
      }
    } else if (!rest.plainWords().isEmpty()) {
      namedOrUnknown(files, rest.plainWords().get(0), rest.after(1));
    } else {
      unnamed(files);
    }
  }

  /** {@code just build test}, {@code just infra::down} or {@code just infra/down}. */
  void recipes() throws UnreadableFile {
    String first = rest.plainWords().stream().findFirst().orElse("");
    List<String> after = first.isEmpty() ? List.of() : rest.after(1);
    List<Tasks> files = files(Format.JUST);
    int slash = first.lastIndexOf('/');
    if (slash >= 0) {
      Trail there = trail.in(WrittenPaths.candidates(first.substring(0, slash + 1), trail));
      Stream<String> start =
          Stream.of("just", first.substring(slash + 1)).filter(word -> !word.isEmpty());
      search
          .programs()
          .command(Stream.concat(start, after.stream()).toList(), call.input(), there.deeper());
    } else if (first.contains("::")) {
      String[] parts = first.split("::", 2);
      named(files, parts[0], Stream.concat(Stream.of(parts[1]), after.stream()).toList());
    } else {
      one(Format.JUST);
      List<String> names = rest.plainWords();
      for (int i = 1; i < names.size() && takesNoArguments(files, names.get(i - 1)); i++) {
        named(files, names.get(i), rest.after(i + 1));
      }
    }
  }

  private static boolean takesNoArguments(List<Tasks> files, String name) {
    return files.stream()
        .flatMap(file -> Stream.ofNullable(file.byName().get(name)))
        .anyMatch(task -> !task.takesArguments());
  }

  /** As {@code yarn build} or {@code yarn jest}: a script if there is one, and else a program. */
  void oneOrCommand() throws UnreadableFile {
    List<Tasks> files = files(Format.PACKAGE);
    Optional<String> name = rest.plainWords().stream().findFirst();
    if (name.isEmpty()) {
      unnamed(files);
      if (rest.unfinishedWord().filter(String::isEmpty).isPresent()) {
        search.anyCommand(call.name(), trail);
      }
    } else if (files.isEmpty() && Names.isSubcommand(name.get()) && !search.isProgram(name.get())) {
      String shown = call.name() + " " + name.get();
      search.unknown(shown, name.get(), rest.hasChosenWord(), CommandUse.Detail.MISSING, trail);
      search.notJudged(shown, trail);
    } else if (!named(files, name.get(), rest.after(1))) {
      search
          .programs()
          .command(
              Stream.concat(name.stream(), rest.after(1).stream()).toList(),
              call.input(),
              trail.deeper());
    }
  }

  /** Every plain word names a task. */
  void each(Format format) throws UnreadableFile {
    each(files(format));
  }

  void eachInWorkspaces() throws UnreadableFile {
    each(workspaces(nearest(Format.PACKAGE)));
  }

  private void each(List<Tasks> files) throws UnreadableFile {
    int dashes = call.entry().program().equals("task") ? rest.words().indexOf("--") : -1;
    List<String> passedOn =
        dashes < 0 ? List.of() : rest.words().subList(dashes + 1, rest.words().size());
    Arguments own = dashes < 0 ? rest : new Arguments(rest.words().subList(0, dashes), options);
    List<String> names = own.plainWords().stream().filter(word -> !word.contains("=")).toList();
    if (names.isEmpty()) {
      unnamed(files);
    }
    for (String name : names) {
      namedOrUnknown(files, name, passedOn);
      if (call.entry().program().equals("nx") && name.contains(":")) {
        // As in `nx run site:deploy`.
        String[] parts = name.split(":", 2);
        named(files.stream().filter(file -> selects(parts[0], file)).toList(), parts[1], List.of());
      }
    }
    if (rest.areFree() && trail.isDirect()) {
      // Further words can name other tasks, or set the variables that recipes run.
      search.found(call.name(), CommandEffect.CAN_RUN_CODE, trail);
    }
  }

  /** The default task, or whichever the agent chooses. */
  private void unnamed(List<Tasks> files) throws UnreadableFile {
    Optional<String> start = rest.unfinishedWord();
    if (start.isEmpty()) {
      for (Tasks file : files.stream().limit(1).toList()) {
        named(List.of(file), file.byDefault(), List.of());
      }
      return;
    }
    List<String> arguments = rest.areFree() ? List.of(Marks.FREE) : List.of();
    boolean anyWorkspace = !files.isEmpty() && files.get(0).hasWorkspaces();
    List<Tasks> reachable = new ArrayList<>(files.subList(0, Math.min(1, files.size())));
    reachable.addAll(anyWorkspace ? workspaces(files) : usesWorkspaces() ? files : List.of());
    for (Tasks file : reachable) {
      for (String name : file.byName().keySet()) {
        String example = name.replace("*", "x");
        if (example.startsWith(start.get())) {
          Trail typed = trail.typing(example.substring(start.get().length()) + " ");
          run(file, name, arguments, typed);
        }
      }
    }
    if (files.isEmpty()) {
      search.unknown(call.name(), start.get(), true, CommandUse.Detail.MISSING, trail);
    }
  }

  private void namedOrUnknown(List<Tasks> files, String name, List<String> arguments)
      throws UnreadableFile {
    // A task that a readable file lacks runs nothing.
    if (!named(files, name, arguments) && files.isEmpty()) {
      String shown = call.name() + (Names.isSubcommand(name) ? " " + name : "");
      search.unknown(shown, name, false, CommandUse.Detail.MISSING, trail);
      search.notJudged(shown, trail);
    }
  }

  /** Returns whether there is such a task. */
  private boolean named(List<Tasks> files, String name, List<String> arguments)
      throws UnreadableFile {
    boolean found = false;
    for (Tasks file : files) {
      if (!found || usesWorkspaces()) {
        for (String task : matching(file, name)) {
          List<String> given = arguments.stream().filter(word -> !word.equals("--")).toList();
          run(file, task, given.isEmpty() ? stem(task, name) : given, trail);
          found = true;
        }
      }
    }
    return found;
  }

  /** What the star of a pattern rule stands for, which its script gets as an argument. */
  private static List<String> stem(String pattern, String name) {
    int start = pattern.indexOf('*');
    int end = name.length() - (pattern.length() - start - 1);
    return start >= 0 && start < end && !name.contains("*")
        ? List.of(name.substring(start, end))
        : List.of();
  }

  /** Either side may be a pattern: {@code run-s build:*}, or make's {@code deploy-%}. */
  private List<String> matching(Tasks file, String name) throws UnreadableFile {
    if (file.byName().containsKey(name)) {
      return List.of(name);
    }
    search.compared(file.byName().size());
    // A variable in a name may be anything, but one that is the whole name says nothing.
    String pattern = name.replaceAll("(?<=.)\\$\\{?\\w++}?", "*");
    return file.byName().keySet().stream()
        .filter(task -> Wildcard.matches(pattern, task) || Wildcard.matches(task, name))
        .toList();
  }

  private void run(Tasks file, String name, List<String> arguments, Trail from)
      throws UnreadableFile {
    Task task = file.byName().get(name);
    if (task == null
        || !search.isNew(file.file() + "#" + name + makeVariables(), arguments, from)) {
      return;
    }
    String runner = call.entry().program();
    String shown =
        from.runner().equals(runner)
            ? name
            : call.name().endsWith(" " + name) ? call.name() : call.name() + " " + name;
    Trail inside = from.into(shown, file.file(), runner).in(List.of(Folders.folderOf(file.file())));
    for (String other : task.others()) {
      boolean isPackage = file.file().endsWith("package.json");
      for (String each : isPackage ? List.of(other) : matching(file, other)) {
        run(file, each, stem(each, other), inside);
      }
    }
    if (runner.equals("make") && rest.areFree() && ONLY_A_VARIABLE.matcher(task.script()).find()) {
      search.anyCommand(CommandUse.ANY_PROGRAM, inside);
    }
    search.script(search.files().line(task.script(), Dialect.POSIX), arguments, inside);
  }

  /** Such as {@code ACTION=destroy}, which overrides the Makefile's own value. */
  private List<String> makeVariables() {
    return call.match().command().runs() == Runs.MAKE_TARGETS
        ? rest.plainWords().stream().filter(word -> word.matches("(?s)\\w++=[^$]++")).toList()
        : List.of();
  }

  private boolean usesWorkspaces() {
    return call.match().command().runs() == Runs.WORKSPACE_SCRIPTS
        || options.workspace().stream().anyMatch(call.arguments()::has);
  }

  private List<Tasks> files(Format format) throws UnreadableFile {
    List<Tasks> nearest = nearest(format);
    return format == Format.PACKAGE && usesWorkspaces() ? workspaces(nearest) : nearest;
  }

  /** For each folder that it may be running in, the file that the program would find from there. */
  private List<Tasks> nearest(Format format) throws UnreadableFile {
    List<List<String>> searches = new ArrayList<>();
    call.arguments()
        .valuesOf(options.file())
        .forEach(path -> searches.add(WrittenPaths.candidates(path, trail)));
    for (String folder : searches.isEmpty() ? trail.folders() : List.<String>of()) {
      searches.add(
          (format == Format.MAKE ? Stream.of(folder) : Folders.upFrom(folder).stream())
              .flatMap(each -> format.fileNames.stream().map(name -> WrittenPaths.join(each, name)))
              .filter(Objects::nonNull)
              .toList());
    }
    return read(searches, format);
  }

  /** The packages below the outermost manifest: those that an option selects, or else all. */
  private List<Tasks> workspaces(List<Tasks> nearest) throws UnreadableFile {
    String root = nearest.isEmpty() ? "" : Folders.folderOf(nearest.get(nearest.size() - 1).file());
    List<Tasks> all =
        read(
            search.files().finder().manifestsUnder(root).stream().map(List::of).toList(),
            Format.PACKAGE);
    // `yarn workspace NAME` selects by a word of its subcommand.
    List<String> subcommand =
        call.arguments().plainWords().stream().limit(call.match().used()).skip(1).toList();
    List<String> wanted =
        Stream.concat(call.arguments().valuesOf(options.workspace()), subcommand.stream()).toList();
    List<Tasks> selected =
        all.stream().filter(file -> wanted.stream().anyMatch(name -> selects(name, file))).toList();
    return !selected.isEmpty() ? selected : all.isEmpty() ? nearest : all;
  }

  private static boolean selects(String name, Tasks manifest) {
    return Wildcard.matches(name, manifest.packageName())
        || manifest.packageName().endsWith("/" + name)
        || Folders.folderOf(manifest.file()).equals(WrittenPaths.join("", name));
  }

  private List<Tasks> read(List<List<String>> searches, Format format) throws UnreadableFile {
    List<Tasks> found = new ArrayList<>();
    for (List<String> paths : searches) {
      for (SourceFile file : search.files().finder().first(paths).stream().toList()) {
        List<String> variables = makeVariables();
        RepositoryFiles.TaskReader reader =
            variables.isEmpty()
                ? format.reader
                : (makefile, files) -> Makefile.read(makefile, files, variables);
        search.files().tasks(file, variables, reader).ifPresent(found::add);
      }
    }
    return found;
  }
}
