package blastmark.common.catalog;

import blastmark.common.catalog.Switch.Action;
import blastmark.common.catalog.Switch.State;
import blastmark.common.document.SourceFile;
import blastmark.common.launch.Target;
import blastmark.common.model.Effect;
import blastmark.common.model.PackageRef;
import blastmark.common.model.ServerSetting;
import blastmark.common.model.Tool;
import blastmark.common.secret.Placeholders;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools of a known server, given its version and switches. A tool in doubt is included. */
public final class ConfiguredServer {
  private final Entry entry;
  private final Target target;
  private final @Nullable String version;
  private final List<Switch> switches;
  private final boolean readOnly;
  private final List<Tool> tools;

  public ConfiguredServer(
      Entry entry, Target target, Function<String, Optional<SourceFile>> files) {
    this.entry = entry;
    this.target = target;
    PackageRef pkg = target.pkg();
    String used = pkg == null ? null : pkg.version();
    this.version = used;
    this.switches = entry.switches().stream().filter(s -> s.versions().include(used)).toList();
    ServerSettingsFile settings = entry.settingsFile();
    this.readOnly =
        switchedToReadOnly()
            || staysReadOnly()
            || (settings != null && settings.makesReadOnly(target, files));
    this.tools = offeredTools();
  }

  public Entry entry() {
    return entry;
  }

  public Target target() {
    return target;
  }

  /** Whether a switch or a default makes it read-only, or removes all its write tools. */
  public boolean readOnly() {
    return readOnly
        || (tools().stream().noneMatch(tool -> tool.effect().isWritePath())
            && entry.tools().stream().anyMatch(tool -> tool.tool().effect().isWritePath()));
  }

  private boolean switchedToReadOnly() {
    Set<State> states = states(Action.READ_ONLY);
    return states.contains(State.ON)
        && !states.contains(State.OFF)
        && !states.contains(State.UNKNOWN);
  }

  private boolean staysReadOnly() {
    Versions versions = entry.readOnlyByDefault();
    Set<State> states = states(Action.ALLOW_WRITES);
    return versions != null
        && versions.include(version)
        && !states.contains(State.ON)
        && !states.contains(State.UNKNOWN);
  }

  private Set<State> states(Action action) {
    return with(action).map(s -> s.state(target)).collect(Collectors.toSet());
  }

  private Stream<Switch> with(Action action) {
    return switches.stream().filter(s -> s.does() == action);
  }

  public List<Tool> tools() {
    return tools;
  }

  private List<Tool> offeredTools() {
    Selection features = select(Action.ADD_FEATURES);
    Selection groups = select(Action.ONLY_GROUPS).openUnlessAmong(groupNames());
    Selection added =
        select(Action.ADD_GROUPS)
            .openUnlessAmong(Stream.concat(entry.optionalGroups().stream(), groupNames()));
    // This release may still take a name of another release, for a tool that the entry cannot tell.
    Selection named =
        select(Action.ONLY_TOOLS)
            .openUnlessAmong(
                entry.tools().stream()
                    .filter(tool -> isInRelease(tool, features))
                    .flatMap(ToolEntry::names));
    Set<String> excludedGroups = select(Action.EXCLUDE_GROUPS).names();
    Selection excludedByAny = select(Action.EXCLUDE_ANY_GROUP);
    Set<String> excludedTools = select(Action.EXCLUDE_TOOLS).names();
    return entry.tools().stream()
        .filter(tool -> isInRelease(tool, features))
        .filter(tool -> tool.feature().isEmpty() || features.mayHave(tool.feature()))
        .filter(tool -> isSelected(tool, groups, named, added))
        .filter(
            tool ->
                !excludedTools.contains(tool.tool().name())
                    && !excludedByAny.hasAny(tool.groups())
                    && (tool.groups().isEmpty() || !excludedGroups.containsAll(tool.groups())))
        .flatMap(tool -> inMode(tool, excludedByAny))
        .toList();
  }

  private Stream<String> groupNames() {
    return entry.tools().stream().flatMap(tool -> tool.groups().stream());
  }

  private boolean isInRelease(ToolEntry tool, Selection features) {
    return tool.versions().include(version)
        || (!tool.backWith().isEmpty() && features.mayHave(tool.backWith()));
  }

