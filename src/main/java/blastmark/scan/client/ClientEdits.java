package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.edit.Change;
import blastmark.common.edit.Element;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.discovery.ReadContext;
import blastmark.scan.model.Client;
import blastmark.scan.model.Server;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Grant;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.Setting;
import blastmark.scan.tree.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one client's files say "ask first", "not this tool" and "take it from the environment". The
 * defaults are what most clients do. An empty list of changes means that the client has no means.
 */
public class ClientEdits {
  /** What a setting that approves becomes, in the words of any client. */
  private static final Map<String, String> ASKING =
      Map.of("allow", "ask", "approve", "prompt", "bypassPermissions", "default");

  /**
   * An allow rule, at the value that spells it.
   *
   * @param text may hold a secret
   * @param sharesString whether its value is a text with commas or spaces between several rules
   */
  public record Rule(Element element, String text, ActionPattern pattern, boolean sharesString) {
    @Override
    public String toString() {
      return "a rule at line " + element.line();
    }
  }

  /**
   * What a file approves.
   *
   * @param unsandboxed the commands that its sandbox leaves out
   * @param secrets the rules and variables that hold a literal credential
   */
  public record Contents(List<Rule> rules, List<Rule> unsandboxed, List<Element> secrets) {}

  private final Client client;
  private final @Nullable String variableSyntax;
  private final @Nullable String deniedToolsKey;

  /**
   * @param variableSyntax with {@code NAME} for the variable's name
   * @param deniedToolsKey the list in a server's entry that switches single tools off
   */
  ClientEdits(Client client, @Nullable String variableSyntax, @Nullable String deniedToolsKey) {
    this.client = client;
    this.variableSyntax = variableSyntax;
    this.deniedToolsKey = deniedToolsKey;
  }

  ClientEdits(Client client) {
    this(client, null, null);
  }

  public static ClientEdits of(Client client) {
    return client instanceof AgentClient known ? known.edits() : new ClientEdits(client);
  }

