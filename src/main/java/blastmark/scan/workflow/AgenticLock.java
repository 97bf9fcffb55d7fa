package blastmark.scan.workflow;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import blastmark.common.shell.Dialect;
import blastmark.common.shell.Programs;
import blastmark.common.shell.Script;
import blastmark.common.text.TextSearch;
import blastmark.scan.client.Embedded;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.DelegatedAction;
import blastmark.scan.model.workflow.Job;
import blastmark.scan.model.workflow.Step;
import blastmark.scan.model.workflow.StepSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the agent in the lock file of a GitHub Agentic Workflow. That file is what runs, so all is
 * read from its steps, and nothing from its comments or its source.
 */
final class AgenticLock {
  /** Matches "copilot_harness.cjs", "/usr/local/bin/copilot --add-dir" and "codex exec". */
  private static final TextSearch ENGINE =
      new TextSearch(
          "(?<![\\w.-])(copilot|claude|codex|gemini|opencode|crush)(?:_harness\\.cjs|(?:@\\S++)? ++(?!--version)(?:-|exec\\b|run\\b|\\$))");

  /** Matches --allow-all-tools, --allow-tool shell, and a bare Bash in a list of tools. */
  private static final TextSearch ANY_SHELL =
      new TextSearch(
          "--allow-all(?:-tools)?(?![\\w-])|--yolo|--dangerously|bypassPermissions"
              + "|--allow-tool[ =]++['\"]?shell(?![\\w(])|(?<![\\w/])Bash(?![\\w(])");

  /** Matches shell(git add:*) and Bash(cat). */
  private static final TextSearch SHELL_RULE =
      new TextSearch("\\b(?:shell|Bash)\\(([^()]{1,200})\\)");

  /** Matches --allow-tool write, and Edit or Write in a list of tools. */
  private static final TextSearch EDITS =
      new TextSearch("--allow-tool[ =]++['\"]?write|\\b(?:Edit|Write)(?![\\w(])");

  /** Matches --allow-domains '*' and "allowDomains":["a.b","*"]. */
  private static final TextSearch ANY_DOMAIN =
      new TextSearch(
          "(?:--allow-domains[ =]++['\"]?(?:[\\w.*-]++,)*?\\*(?![\\w.-])|allowDomains\\\\?\": ?\\[[^\\]]{0,20000}?\"\\*\\\\?\")");

  /** Matches --exclude-env COPILOT_GITHUB_TOKEN. */
  private static final TextSearch EXCLUDED = new TextSearch("--exclude-env[ =]++(\\w++)");

  /** Matches "slack": { among the servers, and [mcp_servers.slack]. */
  private static final Pattern SERVER =
      Pattern.compile("(?m)^ {4}\"([\\w-]{1,64})\": \\{$|^\\[mcp_servers\\.([\\w-]{1,64})]");

  private static final Set<String> OWN_JOBS =
      Set.of(
          "detection",
          "conclusion",
          "safe_outputs",
          "update_cache_memory",
          "push_repo_memory",
          "upload_assets",
          "unlock");

  private final Map<String, Job> jobs;
  private final List<AgentRun.PromptPart> prompt;

  private AgenticLock(Map<String, Job> jobs) {
    this.jobs = jobs;
    prompt =
        steps(jobs.values().stream().filter(job -> !OWN_JOBS.contains(job.id())))
            .filter(step -> step.env().containsKey("GH_AW_PROMPT"))
            .flatMap(AgenticLock::promptOf)
            .distinct()
            .limit(200)
            .toList();
  }

  static void addTo(Map<String, Job> jobs, SourceFile file) {
    boolean compiled =
        file.name().endsWith(".lock.yml")
            || steps(jobs.values().stream())
                .anyMatch(step -> step.action().matches("github/gh-aw.*/setup"));
    if (compiled) {
      AgenticLock lock = new AgenticLock(new LinkedHashMap<>(jobs));
      jobs.replaceAll((id, job) -> lock.read(job));
    }
  }

