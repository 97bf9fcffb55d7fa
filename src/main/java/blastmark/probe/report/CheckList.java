package blastmark.probe.report;

import blastmark.common.format.JsonText;
import blastmark.common.format.Markdown;
import blastmark.common.mcp.Rpc;
import blastmark.probe.Packs;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Pack;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Collectors;

/** Every check, from what each declares: {@code probe --list} and docs/checks.md. */
public final class CheckList {
  private CheckList() {}

  public static String text() {
    StringBuilder out = new StringBuilder();
    for (Pack pack : Packs.all()) {
      out.append(pack.id()).append(pack.onlyWhenAsked() ? " (only when asked for)\n" : "\n");
      for (Check check : pack.checks()) {
        Check.Info info = check.info();
        out.append("  %-28s%-21s%s\n".formatted(info.id(), info.weightLabel(), info.covers()));
      }
      out.append(pack.checks().isEmpty() ? "  " + pack.summary() + "\n" : "");
    }
    return out.toString();
  }

  public static String json() {
    ObjectNode json = Rpc.object().put("object", "probe_checks").put("version", 1);
    ArrayNode checks = json.putArray("checks");
    for (Pack pack : Packs.all()) {
      for (Check check : pack.checks()) {
        ProbeJson.info(checks.addObject().put("pack", pack.id()), check.info())
            .put("decided_by", check.info().decidedBy())
            .put("fix", check.info().fix());
      }
    }
    return JsonText.pretty(json);
  }

  public static String markdown() {
    StringBuilder out =
        new StringBuilder(
            """
            # The probe's checks

            <!-- Generated: blastmark probe --list --format md > docs/checks.md -->

            This page lists what [`blastmark probe`](probe.md) checks, pack by pack. Each check has its
            [weight](probe.md#verdicts-and-the-grade), what it expects, and *how to fix a failure*.
            `blastmark probe --list --json` adds how each one is decided.

            """);
    for (Pack pack : Packs.all()) {
      out.append("## ").append(pack.id()).append("\n\n").append(pack.summary());
      out.append(pack.onlyWhenAsked() ? " It runs only when asked for." : "");
      if (!pack.roles().isEmpty()) {
        out.append(
            pack.roles().stream()
                .map(role -> "`" + role.id() + "`")
                .distinct()
                .collect(Collectors.joining(", ", " Roles: ", ".")));
      }
      out.append("\n\n");
      if (!pack.checks().isEmpty()) {
        pack.checks().forEach(check -> out.append(item(check.info())));
        out.append("\n");
      }
    }
    return out.toString().stripTrailing() + "\n";
  }

  private static String item(Check.Info check) {
    return "- %s (%s): %s *%s*\n"
        .formatted(
            Markdown.code(check.id()),
            check.weightLabel(),
            Markdown.prose(check.covers()),
            Markdown.prose(check.fix()));
  }
}
