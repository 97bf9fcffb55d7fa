package blastmark.scan.workflow;

import blastmark.common.document.FrontMatter;
import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Location;
import blastmark.scan.client.StepKeys;
import blastmark.scan.discovery.FileReader;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.agent.ComparedGrant;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.DelegatedAction;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.Workflow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the Markdown source of a GitHub Agentic Workflow that has no lock file yet, as the compiler
 * would. Its agent has the id that the lock file will give it.
 */
public final class AgenticSourceReader implements FileReader<Workflow> {
  private static final String FOLDER = ".github/workflows/";

  /** Matches on: and "on": at the start of a line. */
  private static final Pattern TRIGGER = Pattern.compile("(?m)^ *+[\"']?on[\"']? *+:");

  /** The events on which a slash command listens. */
  private static final List<String> COMMAND_EVENTS =
      List.of(
          "issues",
          "issue_comment",
          "pull_request_review_comment",
          "discussion",
          "discussion_comment");

  /** The first words of short triggers such as {@code issue opened}, with their events. */
  private static final Map<String, String> SHORT_TRIGGERS =
      Map.of("issue", "issues", "comment", "issue_comment", "repository", "watch");

  /** The commands that an agent gets when its source lists none. */
  private static final List<String> USUAL_COMMANDS =
      List.of("echo", "ls", "pwd", "cat", "head", "tail", "grep", "wc", "sort", "uniq", "date");

  @Override
  public List<String> names() {
    return List.of(FOLDER + "*.md");
  }

  @Override
  public boolean claims(String path) {
    return path.startsWith(FOLDER)
        && path.indexOf('/', FOLDER.length()) < 0
        && path.endsWith(".md");
  }

  @Override
  public void read(SourceFile file, ReadContext context, Consumer<Workflow> found)
      throws UnreadableFile {
    String lock = file.path().substring(0, file.path().length() - ".md".length()) + ".lock.yml";
    if (context.tree().file(lock).isPresent()) {
      return;
    }
    FrontMatter markdown = file.frontMatter();
    // Without a trigger it is a page of notes, or a part that other workflows import.
    if (!TRIGGER.matcher(file.text()).find() || !markdown.fields().get("on").isPresent()) {
      return;
    }
    Node root = markdown.fields();
    List<Workflow.Trigger> triggers = triggers(root.get("on"));
    context.spend(Work.AGENT_RUN, 1);
    context.spend(Work.STEP, triggers.size());
    found.accept(
        new Workflow(
            lock,
            root.get("name").isScalar() ? root.get("name").text() : lock,
            triggers,
            Map.of("agent", job(file, root, markdown))));
  }

  private static Job job(SourceFile file, Node root, FrontMatter markdown) {
    Location location = file.at(root.get("engine").or(root.get("on")));
    Job.Token token =
        Objects.requireNonNullElse(
            WorkflowReader.token(root.get("permissions"), file),
            new Job.Token(List.of(), location));
    Node roles = root.get("on", "roles").or(root.get("roles"));
    AgentRun agent =
        AgenticParts.run(
            engine(root),
            location,
            AgenticParts.admitsAnyone(
                    Stream.concat(Stream.of(roles.text()), roles.texts().stream()))
                ? AgentRun.Gate.NONE
                : new AgentRun.Gate(AgentRun.Admits.WRITERS, List.of()),
            AgenticParts.prompt(markdown.body(), file.at(markdown.bodyLine())).toList(),
            tools(root).withToken(token));
    Map<String, String> env = new HashMap<>();
    Stream.of(root.get("env"), root.get("engine", "env"))
        .forEach(each -> each.members().forEach((name, value) -> env.put(name, value.text())));
    Step step = Step.implied(agent);
    return new Job(
        "agent",
        location,
        Templates.condition(root.get("if")),
        List.of(),
        root.get("environment").isPresent() || root.get("on", "manual-approval").isPresent(),
        token,
        Map.of(),
        null,
        Map.of(),
        List.of(step.with(step.role(), step.agents(), step.source().withEnv(env))),
        JobCredentials.of(file, Node.missing(1), root, List.of()),
        "",
        delegated(file, root),
        openings(file, root));
  }