  /** Lists of groups and of tools add up, as they do in the servers that take both. */
  private boolean isSelected(ToolEntry tool, Selection groups, Selection named, Selection added) {
    if (groups.open()
        || named.open()
        || tool.names().anyMatch(named.names()::contains)
        || groups.hasAny(tool.groups())
        || added.hasAny(tool.groups())) {
      return true;
    }
    if (tool.groups().isEmpty()) {
      return named.names().isEmpty() || !groups.names().isEmpty();
    }
    boolean optional = entry.optionalGroups().containsAll(tool.groups());
    return optional ? added.open() : groups.names().isEmpty() && named.names().isEmpty();
  }

  private Stream<Tool> inMode(ToolEntry listed, Selection excludedGroups) {
    Tool tool = listed.tool();
    Stream<Tool> reading = Stream.of(new Tool(tool.name(), Effect.READ, tool.power(), tool.sql()));
    ToolEntry.ReadWithout condition = listed.readWithout();
    if (!listed.writes().include(version)
        || (condition != null
            && condition.versions().include(version)
            && excludedGroups.hasAny(condition.groups()))) {
      return reading;
    }
    if (!readOnly || !tool.effect().isWritePath() || listed.despiteReadOnly()) {
      return Stream.of(tool);
    }
    return tool.sql() ? reading : Stream.of();
  }

  /**
   * @param open whether a variable, or a name that the entry lacks, could stand for anything
   */
  private record Selection(Set<String> names, boolean open) {
    boolean hasAny(List<String> groups) {
      return groups.stream().anyMatch(names::contains);
    }

    boolean mayHave(String name) {
      return open || names.contains(name);
    }

    Selection openUnlessAmong(Stream<String> known) {
      return open || names.isEmpty()
          ? this
          : new Selection(names, !known.collect(Collectors.toSet()).containsAll(names));
    }
  }

  private Selection select(Action action) {
    Set<String> names = new HashSet<>();
    boolean open = false;
    for (Switch s : with(action).toList()) {
      if (s.takesList()) {
        open |= s.settings(target).stream().anyMatch(Placeholders::hasVariable);
        s.settings(target).stream()
            .flatMap(Pattern.compile("[,\\s]++")::splitAsStream)
            .filter(name -> !name.isEmpty())
            .forEach(names::add);
      } else if (s.state(target) == State.ON
          || (s.state(target) == State.UNKNOWN && action.widens())) {
        names.addAll(s.names());
      }
    }
    return new Selection(names, open);
  }

  /** How to make it read-only as it is run here. */
  public @Nullable String advice() {
    ServerSettingsFile settings = entry.settingsFile();
    String optIns = optIns().map(s -> "`" + s.key() + "`").collect(Collectors.joining(" and "));
    return readOnlySwitch()
        .map(Switch::advice)
        .or(() -> optIns.isEmpty() ? Optional.empty() : Optional.of("remove " + optIns))
        .orElse(settings == null ? null : settings.advice());
  }

  /** The same advice as data. It is empty if that takes a change to another file. */
  public List<ServerSetting> readOnlySettings() {
    return readOnlySwitch()
        .map(s -> List.of(s.turnedOn()))
        .orElseGet(() -> optIns().map(s -> new ServerSetting(s.source(), s.key(), null)).toList());
  }

  /** All the switches that decide whether it may write. */
  public List<ServerSetting> writeSwitches() {
    return Stream.concat(with(Action.READ_ONLY), with(Action.ALLOW_WRITES))
        .map(Switch::turnedOn)
        .toList();
  }

  private Optional<Switch> readOnlySwitch() {
    List<Switch> fitting =
        with(Action.READ_ONLY).filter(s -> s.fitsRemote() == (target.endpoint() != null)).toList();
    // One that is set to off would contradict any other.
    return fitting.stream()
        .filter(s -> s.state(target) != State.ABSENT)
        .findFirst()
        .or(() -> fitting.stream().findFirst());
  }

  private Stream<Switch> optIns() {
    return with(Action.ALLOW_WRITES)
        .filter(s -> s.state(target) == State.ON || s.state(target) == State.UNKNOWN);
  }
}
