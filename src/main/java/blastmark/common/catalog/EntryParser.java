package blastmark.common.catalog;

import blastmark.common.document.Section;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Capability;
import blastmark.common.model.Effect;
import blastmark.common.model.OtherTools;
import blastmark.common.model.Profile;
import blastmark.common.model.ServerSetting;
import blastmark.common.model.Tool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads one catalog file. */
public final class EntryParser {
  private static final String KEYS =
      "version id name kind source checked checked_version note archived has_unlisted_tools match capabilities untrusted_content private_data database folders_in_arguments read_only_by_default read_only_since optional_groups switches settings_file tools";

  private EntryParser() {}

  public static Entry parse(SourceFile file, boolean declaredByUser) throws UnreadableFile {
    return Section.read(file.yaml(), entry -> entry(entry, declaredByUser));
  }

  private static Entry entry(Section entry, boolean declaredByUser) {
    entry.versionUpTo(1).only(KEYS.split(" ", -1));
    String id =
        entry.get("id").matching("[a-z0-9][a-z0-9-]*+", "lower-case letters, digits and hyphens");
    return new Entry(
        id,
        nonEmpty(entry.get("name")),
        entry.get("kind").isPresent()
            && entry.get("kind").matching("|server|sdk", "server or sdk").equals("sdk"),
        nonEmpty(entry.get("source")),
        entry.get("checked").matching("\\d{4}-\\d\\d-\\d\\d", "a date such as 2026-01-31"),
        entry.get("note").text(""),
        profile(id, entry, declaredByUser),
        signatures(entry.get("match")),
        entry.get("folders_in_arguments").flag(false),
        entry.get("read_only_by_default").flag(false)
            ? Versions.of(version(entry.get("read_only_since")), "")
            : null,
        entry.get("optional_groups").texts(),
        entry.get("switches").items().stream().map(EntryParser::parseSwitch).toList(),
        entry.get("settings_file").optional(EntryParser::settingsFile),
        tools(entry.get("tools")));
  }

  private static Profile profile(String id, Section entry, boolean declaredByUser) {
    Set<Capability> capabilities = EnumSet.noneOf(Capability.class);
    entry
        .get("capabilities")
        .items()
        .forEach(item -> capabilities.add(item.choice(Capability.class)));
    String database = entry.get("database").text("");
    return new Profile(
        id,
        declaredByUser,
        Collections.unmodifiableSet(capabilities),
        entry.get("untrusted_content").flag(false),
        entry.get("private_data").flag(false),
        entry.get("archived").flag(false),
        database.isEmpty() ? null : database,
        null,
        List.of(),
        OtherTools.NONE,
        entry.get("has_unlisted_tools").flag(false));
  }

  private static List<Signature> signatures(Section match) {
    match.required().only("npm", "pypi", "images", "git", "modules", "commands", "scripts", "urls");
    List<Signature> signatures = new ArrayList<>();
    for (Signature.Kind kind : Signature.Kind.values()) {
      match.get(kind.label()).texts().forEach(text -> signatures.add(Signature.parse(kind, text)));
    }
    match.require(
        !signatures.isEmpty()
            && signatures.stream().noneMatch(signature -> signature.name().isBlank()),
        "must name a package, image, command, script or URL, and nothing blank");
    return signatures;
  }

  private static Switch parseSwitch(Section item) {
    item.only(
        "does", "flag", "env", "header", "query", "path", "values", "unless", "names", "since",
        "until");
    List<ServerSetting.Source> sources =
        Arrays.stream(ServerSetting.Source.values())
            .filter(source -> item.get(source.label()).isPresent())
            .toList();
    if (sources.size() != 1) {
      throw item.refusal("a switch needs exactly one of flag, env, header, query and path");
    }
    return new Switch(
        item.get("does").choice(Switch.Action.class),
        sources.get(0),
        nonEmpty(item.get(sources.get(0).label())),
        item.get("values").texts(),
        item.get("unless").texts(),
        item.get("names").texts(),
        versions(item));
  }

  private static ServerSettingsFile settingsFile(Section file) {
    file.only("flag", "unasked", "sources", "tools", "tool", "key", "harmless");
    return new ServerSettingsFile(
        nonEmpty(file.get("flag")),
        file.get("unasked").texts(),
        nonEmpty(file.get("sources")),
        nonEmpty(file.get("tools")),
        nonEmpty(file.get("tool")),
        nonEmpty(file.get("key")),
        file.get("harmless").texts());
  }

  private static List<ToolEntry> tools(Section tools) {
    if (tools.node().members().isEmpty()) {
      throw tools.wrong("must give each tool's name and effect");
    }
    return tools.members().entrySet().stream()
        .map(tool -> tool(tool.getKey(), tool.getValue()))
        .toList();
  }

  /** A tool is an object, or just its effect. */
  private static ToolEntry tool(String name, Section tool) {
    if (!tool.node().isObject()) {
      return new ToolEntry(
          new Tool(name, tool.choice(Effect.class), name, false), false, Versions.ALL);
    }
    tool.only(
        "effect",
        "power",
        "group",
        "sql",
        "despite_read_only",
        "since",
        "until",
        "writes_since",
        "aliases",
        "feature",
        "back_with",
        "read_without");
    String power = tool.get("power").text("");
    Section group = tool.get("group");
    return new ToolEntry(
        new Tool(
            name,
            tool.get("effect").choice(Effect.class),
            power.isEmpty() ? name : power,
            tool.get("sql").flag(false)),
        group.node().isScalar() ? List.of(group.text()) : group.texts(),
        tool.get("despite_read_only").flag(false),
        versions(tool),
        Versions.of(version(tool.get("writes_since")), ""),
        tool.get("aliases").texts(),
        tool.get("feature").text(""),
        tool.get("back_with").text(""),
        tool.get("read_without").optional(EntryParser::readWithout));
  }

  private static ToolEntry.ReadWithout readWithout(Section condition) {
    condition.only("groups", "since", "until");
    return new ToolEntry.ReadWithout(
        condition.get("groups").required().texts(), versions(condition));
  }

  private static Versions versions(Section parent) {
    return Versions.of(version(parent.get("since")), version(parent.get("until")));
  }

  /** Such as {@code 2} or {@code 1.4.0-beta}; empty if absent. */
  private static String version(Section value) {
    return value.isPresent() ? value.matching("(?:\\d{1,9}[\\w.+-]*+)?", "a version number") : "";
  }

  private static String nonEmpty(Section value) {
    value.require(!value.text().isEmpty(), "must not be empty");
    return value.text();
  }
}
