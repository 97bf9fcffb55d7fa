package blastmark.scan.workflow;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.client.Embedded;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lists a job's steps, with parallel groups and the repository's own actions written out. */
final class LocalActions {
  /** GitHub refuses composite actions that nest more deeply. */
  private static final int MAX_DEPTH = 10;

  /** {@code ${{ github.action_path }}} or {@code $GITHUB_ACTION_PATH}. */
  private static final Pattern ACTION_PATH =
      Pattern.compile(
          "\\$\\{\\{\\s*+github\\.action_path\\s*+}}|\\$GITHUB_ACTION_PATH|\\$\\{GITHUB_ACTION_PATH}");

  /** Searching this much text for inputs takes as long as a step. */
  private static final int CHARACTERS_PER_STEP = 200;

  private final ReadContext reading;
  private final Node workflow;
  private final Map<String, SourceFile> opened = new HashMap<>();

  LocalActions(ReadContext reading, Node workflow) {
    this.reading = reading;
    this.workflow = workflow;
  }

  /** Whether a {@code uses} names something of this repository: {@code ./a} or {@code $/a}. */
  static boolean isLocal(String uses) {
    return uses.startsWith("./") || uses.startsWith("$/");
  }

  List<RawStep> steps(Node job, Map<String, Node> env) throws UnreadableFile {
    if (job.get("uses").isPresent() && !isLocal(job.get("uses").text())) {
      return List.of(new RawStep(asStep(job), Expression.TRUE, env, false, ""));
    }
    String[] setting = {"defaults", "run", "working-directory"};
    Node folder = job.get(setting).or(workflow.get(setting));
    return steps(job.get("steps"), Expression.TRUE, env, 0).stream()
        .map(step -> step.inFolder(folder))
        .toList();
  }

  /** Another repository's workflow is known only by what it is given, just as an action is. */
  private static Node asStep(Node job) {
    Map<String, Node> inputs = new LinkedHashMap<>(job.get("secrets").members());
    inputs.putAll(job.get("with").members());
    return Node.object(
        job.line(), Map.of("uses", job.get("uses"), "with", Node.object(job.line(), inputs)));
  }

  private List<RawStep> steps(Node list, Expression outer, Map<String, Node> inherited, int depth)
      throws UnreadableFile {
    List<RawStep> steps = new ArrayList<>();
    for (Node node : list.items()) {
      Map<String, Node> env = new LinkedHashMap<>(inherited);
      env.putAll(node.get("env").members());
      reading.spend(Work.STEP, 1 + env.size());
      Expression condition =
          new Expression.All(List.of(outer, Templates.condition(node.get("if"))));
      if (node.get("parallel").isList()) {
        // A check cannot stop the steps that run beside it, so it counts as the group's last.
        steps(node.get("parallel"), condition, env, depth).stream()
            .sorted(Comparator.comparing(LocalActions::mayStopTheJob))
            .forEach(steps::add);
        continue;
      }
      Node inner =
          isLocal(node.get("uses").text()) && depth < MAX_DEPTH
              ? stepsOrProgram(node)
              : Node.missing(1);
      steps.add(new RawStep(node, condition, env, inner.isList(), inner.text()));
      steps.addAll(steps(inner, condition, env, depth + 1));
    }
    return steps;
  }

  private static boolean mayStopTheJob(RawStep step) {
    Step.Role role = new AccessChecks(false, new HashMap<>()).of(step, Map.of()).role();
    return role == Step.Role.REQUIRES_ACCESS || role == Step.Role.FAILS;
  }

  /** The steps of a composite action, or the path of a JavaScript action's program. */
  private Node stepsOrProgram(Node step) throws UnreadableFile {
    String folder = step.get("uses").text().substring(2);
    String prefix = folder.isEmpty() || folder.endsWith("/") ? folder : folder + "/";
    Optional<SourceFile> file =
        reading
            .tree()
            .file(prefix + "action.yml")
            .or(() -> reading.tree().file(prefix + "action.yaml"));
    try {
      Node action = file.isEmpty() ? Node.missing(1) : action(file.get());
      if (action.get("runs", "main").isString()) {
        return Embedded.text(prefix + action.get("runs", "main").text(), step.line());
      }

      Map<String, Node> inputs = new HashMap<>();
      action
          .get("inputs")
          .members()
          .forEach((name, input) -> inputs.put(name, input.get("default")));
      inputs.putAll(step.get("with").members());
      String ownFolder = Matcher.quoteReplacement("${GITHUB_WORKSPACE}/" + folder);
      return Embedded.moved(
          action.get("runs", "steps"),
          step.get("uses").line(),
          text -> Templates.withInputs(ACTION_PATH.matcher(text).replaceAll(ownFolder), inputs));
    } catch (UnreadableFile e) {
      // Past the limit of work, the workflow is reported and not each of its actions.
      reading.budget().check();
      reading.report(e.in(file.orElseThrow().path()));
      return Node.missing(1);
    }
  }

  /** A file is parsed once, but its steps are written out again for each use. */
  private Node action(SourceFile found) throws UnreadableFile {
    SourceFile file = opened.computeIfAbsent(found.path(), path -> found);
    Node action = WorkflowReader.parse(file);
    reading.spend(
        Work.STEP, action.get("runs").size() + file.text().length() / CHARACTERS_PER_STEP);
    return action;
  }
}
