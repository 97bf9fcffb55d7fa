package blastmark.scan.reach.workflow;

import blastmark.common.catalog.CiAgents;
import blastmark.common.model.Location;
import blastmark.common.shell.Command;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Script;
import blastmark.common.shell.Word;
import blastmark.common.text.TextSearch;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Harm;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.StepSource;
import blastmark.scan.model.workflow.Workflow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the steps that run what an agent wrote: its answer, or its edits. */
final class OutputRoutes {
  private static final int MAX_SOURCES = 20;

  /** Matches execution_file and session_id: outputs that the action writes, and not its model. */
  private static final Pattern NOT_THE_ANSWER =
      Pattern.compile(
          "(?:.*[-_])?(?:file|path|conclusion|outcome|id|branch|name|token|code|status|url|number|count|sha)");

  private static final Set<String> PASS_TEXT_ON =
      Set.of("concat", "format", "join", "fromjson", "tojson");

  private static final int MAX_NESTING = 10;

  /** Matches "git apply fix.patch", "git am" and "patch -p1". */
  private static final TextSearch APPLIES_A_PATCH =
      new TextSearch("\\bgit (?:apply|am)\\b|\\bpatch -");

  private final Map<String, Workflow> byPath = new HashMap<>();

  /** By the place of the job whose agent's answer it is, the first step that runs it. */
  private final Map<Location, Location> answerRunAt = new HashMap<>();

  /** By the place of a job, the steps of other jobs from where they have its edits. */
  private final Map<Location, List<List<Step>>> withItsEdits = new HashMap<>();

  /** By the place of a job, the first step that runs one of the files that it uploads. */
  private final Map<Location, Location> editRunAt = new HashMap<>();

  /** The outputs of each reusable workflow, by all that they depend on. */
  private final Map<List<Object>, Map<String, Set<Location>>> calls = new HashMap<>();

  OutputRoutes(List<Workflow> workflows) {
    workflows.forEach(workflow -> byPath.put(workflow.path(), workflow));
    Map<String, Artifacts> byName = new HashMap<>();
    // A `workflow_run` can download what the run before it uploaded.
    for (Workflow workflow :
        workflows.stream()
            .sorted(Comparator.comparing(each -> !upstream(each).isEmpty()))
            .toList()) {
      Artifacts artifacts = new Artifacts();
      upstream(workflow)
          .forEach(name -> artifacts.addAll(byName.getOrDefault(name, new Artifacts())));
      if (artifacts.size() > 0
          || workflow.jobs().values().stream()
              .anyMatch(job -> job.calls() != null || job.agents().findAny().isPresent())) {
        calls.clear();
        follow(workflow, Map.of(), artifacts, 0);
        byName.put(workflow.name(), artifacts);
      }
    }
  }

  private static List<String> upstream(Workflow workflow) {
    return workflow.triggers().stream().flatMap(trigger -> trigger.upstream().stream()).toList();
  }

  /** Goes through one run of a workflow, and gives the answers in its outputs. */
  private Map<String, Set<Location>> follow(
      Workflow workflow, Map<String, Set<Location>> inputs, Artifacts artifacts, int nesting) {
    List<Object> key = List.of(workflow.path(), inputs, artifacts.size());
    Map<String, Set<Location>> outputs = new HashMap<>();
    Map<String, Set<Location>> known = calls.putIfAbsent(key, outputs);
    if (known != null || nesting > MAX_NESTING) {
      return known == null ? outputs : known;
    }
    Map<String, Set<Location>> values = new HashMap<>();
    inputs.forEach((name, answers) -> values.put("inputs." + name, answers));
    for (Job job : JobOrder.of(workflow)) {
      JobFlow flow = new JobFlow(job, values, artifacts);
      flow.follow(nesting);
      workflow.triggers().stream()
          .flatMap(trigger -> trigger.outputs().entrySet().stream())
          .forEach(output -> outputs.put(output.getKey(), flow.in(output.getValue(), Map.of())));
    }
    return outputs;
  }

