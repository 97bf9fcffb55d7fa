package blastmark.review.fix;

import blastmark.common.catalog.Catalog;
import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.edit.NotEditable;
import blastmark.common.model.Grade;
import blastmark.scan.ScanInput;
import blastmark.scan.ScanRequest;
import blastmark.scan.Scanner;
import blastmark.scan.fix.Edit;
import blastmark.scan.fix.Proposal;
import blastmark.scan.fix.Proposals;
import blastmark.scan.fix.Selection;
import blastmark.scan.model.Report;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what {@code fix} can edit, so that a report offers it only there. */
public final class Fixable {
  /** A newer release may bring more tools, which only a scan of the result shows. */
  private static final String UPGRADE = "vulnerable_server";

  /** A check of who starts a job may change nothing where only writers start it already. */
  private static final String PROMPT = "agent_workflow_untrusted_prompt";

  private Fixable() {}

  /**
   * A proof takes further scans. So an edit that takes a finding's own cause out of its file is
   * trusted, and the others are proved only if the report's advice depends on them.
   */
  public static Report markIn(Report report, ScanRequest request) {
    if (report.facts().coverage().pastALimit()
        || (report.findings().stream().noneMatch(Selection.ALL::has)
            && !report.score().grade().isBelow(Grade.B))) {
      return report;
    }
    ScanInput input = Scanner.filesOnly(request);
    Trial files =
        new Trial(List.of(), Map.of(), report, Scanner.open(request), new Originals(request.dir()));
    CommandCatalog catalog = new Catalog(input.own().outside()).commands();
    Proposals proposals =
        new Proposals(report, Selection.ALL, files, catalog, new HashMap<>()).oneOfEach();
    List<Proposal> direct = proposals.direct();
    boolean anyOpen = report.facts().exposures().stream().anyMatch(job -> job.opening() != null);
    Set<String> ids = new HashSet<>();
    for (Proposal proposal : direct) {
      String id = Proposal.idOf(proposal.finding());
      // Trying an edit parses its file, and one finding can have thousands.
      if (!id.equals(UPGRADE)
          && (anyOpen || !id.equals(PROMPT))
          && !ids.contains(id)
          && proposal.choices().stream().anyMatch(edit -> canBeMade(edit, files))) {
        ids.add(id);
      }
    }
    boolean needsProof =
        ids.isEmpty()
            && Stream.of(direct, proposals.trifectas(), proposals.wraps(), proposals.writePaths())
                .flatMap(List::stream)
                .anyMatch(proposal -> !proposal.choices().isEmpty());
    return report.withFixable(needsProof ? FixPlan.of(report, request).fixedIds() : ids);
  }

  private static boolean canBeMade(Edit edit, Trial files) {
    try {
      return Trial.changesByFile(List.of(edit)).entrySet().stream()
          .noneMatch(
              file ->
                  files
                      .originals()
                      .document(file.getKey())
                      .with(file.getValue())
                      .edits()
                      .isEmpty());
    } catch (NotEditable e) {
      return false;
    }
  }
}
