package blastmark.scan.reach.workflow;

import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.Workflow;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a workflow, played through as far as it can be without running anything. */
final class Run {
  /** Past these bounds a value is unknown, which can only make a job look more open. */
  private static final int MAX_DEPTH = 200;

  private static final int MAX_STEPS = 20_000;

  /** The job that called this workflow. */
  record Caller(Run run, Job job) {}

  private enum Result {
    SKIPPED,
    FAILED,
    MAY_SUCCEED
  }

  /**
   * What became of a job.
   *
   * @param waits whether it, or a job that must finish before it, waits at an environment
   */
  private record Outcome(Result result, boolean waits, Map<String, Value> outputs) {
    /** For a job in a cycle, before its turn. */
    static final Outcome UNKNOWN = new Outcome(Result.MAY_SUCCEED, false, Map.of());
  }

  private final Workflow workflow;
  private final Event event;
  private final @Nullable Caller caller;
  private final List<Job> order;
  private final OwnLabels labels;
  private final boolean isPrivate;
  private final Map<String, Outcome> outcomes = new HashMap<>();
  private boolean played;
  private final IdentityHashMap<Job, Set<Step>> reached = new IdentityHashMap<>();
  private int depth;
  private int steps;

  /** {@code order} lists the workflow's jobs, each after those that it needs. */
  Run(
      Workflow workflow,
      List<Job> order,
      Event event,
      OwnLabels labels,
      boolean isPrivate,
      @Nullable Caller caller) {
    this.order = order;
    this.labels = labels;
    this.isPrivate = isPrivate;
    this.workflow = workflow;
    this.event = event;
    this.caller = caller;
  }

  Event event() {
    return event;
  }

  boolean starts(Job job) {
    return outcome(job).result() != Result.SKIPPED;
  }

  private boolean isAdmitted(Job job) {
    boolean needsMet =
        runsRegardless(job.condition())
            || needed(job).allMatch(need -> outcome(need).result() == Result.MAY_SUCCEED);
    return needsMet && value(job.condition(), job, Map.of()).admits();
  }

  /** Whether it gets to one of the job's steps. */
  boolean reaches(Job job, Step step) {
    return reached.computeIfAbsent(job, this::stepsNotStopped).contains(step)
        && value(step.condition(), job, step.env()).admits();
  }

  /** One pass, since asking for each step apart would cost the square of the job. */
  private Set<Step> stepsNotStopped(Job job) {
    Set<Step> found = Collections.newSetFromMap(new IdentityHashMap<>());
    boolean stopped = false;
    for (Step step : starts(job) ? job.steps() : List.<Step>of()) {
      if (!stopped || runsRegardless(step.condition())) {
        found.add(step);
      }
      stopped = stopped || stops(job, step);
    }
    return found;
  }

  /** Whether the job, or one that must finish before it, waits at an environment. */
  boolean passesEnvironment(Job job) {
    return outcome(job).waits() || (caller != null && caller.run().passesEnvironment(caller.job()));
  }

  /** The job's permissions, or else those that its caller hands down. */
  Optional<Job.Token> token(Job job) {
    return Optional.ofNullable(job.token())
        .or(() -> caller == null ? Optional.empty() : caller.run().token(caller.job()));
  }

  Value value(Expression expression, Job job, Map<String, Expression> env) {
    playJobs();
    steps = depth == 0 ? 0 : steps + 1;
    if (depth > MAX_DEPTH || steps > MAX_STEPS) {
      return Value.Unknown.ANY;
    }
    depth++;
    Value value = evaluate(expression, job, env);
    depth--;
    return value;
  }

  private Value evaluate(Expression expression, Job job, Map<String, Expression> env) {
    Function<List<Expression>, List<Value>> each =
        list -> list.stream().map(item -> value(item, job, env)).toList();
    if (expression instanceof Expression.Literal literal) {
      return new Value.Known(literal.text(), literal.truthy());
    } else if (expression instanceof Expression.Reference reference) {
      return lookUp(reference.path(), job, env);
    } else if (expression instanceof Expression.AccessAnswer answer) {
      return event.lacksAccess(answer.ofAuthor())
          ? answer.forOutsiders().map(Value::of).orElse(Value.Symbol.REFUSAL)
          : Value.Unknown.ANY;
    } else if (expression instanceof Expression.Fetched fetched) {
      return FetchedValues.of(fetched, event, labels);
    } else if (expression instanceof Expression.Not not) {
      return Operators.not(value(not.operand(), job, env));
    } else if (expression instanceof Expression.Equal equal) {
      return Operators.equal(value(equal.left(), job, env), value(equal.right(), job, env));
    } else if (expression instanceof Expression.All all) {
      return Operators.all(each.apply(all.operands()));
    } else if (expression instanceof Expression.Any any) {
      return Operators.any(each.apply(any.operands()));
    }
    Expression.Call call = (Expression.Call) expression;
    return Operators.call(call.function(), each.apply(call.arguments()));
  }