  Optional<Location> answerRunAt(Job job) {
    return Optional.ofNullable(answerRunAt.get(job.location()));
  }

  /** Adds what other jobs do with the files that this one's agent edited and that it uploads. */
  void addUploadedEdits(Job job, JobHarms harms) {
    withItsEdits
        .getOrDefault(job.location(), List.of())
        .forEach(steps -> addEdits(steps, harms, true));
    Optional.ofNullable(editRunAt.get(job.location()))
        .ifPresent(step -> harms.addAnyCommand(runsEdits(step)));
  }

  private static String runsEdits(Location step) {
    return "run any command, by editing files that the step at " + step + " runs";
  }

  /** Adds what is done with the files that an agent may have edited, from its own step on. */
  static void addEdits(List<Step> steps, JobHarms harms) {
    addEdits(steps, harms, false);
  }

  private static void addEdits(List<Step> steps, JobHarms harms, boolean inAnotherJob) {
    for (int i = 0; i < steps.size(); i++) {
      StepSource source = steps.get(i).source();
      List<Command> commands = Script.read(source.shellScript(), Dialect.WORKFLOW).commands();
      List<String> lines =
          (i == 0 && !inAnotherJob ? afterTheAgent(commands) : commands.stream())
              .map(command -> String.join(" ", Word.texts(command.invocation().words())))
              .toList();
      String where = "the step at " + source.location();
      if ((i > 0 && source.action().startsWith("./"))
          || lines.stream().anyMatch(BuildCommands::starts)) {
        harms.addAnyCommand(runsEdits(source.location()));
        return;
      } else if (source.action().endsWith("/git-auto-commit-action")
          || lines.stream().anyMatch(line -> line.startsWith("git push"))) {
        String phrase = "edit files that " + where + " pushes";
        if (inAnotherJob) {
          // That job has a token of its own.
          harms.add(new Harm(Harm.Level.SERIOUS, phrase));
        } else {
          harms.addPush(phrase);
        }
      }
    }
  }

  private static Stream<Command> afterTheAgent(List<Command> commands) {
    return commands.stream()
        .dropWhile(command -> !CiAgents.isProgram(command.invocation().program()))
        .filter(command -> !CiAgents.isProgram(command.invocation().program()));
  }

  /** One job's steps, in order. */
  private final class JobFlow {
    private final Job job;
    private final Set<String> agentSteps = new HashSet<>();
    private final Map<String, Set<Location>> stepOutputs = new HashMap<>();
    private final ShellFlow shell = new ShellFlow();

    /**
     * By a reference such as {@code needs.plan.outputs.text} or {@code inputs.text}, the answers.
     */
    private final Map<String, Set<Location>> values;

    private final Artifacts artifacts;

    /** What it has downloaded, and the folder that each went to. */
    private final Map<Artifacts.Upload, String> downloads = new HashMap<>();

    JobFlow(Job job, Map<String, Set<Location>> values, Artifacts artifacts) {
      this.job = job;
      this.values = values;
      this.artifacts = artifacts;
    }

    void follow(int nesting) {
      Map<String, Set<Location>> outputs = new HashMap<>();
      Workflow called = job.calls() == null ? null : byPath.get(job.calls());
      if (called != null) {
        Map<String, Set<Location>> inputs = new HashMap<>();
        job.inputs().forEach((name, value) -> inputs.put(name, in(value, Map.of())));
        inputs.values().removeIf(Set::isEmpty);
        outputs.putAll(OutputRoutes.this.follow(called, inputs, artifacts, nesting + 1));
      }
      for (int i = 0; i < job.steps().size(); i++) {
        follow(job.steps().get(i));
        followArtifacts(i);
      }
      job.outputs().forEach((name, value) -> outputs.put(name, in(value, Map.of())));
      String id = job.id().toLowerCase(Locale.ROOT);
      outputs.forEach(
          (name, answers) ->
              Stream.of("needs.", "jobs.")
                  .forEach(context -> values.put(context + id + ".outputs." + name, answers)));
    }

