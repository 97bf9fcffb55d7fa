package blastmark.scan.project;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Location;
import blastmark.scan.discovery.FileReader;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.change.CheckStep;
import blastmark.scan.model.change.Suppression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the workflow steps that run Blastmark. A pull request's own copy of a workflow is the one
 * that runs, so an edit to the step's inputs is one more way to ask for leniency.
 */
public final class CheckStepReader implements FileReader<Suppression> {
  private static final Pattern WORKFLOW = Pattern.compile("\\.github/workflows/[^/]+\\.ya?ml");
  private static final Pattern ACTION = Pattern.compile("(?i)[^@]*blastmark[^/@]*(?:@.*)?");
  private static final List<String> JUDGING_INPUTS =
      List.of(
          "dir",
          "exclude",
          "config",
          "catalog",
          "base-report",
          "ledger",
          "fail-",
          "allow-",
          "postgres-",
          "aws-");

  /** Such as {@code v1} or {@code v0.2.0}. */
  private static final Pattern VERSION = Pattern.compile("v?\\d++(?:\\.\\d++){0,2}");

  /** The end of a line that pins a release: {@code @3d3c…90b1 # v0.2.0}. */
  private static final Pattern PINNED_RELEASE =
      Pattern.compile("@(\\p{XDigit}{40})[\"']?[ \\t]++#[ \\t]*+v?\\d");

  /** {@code ${{ github.event.pull_request.head.sha }}} or {@code ${{ github.ref }}}. */
  private static final Pattern THE_CHANGE =
      Pattern.compile(
          "pull_request\\.(?:head|number|merge_commit_sha)|github\\.(?:head_ref|ref|sha|repository|event\\.number)\\b");

  private static final List<String> EVENTS = List.of("pull_request", "merge_group", "push");
  private static final List<String> FILTERS =
      List.of("branches", "branches-ignore", "paths", "paths-ignore");

  @Override
  public List<String> names() {
    return List.of(".github/workflows/*.yml", ".github/workflows/*.yaml");
  }

  @Override
  public boolean claims(String path) {
    return path.startsWith(".github/") && WORKFLOW.matcher(path).matches();
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<Suppression> found) {
    checksIn(file).forEach(found);
  }

  /** One for each job of this workflow that runs Blastmark. */
  public static List<Suppression> checksIn(SourceFile file) {
    try {
      if (!file.text().toLowerCase(Locale.ROOT).contains("blastmark")) {
        return List.of();
      }
      return file.yaml().get("jobs").members().entrySet().stream()
          .flatMap(job -> check(job.getKey(), job.getValue(), file).stream())
          .toList();
    } catch (UnreadableFile e) {
      // GitHub does not run it either, and a step that is gone counts as a check that was removed.
      return List.of();
    }
  }

  /** Each step of this workflow that runs Blastmark. */
  public static List<CheckStep> stepsIn(SourceFile file) {
    List<CheckStep> steps = new ArrayList<>();
    try {
      if (file.text().toLowerCase(Locale.ROOT).contains("blastmark")) {
        Set<String> pinned =
            PINNED_RELEASE
                .matcher(file.text())
                .results()
                .map(pin -> pin.group(1))
                .collect(Collectors.toSet());
        Map<String, String> triggers = triggers(file.yaml().get("on"));
        file.yaml()
            .get("jobs")
            .members()
            .forEach(
                (id, job) ->
                    stepsOf(job)
                        .forEach(
                            step ->
                                steps.add(
                                    step(
                                        file.path() + "#" + id,
                                        file.at(step),
                                        job,
                                        step,
                                        triggers,
                                        pinned))));
      }
      return steps;
    } catch (UnreadableFile countsAsRemoved) {
      return List.of();
    }
  }

