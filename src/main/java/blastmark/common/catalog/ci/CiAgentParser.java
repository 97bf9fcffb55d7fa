package blastmark.common.catalog.ci;

import blastmark.common.document.Section;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import java.util.List;
import java.util.Optional;

/**
 * Reads a file of {@code catalog/ci-agents}. Only ours are read, and a test checks their schema.
 */
public final class CiAgentParser {
  private CiAgentParser() {}

  public static CiAgent parse(SourceFile file) throws UnreadableFile {
    return Section.read(file.yaml(), CiAgentParser::agent);
  }

  private static CiAgent agent(Section root) {
    Section flags = root.get("flags");
    return new CiAgent(
        root.get("id").text(),
        new CiAgent.Names(
            root.get("actions").texts(),
            root.get("action_names").texts(),
            root.get("programs").texts(),
            root.get("libraries").texts(),
            root.get("starts_with").texts(),
            root.get("only_with").texts(),
            root.get("providers").texts()),
        gate(root.get("gate")),
        root.get("client").text(""),
        root.get("loads_project").flag(root.get("client").isPresent()),
        root.get("tools").isPresent()
            ? root.get("tools").choice(CiAgent.Tools.class)
            : CiAgent.Tools.UNKNOWN,
        new CiAgent.ToolFlags(
            flags(flags.get("any_command")),
            flags(flags.get("edits")),
            flags(flags.get("allow")),
            flags(flags.get("deny")),
            flags(flags.get("unknown")),
            root.get("tool_names").get("shell").texts(),
            root.get("tool_names").get("edit").texts()),
        root.get("library_options").textsByKey(),
        root.get("pushes").flag(false),
        Optional.of(root.get("app_token"))
            .filter(Section::isPresent)
            .map(
                token -> new CiAgent.AppToken(token.get("name").text(), flag(token.get("unless")))),
        new CiAgent.BaseSettings(
            root.get("base_settings").get("events").texts(),
            root.get("base_settings").get("except_versions").text("")));
  }

  private static CiAgent.Gate gate(Section gate) {
    return new CiAgent.Gate(
        gate.isPresent() ? gate.get("admits").choice(CiAgent.Admits.class) : CiAgent.Admits.ANYONE,
        gate.get("widened_by").items().stream()
            .map(each -> new CiAgent.Widening(each.get("input").text(), each.get("needs").text("")))
            .toList(),
        flags(gate.get("off_with")),
        gate.get("skipped_on").texts());
  }

  private static List<CiAgent.Flag> flags(Section list) {
    return list.items().stream().map(CiAgentParser::flag).toList();
  }

  private static CiAgent.Flag flag(Section written) {
    String[] parts = written.text().split(" ", 2);
    return new CiAgent.Flag(parts[0], parts.length == 2 ? parts[1] : "");
  }
}
