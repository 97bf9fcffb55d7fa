package blastmark.scan.workflow;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.document.Node;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Word;
import blastmark.scan.model.workflow.Expression;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A step as it is written, with the variables in its scope. Its nodes do not print their text.
 *
 * @param isExpanded whether it uses a composite action whose steps follow it
 * @param main the program of the repository's own JavaScript action that it uses; else empty
 */
record RawStep(
    Node node, Expression condition, Map<String, Node> env, boolean isExpanded, String main) {

  /** The action's name in lower case, without its version. */
  String action() {
    return node.get("uses").text().split("@", 2)[0].toLowerCase(Locale.ROOT);
  }

  /** The line that says what the step runs. */
  Node subject() {
    return node.get("uses").or(node.get("run"));
  }

  /**
   * An input, spelled with hyphens or underscores, with plain {@code env} references written out.
   */
  Node input(String name) {
    Node with = node.get("with");
    Node value = with.get(name).or(with.get(name.replace('-', '_')));
    return value.isString()
        ? Node.scalar(Node.Kind.STRING, value.line(), Templates.inline(value.text(), "env", env))
        : value;
  }

  boolean has(String input) {
    return !input(input).text().isBlank();
  }

  boolean has(CiAgent.Flag flag) {
    return flag.value().isEmpty()
        ? has(flag.name())
        : input(flag.name()).text().equals(flag.value());
  }

  Dialect dialect() {
    String shell = node.get("shell").text();
    return shell.startsWith("pwsh") || shell.startsWith("powershell")
        ? Dialect.POWERSHELL
        : Dialect.WORKFLOW;
  }

  /** The step with this {@code working-directory}, unless it has its own. */
  RawStep inFolder(Node folder) {
    if (!folder.isPresent()) {
      return this;
    }
    Map<String, Node> members = new LinkedHashMap<>(node.members());
    members.putIfAbsent("working-directory", folder);
    return new RawStep(Node.object(node.line(), members), condition, env, isExpanded, main);
  }

  /** The step as one of its commands sees it, with the {@code A=b} words before the program. */
  RawStep with(List<Word> assignments) {
    Map<String, Node> variables = new LinkedHashMap<>(env);
    for (Word assignment : assignments) {
      String[] parts = assignment.text().split("=", 2);
      variables.put(parts[0], Node.scalar(Node.Kind.STRING, subject().line(), parts[1]));
    }
    return new RawStep(node, condition, variables, isExpanded, main);
  }

  /** Its shell script, or the JavaScript of {@code actions/github-script}. */
  String script() {
    return node.get("run").or(node.get("with", "script")).text();
  }
}
