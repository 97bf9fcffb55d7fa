package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import blastmark.common.model.Location;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Feature;
import blastmark.scan.model.permission.Grant;
import blastmark.scan.model.permission.IgnoredApproval;
import blastmark.scan.model.permission.Mode;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.Setting;
import blastmark.scan.model.permission.Settings;
import blastmark.scan.model.permission.Settings.Layer;
import blastmark.scan.model.permission.TextPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Collects the settings of one file or one workflow step, and gives each its scope and place. */
public final class SettingsBuilder {
  private final SettingsSource source;
  private final Scope scope;
  private final ValueChecks checks;
  private final List<Setting> entries;

  public SettingsBuilder(SettingsSource source, Scope scope) {
    this(source, scope, new ValueChecks(), new ArrayList<>());
  }

  private SettingsBuilder(
      SettingsSource source, Scope scope, ValueChecks checks, List<Setting> entries) {
    this.source = source;
    this.scope = scope;
    this.checks = checks;
    this.entries = entries;
  }

  /** A builder that adds to the same settings, for another scope. */
  SettingsBuilder in(Scope other) {
    return new SettingsBuilder(source, other, checks, entries);
  }

  /** A builder that adds to the same settings, from a file that they refer to. */
  SettingsBuilder from(SourceFile other) {
    SettingsSource moved =
        new SettingsSource(
            source.client(), source.project(), source.layer(), other, 1, source.context());
    return new SettingsBuilder(moved, scope, checks, entries);
  }

  /** See {@link Setting.NewlyRead}. It does nothing for a setting that is absent. */
  void newlyRead(Node node) {
    if (node.isPresent() && source.layer() != Layer.FLAGS) {
      add(new Setting.NewlyRead(source.file().path(), node.line()));
    }
  }

  void newlyReadFile() {
    if (source.layer() != Layer.FLAGS) {
      add(new Setting.NewlyRead(source.file().path(), null));
    }
  }

  /** If it is false, the work must be left undone, and {@link #build} refuses the file. */
  boolean affords(Work kind, long count) {
    return source.context().budget().affords(kind, count);
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  SettingsSource source() {
    return source;
  }

  Scope scope() {
    return scope;
  }

  ValueChecks checks() {
    return checks;
  }

  Location at(Node node) {
    return source.at(node);
  }

  void add(Setting setting) {
    entries.add(setting);
  }

  void grant(Decision decision, ActionPattern pattern, Node node) {
    grant(decision, pattern, node, null);
  }

  /** See {@link Grant#text}. */
  void grant(Decision decision, ActionPattern pattern, Node node, @Nullable RuleText text) {
    add(new Grant(decision, pattern, scope, at(node), text));
  }

  /** See {@link Grant#keys}. */
  void grant(
      Decision decision,
      ActionPattern pattern,
      Node node,
      @Nullable RuleText text,
      List<String> keys) {
    add(new Grant(decision, pattern, scope, at(node), text, keys));
  }

  /** Adds a grant for each command of a list, with any further arguments. */
  void commandsStarting(Decision decision, String setting, Node list) {
    for (Node command : checks.strings(list, setting)) {
      SavedSecrets.inRule(command.text(), command, this);
      grant(
          decision,
          ActionPatterns.commandsStarting(command.text()),
          command,
          RuleText.of(setting, command.text()));
    }
  }

  /** Adds a grant that approves nothing, so that the approval is still listed and compared. */
  void ignored(IgnoredApproval kind, Node node) {
    if (source.layer() != Layer.FLAGS) {
      grant(Decision.ALLOW, ActionPatterns.NOTHING, node, RuleText.of(kind.setting(), node.text()));
      newlyRead(node);
    }
  }

  /** Adds a grant for each folder or host that a setting lists, which opens it to the agent. */
  void openings(Node root, String setting) {
    places(root, setting, Decision.ALLOW, ActionPattern.Opening::new);
  }

  /** The same for a setting that closes them. No action is checked against these. */
  void closings(Node root, String setting) {
    places(root, setting, Decision.DENY, ActionPattern.Unevaluated::new);
  }

  /** As {@link #openings}, for a setting that is {@linkplain #newlyRead newly read}. */
  void newOpenings(Node root, String setting) {
    openings(root, setting);
    Node value = root.get(setting.split("\\.", -1));
    (value.isTrue() ? List.of(value) : value.items()).forEach(this::newlyRead);
  }

  private void places(
      Node root, String setting, Decision decision, Function<TextPattern, ActionPattern> kind) {
    Node value = root.get(setting.split("\\.", -1));
    if (value.isTrue()) {
      grant(decision, kind.apply(TextPattern.ANY), value, RuleText.of(setting, null));
    }
    for (Node place : value.items()) {
      if (place.isString()) {
        grant(
            decision,
            kind.apply(TextPattern.exact(place.text())),
            place,
            RuleText.of(setting, place.text()));
      }
    }
  }

  void mode(Mode mode, String name, Node node) {
    add(new Setting.StartMode(mode, name, scope, at(node)));
  }

  void set(Feature feature, boolean on, Node node) {
    add(new Setting.Toggle(feature, on, at(node)));
  }

  /** Follows a boolean setting, if it is there. */
  void toggle(Feature feature, Node node) {
    if (node.isTrue() || node.isFalse()) {
      set(feature, node.isTrue(), node);
    }
  }

  /** What was read. A client rejects a file with a faulty value, so then only risks are left. */
  public Settings build() throws UnreadableFile {
    source.context().spend(Work.RULE, entries.size());
    Settings settings =
        new Settings(
            source.client(),
            source.project(),
            source.layer(),
            source.file().at(source.line()),
            List.copyOf(entries));
    return checks.passed() ? settings : settings.withoutProtections();
  }
}
