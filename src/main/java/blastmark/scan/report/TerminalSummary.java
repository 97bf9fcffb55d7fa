package blastmark.scan.report;

import blastmark.common.format.Capped;
import blastmark.common.format.TerminalText;
import blastmark.common.format.TerminalText.Style;
import blastmark.common.format.Words;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import blastmark.scan.report.view.AcceptRow;
import blastmark.scan.report.view.CoverageView;
import blastmark.scan.report.view.DatabaseView;
import blastmark.scan.report.view.DeductionRow;
import blastmark.scan.report.view.FindingGroup;
import blastmark.scan.report.view.Unasked;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The report on one screen. {@link TerminalReport} is the whole of it. */
public final class TerminalSummary {
  private static final int ITEMS = 3;
  private static final int MESSAGE_LINES = 2;
  private static final int INDENT = 10;

  private final Report report;
  private final TerminalText out;

  private TerminalSummary(Report report, boolean colour) {
    this.report = report;
    this.out = TerminalReport.opening(report, colour);
  }

  /** {@code dsnVariable} is the variable that held the database's URL, if one was checked. */
  public static String render(Report report, boolean colour, @Nullable String dsnVariable) {
    TerminalSummary summary = new TerminalSummary(report, colour);
    summary.coverage();
    TerminalReport.change(report, summary.out);
    summary.unasked();
    summary.findings();
    summary.deductions();
    summary.accepts();
    summary.nextSteps(dsnVariable);
    return summary.out.toString();
  }

  private void coverage() {
    CoverageView coverage = CoverageView.of(report, ITEMS);
    out.paragraph(0, Style.DIM, String.join(" ", CoverageView.shortNotes(report.facts())));
    gaps(CoverageView.INCOMPLETE, "  ! ", coverage.gaps());
    gaps(CoverageView.NOT_UNDERSTOOD, "  ? ", coverage.notUnderstood());
  }

  private void gaps(String title, String mark, Capped<CoverageView.Gap> gaps) {
    if (gaps.any()) {
      out.heading(title);
    }
    gaps.shown().forEach(gap -> out.item(mark, Style.AMBER, gap.sentence(), Style.PLAIN));
    rest(gaps);
  }

  private void unasked() {
    Capped<String> agents = Capped.of(Unasked.sentences(report), ITEMS);
    Optional<DatabaseView> database = DatabaseView.of(report, 0);
    if (agents.any() || database.isPresent()) {
      out.blank();
    }
    String label = "Unasked:  ";
    for (String sentence : agents.shown()) {
      out.item(label, Style.BOLD, sentence, Style.PLAIN);
      label = " ".repeat(INDENT);
    }
    if (agents.cut()) {
      out.paragraph(INDENT, Style.DIM, "… and " + Words.count(agents.more(), "more agent"));
    }
    database.ifPresent(view -> out.item("Database: ", Style.BOLD, view.summary(), Style.PLAIN));
  }

  /** One cause in several places is shown once, so that it cannot fill the list. */
  private void findings() {
    Map<List<Object>, List<Finding>> byCause =
        report.findings().stream()
            .collect(
                Collectors.groupingBy(
                    each -> List.of(each.cause(), each.id(), each.severity()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    Capped<List<Finding>> top = Capped.of(List.copyOf(byCause.values()), ITEMS);
    out.heading("Findings: " + FindingGroup.tally(report) + (top.cut() ? ". The top three:" : ""));
    for (List<Finding> places : top.shown()) {
      Finding first = places.get(0);
      String severity = first.severity().label();
      out.item(
          TerminalReport.label(severity),
          TerminalReport.severityStyle(severity),
          Objects.toString(first.location(), "database")
              + (places.size() > 1 ? " and " + Words.count(places.size() - 1, "more place") : "")
              + " ["
              + first.id()
              + "]",
          Style.BOLD);
      out.excerpt(INDENT, MESSAGE_LINES, first.message());
    }
  }

  private void deductions() {
    List<DeductionRow> charged = DeductionRow.charged(report);
    int overCap = DeductionRow.overCap(report).size();
    out.heading(
        "Score: "
            + Headline.points(report)
            + (charged.isEmpty() ? ", no deductions" : "")
            + (overCap > 0
                ? ", with " + Words.count(overCap, "more deduction") + " over the cap"
                : ""));
    charged.forEach(row -> TerminalReport.deduction(row, out));
  }

  private void accepts() {
    Capped<AcceptRow> accepts = AcceptRow.all(report, ITEMS);
    if (accepts.any()) {
      out.heading("Accepted risks");
    }
    accepts.shown().forEach(row -> TerminalReport.accept(row, out));
    rest(accepts);
  }

  private void nextSteps(@Nullable String dsnVariable) {
    out.blank();
    FixCommands.line(report).ifPresent(line -> out.unwrapped(Style.BOLD, line));
    Optional.ofNullable(dsnVariable)
        .flatMap(variable -> FixCommands.forDatabase(report, variable))
        .ifPresent(command -> out.unwrapped(Style.BOLD, "Fix the role: " + command));
    out.paragraph(
        0,
        Style.DIM,
        !report.fixable().isEmpty()
            ? "It makes the edits that it can prove. Scan with --verbose to see the rest."
            : "Scan with --verbose to see the rest.");
  }

  private void rest(Capped<?> list) {
    if (list.cut()) {
      out.paragraph(4, Style.DIM, "… and " + Words.number(list.more()) + " more");
    }
  }
}
