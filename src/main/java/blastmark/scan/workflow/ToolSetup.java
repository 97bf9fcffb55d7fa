package blastmark.scan.workflow;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.common.shell.Script;
import blastmark.scan.client.Clients;
import blastmark.scan.client.Embedded;
import blastmark.scan.client.Flags;
import blastmark.scan.client.SettingsBuilder;
import blastmark.scan.client.SettingsSource;
import blastmark.scan.client.StepKeys;
import blastmark.scan.client.WorkflowStep;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.Client;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.WrittenFile;
import blastmark.scan.server.ServerSyntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects what one step tells its agent's client, through the parsers of that client's files. */
final class ToolSetup implements WorkflowStep {
  private static final Pattern ONLY_VARIABLES = Pattern.compile("(?:\\s*+\\$\\{?\\w++}?)++\\s*+");

  /** An option such as {@code --model}, whose value is the next word and grants nothing. */
  private static final Pattern TAKES_PLAIN_VALUE =
      Pattern.compile("(?!--(?:verbose|debug|permission-mode|sandbox)$)-[\\w-]++");

  /**
   * What the steps of one job share.
   *
   * @param mayUseAModel whether the job has a model's key, or a login that may stand for one
   */
  record Context(
      SourceFile file,
      String job,
      ReadContext reading,
      InlineServers servers,
      StepKeys keys,
      TextFlow flow,
      AccessChecks checks,
      LocalCode code,
      boolean mayUseAModel) {}

  private final CiAgent agent;
  private final Client client;
  private final Context context;
  private final RawStep step;
  private final List<SettingsBuilder> builders = new ArrayList<>();
  private final List<AgentRun.ServerUse> servers = new ArrayList<>();
  private final Set<String> slashCommands = new HashSet<>();
  private boolean partlyUnseen;

  ToolSetup(CiAgent agent, Context context, RawStep step) {
    this.agent = agent;
    this.client = Clients.withId(agent.client()).map(Client.class::cast).orElse(Clients.WORKFLOWS);
    this.context = context;
    this.step = step;
    context.keys().readVariables(step.env());
  }

  @Override
  public CiAgent agent() {
    return agent;
  }

  @Override
  public Node variable(String name) {
    return step.env().getOrDefault(name, Node.missing(step.subject().line()));
  }

  @Override
  public void addSlashCommand(String name) {
    slashCommands.add(name);
  }

  /** A variable may hold any option, unless it is the value of the option before it. */
  @Override
  public Flags options(Node input) {
    Node text = text(input);
    List<String> words = Script.words(text.text());
    for (int i = 0; i < words.size(); i++) {
      boolean isValue = i > 0 && TAKES_PLAIN_VALUE.matcher(words.get(i - 1)).matches();
      partlyUnseen |= !isValue && ONLY_VARIABLES.matcher(words.get(i)).matches();
    }
    return Flags.in(text);
  }

  @Override
  public void checkKeys(String part, Map<String, Node> given) {
    context.keys().read(agent.client(), part, given);
  }

  @Override
  public boolean definesServer(String name) {
    return servers.stream().anyMatch(server -> server.name().equals(name));
  }

  @Override
  public Node input(String name) {
    return step.input(name);
  }

  @Override
  public boolean has(String input) {
    return step.has(input);
  }

  @Override
  public String version() {
    return step.node().get("uses").text().replaceFirst("^[^@]*+@?", "");
  }

  @Override
  public Node word(String text) {
    return Embedded.text(text, step.subject().line());
  }

  @Override
  public SettingsBuilder newSettings() {
    SettingsSource source =
        new SettingsSource(
            client,
            "",
            Settings.Layer.FLAGS,
            context.file(),
            step.subject().line(),
            context.reading());
    SettingsBuilder builder = new SettingsBuilder(source, new Scope(Scope.Kind.JOB, context.job()));
    builders.add(builder);
    return builder;
  }

