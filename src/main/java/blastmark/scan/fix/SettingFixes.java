package blastmark.scan.fix;

import blastmark.common.edit.Change;
import blastmark.common.edit.Element;
import blastmark.common.model.Location;
import blastmark.scan.client.ClientEdits;
import blastmark.scan.client.ClientEdits.Rule;
import blastmark.scan.model.permission.Action;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits to a client's mode, sandbox, defaults and saved secrets. */
final class SettingFixes {
  private final EditableFiles files;
  private final RuleFiles ruleFiles;

  SettingFixes(EditableFiles files, RuleFiles ruleFiles) {
    this.files = files;
    this.ruleFiles = ruleFiles;
  }

  Stream<Proposal> askAgain(String key, Location place, ClientEdits edits) {
    return files
        .root(place.path())
        .descendants()
        .filter(setting -> setting.line() == place.line())
        .map(
            setting ->
                Proposal.single(
                    key, "mode", setting, "Turn approvals back on.", edits.askInstead(setting)));
  }

  Proposal closeSandbox(String key, String path, ClientEdits edits) {
    Element root = files.root(path);
    return Proposal.single(
        key,
        "sandbox",
        root,
        "Let only commands inside a closed sandbox run unasked.",
        edits.closeSandbox(root));
  }

  Proposal askByDefault(
      String key, String path, List<Action> actions, String what, ClientEdits edits) {
    Element root = files.root(path);
    return Proposal.single(
        key,
        "default " + what,
        root,
        "Ask before " + what + ", which the client does not do by default.",
        edits.askByDefault(root, actions));
  }

  /** No client fills in a variable in a rule or in its settings' own environment. */
  Stream<Proposal> removeSecrets(String key, String path, ClientEdits edits) {
    ClientEdits.Contents contents = ruleFiles.in(path, edits).contents();
    Set<Element> rules = contents.rules().stream().map(Rule::element).collect(Collectors.toSet());
    return contents.secrets().stream()
        .filter(value -> rules.contains(value) || value.key().matches("[A-Z][A-Z0-9_]*+"))
        .map(
            value ->
                Proposal.single(
                    key,
                    "secret",
                    value,
                    (rules.contains(value)
                            ? "Remove a rule that holds a credential."
                            : "Remove `" + value.key() + "`: export it before the client starts.")
                        + ServerFixes.ROTATE,
                    List.of(Change.remove(value))));
  }
}