  private Job read(Job job) {
    List<Step> steps = job.steps().stream().map(step -> read(step, job)).toList();
    boolean isTheAgents =
        job.id().equals("agent") && steps.stream().anyMatch(step -> !step.agents().isEmpty());
    return job.with(steps, isTheAgents ? delegated(job) : List.of());
  }

  private Step read(Step step, Job job) {
    StepSource source = step.source();
    String roles = source.env().getOrDefault("GH_AW_REQUIRED_ROLES", "");
    if (!roles.isEmpty()
        && source.script().matches("(?s).*(?:check_membership|getCollaboratorPermission).*")) {
      boolean open = AgenticParts.admitsAnyone(Stream.of(roles.split(",", -1)));
      return step.with(open ? Step.Role.OTHER : Step.Role.REPORTS_ACCESS, step.agents(), source);
    }
    boolean named = step.id().endsWith("agentic_execution");
    if (!source.action().isEmpty() || (!named && !source.script().contains("awf "))) {
      return step;
    }
    List<List<String>> commands = Script.split(source.script(), Dialect.WORKFLOW);
    String inside = lines(commands.stream().filter(AgenticLock::isBehindTheFirewall));
    String outside = lines(commands.stream().filter(words -> !isBehindTheFirewall(words)));
    if (!named && inside.isEmpty()) {
      return step;
    }
    boolean escapes = inside.isEmpty() || inside.contains("--enable-dind") || ENGINE.isIn(outside);
    String lines = escapes ? outside + "\n" + inside : inside;
    String engine = ENGINE.matchesIn(lines).map(found -> found.group(1)).findFirst().orElse("");
    HostedTools.Firewall firewall =
        escapes
            ? HostedTools.Firewall.NONE
            : ANY_DOMAIN.isIn(source.script())
                ? HostedTools.Firewall.OPEN
                : HostedTools.Firewall.CLOSED;
    HostedTools tools = tools(engine, lines, firewall).withToken(job.token());
    boolean onlyChecks = job.id().equals("detection") || step.id().startsWith("detection_");
    if (onlyChecks && (tools.firewall() == HostedTools.Firewall.CLOSED || isReadingOnly(tools))) {
      // The run that looks for threats in the agent's output is part of the same agent.
      return step.with(Step.Role.OTHER, List.of(), source);
    }
    AgentRun run = AgenticParts.run(engine, source.location(), AgentRun.Gate.NONE, prompt, tools);
    return step.with(
        Step.Role.OTHER, List.of(run), escapes ? source : asSeenInside(source, inside));
  }

  private static boolean isBehindTheFirewall(List<String> words) {
    return words.contains("--")
        && words.stream()
            .dropWhile(word -> word.equals("sudo") || word.startsWith("-") || word.contains("="))
            .findFirst()
            .filter(program -> Programs.name(program).equals("awf"))
            .isPresent();
  }

  /** Only two engines take a list of commands. The others run whatever they like. */
  private static HostedTools tools(String engine, String lines, HostedTools.Firewall firewall) {
    if (!Set.of("copilot", "claude").contains(engine) || ANY_SHELL.isIn(lines)) {
      return new HostedTools(HostedTools.ANY_COMMAND, true, firewall);
    }
    List<String> rules =
        SHELL_RULE
            .matchesIn(lines)
            .map(rule -> HostedTools.withArguments(rule.group(1)))
            .distinct()
            .toList();
    return new HostedTools(rules, EDITS.isIn(lines), firewall);
  }

  private static boolean isReadingOnly(HostedTools tools) {
    return !tools.edits()
        && tools.commands().stream()
            .allMatch(rule -> rule.matches("(?:cat|grep|head|jq|ls|tail|wc) \\*"));
  }

  /** The token of GitHub's server is the gateway's, and is the job's own unless a secret is set. */
  private static StepSource asSeenInside(StepSource step, String firewall) {
    Map<String, String> env = new HashMap<>(step.env());
    env.remove("GITHUB_MCP_SERVER_TOKEN");
    EXCLUDED.matchesIn(firewall).forEach(name -> env.remove(name.group(1)));
    return step.withEnv(env);
  }

