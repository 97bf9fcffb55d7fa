package blastmark.scan.command;

import blastmark.scan.code.Imports;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages other than the shell's in which a script's plain commands are found. */
enum Language {
  PYTHON("python[\\d.]*+|uv", ".*\\.py", Imports.Language.PYTHON),
  JAVASCRIPT("node|tsx|ts-node|zx|bun|deno|npx", ".*\\.[cm]?[jt]sx?", Imports.Language.JAVASCRIPT),
  RUBY("ruby", ".*\\.rb", Imports.Language.RUBY);

  final Imports.Language imports;
  private final Pattern interpreters;
  private final Pattern fileNames;

  Language(String interpreters, String fileNames, Imports.Language imports) {
    this.imports = imports;
    this.interpreters = Pattern.compile(interpreters);
    this.fileNames = Pattern.compile(fileNames);
  }

  static Optional<Language> ofInterpreter(String program) {
    return Stream.of(values()).filter(it -> it.interpreters.matcher(program).matches()).findFirst();
  }

  static Optional<Language> ofFile(String name) {
    return Stream.of(values()).filter(it -> it.fileNames.matcher(name).matches()).findFirst();
  }
}