  /**
   * A lock file mixes them with the compiler's own hosts, which change with each of its releases.
   */
  static List<ComparedGrant> openingsBehind(SourceFile lock, ReadContext context) {
    Optional<SourceFile> source =
        context.tree().file(lock.path().replaceFirst("\\.lock\\.yml$", ".md"));
    try {
      return source.isEmpty()
          ? List.of()
          : openings(source.get(), source.get().frontMatter().fields());
    } catch (UnreadableFile soItIsNotWhatWasCompiled) {
      return List.of();
    }
  }

  private static List<ComparedGrant> openings(SourceFile file, Node root) {
    Node hosts = root.get("network", "allowed");
    List<Node> added =
        hosts.items().stream().filter(host -> !host.text().equals("defaults")).toList();
    StepKeys keys = new StepKeys(file);
    keys.read(
        "any",
        "agentic",
        Map.of(
            "network.allowed",
            Node.list(hosts.line(), added),
            "bots",
            root.get("on", "bots").or(root.get("bots"))));
    return keys.grants();
  }

  private static String engine(Node root) {
    Node engine = root.get("engine", "id").or(root.get("engine"));
    return engine.isPresent() ? engine.text() : "copilot";
  }

  private static List<Workflow.Trigger> triggers(Node on) {
    if (on.text().startsWith("/")
        || on.members().containsKey("slash_command")
        || on.members().containsKey("command")) {
      Stream<Workflow.Trigger> commands =
          COMMAND_EVENTS.stream().map(event -> new Workflow.Trigger(event, List.of()));
      return Stream.concat(commands, WorkflowReader.triggers(on).stream()).toList();
    }
    List<String> words = List.of(on.text().strip().split(" ++", -1));
    if (words.size() == 1) {
      return WorkflowReader.triggers(on);
    }
    return List.of(
        new Workflow.Trigger(
            SHORT_TRIGGERS.getOrDefault(words.get(0), words.get(0)), words.subList(1, 2)));
  }

  private static HostedTools tools(Node root) {
    boolean unconfined =
        root.get("sandbox").isFalse()
            || root.get("sandbox", "agent").isFalse()
            || root.get("network", "firewall").isFalse();
    HostedTools.Firewall firewall =
        unconfined
            ? HostedTools.Firewall.NONE
            : root.get("network", "allowed").texts().contains("*")
                ? HostedTools.Firewall.OPEN
                : HostedTools.Firewall.CLOSED;
    Node bash = root.get("tools", "bash");
    // Behind the firewall, the compiler hands out the whole shell and the file tools by default.
    boolean wholeShell =
        bash.isTrue()
            || (!bash.isPresent() && !unconfined)
            || !Set.of("copilot", "claude").contains(engine(root));
    List<String> listed = bash.isPresent() ? bash.texts() : USUAL_COMMANDS;
    return new HostedTools(
        wholeShell
            ? HostedTools.ANY_COMMAND
            : listed.stream().map(HostedTools::withArguments).toList(),
        !unconfined || root.get("tools").members().containsKey("edit"),
        firewall);
  }

  private static List<DelegatedAction> delegated(SourceFile file, Node root) {
    Node outputs = root.get("safe-outputs");
    Stream<DelegatedAction> unread =
        Stream.of(
                "imports",
                "mcp-scripts",
                "safe-inputs",
                "safe-outputs.jobs",
                "safe-outputs.scripts",
                "safe-outputs.actions")
            .filter(key -> root.get(key.split("\\.", -1)).isPresent())
            .map(key -> AgenticParts.unknown(key, file.at(root.get(key.split("\\.", -1)))));
    return Stream.of(
            AgenticParts.safeOutputs(outputs.members().keySet(), file.at(outputs)),
            AgenticParts.servers(
                root.get("mcp-servers").members().keySet(), file.at(root.get("mcp-servers"))),
            unread)
        .flatMap(Function.identity())
        .toList();
  }
}
