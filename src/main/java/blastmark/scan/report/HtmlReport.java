package blastmark.scan.report;

import blastmark.common.format.Capped;
import blastmark.common.format.Html;
import blastmark.common.io.Digest;
import blastmark.common.model.Grade;
import blastmark.common.secret.Redaction;
import blastmark.scan.model.Deduction;
import blastmark.scan.model.Report;
import blastmark.scan.model.Source;
import blastmark.scan.report.view.AcceptRow;
import blastmark.scan.report.view.AgentGraph;
import blastmark.scan.report.view.ChangeView;
import blastmark.scan.report.view.CoverageView;
import blastmark.scan.report.view.DatabaseView;
import blastmark.scan.report.view.DeductionRow;
import blastmark.scan.report.view.FindingGroup;
import blastmark.scan.report.view.PolicyCard;
import blastmark.scan.report.view.ServerRow;
import blastmark.scan.report.view.TableRow;
import blastmark.scan.report.view.Unasked;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One self-contained page, with no script and nothing loaded. */
@RegisterForReflection
final class HtmlReport {
  private static final int PLACES = 100;
  private static final int ROWS = 500;
  private static final int AGENTS = 50;
  private static final int UNASKED = 3;
  private static final int SHORT_COMMIT = 10;
  private static final int ANCHOR_LENGTH = 12;
  private static final int OPEN_AGENTS = 2;
  private static final int OPEN_PLACES = 5;
  private static final int OPEN_ROWS = 15;
  private static final Set<String> PRIVILEGED_ROLE_FINDINGS =
      Set.of("role_superuser", "role_bypassrls");
  private static final Template TEMPLATE = Html.template("report.mustache", Page.class);

  private HtmlReport() {}

  /** The top of the page, for a reader who reads no further. */
  record Summary(
      String headline,
      String repository,
      String commit,
      String grade,
      boolean complete,
      String points,
      String counts,
      @Nullable Charge fixFirst,
      Capped<String> unasked,
      String command,
      String caution,
      List<Step> scale) {
    String shortCommit() {
      return commit.substring(0, Math.min(commit.length(), SHORT_COMMIT));
    }
  }

  /** One grade on the scale from A to F. */
  record Step(String grade, boolean reached) {}

  /** A list whose first items are visible, and whose rest opens on a click. */
  record Folded<T>(List<T> open, Capped<T> closed) {
    static <T> Folded<T> of(Capped<T> all, int inView) {
      List<T> shown = all.shown();
      int split = Math.min(inView, shown.size());
      return new Folded<>(
          shown.subList(0, split), new Capped<>(shown.subList(split, shown.size()), all.more()));
    }

    boolean any() {
      return !open.isEmpty();
    }
  }

  /**
   * The findings of one rule, with its texts already converted to HTML.
   *
   * @param command empty unless {@code fix} can be asked about them
   */
  record Card(
      String id,
      String anchor,
      String style,
      String label,
      String titleHtml,
      String whyHtml,
      String fixHtml,
      String command,
      Folded<CardLine> places) {}

  /** One place of a finding. */
  record CardLine(FindingGroup.Place place, String anchor) {}

  /** A deduction, and the anchor of the finding behind it. */
  record Charge(DeductionRow row, String target) {}

  /** Everything that the template refers to. */
  record Page(
      Summary summary,
      Mustache.Lambda code,
      CoverageView coverage,
      @Nullable ChangeView change,
      Capped<AcceptRow> accepted,
      Capped<Charge> charged,
      Capped<Charge> overCap,
      String tally,
      List<Card> findings,
      String agentCaution,
      Folded<AgentDrawing> agents,
      Folded<ServerRow> servers,
      @Nullable DatabaseView database,
      @Nullable Folded<TableRow> tableRows,
      String policiesHtml,
      List<PolicyCard> policies,
      String provenance) {}

  static String render(Report report) {
    return TEMPLATE.execute(page(report));
  }

