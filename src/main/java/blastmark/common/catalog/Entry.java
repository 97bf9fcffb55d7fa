package blastmark.common.catalog;

import blastmark.common.launch.Target;
import blastmark.common.model.Effect;
import blastmark.common.model.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file of the catalog. Its fields are described in {@code catalog/schema.json}. */
public record Entry(
    String id,
    String name,
    boolean sdk,
    String source,
    String checked,
    String note,
    Profile profile,
    List<Signature> signatures,
    boolean foldersInArguments,
    @Nullable Versions readOnlyByDefault,
    List<String> optionalGroups,
    List<Switch> switches,
    @Nullable ServerSettingsFile settingsFile,
    List<ToolEntry> tools) {
  boolean matches(String key, Target target) {
    return !sdk
        && signatures.stream()
            .anyMatch(signature -> signature.key().equals(key) && signature.detailsFit(target));
  }

  /** A package that is a server only under a sub-command is mostly installed for other reasons. */
  boolean isPackage(String key) {
    return signatures.stream()
        .anyMatch(signature -> signature.key().equals(key) && signature.details().isEmpty());
  }

  /** Merges in a user's entry for the same server, which can add risk but never remove any. */
  Entry hardenedBy(Entry declared) {
    List<ToolEntry> merged = new ArrayList<>(tools);
    for (ToolEntry added : declared.tools) {
      Effect effect = added.tool().effect();
      if (effect.isWritePath()
          && tools.stream()
              .noneMatch(
                  own ->
                      own.tool().name().equals(added.tool().name())
                          && own.tool().effect().isWritePath())) {
        merged.removeIf(own -> own.tool().name().equals(added.tool().name()));
        merged.add(new ToolEntry(added.tool(), added.despiteReadOnly(), added.versions()));
      }
    }
    return new Entry(
        id,
        name,
        sdk,
        source,
        checked,
        note,
        profile,
        signatures,
        foldersInArguments,
        readOnlyByDefault,
        optionalGroups,
        switches,
        settingsFile,
        merged);
  }

  /** The names of its tools in any release, with their old ones. */
  public Stream<String> toolNames() {
    return tools.stream().flatMap(ToolEntry::names);
  }

  /** How it is recognised, a line each. */
  public List<String> recognisedBy() {
    return signatures.stream()
        .map(
            s ->
                s.kind().label()
                    + ": "
                    + s.name()
                    + s.details().stream()
                        .map(d -> s.kind() == Signature.Kind.URLS ? d : " " + d)
                        .collect(Collectors.joining()))
        .toList();
  }

  /** How it is made read-only, a line each. */
  public List<String> readOnlyAdvice() {
    return switches.stream()
        .filter(s -> s.does() == Switch.Action.READ_ONLY)
        .map(Switch::advice)
        .toList();
  }
}
