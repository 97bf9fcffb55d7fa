package blastmark.scan.workflow;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.shell.Command;
import blastmark.common.shell.Invocation;
import blastmark.common.shell.Word;
import blastmark.common.text.TextSearch;
import blastmark.scan.command.ProgramReader;
import blastmark.scan.command.ProgramReader.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the Python, JavaScript or Ruby program that a command or a step runs. */
final class LocalPrograms {
  /** {@code require('./.github/triage.js')} or {@code import(`${workspace}/a.mjs`)}. */
  private static final TextSearch REQUIRED =
      new TextSearch(
          "(?:require|import)\\([^\\n]{0,80}?(?:\\.|(?i:workspace)[\\w }]{0,9}+)['\"`, +]{0,6}+/?([\\w.@/-]++)['\"`]\\)");

  /** The start of {@code dist/bot.js}, which is built from {@code src/bot.ts}. */
  private static final Pattern BUILT = Pattern.compile("(?<![^/])(?:dist|build|lib|out)/(?:src/)?");

  private final LocalScripts scripts;
  private final ToolSetup.Context context;

  LocalPrograms(LocalScripts scripts, ToolSetup.Context context) {
    this.scripts = scripts;
    this.context = context;
  }

  Optional<Source> runBy(Command command) throws UnreadableFile {
    Invocation run = command.invocation();
    if (run.words().isEmpty() || run.shell().isPresent()) {
      return Optional.empty();
    }
    String first = run.words().get(0).text();
    if (!ProgramReader.isInterpreter(run.program()) && !runsJavaScript(run)) {
      boolean isInstalled = !first.contains("/") && !ProgramReader.isCode(first);
      return !isInstalled
          ? file(first)
          : context.mayUseAModel() ? entryPoint(first) : Optional.empty();
    }
    List<String> words = Word.texts(run.arguments());
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      String next = i + 1 < words.size() ? words.get(i + 1) : "";
      if (word.matches("-[ce]|--eval|eval")) {
        return ProgramReader.inline(next, run.program(), scripts.folder());
      } else if (word.equals("-m")) {
        return module(next);
      } else if (word.equals("-")) {
        break;
      } else if (!word.startsWith("-") && !word.equals("run")) {
        Optional<Source> program = file(word);
        if (program.isPresent()) {
          return program;
        }
      }
    }
    return command
        .inputText()
        .flatMap(code -> ProgramReader.inline(code, run.program(), scripts.folder()));
  }

  /** As in {@code jiti a.ts} and {@code pnpm tsx a.ts}. */
  private static boolean runsJavaScript(Invocation run) {
    return AgentPrograms.words(run).stream()
        .limit(1)
        .anyMatch(word -> word.matches("tsx|ts-node|node|vite-node|jiti|esno"));
  }

  /** The repository's files that a script of {@code actions/github-script} loads. */
  List<Source> requiredBy(String script) throws UnreadableFile {
    List<Source> found = new ArrayList<>();
    for (MatchResult path : REQUIRED.matchesIn(script).toList()) {
      file(path.group(1)).ifPresent(found::add);
    }
    return found;
  }

  Optional<Source> file(String path) throws UnreadableFile {
    Optional<TextFlow.Document> written = context.flow().written(path);
    if (written.isPresent()) {
      return ProgramReader.inline(written.get().text(), path, scripts.folder());
    }
    boolean hasEnding = path.substring(path.lastIndexOf('/') + 1).contains(".");
    if (hasEnding && !ProgramReader.isCode(path)) {
      return Optional.empty();
    }
    String source = BUILT.matcher(path).replaceFirst("src/");
    return first(
        hasEnding
            ? Stream.of(source.replaceFirst("\\.([cm]?)js$", ".$1ts"), path, source)
            : Stream.of(path, path + ".js", path + "/index.js", path + "/__main__.py"));
  }

  /** A command that the repository's own {@code pyproject.toml} installs. */
  private Optional<Source> entryPoint(String name) throws UnreadableFile {
    String target = scripts.pythonCommands().get(name).text();
    return target.isEmpty() ? Optional.empty() : module(target.split(":", 2)[0]);
  }

  private Optional<Source> module(String name) throws UnreadableFile {
    String path = name.replace('.', '/');
    return first(
        Stream.of(path, "src/" + path)
            .flatMap(
                each -> Stream.of(each + ".py", each + "/__main__.py", each + "/__init__.py")));
  }

  private Optional<Source> first(Stream<String> paths) throws UnreadableFile {
    for (String path : paths.distinct().toList()) {
      Optional<SourceFile> file = scripts.find(path);
      Optional<Source> source =
          file.isEmpty() ? Optional.empty() : context.code().programs().of(file.get());
      if (source.isPresent()) {
        scripts.addFolderOf(file.get());
        return source;
      }
    }
    return Optional.empty();
  }
}
