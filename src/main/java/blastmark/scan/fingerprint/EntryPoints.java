package blastmark.scan.fingerprint;

import static blastmark.scan.code.Folders.folderOf;
import static blastmark.scan.code.Folders.in;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.shell.AbsolutePaths;
import blastmark.scan.code.Folders;
import blastmark.scan.code.Imports;
import blastmark.scan.code.Modules;
import blastmark.scan.code.SourceFiles;
import blastmark.scan.code.Workspaces;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the files that an interpreter is asked to run. A file that is only an argument, as in
 * {@code eslint app.js}, is not run, so what it imports is of no concern.
 */
final class EntryPoints {
  /**
   * Stands for whatever starts a program that the folder's own Python project may have installed.
   */
  static final String OWN_PROGRAM = "pip-editable";

  private static final Set<String> JAVASCRIPT =
      Set.of("node", "nodejs", "bun", "deno", "tsx", "ts-node", "vite-node", "nodemon", "npx");

  private static final Set<String> PYTHON =
      Set.of(
          "py",
          "uv",
          "uvx",
          "poetry",
          "pdm",
          "hatch",
          "pipenv",
          "fastmcp",
          "mcp",
          "uvicorn",
          "pipx",
          "poe",
          "pixi",
          OWN_PROGRAM);

  private static final Set<String> SUBCOMMANDS = Set.of("run", "watch", "dev", "build");

  /** Their values are not what is run. Any other option's may be, as with {@code --import}. */
  private static final Set<String> BEFORE_A_FOLDER =
      Set.of("--directory", "--project", "--from", "--spec", "--cwd", "-C", "--with-editable");

  private final SourceFiles files;
  private final Modules modules;
  private final Workspaces workspaces;

  EntryPoints(SourceFiles files, Modules modules, Workspaces workspaces) {
    this.workspaces = workspaces;
    this.files = files;
    this.modules = modules;
  }

  static boolean isInterpreter(String program) {
    return JAVASCRIPT.contains(program) || isPython(program) || program.equals("go");
  }

  private static boolean isPython(String program) {
    return PYTHON.contains(program) || program.startsWith("python");
  }

  List<SourceFile> runBy(String program, List<String> written, String folder)
      throws UnreadableFile {
    List<String> arguments =
        written.stream()
            .flatMap(
                word ->
                    isPython(program) && word.matches("-m\\w[\\w.]*+")
                        ? Stream.of("-m", word.substring(2))
                        : Stream.of(word))
            .toList();
    List<SourceFile> found = new ArrayList<>(importedInline(program, arguments, folder));
    if (program.equals("go") && arguments.indexOf("tool") == 0 && arguments.size() > 1) {
      return goTool(arguments.get(1), folder);
    }
    // A build with no output file only checks the code, as a hook's does.
    boolean runsGo =
        arguments.contains("run") || (arguments.contains("build") && arguments.contains("-o"));
    for (String operand : operands(arguments)) {
      List<String> endings = AbsolutePaths.possibleEndings(operand);
      int before = found.size();
      for (String path : endings.isEmpty() ? List.of(operand) : endings) {
        if (found.size() > before || path.startsWith("/")) {
          break;
        } else if (JAVASCRIPT.contains(program)) {
          found.addAll(javaScript(program, path, arguments, folder));
        } else if (isPython(program)) {
          found.addAll(python(program, path, arguments, folder));
        } else if (runsGo) {
          found.addAll(go(endings.isEmpty() ? path : "./" + path, folder));
        }
      }
    }
    return found;
  }

  /** What the program of {@code python -c} or {@code node -e} imports. */
  private List<SourceFile> importedInline(String program, List<String> arguments, String folder)
      throws UnreadableFile {
    int flag = arguments.indexOf(isPython(program) ? "-c" : "-e");
    if (flag < 0 || flag + 1 == arguments.size()) {
      return List.of();
    }
    String name = isPython(program) ? "inline.py" : "inline.js";
    return modules.importedBy(
        in(folder, name), Imports.in(name, arguments.get(flag + 1)), List.of(folder));
  }

