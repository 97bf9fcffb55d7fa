package blastmark.scan.workflow;

import blastmark.common.document.Node;
import blastmark.common.document.Shape;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.scan.client.StepKeys;
import blastmark.scan.discovery.FileReader;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.NotUnderstood;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.Workflow;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the workflows that GitHub runs: those directly in the root's {@code .github/workflows}. */
public final class WorkflowReader implements FileReader<DeclaredWorkflow> {
  private static final String FOLDER = ".github/workflows/";

  /** A type of event is played through for a maintainer and for several kinds of outsider. */
  private static final int EVENTS_PER_TYPE = 4;

  private static final List<String> SCOPES =
      List.of(
          "actions",
          "attestations",
          "checks",
          "contents",
          "deployments",
          "discussions",
          "id-token",
          "issues",
          "packages",
          "pages",
          "pull-requests",
          "security-events",
          "statuses");

  private static final Shape SHAPE =
      new Shape(
          """
          on: string list object
          on []: string
          on * types: string list
          on * types []: string
          permissions: string object
          permissions *: string
          jobs * permissions: string object
          jobs * permissions *: string
          jobs * steps []: object
          jobs * steps [] uses: string
          jobs * steps [] run: string number boolean
          jobs * steps [] with: object
          jobs * steps [] with *: string number boolean
          """);

  /** Only a job with one of these can reach a model without a key in the workflow. */
  private static final List<String> LOGINS =
      List.of(
          "configure-aws-credentials",
          "AWS_ACCESS_KEY_ID",
          "google-github-actions/auth",
          "GOOGLE_APPLICATION_CREDENTIALS",
          "azure/login",
          "CLAUDE_CODE_USE_",
          "self-hosted",
          "models:",
          "copilot-requests:",
          "secrets: inherit");

  private @Nullable LocalCode code;

  private synchronized LocalCode code(ReadContext reading) {
    if (code == null || !code.isFor(reading)) {
      code = new LocalCode(reading);
    }
    return code;
  }

  @Override
  public List<String> names() {
    return List.of(FOLDER + "*.yml", FOLDER + "*.yaml");
  }

  @Override
  public boolean claims(String path) {
    return path.startsWith(FOLDER)
        && path.indexOf('/', FOLDER.length()) < 0
        && (path.endsWith(".yml") || path.endsWith(".yaml"));
  }

  @Override
  public void read(SourceFile file, ReadContext reading, Consumer<DeclaredWorkflow> found)
      throws UnreadableFile {
    Node root = parse(file);
    Optional<UnreadableFile> fault = SHAPE.fault(root);
    if (fault.isPresent() && AgentMentions.couldHideAnAgent(file.text())) {
      reading.report(fault.get().in(file.path()));
    }
    List<Workflow.Trigger> triggers = triggers(root.get("on"));
    // Each job, with all that it waits for, is judged for each event.
    long links =
        root.get("jobs").members().values().stream()
            .mapToLong(job -> job.get("needs").size())
            .sum();
    long events = triggers.stream().mapToLong(trigger -> 1 + trigger.types().size()).sum();
    reading.spend(Work.STEP, links * (EVENTS_PER_TYPE * events + root.get("env").size()));
    InlineServers servers = new InlineServers(file, reading);
    LocalActions actions = new LocalActions(reading, root);
    Map<String, Job> jobs = new LinkedHashMap<>();
    Set<NotUnderstood> unknown = new LinkedHashSet<>();
    // A compiled workflow's prompt is in its source, and its agent is read apart.
    boolean isCompiled = file.name().endsWith(".lock.yml");
    boolean hasLogin = !isCompiled && LOGINS.stream().anyMatch(file.text()::contains);
    boolean startsOnComments =
        triggers.stream().anyMatch(trigger -> trigger.event().matches(".*(?:comment|review|call)"));
    for (Map.Entry<String, Node> job : root.get("jobs").members().entrySet()) {
      Map<String, Node> env = new LinkedHashMap<>(root.get("env").members());
      env.putAll(job.getValue().get("env").members());
      List<RawStep> steps = actions.steps(job.getValue(), env);
      ToolSetup.Context context =
          new ToolSetup.Context(
              file,
              job.getKey(),
              reading,
              servers,
              new StepKeys(file),
              new TextFlow(isCompiled ? null : reading.tree()),
              new AccessChecks(startsOnComments, code(reading).accessFlows()),
              code(reading),
              hasLogin || (!isCompiled && UnknownAgents.namesAKey(steps)));
      jobs.put(
          job.getKey().toLowerCase(Locale.ROOT),
          job(job.getKey(), job.getValue(), root, steps, context));
      unknown.addAll(context.keys().unknown());
    }
    AgenticLock.addTo(jobs, file);
    CopilotCloudAgent.addTo(jobs, file);
    long runs =
        jobs.values().stream()
            .flatMap(job -> job.steps().stream())
            .mapToLong(step -> step.agents().size())
            .sum();
    reading.spend(Work.AGENT_RUN, runs);
    reading.spend(
        Work.RULE,
        unknown.size() + jobs.values().stream().mapToLong(job -> job.grants().size()).sum());
    reading.spend(Work.STEP, runs * triggers.size());
    found.accept(
        new DeclaredWorkflow(
            new Workflow(
                file.path(),
                root.get("name").isScalar() ? root.get("name").text() : file.path(),
                triggers,
                jobs),
            servers.config(),
            List.copyOf(unknown)));
  }

