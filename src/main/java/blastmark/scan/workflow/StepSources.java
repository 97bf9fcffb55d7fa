package blastmark.scan.workflow;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.workflow.StepSource;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps what is needed of a step to find the routes into and out of an agent. */
final class StepSources {
  private StepSources() {}

  /**
   * @param scripts the texts of the repository's scripts that it runs
   */
  static StepSource of(RawStep step, ToolSetup.Context context, Collection<String> scripts) {
    Node node = step.node();
    Map<String, String> inputs = new HashMap<>();
    node.get("with").members().keySet().forEach(name -> inputs.put(name, step.input(name).text()));
    Map<String, String> env = new HashMap<>();
    step.env().forEach((name, value) -> env.put(name, value.text()));
    String uses = node.get("uses").text();
    return new StepSource(
        context.file().at(step.subject()),
        step.action(),
        uses.contains("@") ? uses.substring(uses.indexOf('@') + 1) : "",
        inputs,
        env,
        node.get("working-directory").or(step.input("working-directory")).text(),
        step.script(),
        Templates.expressions(step.script()),
        step.action().contains("label")
            ? labelConfigs(step.action(), inputs, context.reading().tree())
            : List.copyOf(scripts));
  }

  /** The file that a labelling action is pointed to, or else the one that it looks for. */
  private static List<String> labelConfigs(
      String action, Map<String, String> inputs, FileTree tree) {
    List<String> named =
        inputs.values().stream()
            .filter(value -> value.matches("[\\w./-]+\\.(?:ya?ml|json)"))
            .map(path -> path.replaceFirst("^\\./", ""))
            .sorted()
            .toList();
    String own = action.substring(action.lastIndexOf('/') + 1) + ".yml";
    List<String> texts = new ArrayList<>();
    for (String path : named.isEmpty() ? List.of(own, "labeler.yml") : named) {
      Optional<SourceFile> file = tree.file(path).or(() -> tree.file(".github/" + path));
      try {
        texts.add(file.isEmpty() ? "" : file.get().code(Limits.MIB));
      } catch (UnreadableFile soTheActionAppliesNothing) {
        texts.add("");
      }
    }
    return texts;
  }
}