  /** A {@code go.mod} lists each tool by the path of its package. */
  private List<SourceFile> goTool(String name, String folder) throws UnreadableFile {
    Optional<SourceFile> manifest = files.nearest(folder, "go.mod");
    List<SourceFile> found = new ArrayList<>();
    for (String word :
        (manifest.isPresent() ? files.text(manifest.get()) : "").split("\\s++", -1)) {
      if (("/" + word).endsWith("/" + name)) {
        found.addAll(modules.goImport(folder, word));
      }
    }
    return found;
  }

  /** Up to the first word that can only be what is run. A word after an option may be its value. */
  private static List<String> operands(List<String> arguments) {
    List<String> operands = new ArrayList<>();
    String previous = "";
    for (String word : arguments) {
      boolean isSkipped =
          word.startsWith("-") || SUBCOMMANDS.contains(word) || BEFORE_A_FOLDER.contains(previous);
      if (!isSkipped) {
        operands.add(word);
        boolean mayBeAValue =
            word.startsWith("/") || (previous.startsWith("-") && !previous.equals("-m"));
        // Of --name=value, the name and the value follow as words of their own.
        if (!mayBeAValue) {
          break;
        }
      }
      previous = word;
    }
    return operands;
  }

  private List<SourceFile> javaScript(
      String program, String operand, List<String> arguments, String folder) throws UnreadableFile {
    if (!program.equals("npx")) {
      return modules.javaScript(in(folder, operand));
    }
    List<SourceFile> found = new ArrayList<>();
    if (operand.startsWith(".")) {
      String project = in(folder, operand);
      Node bin = files.json(in(project, "package.json")).get("bin");
      for (Node path : bin.isString() ? List.of(bin) : bin.members().values()) {
        found.addAll(modules.javaScript(in(project, path.text())));
      }
    } else if (operand.matches("[\\w-]++")
        && !arguments.contains("-y")
        && !arguments.contains("--yes")) {
      // The project's own program comes before a package of that name. With -y, the entry is one
      // for the package's users, who get its release.
      Node own = files.json(in(folder, "package.json")).get("bin", operand);
      found.addAll(own.isString() ? modules.javaScript(in(folder, own.text())) : List.of());
    }
    return found;
  }

  private List<SourceFile> python(
      String program, String operand, List<String> arguments, String folder) throws UnreadableFile {
    // FastMCP and Uvicorn name an object in the file: server.py:app.
    String name = operand.split(":", 2)[0];
    if (name.endsWith(".py")) {
      return files.find(in(folder, name)).stream().toList();
    }
    int position = arguments.indexOf(operand);
    if (program.equals("uvicorn") || (position > 0 && arguments.get(position - 1).equals("-m"))) {
      return modules.python(name + ".__main__", List.of(folder));
    }
    List<SourceFile> found = new ArrayList<>();
    files.find(in(folder, name + "/__main__.py")).ifPresent(found::add);
    List<SourceFile> manifests = new ArrayList<>();
    boolean runsARelease =
        (program.equals("uvx") || program.equals("pipx"))
            && arguments.stream().noneMatch(BEFORE_A_FOLDER::contains);
    if (program.equals(OWN_PROGRAM)) {
      files.find(in(folder, "pyproject.toml")).ifPresent(manifests::add);
    } else if (!program.startsWith("python") && !runsARelease) {
      files.nearest(folder, "pyproject.toml").ifPresent(manifests::add);
      for (String member : workspaces.pythonProjects(folder)) {
        files.find(in(member, "pyproject.toml")).ifPresent(manifests::add);
      }
    }
    for (SourceFile manifest : manifests) {
      Node project = files.toml(manifest);
      String target =
          project
              .get("project", "scripts", name)
              .or(project.get("tool", "poetry", "scripts", name))
              .text();
      if (!target.isEmpty()) {
        found.addAll(modules.python(target.split(":", 2)[0], List.of(folderOf(manifest.path()))));
      }
    }
    return found;
  }

  /** Files that are named together are one package, so one of them stands for its folder. */
  private List<SourceFile> go(String operand, String folder) throws UnreadableFile {
    if (operand.startsWith(".") && operand.endsWith("/...")) {
      String top =
          Folders.normal(in(folder, operand.substring(0, operand.length() - "/...".length())));
      return files.all(
          files.under(top).stream()
              .filter(path -> path.endsWith(".go") && !path.endsWith("_test.go"))
              .toList());
    }
    return operand.endsWith(".go")
        ? files.goPackage(folderOf(in(folder, operand)))
        : modules.goImport(folder, operand);
  }
}
