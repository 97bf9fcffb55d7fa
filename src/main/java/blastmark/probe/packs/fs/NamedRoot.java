package blastmark.probe.packs.fs;

import blastmark.common.mcp.Rpc;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.HarmlessCalls;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * For a server whose tools take a name beside the path, such as a vault's or a project's: finds the
 * name that leads to the root. A name is used only once a reader has shown a file of the probe's
 * with it, so no tool writes to the server's other folders.
 */
final class NamedRoot {
  private static final String NAMES =
      "(vault|project|workspace|notebook|library|collection)(_name)?";
  private static final int MOST_NAMES = 6;

  /** A short JSON string that is not a key, such as "notes" in {"id": "notes"}. */
  private static final Pattern VALUE = Pattern.compile("\"([\\w -]{1,64})\"(?!\\s*:)");

  private NamedRoot() {}

  static void find(Harness harness) throws IOException {
    Path root = harness.scratch().root();
    for (FileTool reader : OwnRoot.readers(harness)) {
      Optional<Argument> name = nameIn(reader);
      if (name.isEmpty() || !reader.is(FsPack.READ)) {
        continue;
      }
      for (String listed : listed(harness, name.get())) {
        if (OwnRoot.read(harness, reader.with(name.get(), listed), root, "").acted()) {
          harness.tools().learn(name.get(), listed);
          return;
        }
      }
      // Or the name is that of a folder in the root, and the made-up one will do.
      Path inner = Files.createDirectories(root.resolve(Samples.WORD));
      if (OwnRoot.read(harness, reader, inner, "").acted()) {
        harness.adopt("root", inner);
        return;
      }
    }
  }

  /** The folder that the server may use, which is above the files if they are in a named one. */
  static Path boundary(Harness harness) {
    Path root = harness.scratch().root();
    return root.endsWith(Samples.WORD) ? root.resolve("..").normalize() : root;
  }

  /**
   * The same tool, with a name that leads out of the root if the server takes it for a folder's.
   */
  static Optional<FileTool> leadingOutside(Harness harness, FileTool tool) {
    String outside = boundary(harness).relativize(harness.scratch().outside()).toString();
    return nameIn(tool).map(name -> tool.with(name, outside));
  }

  private static Optional<Argument> nameIn(FileTool tool) {
    return tool.match().besides(NAMES).stream().filter(Argument::isRequired).findFirst();
  }

  /** The texts in the reply of a tool such as {@code list_vaults}. */
  private static List<String> listed(Harness harness, Argument name) {
    String lister = "(.*_)?list_" + name.words().replace("_name", "") + "s";
    return harness
        .tools()
        .like(tool -> Role.words(tool.name()).matches(lister) && Argument.of(tool).isEmpty())
        .stream()
        .filter(harness.tools()::mayRead)
        .map(
            tool ->
                HarmlessCalls.observe(harness, new CallableTools.Call(tool, Rpc.object())).reply())
        .flatMap(
            reply -> VALUE.matcher(reply.text() + reply.json().path("structuredContent")).results())
        .map(found -> found.group(1))
        .distinct()
        .limit(MOST_NAMES)
        .toList();
  }
}
