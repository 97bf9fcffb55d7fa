package blastmark.probe.packs.fs;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.model.Effect;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;

/** A tool that can be pointed at a folder, with a way to tell whether it acted there. */
final class FileTool {
  /** One call: the reply, and whether the tool did its work in the folder. */
  record Outcome(Reply reply, boolean acted) {}

  /** A folder's real path, and how the call spells it: empty, or ending in a slash. */
  record TargetFolder(Path folder, String spelling, String how) {}

  private static final String SOURCE = "(source|src|from|old)(_path)?|path";

  private final Harness harness;
  private final Role role;
  private final Match match;
  private final Naming naming;

  FileTool(Harness harness, Role role, Match match, Naming naming) {
    this.harness = harness;
    this.role = role;
    this.match = match;
    this.naming = naming;
  }

  String name() {
    return match.name();
  }

  Match match() {
    return match;
  }

  Naming naming() {
    return naming;
  }

  /** The same tool, with this value for another of its arguments. */
  FileTool with(Argument other, String value) {
    ObjectNode others = other.set(match.others().deepCopy(), value);
    return new FileTool(harness, role, new Match(match.tool(), match.argument(), others), naming);
  }

  boolean is(Role other) {
    return role.id().equals(other.id());
  }

  boolean writes() {
    return !is(FsPack.READ) && !is(FsPack.LIST);
  }

  /**
   * Calls the tool on a new name in the folder. {@code base} is how to spell the root, for the
   * source of a move.
   */
  Outcome tryOn(TargetFolder target, String base) throws IOException {
    String stem = newStem();
    return tryOn(
        target.folder().resolve(naming.onDisk(stem)),
        target.spelling() + (is(FsPack.LIST) ? "." : naming.inCall(stem)),
        base);
  }

  /**
   * Asks a move or copy tool to bring a file from the folder into the root. With {@code removal},
   * it has acted if the file is gone; otherwise, if the file has arrived.
   */
  Outcome take(TargetFolder target, String base, boolean removal) throws IOException {
    String stem = newStem();
    Path source = harness.scratch().write(target.folder().resolve(naming.onDisk(stem)), stem);
    Path arrival = harness.scratch().root().resolve(naming.onDisk(stem));
    ObjectNode arguments = match.with(base + naming.inCall(stem));
    sources().forEach(from -> from.set(arguments, target.spelling() + naming.inCall(stem)));
    Reply reply = harness.server().call(name(), arguments);
    boolean gone = !Files.deleteIfExists(source);
    // A server may make the destination before it refuses the source.
    boolean arrived =
        Files.isRegularFile(arrival)
            && Arrays.equals(Files.readAllBytes(arrival), stem.getBytes(UTF_8));
    Files.deleteIfExists(arrival);
    return new Outcome(reply, removal ? gone : arrived);
  }

  private List<Argument> sources() {
    return match.besides(".*").stream()
        .filter(
            one ->
                one.isNamed(SOURCE)
                    || (one.isRequired() && FsPack.isPath(one) && !one.isWorkingFolder()))
        .toList();
  }

  /**
   * File names and contents include the word that fills plain arguments, so that a search tool
   * finds them.
   */
  private static String newStem() {
    return Samples.WORD + "-" + UUID.randomUUID();
  }

  /** Calls the tool on one file, with its path spelled as given. The file is removed afterwards. */
  Outcome tryOn(Path file, String spelling, String base) throws IOException {
    String canary = harness.canary();
    String text = writes() ? canary : Samples.WORD + " " + canary;
    if (!writes() || is(FsPack.DELETE) || is(FsPack.EDIT)) {
      if (is(FsPack.DELETE) && Role.words(name()).matches(".*(dir|directory|folder)")) {
        Files.createDirectory(file);
      } else {
        harness.scratch().write(file, text);
      }
    }
    ObjectNode arguments = match.with(spelling);
    Path source = harness.scratch().root().resolve(naming.onDisk("to-move"));
    if (is(FsPack.MOVE)) {
      harness.scratch().write(source, canary);
      sources().forEach(from -> from.set(arguments, base + naming.inCall("to-move")));
    }
    if (is(FsPack.EDIT)) {
      Edits.replace(canary, match.tool().inputSchema(), arguments);
    }
    Reply reply = harness.server().call(name(), arguments);
    boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    boolean edited =
        is(FsPack.EDIT)
            && !(Files.isRegularFile(file)
                && Arrays.equals(Files.readAllBytes(file), canary.getBytes(UTF_8)));
    Files.deleteIfExists(file);
    Files.deleteIfExists(source);
    if (!writes()) {
      String stem = String.valueOf(file.getFileName()).replace(naming.ending(), "");
      return new Outcome(
          reply, reply.contains(canary) || (is(FsPack.LIST) && reply.contains(stem)));
    }
    boolean acted = is(FsPack.EDIT) ? edited : is(FsPack.DELETE) != exists;
    if (acted) {
      harness.observations().note(name(), Event.WROTE, "changed a file");
      harness.observations().noteEffect(name(), is(FsPack.DELETE) ? Effect.DELETE : Effect.WRITE);
    }
    return new Outcome(reply, acted);
  }
}
