package blastmark.scan.fix;

import blastmark.common.edit.NotEditable;
import blastmark.common.model.Location;
import blastmark.scan.client.ClientEdits;
import blastmark.scan.client.ClientEdits.Rule;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that a client's files hold. Each file is read once. */
final class RuleFiles {
  /** {@code forTools} are the rules about anything but commands. */
  record InFile(
      ClientEdits.Contents contents, Map<Integer, List<Rule>> byLine, List<Rule> forTools) {
    List<Rule> on(Location place) {
      return byLine.getOrDefault(place.line(), List.of());
    }
  }

  private final EditableFiles files;
  private final Map<String, InFile> byFile = new HashMap<>();

  RuleFiles(EditableFiles files) {
    this.files = files;
  }

  InFile in(String path, ClientEdits edits) {
    return byFile.computeIfAbsent(
        edits.getClass().getName() + path,
        first -> {
          ClientEdits.Contents contents = edits.read(files.root(path), files.tree());
          return new InFile(
              contents,
              contents.rules().stream().collect(Collectors.groupingBy(it -> it.element().line())),
              contents.rules().stream()
                  .filter(
                      rule ->
                          rule.pattern()
                              .parts()
                              .anyMatch(part -> !(part instanceof ActionPattern.Commands)))
                  .toList());
        });
  }

  /** The rules of each readable file that allows the agent something. */
  Stream<Rule> ofAgent(Agent agent, ClientEdits edits) {
    return agent.autonomy().grants().stream()
        .filter(grant -> grant.decision() == Decision.ALLOW && grant.location().inRepository())
        .map(grant -> grant.location().path())
        .distinct()
        .flatMap(path -> rulesIfReadable(path, edits));
  }

  private Stream<Rule> rulesIfReadable(String path, ClientEdits edits) {
    try {
      return in(path, edits).contents.rules().stream();
    } catch (NotEditable e) {
      return Stream.empty();
    }
  }

  static List<Rule> matching(Stream<Rule> rules, List<Action> actions) {
    return rules.filter(rule -> actions.stream().anyMatch(rule.pattern()::matches)).toList();
  }
}
