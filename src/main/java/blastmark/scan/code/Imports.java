package blastmark.scan.code;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The modules that a program's text imports by name. One in a comment is found too, which at worst
 * hashes a file too many.
 */
public record Imports(Language language, List<String> modules) {
  /** The languages whose imports are followed. */
  public enum Language {
    JAVASCRIPT,
    PYTHON,
    GO,
    RUBY,
    OTHER
  }

  public static final Imports NONE = new Imports(Language.OTHER, List.of());

  /** {@code from "./a.js"}, {@code require('./a')} or {@code import("./a")}. */
  static final Pattern JAVASCRIPT =
      Pattern.compile("\\b(?:from|import|require)\\s*+\\(?\\s*+[\"'`]([^\"'`\\s]{1,300}+)[\"'`]");

  /** {@code import type {A} from "./a"}, which runs nothing. */
  private static final Pattern TYPES_ONLY =
      Pattern.compile("\\b(?:import|export) type\\s*+(?:\\{[^{}]*+}|\\w++)\\s*+from\\s*+\\S");

  /** {@code import a.b, c as d}, or {@code from .a import (b, c)} with the package in group 1. */
  static final Pattern PYTHON =
      Pattern.compile(
          "(?m)(?:^|[;:])[ \\t]*+(?:from ++([\\w.]++) ++)?import(?= |\\() *+(\\([^()]*+\\)|[^\\n#;]*+)");

  /** {@code import name "a/b"}, or several in brackets. */
  private static final Pattern GO =
      Pattern.compile("(?m)^import\\s*+(\\([^()]*+\\)|[\\w.]*+ *+\"[^\"\\n]*+\")");

  /** {@code require_relative "lib/a"}. */
  static final Pattern RUBY = Pattern.compile("\\brequire_relative[ (]++[\"']([^\"'\\s]{1,300}+)");

  private static final Pattern QUOTED = Pattern.compile("\"([^\"\\n]++)\"");

  public static Imports in(String fileName, String code) {
    Language language = languageOf(fileName, code);
    Stream<String> modules =
        switch (language) {
          case JAVASCRIPT ->
              firstGroups(
                  JAVASCRIPT,
                  code.contains("port type") ? TYPES_ONLY.matcher(code).replaceAll("") : code);
          case PYTHON -> PYTHON.matcher(code).results().flatMap(Imports::pythonModules);
          case GO -> firstGroups(GO, code).flatMap(list -> firstGroups(QUOTED, list));
          case RUBY -> firstGroups(RUBY, code);
          case OTHER -> Stream.empty();
        };
    return new Imports(language, modules.distinct().toList());
  }

  private static Language languageOf(String name, String code) {
    String shebang = code.startsWith("#!") ? code.lines().findFirst().orElse("") : "";
    if (name.matches(".*\\.[cm]?[jt]sx?") || shebang.matches(".*\\b(?:node|bun|deno|tsx)\\b.*")) {
      return Language.JAVASCRIPT;
    } else if (name.endsWith(".py") || shebang.matches(".*\\b(?:python|uv run).*")) {
      return Language.PYTHON;
    } else if (name.endsWith(".rb") || shebang.contains("ruby")) {
      return Language.RUBY;
    }
    return name.endsWith(".go") ? Language.GO : Language.OTHER;
  }

  static Stream<String> firstGroups(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(found -> found.group(1));
  }

  /** A name after {@code from a import} may be a module too. */
  private static Stream<String> pythonModules(MatchResult statement) {
    String from = statement.group(1);
    String prefix = from == null ? "" : from.endsWith(".") ? from : from + ".";
    Stream<String> names =
        Stream.of(statement.group(2).replaceAll("#.*+|[()]", "").split(","))
            .map(name -> name.strip().split("\\s", 2)[0])
            .filter(name -> name.matches("[\\w.]++"));
    return Stream.concat(Stream.ofNullable(from), names.map(name -> prefix + name));
  }
}