  private static Page page(Report report) {
    Capped<AgentGraph> agents = AgentGraph.all(report, AGENTS);
    Optional<DatabaseView> database = DatabaseView.of(report, ROWS);
    List<Card> cards = cards(report);
    Function<DeductionRow, Charge> linked = linksTo(cards);
    Capped<Charge> charged = Capped.of(DeductionRow.charged(report), ROWS).map(linked);
    return new Page(
        summary(report, charged.shown().stream().findFirst().orElse(null)),
        Html.codeSpans(UsersNames.in(report)),
        CoverageView.of(report, PLACES),
        Optional.ofNullable(report.comparison())
            .map(change -> ChangeView.of(change, ROWS))
            .orElse(null),
        AcceptRow.all(report, ROWS),
        charged,
        Capped.of(DeductionRow.overCap(report), ROWS).map(linked),
        FindingGroup.tally(report),
        cards,
        AgentGraph.CAUTION,
        Folded.of(agents.map(AgentDrawing::of), OPEN_AGENTS),
        Folded.of(Capped.of(ServerRow.all(report), ROWS), OPEN_ROWS),
        database.orElse(null),
        database.map(view -> Folded.of(view.tables(), OPEN_ROWS)).orElse(null),
        Html.prose(PolicyCard.INTRODUCTION),
        PolicyCard.all(report),
        Provenance.of(report));
  }

  private static Summary summary(Report report, @Nullable Charge fixFirst) {
    Grade grade = report.score().grade();
    Source source = Objects.requireNonNullElse(report.source(), new Source(report.dir(), "", null));
    return new Summary(
        Headline.of(report),
        source.repository() + (source.folder().isEmpty() ? "" : "/" + source.folder()),
        Objects.requireNonNullElse(source.commit(), ""),
        grade.name(),
        report.complete(),
        Headline.points(report),
        String.join(" · ", Headline.counts(report)),
        fixFirst,
        Capped.of(Unasked.sentences(report), UNASKED),
        !report.fixable().isEmpty() ? FixCommands.fix(report) : "",
        Headline.CAUTION,
        Arrays.stream(Grade.values()).map(step -> new Step(step.name(), step == grade)).toList());
  }

  /** What costs points comes first, and write paths do. */
  private static List<Card> cards(Report report) {
    List<FindingGroup> groups = FindingGroup.all(report, PLACES);
    return Stream.of(
            groups.stream().filter(FindingGroup::serious),
            FindingGroup.ofWritePaths(report, PLACES).stream(),
            groups.stream().filter(group -> !group.serious()))
        .flatMap(each -> each)
        .map(group -> card(group, report))
        .toList();
  }

  private static Card card(FindingGroup group, Report report) {
    boolean isWritePath = group.id().equals(Deduction.UNCHECKED_WRITE_PATH);
    boolean mayEdit = group.serious() && report.fixable().contains(group.id());
    return new Card(
        group.id(),
        group.severity() + "-" + group.id(),
        group.severity(),
        isWritePath ? "write paths" : group.severity(),
        Html.prose(group.title()),
        Html.prose(group.why()),
        Html.prose(group.fix()),
        mayEdit ? FixCommands.fix(report) + " --only " + group.id() : "",
        Folded.of(group.places().map(at -> new CardLine(at, anchor(at.key()))), OPEN_PLACES));
  }

  private static String anchor(String key) {
    return "at-" + Digest.of(Redaction.clean(key)).substring(0, ANCHOR_LENGTH);
  }

  /** A deduction leads to its finding's own line, or to the card if that line is not shown. */
  private static Function<DeductionRow, Charge> linksTo(List<Card> cards) {
    Map<String, String> byKey = new HashMap<>();
    Map<String, String> byId = new HashMap<>();
    for (Card card : cards) {
      byId.putIfAbsent(card.id(), card.anchor());
      if (PRIVILEGED_ROLE_FINDINGS.contains(card.id())) {
        byId.putIfAbsent(Deduction.PRIVILEGED_ROLE, card.anchor());
      }
      Stream.concat(card.places().open().stream(), card.places().closed().shown().stream())
          .forEach(line -> byKey.put(line.place().key(), line.anchor()));
    }
    return row ->
        new Charge(row, byKey.getOrDefault(row.key(), byId.getOrDefault(row.id(), "findings")));
  }
}
