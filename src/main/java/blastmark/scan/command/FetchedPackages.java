package blastmark.scan.command;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.shell.Invocation;
import blastmark.common.shell.Word;
import blastmark.common.shell.Wrapper;
import blastmark.scan.code.Folders;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells when a package runner in a hook runs downloaded code: a package that can change from one
 * run to the next, and that neither the catalog nor the project knows.
 */
final class FetchedPackages {
  /** {@code tool@1.2.3}, {@code tool==1.2} or a commit. */
  private static final Pattern PINNED =
      Pattern.compile(".+(?:@v?\\d++\\.\\d++\\.\\d++[-+\\w.]*+|==\\d[\\w.]*+|[@#]\\p{XDigit}{40})");

  /** {@code github:owner/tool} or {@code git+https://host/tool}. */
  private static final Pattern ADDRESS = Pattern.compile("(?:github:|git\\+|https?://).*");

  /** {@code tool}, {@code @scope/tool@latest} or {@code tool[extra]}, and no path or variable. */
  private static final Pattern PACKAGE =
      Pattern.compile("(?:@[\\w.-]++/)?\\w[\\w.-]*+(?:[@\\[<>=~].*)?");

  /** {@code name = "tool"}, which names the Python project itself. */
  private static final Pattern OWN_NAME = Pattern.compile("(?m)^name *+=.*+");

  private static final List<String> MANIFESTS =
      List.of("package.json", "pyproject.toml", "requirements.txt", "requirements-dev.txt");

  private final Search search;

  FetchedPackages(Search search) {
    this.search = search;
  }

  void judge(Invocation run, Trail trail) throws UnreadableFile {
    for (Wrapper runner : run.wrappers()) {
      if (runner.kind() == Wrapper.Kind.PACKAGE && !runner.command().isEmpty()) {
        String program = Invocation.packageName(runner.command().get(0).text());
        String wanted =
            Stream.concat(
                    runner.options().values("--from", "--spec", "--package").stream(),
                    Word.texts(runner.command()).stream())
                .findFirst()
                .orElseThrow();
        if (downloads(runner, wanted, program, trail)) {
          search.runsDownload(runner.name() + " " + Names.program(program), trail);
        }
      }
    }
  }

  private boolean downloads(Wrapper runner, String wanted, String program, Trail trail)
      throws UnreadableFile {
    if (PINNED.matcher(wanted).matches()
        || runner.options().has("--no-install", "--no", "--offline")) {
      return false;
    } else if (ADDRESS.matcher(wanted).matches()) {
      return true;
    }
    String name = Invocation.packageName(wanted);
    if (!PACKAGE.matcher(wanted).matches()
        || wanted.contains("$")
        || !search.catalog().entries(program).isEmpty()
        || isDependency(name, trail)) {
      return false;
    }
    // A plain `npx tool` may mean a program that a dependency installs under another name.
    boolean prefersInstalled =
        runner.name().matches("npx|npm .*|bunx|bun x")
            && wanted.equals(name)
            && !runner.options().has("-y", "--yes");
    return !prefersInstalled || !mayBeInstalled(name);
  }

  /** npm's lock file lists the programs of every package. */
  private boolean mayBeInstalled(String program) throws UnreadableFile {
    RepositoryFiles files = search.files();
    return files.anyFileHas("package.json", "ependencies\"")
        && (files.finder().first(List.of("package-lock.json")).isEmpty()
            || files.anyFileHas("package-lock.json", program));
  }

  private boolean isDependency(String name, Trail trail) throws UnreadableFile {
    // The name as a key or at the start of a requirement: `"tool":`, `"tool>=1"` or `tool = "1"`.
    Pattern declared =
        Pattern.compile(
            "(?m)(?:^|[\"'])"
                + Pattern.quote(name)
                + "(?:\"\\s*+[:,\\]]|'|[\\[<>=~]| [<>=~]|\"?\\r?$)");
    List<SourceFile> manifests = new ArrayList<>();
    for (String folder :
        trail.folders().stream()
            .flatMap(each -> Folders.upFrom(each).stream())
            .distinct()
            .toList()) {
      for (String manifest : MANIFESTS) {
        Optional<String> path = Optional.ofNullable(WrittenPaths.join(folder, manifest));
        search.files().finder().first(path.stream().toList()).ifPresent(manifests::add);
      }
    }
    for (SourceFile manifest : manifests) {
      if (declared.matcher(OWN_NAME.matcher(search.files().text(manifest)).replaceAll("")).find()) {
        return true;
      }
    }
    return false;
  }
}
