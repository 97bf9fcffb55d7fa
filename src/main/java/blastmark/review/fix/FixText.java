package blastmark.review.fix;

import blastmark.common.format.TerminalText;
import blastmark.common.model.Location;
import blastmark.common.secret.Redaction;
import blastmark.scan.fix.Proposal;
import blastmark.scan.fix.Proposals;
import blastmark.scan.fix.Selection;
import blastmark.scan.model.ClientConfig;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.model.Server;
import blastmark.scan.model.WritePath;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Hook;
import blastmark.scan.model.agent.Unattended;
import blastmark.scan.model.change.AcceptedRisk;
import blastmark.scan.model.change.Suppression;
import blastmark.scan.model.change.SuppressionSummary.BeforeAccepts;
import blastmark.scan.report.FixCommands;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code blastmark fix} says beside its patch: each edit, what is left, and the grades. */
public final class FixText {
  private final FixPlan plan;
  private final Selection selection;
  private final boolean isWritten;
  private final StringBuilder out = new StringBuilder();

  private FixText(FixPlan plan, Selection selection, boolean isWritten) {
    this.plan = plan;
    this.selection = selection;
    this.isWritten = isWritten;
  }

  public static String render(FixPlan plan, Selection selection, boolean isWritten) {
    return new FixText(plan, selection, isWritten).render();
  }

  private String render() {
    Map<Boolean, List<FixPlan.Step>> steps =
        plan.steps().stream()
            .collect(Collectors.partitioningBy(step -> isWritten || step.isShown()));
    List<FixPlan.Step> made = steps.getOrDefault(true, List.of());
    List<FixPlan.Step> withheld = steps.getOrDefault(false, List.of());
    section(isWritten ? "Changed:" : "In the patch:", made.stream().map(FixText::line).toList());
    section(
        "Left out of the patch, which would show a secret. Only --write makes these:",
        withheld.stream().map(FixText::line).toList());
    plan.linesThatShowNewFiles()
        .forEach(
            (file, lines) ->
                section(
                    TerminalText.safe(file)
                        + " hides a new file from git. Add these lines at its end:",
                    lines.stream().map(line -> "  " + line).toList()));
    section("Left for you:", findingsLeft());
    section("Servers that can still write:", writersLeft());
    section(
        "Not read, so not fixed:",
        plan.after().facts().coverage().problems().stream()
            .map(problem -> "  " + place(problem.location()) + "  " + problem.reason())
            .toList());
    section("Accepted, so left alone. To fix these too, add --accepted:", acceptsInTheWay());
    section("After the edits, these accepts cover nothing. Delete them:", spareAccepts());
    String before = "Grade " + grade(plan.before());
    if (made.isEmpty() && withheld.isEmpty()) {
      return out + "No edits to make. " + before + ".\n" + beforeAccepts();
    } else if (withheld.isEmpty()) {
      String next = isWritten ? "" : " Apply the patch with `git apply`, or run this with --write.";
      return out
          + before
          + " before, "
          + grade(plan.after())
          + " after."
          + next
          + "\n"
          + beforeAccepts();
    }
    return out
        + before
        + " before, "
        + grade(plan.afterPatch())
        + " after the patch, "
        + grade(plan.after())
        + " after --write.\n"
        + beforeAccepts();
  }

  private String beforeAccepts() {
    BeforeAccepts all = plan.after().allowances().beforeAccepts();
    return all == null
        ? ""
        : "With the accepted risks counted, it is %s (%d)%s.\n"
            .formatted(all.score().grade(), all.score().points(), all.complete() ? "" : " at best");
  }

  private List<String> acceptsInTheWay() {
    return plan.after().allowances().risks().stream()
        .filter(risk -> risk.status() == AcceptedRisk.Status.ACCEPTED && isSelected(risk))
        .map(risk -> "  " + risk.accept().location() + "  " + risk.accept().id())
        .toList();
  }

  private boolean isSelected(AcceptedRisk risk) {
    String key = risk.accept().id();
    boolean isWritePath =
        Objects.requireNonNull(risk.item()).kind() == AcceptedRisk.Kind.WRITE_PATH;
    return selection.admits(isWritePath ? Deduction.UNCHECKED_WRITE_PATH : Proposal.idOf(key), key);
  }

  private List<String> spareAccepts() {
    Set<String> gone = keysIn(plan.before());
    gone.removeAll(keysIn(plan.after()));
    return plan.after().allowances().declared().stream()
        .filter(each -> each.kind() == Suppression.Kind.ACCEPT && gone.contains(each.id()))
        .map(accept -> "  " + accept.location() + "  " + accept.id())
        .toList();
  }