  private Value lookUp(String path, Job job, Map<String, Expression> env) {
    List<String> parts = List.of((path + "...").split("\\.", -1));
    String name = parts.get(1);
    return switch (parts.get(0)) {
      case "github" -> github(name.isEmpty() ? "" : path.substring("github.".length()));
      case "env" -> variable(name, job, env);
      case "inputs" ->
          caller == null
              ? Value.Unknown.ANY
              : caller
                  .run()
                  .value(
                      caller.job().inputs().getOrDefault(name, Expression.OPAQUE),
                      caller.job(),
                      Map.of());
      case "needs" -> ofJob(workflow.jobs().get(name), parts.get(2), parts.get(3));
      case "steps" ->
          job.steps().stream()
              .filter(step -> step.id().equals(name))
              .findFirst()
              .map(step -> ofStep(job, step, parts.get(2), parts.get(3)))
              .orElse(Value.Unknown.ANY);
      default -> Value.Unknown.ANY;
    };
  }

  /**
   * A repository that is not said to be private is public to an outsider who sets a run off. For a
   * writer's run it may be either, so that a job for private repositories is still judged.
   */
  private Value github(String path) {
    boolean isPublic = !isPrivate && event.isSetOffByOutsider();
    return switch (path) {
      case "event.repository.private" -> isPublic ? Value.of(false) : Value.Unknown.ANY;
      case "event.repository.visibility", "repository_visibility" ->
          isPublic ? Value.of("public") : Value.Unknown.ANY;
      default -> event.github(path, labels);
    };
  }

  private Value variable(String name, Job job, Map<String, Expression> env) {
    Map<String, Expression> others = new HashMap<>(env);
    Expression definition = others.remove(name);
    return definition == null ? Value.Unknown.ANY : asText(value(definition, job, others));
  }

  private Value ofJob(@Nullable Job job, String property, String output) {
    if (job == null) {
      return Value.Unknown.ANY;
    }
    Result result = outcome(job).result();
    if (property.equals("result")) {
      return result == Result.MAY_SUCCEED
          ? Value.Unknown.ANY
          : Value.of(result == Result.SKIPPED ? "skipped" : "failure");
    }
    return result == Result.SKIPPED
        ? Value.Known.EMPTY
        : outcome(job).outputs().getOrDefault(output, Value.Unknown.ANY);
  }

  private Value ofStep(Job job, Step step, String property, String output) {
    if (!value(step.condition(), job, step.env()).admits()) {
      return output.isEmpty() ? Value.of("skipped") : Value.Known.EMPTY;
    }
    if (property.equals("conclusion") && step.role() != Step.Role.REQUIRES_ACCESS) {
      // With `continue-on-error`, it is a success whatever happened.
      return Value.Unknown.ANY;
    }
    boolean allOutputsAnswer =
        step.role() == Step.Role.REPORTS_ACCESS
            || (step.role() == Step.Role.REQUIRES_ACCESS
                && !step.outputs().containsKey(Step.OUTCOME));
    return allOutputsAnswer && event.lacksAccess(false)
        ? Value.Symbol.REFUSAL
        : asText(value(step.outputs().getOrDefault(output, Expression.OPAQUE), job, step.env()));
  }

  /** Variables and outputs are strings, so even {@code false} is true in a condition. */
  private static Value asText(Value value) {
    return value instanceof Value.Known known ? Value.of(known.text()) : value;
  }

  private Outcome outcome(Job job) {
    playJobs();
    return outcomes.getOrDefault(job.id(), Outcome.UNKNOWN);
  }

  /** Once and in order, so that a long chain of jobs costs no more than its length. */
  private void playJobs() {
    if (played) {
      return;
    }
    played = true;
    for (Job job : order) {
      Result result =
          !isAdmitted(job)
              ? Result.SKIPPED
              : job.steps().stream().anyMatch(step -> stops(job, step))
                  ? Result.FAILED
                  : Result.MAY_SUCCEED;
      boolean waits =
          job.inEnvironment()
              || needed(job)
                  .map(this::outcome)
                  .anyMatch(need -> need.waits() && need.result() != Result.SKIPPED);
      Map<String, Value> outputs = new HashMap<>();
      if (result != Result.SKIPPED) {
        job.outputs()
            .forEach((name, output) -> outputs.put(name, asText(value(output, job, Map.of()))));
      }
      outcomes.put(job.id(), new Outcome(result, waits, outputs));
    }
  }

  private boolean stops(Job job, Step step) {
    if (step.role() == Step.Role.REQUIRES_ACCESS) {
      boolean ofAuthor =
          step.outputs().get(Step.OUTCOME) instanceof Expression.AccessAnswer answer
              && answer.ofAuthor();
      return event.lacksAccess(ofAuthor) && value(step.condition(), job, step.env()).admits();
    }
    if (step.role() != Step.Role.FAILS) {
      return false;
    }
    Value condition = value(step.condition(), job, step.env());
    return condition.isTrue() || condition == Value.Symbol.REFUSAL;
  }

  private Stream<Job> needed(Job job) {
    return job.needs().stream().flatMap(id -> Stream.ofNullable(workflow.jobs().get(id)));
  }

  /** A status function takes away the implied {@code success() &&}. */
  private static boolean runsRegardless(Expression condition) {
    if (condition instanceof Expression.Not not) {
      return runsRegardless(not.operand());
    } else if (condition instanceof Expression.All all) {
      return all.operands().stream().anyMatch(Run::runsRegardless);
    } else if (condition instanceof Expression.Any any) {
      return any.operands().stream().anyMatch(Run::runsRegardless);
    }
    return condition instanceof Expression.Call call
        && Set.of("always", "failure", "cancelled").contains(call.function());
  }
}
