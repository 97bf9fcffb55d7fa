package blastmark.cli.scan;

import blastmark.common.model.UnusableInput;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.report.RulePages;
import blastmark.scan.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "explain",
    description = "Says what a finding means, why it matters and how to fix it, with an example.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  blastmark explain",
      "  blastmark explain unknown_server",
      "  blastmark explain --markdown > docs/rules.md"
    })
public final class ExplainCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      description = "A finding's id. Without one, all are listed.")
  @Nullable String id;

  @Option(names = "--markdown", description = "Print the manual's page for all findings.")
  boolean markdown;

  @Override
  public void run() {
    List<RuleInfo> rules = Rules.infos();
    String text;
    if (id == null) {
      text = markdown ? RulePages.manual(rules) : RulePages.list(rules);
    } else {
      text =
          RulePages.one(
              rules.stream()
                  .filter(rule -> rule.id().equals(id))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new UnusableInput(
                              "no finding has the id " + id + "; `blastmark explain` lists them")));
    }
    spec.commandLine().getOut().print(text);
  }
}