  /**
   * Reads a file with the scan's own parser. That gives each setting a line, so it is handed values
   * whose "lines" are all different, and lead back to them.
   */
  public final Contents read(Element root, FileTree tree) {
    List<Element> numbered = new ArrayList<>();
    Node values = root.numberedIn(numbered);
    Contents contents = new Contents(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Optional<SettingsParser> parser =
        ClientPath.at(root.file()).map(path -> path.kind().settings());
    SettingsBuilder builder = builder(root, tree);
    if (parser.orElse(null) instanceof VsCodeSettings
        && client instanceof AgentClient known
        && !known.editorKeys().isEmpty()) {
      known.readEditorSettings(VsCodeSettings.editorSettings(values), builder);
    } else {
      parser.orElse(this::readFrontMatter).parse(values, builder);
    }
    for (Setting setting : entries(builder)) {
      if (setting instanceof Grant grant
          && !grant.protects()
          && grant.location().path().equals(root.file())) {
        contents.rules.add(rule(numbered.get(grant.location().line() - 1), grant.pattern()));
      } else if (setting instanceof Setting.Unsandboxed left) {
        contents.unsandboxed.add(rule(numbered.get(left.location().line() - 1), left.pattern()));
      } else if (setting instanceof Setting.SavedSecret saved
          && saved.credential().location().path().equals(root.file())) {
        contents.secrets.add(numbered.get(saved.credential().location().line() - 1));
      }
    }
    if (parser.isEmpty()) {
      contents.rules.addAll(SkillEdits.rules(root, builder(root, tree)));
    }
    return contents;
  }

  private SettingsBuilder builder(Element root, FileTree tree) {
    SourceFile file = new SourceFile(root.file(), () -> new byte[0]);
    return new SettingsBuilder(
        new SettingsSource(client, "", SettingsReader.layer(file), file, 1, new ReadContext(tree)),
        Scope.CLIENT);
  }

  static List<Setting> entries(SettingsBuilder builder) {
    try {
      return builder.build().entries();
    } catch (UnreadableFile pastALimit) {
      return List.of();
    }
  }

  private static Rule rule(Element element, ActionPattern pattern) {
    return new Rule(
        element, element.key().isEmpty() ? element.text() : element.key(), pattern, false);
  }

  /** Whether the text, read as a rule or a command line, holds a literal credential. */
  public static boolean showsSecret(String text) {
    return !SavedSecrets.kindsIn(text).isEmpty();
  }

  /** The settings in an agent's Markdown file, apart from {@code allowed-tools}. */
  void readFrontMatter(Node fields, SettingsBuilder settings) {}

  /**
   * Makes the client ask about what a rule approves.
   *
   * @param actions examples of what must no longer run unasked
   * @param narrower rules to put in its place, spelled as it is
   * @param mayOutrank whether a rule that asks may be added, which would beat every narrower one
   */
  public List<Change> withdraw(
      Rule rule, List<Action> actions, List<String> narrower, boolean mayOutrank) {
    Element element = rule.element();
    if (rule.sharesString()) {
      return List.of(SkillEdits.replace(rule, narrower));
    } else if (!element.parent().isList()) {
      return askInstead(element);
    }
    List<Change> changes = new ArrayList<>(List.of(Change.remove(element)));
    narrower.stream()
        .filter(text -> !element.parent().hasItem(text))
        .forEach(text -> changes.add(Change.insertAfter(element, text)));
    if (mayOutrank
        && hasAskList()
        && element.parent().key().equals("allow")
        && !showsSecret(rule.text())) {
      changes.add(
          Change.append(element.parent().parent().get("ask"), rule.text())
              .quotingTheFile(rule.text().contains("(")));
    }
    return changes;
  }

  /** Whether its {@code permissions} have a list {@code ask} beside {@code allow}. */
  boolean hasAskList() {
    return false;
  }

  /** A rule for one tool, made from the rule for its whole server. */
  public Optional<String> forTool(Rule rule, String tool) {
    return Optional.of(rule.text())
        .filter(text -> text.endsWith("*"))
        .map(text -> text.substring(0, text.length() - 1) + tool);
  }

  /** Turns approvals back on, if this is a setting that turns them off. */
  public List<Change> askInstead(Element setting) {
    return setting.isTrue() && setting.key().equals("trust")
        ? List.of(Change.set(setting, false))
        : reworded(setting, ASKING);
  }

  static List<Change> reworded(Element setting, Map<String, String> words) {
    return Stream.ofNullable(words.get(setting.text()))
        .map(word -> Change.set(setting, word))
        .toList();
  }

  /** Makes it ask about actions that it allows with no rule at all. */
  public List<Change> askByDefault(Element root, List<Action> actions) {
    return List.of();
  }

  /** Turns the sandbox on, or else stops it from approving what can reach outside. */
  public List<Change> closeSandbox(Element root) {
    return List.of();
  }

  /** Whether {@link #denyTools} has any means. */
  public boolean canDenyTools() {
    return deniedToolsKey != null;
  }

  /**
   * Takes tools from a server.
   *
   * @param files opens another file of the repository, which need not exist yet
   */
  public List<Change> denyTools(
      Element entry, Server server, List<String> tools, Function<String, Element> files) {
    String key = deniedToolsKey;
    return key == null
        ? List.of()
        : tools.stream().map(tool -> Change.append(entry.get(key), tool)).toList();
  }

  /**
   * Has a value in a server's entry come from the environment.
   *
   * @param withVariables puts references in place of a text's secrets, given how to spell one
   */
  public List<Change> useVariables(Element value, WithVariables withVariables) {
    String syntax = variableSyntax;
    return syntax == null
        ? List.of()
        : List.of(
            Change.rewrite(
                value, text -> withVariables.in(text, name -> syntax.replace("NAME", name))));
  }

  /** See {@link #useVariables}. */
  public interface WithVariables {
    String in(String text, Function<String, String> reference);
  }
}
