package blastmark.scan.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A name that an import gives to a module, or to one thing in it.
 *
 * @param name {@link #ALL} if it takes over every name of the module; empty if it gives none
 * @param module for Python, with the member at its end, since that may be a module too
 * @param member empty for the module itself
 */
public record ImportedName(String name, String module, String member) {
  public static final String ALL = "*";

  /** {@code require "net/http"}. */
  private static final Pattern RUBY_LIBRARY =
      Pattern.compile("(?m)^[ \\t]*+require[ (]++[\"']([\\w/-]{1,100}+)");

  /** {@code import_module("a")} or {@code __import__("a")}. */
  private static final Pattern PYTHON_BY_CALL =
      Pattern.compile("import_(?:module|_)\\([\"']([\\w.]{1,200}+)[\"']");

  /** {@code a}, {@code a as b}, {@code a: b} or {@code * as b}. */
  private static final Pattern ITEM =
      Pattern.compile("\\s*+([\\w$.]++|\\*)(?:(?:\\s++as\\s|\\s*+:)\\s*+([\\w$]++))?\\s*+");

  /** The end of {@code const a = await }, before {@code require} or {@code import}. */
  private static final Pattern ASSIGNED =
      Pattern.compile("=\\s*+(?:(?:await|new|__import\\w++)\\b|[\\s(])*+$");

  /** The start of a line in a comment. */
  private static final Pattern COMMENT = Pattern.compile("[ \\t]*+(?://|/?\\* )");

  public static List<ImportedName> in(Imports.Language language, String code) {
    List<ImportedName> names = new ArrayList<>();
    switch (language) {
      case JAVASCRIPT -> javaScript(code, names);
      case PYTHON -> {
        Imports.PYTHON.matcher(code).results().forEach(each -> python(each, names));
        Imports.firstGroups(PYTHON_BY_CALL, code.contains("import_") ? code : "")
            .forEach(module -> names.add(new ImportedName("", module, "")));
      }
      case RUBY -> ruby(code, names);
      case GO, OTHER -> {}
    }
    return names.stream().distinct().toList();
  }

  private static void python(MatchResult statement, List<ImportedName> names) {
    String from = statement.group(1);
    for (MatchResult item : items(statement.group(2).replaceAll("#.*+|[()]", ""))) {
      String written = item.group(1);
      if (from == null) {
        // After `import a.b`, code says `a.b.f()`.
        Stream.of(item.group(2) == null ? written.split("\\.") : new String[] {item.group(2)})
            .forEach(name -> names.add(new ImportedName(name, written, "")));
      } else if (written.equals(ALL)) {
        names.add(new ImportedName(ALL, from, ""));
      } else {
        String module = from + (from.endsWith(".") ? "" : ".") + written;
        names.add(new ImportedName(nameOf(item), module, written));
      }
    }
  }

  /** A library's constants are named after it: {@code Aws} for {@code aws-sdk-s3}. */
  private static void ruby(String code, List<ImportedName> names) {
    Imports.firstGroups(Imports.RUBY, code)
        .forEach(path -> names.add(new ImportedName(ALL, path, "")));
    for (String module : Imports.firstGroups(RUBY_LIBRARY, code).toList()) {
      Stream.of(module.split("[/_-]"))
          .forEach(name -> names.add(new ImportedName(name, module, "")));
    }
  }

  private static void javaScript(String code, List<ImportedName> names) {
    Matcher found = Imports.JAVASCRIPT.matcher(code);
    for (int done = 0; found.find(); done = found.end()) {
      String before = code.substring(done, found.start());
      String clause = found.group().startsWith("from") ? afterKeyword(before) : assignedTo(before);
      String module = found.group(1);
      if (clause.startsWith("type ")
          || COMMENT.matcher(before.substring(before.lastIndexOf('\n') + 1)).lookingAt()) {
        continue;
      }
      String[] parts = clause.split("[{}]", 3);
      names.add(new ImportedName("", module, ""));
      items(parts[0]).forEach(item -> names.add(new ImportedName(nameOf(item), module, "")));
      for (MatchResult item : items(parts.length > 1 ? parts[1] : "")) {
        String member = item.group(1).equals("default") ? "" : item.group(1);
        names.add(new ImportedName(nameOf(item), module, member));
      }
    }
  }

  private static String afterKeyword(String text) {
    int start = Math.max(text.lastIndexOf("import "), text.lastIndexOf("export "));
    start = Math.max(start, Math.max(text.lastIndexOf("import{"), text.lastIndexOf("export{")));
    return start < 0 ? "" : text.substring(start + "import".length()).strip();
  }

  private static String assignedTo(String text) {
    int sign = text.lastIndexOf('=');
    if (sign < 0 || !ASSIGNED.matcher(text).region(sign, text.length()).matches()) {
      return "";
    }
    String target = text.substring(0, sign).stripTrailing();
    int start = target.length();
    while (start > 0 && Character.isJavaIdentifierPart(target.charAt(start - 1))) {
      start--;
    }
    return target.substring(target.endsWith("}") ? Math.max(0, target.lastIndexOf('{')) : start);
  }

  private static List<MatchResult> items(String list) {
    return Stream.of(list.split(","))
        .map(ITEM::matcher)
        .filter(Matcher::matches)
        .map(Matcher::toMatchResult)
        .toList();
  }

  private static String nameOf(MatchResult item) {
    return item.group(2) == null ? item.group(1) : item.group(2);
  }
}
