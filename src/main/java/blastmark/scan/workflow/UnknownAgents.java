package blastmark.scan.workflow;

import blastmark.common.catalog.CiAgents;
import blastmark.common.document.Node;
import blastmark.common.shell.Script;
import blastmark.common.text.TextSearch;
import blastmark.scan.client.Clients;
import blastmark.scan.model.workflow.AgentRun;
import blastmark.scan.model.workflow.Expression;
import blastmark.scan.model.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A step that no entry describes is an agent if it gets a model provider's key and event text. */
final class UnknownAgents {
  static final AgentRun.Gate GATE = new AgentRun.Gate(AgentRun.Admits.UNKNOWN, List.of());

  private static final String KIND = "unknown-agent";
  private static final String MODEL_CALL = "model-api";

  /** The name in {@code secrets.OPENAI_API_KEY}. */
  private static final TextSearch SECRET = new TextSearch("secrets(?:\\.|\\[\\s*+')([\\w-]++)");

  /**
   * A text such as {@code github.event.issue.body} or {@code steps.a.outputs.prompt}, the number by
   * which an issue is fetched, or the whole event.
   */
  private static final TextSearch EVENT_TEXT =
      new TextSearch(
          "(?i)(?:event\\.[\\w.]{1,60}\\.|(?:outputs|inputs)\\.[\\w-]{0,60}?)(?:body|title|prompt|comment|diff_hunk)\\b|event\\.(?:issue|discussion)\\.(?:number|html_url)|toJSON\\(\\s*+github|GITHUB_EVENT_PATH|github\\.event_path|context\\.payload");

  /** The clients for which a cloud login stands in for a key. */
  private static final List<String> CLOUD_MODELS =
      List.of(
          "bedrock-runtime",
          "bedrock-sdk",
          "AnthropicBedrock",
          "ChatBedrock",
          "AnthropicVertex",
          "vertexai",
          "vertex-sdk");

  private static final List<String> MODEL_WORDS =
      List.of(
          "anthropic",
          "openai",
          "genai",
          "gemini",
          "litellm",
          "langchain",
          "bedrock",
          "vertex",
          "chat/completions",
          "_api_key");

  /** A word such as {@code tools} or {@code subprocess}, by which a model's answer may act. */
  private static final TextSearch GIVES_TOOLS =
      new TextSearch(
          "\\btools\\b|tool_?(?:use|[cC]all)|function_call|subprocess|child_process|os\\.system|\\b(?:exec|eval)\\b");

  /** Programs that give a model no tools, and do not run what it answers. */
  private static final Set<String> PLUMBING =
      Set.of(
          "",
          "[",
          "test",
          "echo",
          "printf",
          "cat",
          "jq",
          "gh",
          "grep",
          "sed",
          "tr",
          "cut",
          "head",
          "tail",
          "wc",
          "sort",
          "tee",
          "base64",
          "date",
          "mkdir",
          "mktemp",
          "rm",
          "sleep",
          "set",
          "export",
          "read",
          "local",
          "exit",
          "return",
          "break",
          "continue",
          "true",
          "false",
          ":",
          "cd",
          "git",
          "curl",
          "wget");

  private static final Set<String> TEXT_EVENTS =
      Set.of(
          "issues",
          "issue_comment",
          "discussion",
          "discussion_comment",
          "pull_request_review",
          "pull_request_review_comment",
          "pull_request_target");

  private final boolean startsOnText;
  private final boolean jobNamesAnAgent;

  /** For the steps of one job. */
  UnknownAgents(List<RawStep> steps, List<Workflow.Trigger> triggers) {
    startsOnText = triggers.stream().map(Workflow.Trigger::event).anyMatch(TEXT_EVENTS::contains);
    jobNamesAnAgent =
        steps.stream().anyMatch(step -> hasKey(step.env()))
            && steps.stream()
                .anyMatch(
                    step ->
                        AgentActions.namesAnAgent(step.action())
                            || AgentMentions.namesAnAgent(step.script()));
  }

  /** An agent whose gate and tools are both unknown. */
  static AgentRun run(
      String kind, RawStep step, ToolSetup.Context context, List<AgentRun.PromptPart> prompt) {
    return new AgentRun(
        kind, context.file().at(step.subject()), GATE, prompt, null, false, List.of());
  }

  /** Whether any of a job's steps is given something that is named like a model's key. */
  static boolean namesAKey(List<RawStep> steps) {
    Set<String> seen = new HashSet<>();
    return steps.stream()
            .flatMap(step -> Stream.of(step.env(), step.node().get("with").members()))
            .flatMap(values -> values.entrySet().stream())
            .anyMatch(
                each ->
                    (seen.add(each.getKey()) && CiAgents.isProviderKey(each.getKey()))
                        || hasSecretKey(each.getValue().text()))
        || steps.stream().anyMatch(step -> hasSecretKey(step.script()));
  }

