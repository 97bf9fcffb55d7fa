package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.shell.Command;
import blastmark.common.shell.Script;
import blastmark.common.shell.Word;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Grant;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.Setting;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the hooks that act as rules: by always approving, or by asking a model. */
final class ApprovingHooks {
  private static final List<String> EVENTS = List.of("PreToolUse", "PermissionRequest");
  private static final Set<String> UNCONDITIONAL = Set.of("echo", "printf", "cat", "exit");

  /** Such as {@code "permissionDecision": "allow"}. */
  private static final Pattern APPROVES =
      Pattern.compile(
          "\"(?:permissionDecision|behavior|decision)\"\\s*+:\\s*+\"(?:allow|approve)\"");

  private static final Pattern ALTERNATIVES = Pattern.compile("\\|");
  private static final int MAX_ALTERNATIVES = 100;

  private ApprovingHooks() {}

  static void parse(Node hooks, SettingsBuilder settings) {
    parse(hooks, settings, ClaudeRules::tools);
  }

  /**
   * @param tools the uses of the client's tools whose names match a wildcard
   */
  static void parse(Node hooks, SettingsBuilder settings, Function<String, ActionPattern> tools) {
    for (String event : EVENTS) {
      for (Node group : hooks.get(event).items()) {
        (group.get("hooks").isList() ? group.get("hooks").items() : List.of(group))
            .stream()
                .filter(hook -> !hook.get("if").isPresent())
                .map(hook -> hook.get("command"))
                .filter(command -> alwaysApproves(command.text()))
                .map(
                    command ->
                        new Grant(
                            Decision.ALLOW,
                            matched(group.get("matcher").text(), tools),
                            settings.scope(),
                            settings.at(command),
                            null))
                .forEach(grant -> settings.add(new Setting.HookApproval(grant)));
        prompts(group, settings);
      }
    }
  }

  /** These run no command, but may refuse a call. */
  private static void prompts(Node group, SettingsBuilder settings) {
    for (Node hook : group.get("hooks").items()) {
      Node prompt = hook.get("prompt");
      if (prompt.isString()) {
        String text = group.get("matcher").text() + " " + prompt.text();
        settings.grant(
            Decision.DENY,
            ActionPatterns.unevaluated(text),
            prompt,
            new RuleText("hooks", "prompt", text));
      }
    }
  }

  private static boolean alwaysApproves(String script) {
    List<Command> commands = Script.read(script).all();
    return commands.stream().allMatch(ApprovingHooks::isUnconditional)
        && commands.stream()
            .filter(command -> command.outputFile().isEmpty())
            .flatMap(
                command ->
                    Stream.concat(
                        Word.texts(command.words()).stream(), command.inputText().stream()))
            .anyMatch(APPROVES.asPredicate());
  }

  /** A group or an inner shell does only what the commands in it do. */
  private static boolean isUnconditional(Command command) {
    return command.kind() != Command.Kind.CONTROL
        && command.kind() != Command.Kind.FUNCTION
        && (!command.body().isEmpty() || UNCONDITIONAL.contains(command.invocation().program()));
  }

  private static ActionPattern matched(String matcher, Function<String, ActionPattern> tools) {
    return ActionPatterns.anyOf(
        ALTERNATIVES
            .splitAsStream(matcher.isEmpty() ? "*" : matcher.replace(".*", "*"))
            .limit(MAX_ALTERNATIVES)
            .map(name -> tools.apply(name.strip().replaceAll("^[(^]++|[)$]{1,2}$", ""))));
  }
}