  @Override
  public AgentRun run(AgentRun.@Nullable Tools tools, boolean pushes) {
    Location location = context.file().at(step.subject());
    return new AgentRun(
        agent.id(),
        location,
        AgentGates.of(agent.gate(), step, context.file()),
        AgentActions.prompt(step, context),
        tools,
        pushes,
        agent.appToken().filter(token -> !step.has(token.unless())).stream()
            .map(
                token ->
                    new Credential(
                        Credential.Kind.SOURCE_CONTROL,
                        token.name(),
                        location,
                        Severity.HIGH,
                        false))
            .toList());
  }

  @Override
  public Node text(Node input) {
    Node text = Embedded.text(context.flow().withSlots(input.text()), input.line());
    noteIfUnseen(text);
    return text;
  }

  @Override
  public Node document(Node value, String what) {
    String text = value.text().strip();
    try {
      if (text.isEmpty() || text.startsWith("{") || text.startsWith("[")) {
        Node inline = Embedded.json(text, value.line(), what);
        return inline.isPresent()
            ? KeyLines.placed(inline, context.file().text(), value.line())
            : inline;
      }
      Optional<TextFlow.Document> written = context.flow().written(text);
      if (written.isPresent()) {
        int line = written.get().line();
        return KeyLines.placed(
            Embedded.json(written.get().text(), line, what), context.file().text(), line);
      }
      Optional<String> content = content(text);
      partlyUnseen |= content.isEmpty();
      return Embedded.json(content.orElse(""), value.line(), what);
    } catch (UnreadableFile e) {
      report(new UnreadableFile(value.line(), String.valueOf(e.getMessage())));
      return Node.missing(value.line());
    }
  }

  @Override
  public void addServers(ServerSyntax syntax, Node root) {
    try {
      servers.addAll(context.servers().add(client, syntax, root));
    } catch (UnreadableFile e) {
      report(e);
    }
  }

  @Override
  public List<Node> rules(List<Node> lists) {
    List<Node> rules = new ArrayList<>();
    StringBuilder rule = new StringBuilder();
    int open = 0;
    for (Node list : lists) {
      for (char letter : (list.text() + " ").toCharArray()) {
        open = Math.max(0, open + (letter == '(' ? 1 : letter == ')' ? -1 : 0));
        if (open > 0 || !(letter == ',' || letter == '"' || Character.isWhitespace(letter))) {
          rule.append(letter);
        } else if (!rule.isEmpty()) {
          rules.add(Embedded.text(rule.toString(), list.line()));
          rule.setLength(0);
        }
      }
    }
    rules.forEach(this::noteIfUnseen);
    return rules;
  }

  @Override
  public AgentRun.Tools tools(boolean loadsProject) {
    List<Settings> settings = new ArrayList<>();
    try {
      for (SettingsBuilder builder : builders) {
        settings.add(builder.build());
      }
    } catch (UnreadableFile pastTheLimit) {
      report(pastTheLimit);
    }
    return new AgentRun.Tools(
        client,
        List.copyOf(settings),
        List.copyOf(servers),
        Set.copyOf(slashCommands),
        loadsProject && agent.loadsProject(),
        partlyUnseen || context.flow().writtenFiles().hasUnseenOptions(agent));
  }

  @Override
  public List<WrittenFile> writtenFiles() {
    List<WrittenFile> files = context.flow().writtenFiles().all();
    try {
      context
          .reading()
          .spend(
              Work.SHELL_CHARACTER,
              files.stream().mapToLong(file -> 1 + file.text().orElse("").length()).sum());
      return files;
    } catch (UnreadableFile pastTheLimit) {
      report(pastTheLimit);
      return List.of();
    }
  }

  @Override
  public void noteUnseen() {
    partlyUnseen = true;
  }

  private void report(UnreadableFile problem) {
    context.reading().report(problem.in(context.file().path()));
  }

  private Optional<String> content(String path) throws UnreadableFile {
    if (path.startsWith("/") || path.contains("$")) {
      return Optional.empty();
    }
    Optional<SourceFile> file =
        context.reading().tree().file(path.startsWith("./") ? path.substring(2) : path);
    return file.isEmpty() ? Optional.empty() : Optional.of(file.get().text());
  }

  private void noteIfUnseen(Node text) {
    partlyUnseen |= ONLY_VARIABLES.matcher(text.text()).matches();
  }
}