  private static Stream<AgentRun.PromptPart> promptOf(StepSource step) {
    Stream<String> placeholders =
        step.env().entrySet().stream()
            .filter(variable -> variable.getKey().startsWith("GH_AW_"))
            .sorted(Map.Entry.comparingByKey())
            .map(Map.Entry::getValue);
    return Stream.concat(placeholders, Stream.of(step.script()))
        .flatMap(text -> AgenticParts.prompt(text, step.location()));
  }

  private List<DelegatedAction> delegated(Job agent) {
    List<Job> later = jobs.values().stream().filter(job -> job.needs().contains("agent")).toList();
    List<DelegatedAction> actions = new ArrayList<>();
    for (Job job : later) {
      Optional<List<DelegatedAction>> listed = safeOutputs(job);
      listed.ifPresent(actions::addAll);
      if (listed.isEmpty() && (job.id().equals("safe_outputs") || !OWN_JOBS.contains(job.id()))) {
        actions.addAll(ofOwnJob(job));
      }
    }
    steps(Stream.of(agent)).forEach(step -> servers(step).forEach(actions::add));
    return actions.stream().distinct().toList();
  }

  private static Optional<List<DelegatedAction>> safeOutputs(Job job) {
    List<DelegatedAction> actions = new ArrayList<>();
    boolean listed = false;
    for (StepSource step : steps(Stream.of(job)).toList()) {
      String config = step.env().getOrDefault("GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG", "");
      if (!config.isEmpty()) {
        try {
          Node outputs =
              Embedded.json(Templates.replace(config, source -> "null"), 1, "the safe outputs");
          AgenticParts.safeOutputs(outputs.members().keySet(), step.location())
              .forEach(actions::add);
          AgenticParts.customOutputs(outputs.members().keySet(), step.location())
              .forEach(actions::add);
        } catch (UnreadableFile e) {
          actions.add(AgenticParts.unknown("its safe outputs", step.location()));
        }
        listed = true;
      }
    }
    return listed ? Optional.of(actions) : Optional.empty();
  }

  /** A custom safe output, or one that an early compiler gave a job of its own. */
  private static List<DelegatedAction> ofOwnJob(Job job) {
    List<DelegatedAction> byName =
        AgenticParts.safeOutputs(List.of(job.id()), job.location()).toList();
    if (!byName.isEmpty()) {
      return byName;
    }
    Job.Token token = job.token();
    boolean powerful =
        (token != null && token.writes().contains("contents"))
            || job.credentials().stream()
                .anyMatch(
                    each -> each.severity() == Severity.HIGH && !each.name().startsWith("GH_AW_"));
    // With such credentials, the job is taken to do what they are for.
    CommandUse use =
        new CommandUse(
            "job " + job.id(), List.of(), CommandEffect.DEPLOYS, Capability.CLOUD, false, true);
    return List.of(
        powerful
            ? new DelegatedAction(use, job.location())
            : AgenticParts.unknown(use.name(), job.location()));
  }

  private static Stream<DelegatedAction> servers(StepSource step) {
    String script = step.script();
    int start = Math.max(script.indexOf("\"mcpServers\""), 0);
    if (start == 0 && !script.contains("[mcp_servers.")) {
      return Stream.empty();
    }
    List<String> names =
        SERVER
            .matcher(script.substring(start).split("\"gateway\": ", 2)[0])
            .results()
            .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
            .toList();
    boolean gitHubWrites =
        names.contains("github")
            && !script.matches("(?s).*(?:GITHUB_READ_ONLY|X-MCP-Readonly|mcp-readonly).*");
    return Stream.concat(
        AgenticParts.servers(names, step.location()),
        gitHubWrites
            ? Stream.of(AgenticParts.unknown("the write tools of server github", step.location()))
            : Stream.empty());
  }

  private static Stream<StepSource> steps(Stream<Job> of) {
    return of.flatMap(job -> job.steps().stream()).map(Step::source);
  }

  private static String lines(Stream<List<String>> commands) {
    return commands.map(words -> String.join(" ", words)).collect(Collectors.joining("\n"));
  }
}
