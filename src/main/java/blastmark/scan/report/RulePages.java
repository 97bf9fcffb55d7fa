package blastmark.scan.report;

import blastmark.scan.model.RuleInfo;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The rules' own words, for the terminal and for the manual. */
public final class RulePages {
  private static final Pattern LINE = Pattern.compile("(\\S.{0,77}|\\S++)(?: |$)");

  private RulePages() {}

  public static String list(List<RuleInfo> rules) {
    return rules.stream()
        .map(rule -> rule.id() + "\n  " + rule.title() + "\n")
        .collect(Collectors.joining());
  }

  public static String one(RuleInfo rule) {
    return rule.id()
        + "\n"
        + indented(rule.title())
        + "\nWhen\n"
        + indented(rule.when())
        + "\nWhy it matters\n"
        + indented(rule.why())
        + "\nHow to fix it\n"
        + indented(rule.fix())
        + plain(exampleOf(rule, RuleExample.all()));
  }

  /** Leaves each rule's exact conditions to {@link #one}, so that the page stays easy to read. */
  public static String manual(List<RuleInfo> rules) {
    Map<String, RuleExample> examples = RuleExample.all();
    StringBuilder page =
        new StringBuilder(
            """
            # Findings

            <!-- Generated: blastmark explain --markdown > docs/rules.md -->

            Look up a finding here to see why it matters and how to fix it. Each "before" raises the finding,
            and each "after" does not. `blastmark explain ID` adds exactly when it is raised, and at which
            severity. [The score](scan.md#the-score) says what each severity costs.

            `ghp_TOKEN` and `PASSWORD` stand for real secrets. In the SQL examples, `agent` is the role that you
            scan, and the "after" is what you run to repair it.
            """);
    for (RuleInfo rule : rules) {
      page.append(
          "\n## %s\n\n**%s** (%s at worst). %s\n\n**Fix.** %s\n%s"
              .formatted(
                  rule.id(),
                  rule.title(),
                  rule.severity().label(),
                  rule.why(),
                  rule.fix(),
                  markdown(exampleOf(rule, examples))));
    }
    return page.toString();
  }

  private static RuleExample exampleOf(RuleInfo rule, Map<String, RuleExample> examples) {
    return Objects.requireNonNull(
        examples.get(rule.id()), rule.id() + " has no example in rules/examples.yaml");
  }

  private static String plain(RuleExample example) {
    return (example.note().isEmpty() ? "" : "\nExample\n" + indented(example.note()))
        + example.snippets().stream()
            .map(snippet -> "\n" + snippet.caption() + "\n" + snippet.text().indent(2))
            .collect(Collectors.joining());
  }

  private static String markdown(RuleExample example) {
    return (example.note().isEmpty() ? "" : "\n" + example.note() + "\n")
        + example.snippets().stream()
            .map(
                snippet ->
                    "\n%s:\n```%s\n%s\n```\n"
                        .formatted(snippet.caption(), snippet.language(), snippet.text().strip()))
            .collect(Collectors.joining());
  }

  private static String indented(String text) {
    return LINE.matcher(text)
        .results()
        .map(line -> "  " + line.group(1) + "\n")
        .collect(Collectors.joining());
  }
}
