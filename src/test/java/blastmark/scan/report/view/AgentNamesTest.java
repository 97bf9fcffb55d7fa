package blastmark.scan.report.view;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Comparison;
import java.util.List;
import org.junit.jupiter.api.Test;

class AgentNamesTest {
  @Test
  void aComparisonNamesAgentsAsPeopleDo() {
    Change.Graded grade = new Change.Graded("A", 100, false);
    List<Change.AgentMove> moves =
        List.of(
            new Change.AgentMove("claude_code:.", 20, 45),
            new Change.AgentMove("cursor:apps/web", null, 9),
            new Change.AgentMove("workflow:ci.yml#fix", 7, 8));
    Change change =
        new Change(
            List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), true, grade, grade,
            moves, "");

    assertThat(String.join(" ", ChangeView.of(Comparison.of("main", change, List.of()), 5).notes()))
        .contains(
            "Claude Code 20 → 45", "Cursor in apps/web none → 9", "workflow:ci.yml#fix 7 → 8");
  }
}
