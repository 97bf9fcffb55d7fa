package blastmark.scan.code;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The modules that a program's text imports by name. One in a comment is found too, which at worst
 * hashes a file too many. A name that ends in a star stands for each module of a folder.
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

  /** {@code import_module("a.b")}, or {@code import_module(f"a.{name}")} with more in group 2. */
  private static final Pattern PYTHON_BY_CALL =
      Pattern.compile("import_(?:module|_)\\(\\s*+f?[\"']([\\w.]{1,200}+)([{%]|[\"']\\s*+\\+)?");

  /** {@code import(`./a/${name}`)} or {@code require("./a/" + name)}, with the folder. */
  private static final Pattern IN_A_FOLDER =
      Pattern.compile(
          "\\b(?:import|require)\\(\\s*+[\"'`](\\.[\\w./-]{0,200}/)[\\w.-]*+(?:\\$\\{|[\"']\\s*+\\+)");

  /**
   * {@code require(path.join(__dirname, "a", name))}, with the strings, and a comma if more
   * follows.
   */
  private static final Pattern JOINED =
      Pattern.compile(
          "\\b(?:import|require)\\([\\w.(]{1,60}?\\((?:__dirname|import\\.meta\\.dirname)((?:,\\s*+[\"'][\\w./-]++[\"']){1,10}+)(,)?");

  /** {@code new Worker(new URL("./a.js", import.meta.url))}. */
  private static final Pattern WORKER =
      Pattern.compile("\\bWorker\\(\\s*+(?:new URL\\(\\s*+)?[\"'](\\.[^\"'\\s]{1,300}+)");

  private static final Pattern QUOTED = Pattern.compile("\"([^\"\\n]++)\"");

  public static Imports in(String fileName, String code) {
    Language language = languageOf(fileName, code);
    Stream<String> modules =
        switch (language) {
          case JAVASCRIPT ->
              Stream.concat(
                  firstGroups(
                      JAVASCRIPT,
                      code.contains("port type") ? TYPES_ONLY.matcher(code).replaceAll("") : code),
                  computedInJavaScript(code));
          case PYTHON ->
              Stream.concat(
                  PYTHON
                      .matcher(code.replace("\\\r\n", " ").replace("\\\n", " "))
                      .results()
                      .flatMap(Imports::pythonModules),
                  computedInPython(code));
          case GO -> firstGroups(GO, code).flatMap(list -> firstGroups(QUOTED, list));
          case RUBY -> firstGroups(RUBY, code);
          case OTHER -> Stream.empty();
        };
    return new Imports(language, modules.distinct().toList());
  }

  private static Stream<String> computedInJavaScript(String code) {
    boolean calls = code.contains("import(") || code.contains("require(");
    return Stream.of(
            firstGroups(IN_A_FOLDER, calls ? code : "").map(folder -> folder + "*"),
            JOINED
                .matcher(calls ? code : "")
                .results()
                .map(
                    call ->
                        "."
                            + call.group(1).replaceAll("[\"'\\s]", "").replace(',', '/')
                            + (call.group(2) == null ? "" : "/*")),
            firstGroups(WORKER, code.contains("Worker(") ? code : ""))
        .flatMap(modules -> modules);
  }

  private static Stream<String> computedInPython(String code) {
    if (!code.contains("import_")) {
      return Stream.empty();
    }
    Stream<String> named =
        PYTHON_BY_CALL
            .matcher(code)
            .results()
            .map(
                call ->
                    call.group(2) == null
                        ? call.group(1)
                        : call.group(1).replaceFirst("\\w*+$", "*"));
    // A package that lists its own modules goes on to import them.
    boolean listsItself =
        code.contains("iter_modules(__path__") || code.contains("walk_packages(__path__");
    return Stream.concat(
        named.filter(name -> !name.equals("*")), listsItself ? Stream.of(".*") : Stream.empty());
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