    private void followArtifacts(int index) {
      StepSource source = job.steps().get(index).source();
      artifacts.noteUpload(source, shell.files(), agentSteps.isEmpty() ? null : job.location());
      for (Artifacts.Upload upload : artifacts.downloadedBy(source)) {
        shell.files().putAll(upload.answers());
        downloads.put(upload, source.input("path").replaceFirst("^\\.$|/$", ""));
      }
      downloads.forEach(
          (upload, folder) -> {
            Location editor = upload.editor();
            if (editor != null && APPLIES_A_PATCH.isIn(source.shellScript())) {
              withItsEdits
                  .computeIfAbsent(editor, key -> new ArrayList<>())
                  .add(job.steps().subList(index, job.steps().size()));
            } else if (editor != null
                && shell.filesRun().stream().anyMatch(path -> upload.has(path, folder))) {
              editRunAt.putIfAbsent(editor, source.location());
            }
          });
    }

    private void follow(Step step) {
      StepSource source = step.source();
      Map<String, Set<Location>> env = new HashMap<>(shell.exported());
      step.env().forEach((name, value) -> env.put(name, in(value, shell.exported())));
      env.values().removeIf(Set::isEmpty);
      Set<Location> run = new HashSet<>();
      for (Expression expression : source.inScript()) {
        // JSON is a safe literal in JavaScript, but not in a shell.
        boolean quoted =
            !source.action().isEmpty()
                && expression instanceof Expression.Call call
                && call.function().equals("tojson");
        run.addAll(quoted ? Set.of() : in(expression, env));
      }
      run.addAll(shell.follow(step, job.location(), env, !downloads.isEmpty()));
      run.forEach(agentJob -> answerRunAt.putIfAbsent(agentJob, source.location()));
      step.outputs()
          .forEach(
              (name, value) ->
                  stepOutputs.put("steps." + step.id() + ".outputs." + name, in(value, env)));
      shell
          .outputs()
          .forEach(
              (name, answers) ->
                  (name.isEmpty() ? step.outputs().keySet().stream() : Stream.of(name))
                      .filter(NOT_THE_ANSWER.asMatchPredicate().negate())
                      .forEach(
                          each ->
                              stepOutputs.put("steps." + step.id() + ".outputs." + each, answers)));
      if (!step.agents().isEmpty()) {
        agentSteps.add(step.id());
      }
    }

    /** The jobs whose agents' answers can be part of a value. */
    private Set<Location> in(Expression expression, Map<String, Set<Location>> env) {
      List<Expression> parts = List.of();
      if (expression instanceof Expression.Reference reference) {
        return lookUp(reference.path(), env);
      } else if (expression instanceof Expression.Any any) {
        parts = any.operands();
      } else if (expression instanceof Expression.All all) {
        parts = all.operands().subList(all.operands().size() - 1, all.operands().size());
      } else if (expression instanceof Expression.Call call
          && PASS_TEXT_ON.contains(call.function())) {
        parts = call.arguments();
      }
      return parts.stream()
          .flatMap(part -> in(part, env).stream())
          .distinct()
          .limit(MAX_SOURCES)
          .collect(Collectors.toSet());
    }

    private Set<Location> lookUp(String path, Map<String, Set<Location>> env) {
      List<String> parts = List.of((path + "...").split("\\.", -1));
      return switch (parts.get(0)) {
        case "env" -> env.getOrDefault(parts.get(1), Set.of());
        case "needs", "jobs", "inputs" -> values.getOrDefault(path, Set.of());
        case "steps" ->
            agentSteps.contains(parts.get(1))
                    && parts.get(2).equals("outputs")
                    && !NOT_THE_ANSWER.matcher(parts.get(3)).matches()
                ? Set.of(job.location())
                : stepOutputs.getOrDefault(path, Set.of());
        default -> Set.of();
      };
    }
  }
}
