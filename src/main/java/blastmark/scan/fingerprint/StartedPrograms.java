package blastmark.scan.fingerprint;

import blastmark.scan.code.Imports;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a program in Python, JavaScript or another language may start. Its paths are often put
 * together at run time, so any of its strings may be a part of one.
 */
final class StartedPrograms {
  /** {@code subprocess}, {@code child_process}, or another way to run a file that is no import. */
  private static final List<String> WAYS_TO_START =
      List.of(
          ("subprocess,child_process,execa,zx\",zx',shelljs,cross-spawn,worker_threads,os/exec,runpy,"
                  + "importlib,pexpect,plumbum,Bun.spawn,Bun.$,Deno.Command,Deno.run,from \"bun\","
                  + "from 'bun',os.system,os.popen,os.exec,os.spawn,os.posix_spawn,exec(open")
              .split(",", -1));

  /** {@code from os import system} or {@code import(name)}. One pattern for all is far slower. */
  private static final List<Pattern> OTHER_WAYS_TO_START =
      Stream.of(
              "from os import .{0,80}(?:system|popen|exec)",
              "import\\([^\"')]",
              "require\\([^\"')]")
          .map(Pattern::compile)
          .toList();

  /** {@code "a"}, {@code 'a'} or {@code `a`}, or the name of the interpreter that is running. */
  private static final Pattern STRING =
      Pattern.compile(
          "\"((?:[^\"\\\\\\n]++|\\\\.)*+)\"?|'((?:[^'\\\\\\n]++|\\\\.)*+)'?|`([^`\\n]*+)`?"
              + "|sys\\.executable|process\\.execPath");

  /** A line that is only a comment, such as {@code # see a.py} or {@code * see a.js}. */
  private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*+(?:#|//|\\* ).*+");

  /** What stands between the words of a command: the {@code , [} of {@code "node", ["a.js"]}. */
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,\\[]*+");

  /** {@code ${dir}}, {@code {name}} or {@code %s}. */
  private static final Pattern PLACEHOLDER = Pattern.compile("[$#]?\\{[^{}]*+}|%s");

  /** The {@code Orders} of {@code use App\Orders} or {@code new Orders}. */
  private static final Pattern PHP_CLASS = Pattern.compile("(?<![\\w$])[A-Z]\\w*+");

  /** {@code use Shop::Orders} or {@code require "shop/orders"}, with the name in group 1. */
  private static final Pattern REQUIRED =
      Pattern.compile("\\b(?:use|require)[ (]++[\"']?(\\w[\\w:./-]*+)");

  private static final List<String> SOURCE_FOLDERS = List.of("src", "lib", "app");

  private static final int MAX_STRING = 1024;

  private StartedPrograms() {}

  static String withoutComments(String code) {
    return COMMENT.matcher(code).replaceAll("");
  }

  static Calls in(String code, Imports imports) {
    Reads reads = ProgramReads.in(code, imports);
    // Ruby, Perl and PHP need no import to start a program.
    boolean starts =
        imports.language() == Imports.Language.OTHER
            || imports.language() == Imports.Language.RUBY
            || WAYS_TO_START.stream().anyMatch(code::contains)
            || OTHER_WAYS_TO_START.stream().anyMatch(way -> way.matcher(code).find());
    boolean movesImports =
        imports.language() == Imports.Language.PYTHON && code.contains("sys.path");
    if (!starts && !movesImports && reads.files().isEmpty()) {
      return Calls.NONE.reading(reads);
    }
    List<List<String>> lists = listsOfStrings(withoutComments(code));
    List<String> strings = lists.stream().flatMap(List::stream).distinct().toList();
    List<List<String>> commands = new ArrayList<>();
    Stream<String> paths = Stream.empty();
    if (starts) {
      lists.stream()
          .filter(
              words ->
                  words.size() > 1
                      && !words.get(0).contains("/")
                      && Calls.mayStartCode(words.get(0)))
          .forEach(commands::add);
      strings.stream()
          .filter(text -> text.contains(" ") && Calls.mayStartCode(text.split(" ", 2)[0]))
          .forEach(line -> commands.addAll(CommandWords.of(line, List.of())));
      paths =
          strings.stream().filter(text -> !text.contains(" ") && !imports.modules().contains(text));
    }
    Stream<String> modules =
        imports.modules().stream()
            .filter(module -> movesImports && !module.startsWith("."))
            .map(module -> module.replace('.', '/'))
            .flatMap(path -> Stream.of(path + ".py", path + "/__init__.py"));
    List<String> loaded = loadedByName(code, imports);
    List<String> folders =
        loaded.isEmpty()
            ? strings
            : Stream.of(strings, loaded, SOURCE_FOLDERS).flatMap(List::stream).toList();
    return Calls.of(commands)
        .plus(
            Stream.of(paths, modules, loaded.stream())
                .flatMap(each -> each)
                .flatMap(path -> Calls.partial(path, false)),
            folders)
        .reading(reads);
  }

  /** The files that PHP, Perl, Ruby and Lua find on a search path, by the end of their own path. */
  private static List<String> loadedByName(String code, Imports imports) {
    if (code.contains("<?php")) {
      // A class of the same namespace is loaded without being imported.
      return PHP_CLASS
          .matcher(withoutComments(code))
          .results()
          .flatMap(name -> Stream.of(name.group(), name.group() + ".php"))
          .distinct()
          .toList();
    }
    List<String> endings =
        imports.language() == Imports.Language.RUBY
            ? List.of(".rb")
            : imports.language() == Imports.Language.OTHER ? List.of(".pm", ".lua") : List.of();
    return endings.stream()
        .flatMap(
            ending ->
                REQUIRED
                    .matcher(code)
                    .results()
                    .map(name -> name.group(1).replaceAll("::|\\.", "/") + ending))
        .distinct()
        .toList();
  }

  /** The strings, with those that only commas part in one list, and a star for each placeholder. */
  private static List<List<String>> listsOfStrings(String code) {
    List<List<String>> lists = new ArrayList<>();
    Matcher between = BETWEEN_WORDS.matcher(code);
    int start = 0;
    for (Matcher string = STRING.matcher(code); string.find(); start = string.end()) {
      int end = string.start();
      if (lists.isEmpty() || !between.region(start, end).matches()) {
        lists.add(new ArrayList<>());
      }
      String text = textOf(string);
      if (!text.isEmpty() && text.length() <= MAX_STRING) {
        lists
            .get(lists.size() - 1)
            .add(Calls.fromProject(PLACEHOLDER.matcher(text).replaceAll("*")));
      }
    }
    return lists;
  }

  private static String textOf(Matcher string) {
    for (int group = 1; group <= string.groupCount(); group++) {
      if (string.group(group) != null) {
        return string.group(group);
      }
    }
    return string.group().startsWith("sys") ? "python" : "node";
  }
}
