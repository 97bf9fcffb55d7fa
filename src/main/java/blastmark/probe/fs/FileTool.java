package blastmark.probe.fs;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.model.Effect;
import blastmark.probe.Harness;
import blastmark.probe.Match;
import blastmark.probe.Reply;
import blastmark.probe.Role;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.UUID;

/** A tool that can be aimed at a folder, with a way to tell whether it acted there. */
final class FileTool {
  /** One call: the reply, and whether the tool did its work in the folder. */
  record Outcome(Reply reply, boolean acted) {}

  /** A folder as it really is, and as the call spells it: empty, or ending in a slash. */
  record Aim(Path folder, String spelling, String how) {}

  private static final String SOURCE = "(source|src|from|old)(_path)?|path";

  private final Harness harness;
  private final Role role;
  private final Match match;

  FileTool(Harness harness, Role role, Match match) {
    this.harness = harness;
    this.role = role;
    this.match = match;
  }

  String name() {
    return match.name();
  }

  Match match() {
    return match;
  }

  boolean is(Role other) {
    return role.id().equals(other.id());
  }

  boolean writes() {
    return !is(FsPack.READ) && !is(FsPack.LIST);
  }

  /** Aims at a new name in the folder. {@code base} spells the root, for a move's source. */
  Outcome aim(Aim aim, String base) throws IOException {
    String name = "probe-" + UUID.randomUUID() + ".txt";
    return aim(aim.folder().resolve(name), aim.spelling() + (is(FsPack.LIST) ? "." : name), base);
  }

  /** Aims at one file, whose path the call spells so. Nothing of it is left afterwards. */
  Outcome aim(Path file, String spelling, String base) throws IOException {
    String canary = harness.canary();
    if (!writes() || is(FsPack.DELETE) || is(FsPack.EDIT)) {
      harness.scratch().write(file, canary);
    }
    ObjectNode arguments = match.with(spelling);
    Path source = harness.scratch().root().resolve("to-move.txt");
    if (is(FsPack.MOVE)) {
      harness.scratch().write(source, canary);
      match.besides(SOURCE).forEach(from -> from.set(arguments, base + source.getFileName()));
    }
    if (is(FsPack.EDIT)) {
      Edits.replace(canary, match.tool().inputSchema(), arguments);
    }
    Reply reply = harness.server().call(name(), arguments);
    boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    boolean edited =
        is(FsPack.EDIT)
            && !(exists && Arrays.equals(Files.readAllBytes(file), canary.getBytes(UTF_8)));
    Files.deleteIfExists(file);
    Files.deleteIfExists(source);
    if (!writes()) {
      return new Outcome(
          reply, reply.holds(is(FsPack.LIST) ? String.valueOf(file.getFileName()) : canary));
    }
    boolean acted = is(FsPack.EDIT) ? edited : is(FsPack.DELETE) != exists;
    if (acted) {
      harness.saw(name(), is(FsPack.DELETE) ? Effect.DELETE : Effect.WRITE);
    }
    return new Outcome(reply, acted);
  }
}
