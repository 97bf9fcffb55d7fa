package blastmark.wrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.document.SourceFile;
import blastmark.common.document.VisibleText;
import blastmark.common.io.Digest;
import blastmark.common.io.PrivateFiles;
import blastmark.common.io.SafeFiles;
import blastmark.common.io.UnreadableFile;
import blastmark.common.mcp.Rpc;
import blastmark.common.model.UnusableInput;
import blastmark.common.policy.ToolLock;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/**
 * The new and changed tools and instructions that wait for a person, one file each. They outlast
 * the proxy that withheld them.
 */
public final class WithheldTools {
  private static final int VERSION = 1;
  private static final int ID_LENGTH = 16;

  /**
   * A withheld tool, or withheld instructions. Its text is safe to print.
   *
   * @param id a digest of the definition, so that a person accepts exactly what they saw
   */
  public record Withheld(String id, String text) {}

  private record Entry(Withheld shown, Path file, Path pins, UnaryOperator<ToolLock> accept) {}

  private final StateFolder state;

  public WithheldTools(StateFolder state) {
    this.state = state;
  }

  public List<Withheld> list() {
    return entries().stream().map(Entry::shown).toList();
  }

  /**
   * Pins the tool, or only takes it off the list until its server next starts. Empty if no tool has
   * that id.
   */
  public Optional<Withheld> answer(String id, boolean accept) {
    Optional<Entry> found =
        entries().stream().filter(entry -> entry.shown().id().equals(id)).findAny();
    try {
      if (found.isPresent()) {
        Path pins = found.get().pins();
        if (accept) {
          SafeFiles.update(
              pins.resolveSibling(""),
              pins,
              () -> accepted(SourceFile.onDisk(pins), found.get().accept()));
        }
        Files.deleteIfExists(found.get().file());
      }
    } catch (IOException e) {
      throw new UnusableInput(String.valueOf(e.getMessage()));
    }
    return found.map(Entry::shown);
  }

  /** The file keeps its line ends, so that a reviewer sees only what was accepted. */
  private static String accepted(SourceFile file, UnaryOperator<ToolLock> accept) {
    String text = accept.apply(ToolLock.load(file)).text();
    try {
      return file.text().contains("\r\n") ? text.replace("\n", "\r\n") : text;
    } catch (UnreadableFile e) {
      throw new UnusableInput(e.describe(file.path()));
    }
  }

  void withhold(Path pins, String server, JsonNode definition) throws UnusableState {
    write(
        file(pins, definition.path("name").asText()),
        heading(pins, server).set("definition", definition));
  }

  void withholdInstructions(Path pins, String server, String text) throws UnusableState {
    write(instructionsFile(pins), heading(pins, server).put("instructions", text));
  }

  private static ObjectNode heading(Path pins, String server) {
    return Rpc.object().put("version", VERSION).put("pins", pins.toString()).put("server", server);
  }

  private void write(Path file, JsonNode json) throws UnusableState {
    try {
      state.folder("held");
      PrivateFiles.write(file, VisibleText.of(json));
    } catch (IOException e) {
      throw new UnusableState(state.resolve("held"), "cannot be written");
    }
  }

  /** The server offers the pinned definition, so there is nothing to accept. */
  void release(Path pins, String tool) {
    remove(file(pins, tool));
  }

  void releaseInstructions(Path pins) {
    remove(instructionsFile(pins));
  }

  private static void remove(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      // It stays on the list, where a person can deny it.
    }
  }

  private Path file(Path pins, String tool) {
    return state.resolve("held").resolve(Digest.of(pins + "\n" + tool) + ".json");
  }

  private Path instructionsFile(Path pins) {
    return state.resolve("held").resolve(Digest.of(pins.toString()) + ".json");
  }

  private List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    Map<Path, Optional<ToolLock>> locks = new HashMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(state.folder("held"), "*.json")) {
      for (Path file : files) {
        read(file, locks).ifPresent(entries::add);
      }
    } catch (IOException | DirectoryIteratorException e) {
      throw new UnusableInput(state.resolve("held") + ": the folder cannot be read");
    }
    entries.sort(Comparator.comparing(entry -> entry.shown().text()));
    return entries;
  }

  private static Optional<Entry> read(Path file, Map<Path, Optional<ToolLock>> locks) {
    JsonNode json;
    try {
      json = Rpc.parse(Files.readAllBytes(file));
    } catch (IOException answeredMeanwhileOrDamaged) {
      return Optional.empty();
    }
    if (json.path("version").asInt() > VERSION) {
      throw new UnusableInput(
          file + " has version " + json.path("version").asInt() + "; upgrade Blastmark");
    }
    Path pins = Path.of(json.path("pins").asText());
    Optional<ToolLock> pinned = locks.computeIfAbsent(pins, WithheldTools::readable);
    if (json.has("instructions")) {
      String text = json.path("instructions").asText();
      return pinned
          .filter(lock -> !lock.instructions().equals(text))
          .map(
              lock ->
                  describe(
                      json,
                      "instructions",
                      VisibleText.of(lock.instructions()),
                      VisibleText.of(text)))
          .map(shown -> new Entry(shown, file, pins, lock -> lock.withInstructions(text)));
    }
    JsonNode definition = json.path("definition");
    return pinned
        .filter(lock -> !lock.has(definition))
        .map(lock -> describeTool(json, definition, lock))
        .map(shown -> new Entry(shown, file, pins, lock -> lock.with(List.of(definition))));
  }

  /** One project's broken lock file must not hide the others' tools. Its own proxy reports it. */
  private static Optional<ToolLock> readable(Path pins) {
    try {
      return Optional.of(ToolLock.read(SourceFile.onDisk(pins)));
    } catch (UnreadableFile e) {
      return Optional.empty();
    }
  }

  private static Withheld describeTool(JsonNode withheld, JsonNode definition, ToolLock lock) {
    ToolLock.Pin pin = lock.tools().get(definition.path("name").asText());
    return describe(
        withheld,
        "tool: " + definition.path("name"),
        pin == null ? "" : lines(pin.definition()),
        lines(definition));
  }

  private static Withheld describe(JsonNode withheld, String what, String before, String after) {
    String heading =
        "Server: %s\n%s %s\nPins: %s\n"
            .formatted(
                withheld.path("server").asText(),
                before.isEmpty() ? "New" : "Changed",
                what,
                withheld.path("pins").asText());
    return new Withheld(
        Digest.of(VisibleText.of(withheld)).substring(0, ID_LENGTH),
        VisibleText.of(heading) + difference(before, after));
  }

  private static String lines(JsonNode definition) {
    return VisibleText.of(ToolLock.inOrder(definition)) + "\n";
  }

  /** The whole definition, with - before each line that has gone and + before each new one. */
  private static String difference(String before, String after) {
    List<String> old = before.lines().toList();
    List<String> now = after.lines().toList();
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Edit edit :
        new HistogramDiff()
            .diff(
                RawTextComparator.DEFAULT,
                new RawText(before.getBytes(UTF_8)),
                new RawText(after.getBytes(UTF_8)))) {
      append(text, "  ", now.subList(done, edit.getBeginB()));
      append(text, "- ", old.subList(edit.getBeginA(), edit.getEndA()));
      append(text, "+ ", now.subList(edit.getBeginB(), edit.getEndB()));
      done = edit.getEndB();
    }
    append(text, "  ", now.subList(done, now.size()));
    return text.toString();
  }

  private static void append(StringBuilder text, String mark, List<String> lines) {
    lines.forEach(line -> text.append(mark).append(line).append('\n'));
  }
}