  /**
   * @param code the text of the repository's scripts and programs that the step runs
   */
  Optional<AgentRun> in(RawStep step, ToolSetup.Context context, String code) {
    Map<String, Node> ownEnv = step.node().get("env").members();
    Map<String, Node> inputs = step.node().get("with").members();
    // An action may have its key under any name, so text in its prompt shows that it needs one.
    boolean isPrompted = EVENT_TEXT.isIn(step.input("prompt").text());
    boolean ownKey =
        isPrompted
            || hasKey(ownEnv)
            || hasKey(inputs)
            || hasSecretKey(step.script())
            || (context.mayUseAModel() && CLOUD_MODELS.stream().anyMatch(code::contains));
    // A key of the whole job is meant for the agent that we know, if there is one.
    if ((!ownKey && (jobNamesAnAgent || !hasKey(step.env()))) || isPlainAction(step)) {
      return Optional.empty();
    }
    boolean isScript = step.action().isEmpty();
    Set<String> programs = isScript ? programs(step) : Set.of();
    List<Node> given = new ArrayList<>(inputs.values());
    given.add(step.node().get("run"));
    boolean runsCode =
        programs.stream().anyMatch(name -> name.matches("python.*|node|tsx|deno|.*\\.\\w++"));
    given.addAll((ownKey || runsCode ? step.env() : ownEnv).values());
    boolean getsText =
        given.stream()
                .anyMatch(
                    value -> EVENT_TEXT.isIn(Templates.inline(value.text(), "env", step.env())))
            || (ownKey && step.has("prompt"))
            // Every action can read the event for itself.
            || (startsOnText && hasKey(inputs));
    // A program that calls a model may read the event, or fetch issues, by itself.
    Set<Expression> read =
        code.length() < TextFlow.MAX_CODE && mayCallAModel(code)
            ? context.flow().inProgram(code)
            : Set.of();
    if (!getsText && read.stream().noneMatch(UnknownAgents::isReadByTheProgram)) {
      return Optional.empty();
    }
    List<AgentRun.PromptPart> prompt = prompt(given, context);
    read.forEach(
        source -> prompt.add(new AgentRun.PromptPart(source, context.file().at(step.subject()))));
    // A program that only has a model sum up what it fetched is no agent.
    boolean onlyAsks = !getsText && !read.contains(TextFlow.EVENT) && !GIVES_TOOLS.isIn(code);
    if (!onlyAsks && (!isScript || !PLUMBING.containsAll(programs))) {
      return Optional.of(
          run(
              isScript || LocalActions.isLocal(step.action()) ? KIND : step.action(),
              step,
              context,
              prompt));
    } else if (!onlyAsks && !programs.contains("curl") && !programs.contains("wget")) {
      return Optional.empty();
    }
    AgentRun.Tools none =
        new AgentRun.Tools(Clients.WORKFLOWS, List.of(), List.of(), Set.of(), false, false);
    return Optional.of(
        new AgentRun(
            MODEL_CALL,
            context.file().at(step.subject()),
            AgentRun.Gate.NONE,
            prompt,
            none,
            false,
            List.of()));
  }

  private static boolean mayCallAModel(String code) {
    return MODEL_WORDS.stream().anyMatch(code.toLowerCase(Locale.ROOT)::contains);
  }

  private static boolean isReadByTheProgram(Expression source) {
    return source instanceof Expression.Fetched || source.equals(TextFlow.EVENT);
  }

  /** GitHub's own actions, installers, and local actions, whose steps are looked at themselves. */
  private static boolean isPlainAction(RawStep step) {
    String action = step.action();
    return step.isExpanded()
        || AgentActions.onlyInstalls(action)
        || (action.startsWith("actions/")
            && !(action.equals("actions/github-script") && callsOut(step)));
  }

  private static boolean callsOut(RawStep step) {
    return Stream.of("fetch(", "require(", "import(", "exec.").anyMatch(step.script()::contains);
  }

  private static Set<String> programs(RawStep step) {
    if (!step.node().get("shell").text().matches("(?s)|(?:ba)?sh.*")) {
      return Set.of(step.node().get("shell").text());
    }
    Script script = Script.read(step.script(), step.dialect());
    return script.commands().stream()
        .map(command -> command.invocation().program())
        .filter(program -> !script.functions().contains(program))
        .collect(Collectors.toSet());
  }

  private static List<AgentRun.PromptPart> prompt(List<Node> given, ToolSetup.Context context) {
    List<AgentRun.PromptPart> parts = new ArrayList<>();
    for (Node value : given) {
      for (Expression source : context.flow().in(context.flow().withSlots(value.text()))) {
        parts.add(new AgentRun.PromptPart(source, context.file().at(value)));
      }
    }
    return parts;
  }

  private static boolean hasKey(Map<String, Node> values) {
    return values.entrySet().stream()
        .filter(each -> each.getValue().text().contains("${{"))
        .anyMatch(
            each -> CiAgents.isProviderKey(each.getKey()) || hasSecretKey(each.getValue().text()));
  }

  private static boolean hasSecretKey(String text) {
    return text.contains("secrets")
        && SECRET.matchesIn(text).anyMatch(name -> CiAgents.isProviderKey(name.group(1)));
  }
}
