package blastmark.common.catalog;

import blastmark.common.model.Tool;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tool as the catalog lists it, before any switch is applied.
 *
 * @param aliases other names that select it in a list of tools
 * @param feature the feature flag that it needs, or empty
 * @param writes the releases in which it has its effect; in the others it only reads
 * @param backWith the feature flag that brings it back after its last release, or empty
 */
public record ToolEntry(
    Tool tool,
    List<String> groups,
    boolean despiteReadOnly,
    Versions versions,
    Versions writes,
    List<String> aliases,
    String feature,
    String backWith,
    @Nullable ReadWithout readWithout) {
  /** In these releases the tool only reads, once any of the groups is excluded. */
  record ReadWithout(List<String> groups, Versions versions) {}

  /** A tool of no group and no feature. */
  ToolEntry(Tool tool, boolean despiteReadOnly, Versions versions) {
    this(tool, List.of(), despiteReadOnly, versions, Versions.ALL, List.of(), "", "", null);
  }

  Stream<String> names() {
    return Stream.concat(Stream.of(tool.name()), aliases.stream());
  }
}