  /** A broken file is a gap in coverage only if it could be hiding an agent. */
  static Node parse(SourceFile file) throws UnreadableFile {
    String text = file.text();
    try {
      Node root = file.yaml().expect(Node.Kind.OBJECT, "a workflow");
      for (Node job : root.get("jobs").expect(Node.Kind.OBJECT, "`jobs`").members().values()) {
        job.expect(Node.Kind.OBJECT, "a job").get("steps").expect(Node.Kind.LIST, "`steps`");
      }
      return root;
    } catch (UnreadableFile e) {
      if (AgentMentions.couldHideAnAgent(text)) {
        throw e;
      }
      return Node.missing(1);
    }
  }

  static List<Workflow.Trigger> triggers(Node on) {
    Stream<String> events = on.isObject() ? on.members().keySet().stream() : oneOrMany(on).stream();
    return events
        .map(
            event ->
                new Workflow.Trigger(
                    event,
                    oneOrMany(on.get(event, "types")),
                    oneOrMany(on.get(event, "workflows")),
                    outputs(on.get(event, "outputs"))))
        .toList();
  }

  private static Map<String, Expression> outputs(Node declared) {
    Map<String, Node> values = new HashMap<>();
    declared.members().forEach((name, output) -> values.put(name, output.get("value")));
    return Templates.values(values);
  }

  private static Job job(
      String id, Node job, Node root, List<RawStep> written, ToolSetup.Context context) {
    UnknownAgents unknown = new UnknownAgents(written, triggers(root.get("on")));
    List<Step> steps = written.stream().map(step -> step(step, unknown, context)).toList();
    String uses = job.get("uses").text();
    return new Job(
        id,
        context.file().at(job),
        Templates.condition(job.get("if")),
        oneOrMany(job.get("needs")).stream().map(need -> need.toLowerCase(Locale.ROOT)).toList(),
        job.get("environment").isPresent(),
        token(job.get("permissions").or(root.get("permissions")), context.file()),
        Templates.values(job.get("outputs").members()),
        LocalActions.isLocal(uses) ? uses.substring(2) : null,
        Templates.values(job.get("with").members()),
        steps,
        JobCredentials.of(context.file(), root.get("env"), job, written),
        job.get("cache-mode").or(root.get("cache-mode")).text().strip(),
        List.of(),
        id.equals("agent") && context.file().name().endsWith(".lock.yml")
            ? AgenticSourceReader.openingsBehind(context.file(), context.reading())
            : context.keys().grants());
  }

  private static Step step(RawStep step, UnknownAgents unknown, ToolSetup.Context context) {
    context.flow().enter(step);
    AgentCommands.Found found = AgentCommands.in(step, context);
    List<AgentRun> agents = found.agents();
    if (agents.isEmpty() && !step.node().get("run").isPresent()) {
      agents = AgentActions.in(step, context).stream().toList();
    }
    if (agents.isEmpty()) {
      agents = unknown.in(step, context, found.code()).stream().toList();
    }
    Map<String, Expression> outputs = context.flow().takeOutputs();
    outputs.putAll(
        ScriptOutputs.of(
            step,
            context
                .flow()
                .followCode(
                    step.action().isEmpty() ? found.code() : step.script() + found.code())));
    AccessChecks.Check check =
        agents.isEmpty()
            ? context.checks().of(step, found.scripts())
            : new AccessChecks.Check(Step.Role.OTHER, Map.of());
    outputs.putAll(check.answers());
    if (!check.answers().isEmpty()
        && step.script().matches("(?s).*(?:GITHUB_ENV|exportVariable).*")) {
      context.flow().setAccessAnswers(check.answers());
    }
    Map<String, Expression> env = agents.isEmpty() ? new HashMap<>() : context.flow().exported();
    env.putAll(Templates.values(step.env()));
    return new Step(
        step.node().get("id").text().toLowerCase(Locale.ROOT),
        step.condition(),
        env,
        outputs,
        check.role(),
        agents,
        StepSources.of(step, context, found.scripts().values()));
  }

  static Job.@Nullable Token token(Node permissions, SourceFile file) {
    boolean all = mayWrite(permissions);
    return permissions.isPresent()
        ? new Job.Token(
            SCOPES.stream().filter(scope -> all || mayWrite(permissions.get(scope))).toList(),
            file.at(permissions))
        : null;
  }

  /** A level that is misspelt is not taken for a harmless one. */
  private static boolean mayWrite(Node level) {
    return !level.text().strip().matches("(?i)|none|read|read-all");
  }

  private static List<String> oneOrMany(Node node) {
    return node.isScalar() ? List.of(node.text()) : node.texts();
  }
}
