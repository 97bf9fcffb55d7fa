package blastmark.scan.report;

import blastmark.common.document.Section;
import blastmark.common.document.Yaml;
import blastmark.common.io.Resources;
import blastmark.common.io.UnreadableFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A small input that raises a finding, and its repair. {@code rules/examples.yaml} explains the
 * fields.
 */
record RuleExample(
    String note,
    Map<String, String> otherFiles,
    @Nullable String file,
    @Nullable String before,
    String after) {
  private static final String PATH = "rules/examples.yaml";

  /** One block of text, as a page shows it. */
  record Snippet(String caption, String language, String text) {}

  /** By finding id. */
  static Map<String, RuleExample> all() {
    Map<String, RuleExample> examples = new LinkedHashMap<>();
    try {
      Section.of(PATH, Yaml.parseStrictly(Resources.text(PATH)))
          .members()
          .forEach((id, section) -> examples.put(id, read(section)));
    } catch (UnreadableFile e) {
      throw new IllegalStateException(PATH + " is damaged", e);
    }
    return examples;
  }

  private static RuleExample read(Section section) {
    section.only("note", "with", "file", "before", "after");
    return new RuleExample(
        section.get("note").text(""),
        section.get("with").textsByKey(),
        section.get("file").optional(Section::text),
        section.get("before").optional(Section::text),
        section.get("after").text());
  }

  List<Snippet> snippets() {
    List<Snippet> snippets = new ArrayList<>();
    String caption = before == null ? "Before, with only `%s`" : "With `%s`";
    otherFiles.forEach(
        (path, text) -> snippets.add(new Snippet(caption.formatted(path), languageOf(path), text)));
    String language = file == null ? "sql" : languageOf(file);
    String place = file == null ? "" : ", in `" + file + "`";
    if (before != null) {
      snippets.add(new Snippet("Before" + place, language, before));
    }
    snippets.add(new Snippet(before == null ? "After" + place : "After", language, after));
    return snippets;
  }

  private static String languageOf(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }
}