  /** The findings and write paths, accepted or not, by the ids that accepts give them. */
  private static Set<String> keysIn(Report report) {
    return Stream.of(
            report.findings().stream().map(Finding::key).map(Redaction::clean),
            report.writePaths().stream().map(WritePath::key).map(Redaction::clean),
            report.allowances().risks().stream()
                .filter(risk -> risk.item() != null)
                .map(risk -> risk.accept().id()))
        .flatMap(keys -> keys)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static String grade(Report report) {
    return report.score().grade()
        + " ("
        + report.score().points()
        + ")"
        + (report.complete() ? "" : " at best");
  }

  private static String line(FixPlan.Step step) {
    return "  " + step.place() + "  " + step.reason();
  }

  private void section(String title, List<String> lines) {
    if (!lines.isEmpty()) {
      out.append(title).append('\n');
      lines.forEach(line -> out.append(TerminalText.safe(line)).append('\n'));
      out.append('\n');
    }
  }

  private Location place(Location edited) {
    return isWritten ? edited : plan.asItWas(edited);
  }

  private List<String> findingsLeft() {
    Report after = plan.after();
    Map<String, RuleInfo> rules =
        after.rules().stream().collect(Collectors.toMap(RuleInfo::id, rule -> rule));
    Map<String, Set<String>> causes = causesByFinding(after);
    List<String> lines = new ArrayList<>();
    for (Finding finding : after.findings()) {
      Location location = finding.location();
      if (location == null || !selection.has(finding)) {
        continue;
      }
      RuleInfo rule = Objects.requireNonNull(rules.get(finding.id()));
      Set<String> own = causes.getOrDefault(finding.key(), Set.of());
      String what = own.isEmpty() ? finding.message() : rule.title() + ".";
      lines.add("  " + place(location) + "  " + finding.id() + ": " + what);
      own.forEach(cause -> lines.add("    " + cause));
      if (own.isEmpty() && finding.names().size() > 3) {
        lines.add("    All of them: " + String.join(", ", finding.names()) + ".");
      }
      plan.obstacle(finding.key()).ifPresent(why -> lines.add("    Not edited: " + why + "."));
      // Where a policy would work is said once, under the servers.
      lines.add("    To do: " + rule.remedy());
    }
    return lines;
  }

  /** A finding's message names only the first few rules or hooks of its file. */
  private Map<String, Set<String>> causesByFinding(Report report) {
    Map<String, Set<String>> causes = new HashMap<>();
    for (Agent agent : report.facts().agents()) {
      for (Unattended.Commands rule : agent.autonomy().all(Unattended.Commands.class)) {
        Location at = rule.approval().location();
        rule.uses().stream()
            .filter(use -> use.effect().severity() == rule.severity())
            .forEach(use -> add(causes, Proposals.keyOf(rule.uses().get(0), at), at, use));
      }
      for (Unattended.Shell shell : agent.autonomy().all(Unattended.Shell.class)) {
        Location at = shell.approval().location();
        add(causes, Proposals.keyOf(CommandUse.ANY_COMMAND, at), at, CommandUse.ANY_COMMAND);
      }
      for (Hook hook : agent.autonomy().hooks()) {
        String key = "hook_runs_unattended:" + hook.location().path() + "#outward";
        hook.uses().forEach(use -> add(causes, key, hook.location(), use));
      }
    }
    return causes;
  }

  private void add(Map<String, Set<String>> causes, String key, Location at, CommandUse use) {
    causes
        .computeIfAbsent(key, first -> new LinkedHashSet<>())
        .add(
            "line "
                + place(at).line()
                + ": "
                + (use.equals(CommandUse.ANY_COMMAND)
                    ? use.name()
                    : "`" + use.route() + "` " + use.effect().phrase()));
  }

  private List<String> writersLeft() {
    Report after = plan.after();
    Set<String> keys = Selection.writePathsKeys(after);
    Set<String> named =
        after.findings().stream()
            .filter(selection::has)
            .map(Finding::subject)
            .collect(Collectors.toSet());
    Set<String> wrappable = plan.wrappable();
    List<String> lines = new ArrayList<>();
    for (ClientConfig config : after.facts().inventory().configs()) {
      for (Server server : config.servers()) {
        String key = Selection.writePathsKey(server.location(), server.name());
        if (keys.contains(key)
            && (selection.admits(Deduction.UNCHECKED_WRITE_PATH, key)
                || named.contains(server.name()))) {
          lines.add("  " + place(server.location()) + "  " + server.name() + ": " + advice(server));
          if (wrappable.contains(key)) {
            String calls = server.profile().known() ? "write" : "call";
            lines.add("    To have each " + calls + " approved: " + FixCommands.wrap(after, key));
          }
        }
      }
    }
    return lines;
  }

  private static String advice(Server server) {
    String readOnly = server.profile().readOnlySwitch();
    if (server.wrapper() != null) {
      return "its policy lets some writes through. Add a rule that asks about them.";
    } else if (!server.profile().known()) {
      return "the catalog lacks it, so describe its tools in .blastmark/catalog.";
    }
    return readOnly == null || server.readOnly()
        ? "switch off the write tools that you do not need."
        : "to make it read-only, " + readOnly + ".";
  }
}
