package blastmark.scan.model.workflow;

import blastmark.common.model.Location;
import java.util.List;
import java.util.Map;

/**
 * What a step runs, as it is written. The texts may contain a secret, and must reach no report.
 *
 * @param action the action's name in lower case; empty for a script
 * @param version what follows the action's {@code @}
 * @param env the variables in its scope
 * @param folder its working directory; empty for the workspace
 * @param script its shell script, or the JavaScript of {@code actions/github-script}
 * @param inScript the expressions that GitHub writes into the script before it runs
 * @param read the texts of the repository's scripts that it runs, or of a labelling action's config
 */
public record StepSource(
    Location location,
    String action,
    String version,
    Map<String, String> inputs,
    Map<String, String> env,
    String folder,
    String script,
    List<Expression> inScript,
    List<String> read) {

  /** A step that no file spells out. */
  public static StepSource implied(Location location) {
    return new StepSource(location, "", "", Map.of(), Map.of(), "", "", List.of(), List.of());
  }

  public String input(String name) {
    return inputs.getOrDefault(name, "");
  }

  public String shellScript() {
    return action.isEmpty() ? script : "";
  }

  public StepSource withEnv(Map<String, String> other) {
    return new StepSource(location, action, version, inputs, other, folder, script, inScript, read);
  }

  @Override
  public String toString() {
    return "the step at " + location;
  }
}