  private static CheckStep step(
      String id,
      Location at,
      Node job,
      Node step,
      Map<String, String> triggers,
      Set<String> pinned) {
    String[] uses = (step.get("uses").text() + "@").split("@", 3);
    Map<String, String> inputs = new TreeMap<>();
    step.get("with")
        .members()
        .forEach((name, value) -> inputs.put(name.toLowerCase(Locale.ROOT), value.text().strip()));
    Map<String, String> conditions = new TreeMap<>();
    for (String key : List.of("if", "continue-on-error")) {
      conditions.put("job " + key, job.get(key).text());
      conditions.put("step " + key, step.get(key).text());
    }
    conditions.put(CheckStep.CHECKOUT, otherCheckout(job, step));
    conditions
        .entrySet()
        .removeIf(
            each ->
                each.getValue().isEmpty()
                    || (each.getKey().endsWith("error") && each.getValue().equals("false")));
    boolean isRelease = VERSION.matcher(uses[1]).matches() || pinned.contains(uses[1]);
    String fingerprint =
        new Fingerprint()
            .name("step", step.get("uses").text() + triggers + conditions)
            .values("input", step.get("with").members())
            .digest();
    return new CheckStep(
        id, at, uses[0], uses[1], isRelease, triggers, conditions, inputs, fingerprint);
  }

  /** What the last checkout of the workspace before the step asks for, other than the change. */
  private static String otherCheckout(Node job, Node step) {
    Node with =
        job.get("steps").items().stream()
            .takeWhile(each -> each.line() < step.line())
            .filter(each -> each.get("uses").text().startsWith("actions/checkout@"))
            .map(each -> each.get("with"))
            .filter(each -> each.get("path").text().matches("\\.?/?"))
            .reduce((first, last) -> last)
            .orElse(Node.missing(1));
    return Stream.of("ref", "repository", "sparse-checkout")
        .map(input -> with.get(input).text().strip())
        .filter(value -> !value.isEmpty() && !THE_CHANGE.matcher(value).find())
        .collect(Collectors.joining(" "));
  }

  private static Map<String, String> triggers(Node on) {
    Map<String, String> triggers = new TreeMap<>();
    for (String event : EVENTS) {
      if (on.members().containsKey(event)
          || on.text().equals(event)
          || on.texts().contains(event)) {
        // Pushes are often limited to one branch, which lets no pull request through.
        List<String> types = on.get(event, "types").texts();
        boolean missesCommits =
            event.equals("pull_request")
                && !types.isEmpty()
                && !types.containsAll(List.of("opened", "synchronize"));
        triggers.put(
            event,
            event.equals("push")
                ? ""
                : FILTERS.stream()
                        .filter(filter -> on.get(event, filter).isPresent())
                        .map(
                            filter ->
                                filter
                                    + on.get(event, filter).text()
                                    + on.get(event, filter).texts())
                        .collect(Collectors.joining())
                    + (missesCommits ? types : ""));
      }
    }
    return triggers;
  }

  private static List<Node> stepsOf(Node job) {
    return job.get("steps").items().stream()
        .filter(step -> ACTION.matcher(step.get("uses").text()).matches())
        .toList();
  }

  private static Optional<Suppression> check(String id, Node job, SourceFile file) {
    Fingerprint print = new Fingerprint().name("job", condition(job));
    List<Node> steps = stepsOf(job);
    for (Node step : steps) {
      String ref = step.get("uses").text().replaceFirst("[^@]*+@?", "");
      if (!VERSION.matcher(ref).matches() && !ref.matches("\\p{XDigit}{40}")) {
        print.name("ref", ref);
      }
      print.name("step", step.get("uses").text().split("@", 2)[0] + condition(step));
      new TreeMap<>(step.get("with").members())
          .forEach(
              (input, value) -> {
                String name = input.toLowerCase(Locale.ROOT);
                if (name.equals("postgres-url")) {
                  print.values("input", Map.of(input, value));
                } else if (JUDGING_INPUTS.stream().anyMatch(name::startsWith)) {
                  print.name(input, value.text().strip());
                }
              });
    }
    return steps.stream()
        .findFirst()
        .map(
            first ->
                new Suppression(
                    Suppression.Kind.CHECK,
                    file.path() + "#" + id,
                    print.digest(),
                    file.at(first)));
  }

  private static String condition(Node node) {
    return " " + node.get("if").text() + " " + node.get("continue-on-error").text();
  }
}
