package blastmark.scan.command;

import blastmark.common.io.Wildcard;
import blastmark.common.shell.Branch;
import blastmark.common.shell.Command;
import blastmark.common.shell.Word;
import java.util.List;
import java.util.stream.Stream;

/** What a script's loops and {@code case} statements mean for its variables and its commands. */
final class Controls {
  private Controls() {}

  /** The operands of a {@code for} are its variable, {@code in}, and the items. */
  static void enterLoop(Command control, Variables scope) {
    List<Word> operands = control.operands();
    if (operands.size() > 2 && operands.get(1).text().equals("in")) {
      List<String> items =
          operands.stream()
              .skip(2)
              .flatMap(
                  item ->
                      item.expands()
                          ? scope.words(item.text(), item.splits())
                          : Stream.of(item.text()))
              .toList();
      scope.setEach(operands.get(0).text(), items);
    }
  }

  static boolean mayBeTaken(Branch branch, Variables scope) {
    String subject = scope.text(branch.subject().text());
    // Only an argument is certain: another branch may have set a variable.
    if (!branch.subject().expands() || !scope.isFromArguments(branch.subject().text())) {
      return true;
    } else if (Marks.isChosen(subject) || Marks.containsInput(subject) || subject.contains("$")) {
      return true;
    }
    return matches(branch.patterns(), subject, true) && !matches(branch.earlier(), subject, false);
  }

  private static boolean matches(List<Word> patterns, String subject, boolean inDoubt) {
    return patterns.stream()
        .anyMatch(
            pattern ->
                (pattern.expands() || pattern.text().matches("(?s).*[\\[?(].*"))
                    ? inDoubt
                    : Wildcard.matches(pattern.text(), subject));
  }
}
