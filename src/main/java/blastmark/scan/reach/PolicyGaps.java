package blastmark.scan.reach;

import blastmark.common.model.Effect;
import blastmark.common.model.Tool;
import blastmark.common.model.UnlistedTool;
import blastmark.scan.model.Server;
import blastmark.scan.model.Wrapper;
import java.util.stream.Stream;

/** The tools that a known server's policy allows without asking, although its entry lacks them. */
public record PolicyGaps(Server server) {
  Stream<Tool> all() {
    return unlisted().map(this::guess);
  }

  /** Those that may write, other than a default that names none. */
  Stream<Tool> namedWrites() {
    return writes(unlisted().filter(tool -> !tool.name().equals(UnlistedTool.ANY)));
  }

  /**
   * Those that may write, under no budget. A policy must not make a server that only reads look
   * worse than it does without one, so there it takes a lock file's word.
   */
  public Stream<Tool> writePaths() {
    boolean writes = server.tools().stream().anyMatch(tool -> tool.effect().isWritePath());
    return writes(unlisted().filter(tool -> writes || tool.stated() != null))
        .filter(tool -> !server.routes(tool));
  }

  private Stream<UnlistedTool> unlisted() {
    Wrapper wrapper = server.wrapper();
    return wrapper == null ? Stream.empty() : wrapper.unlisted().stream();
  }

  private Stream<Tool> writes(Stream<UnlistedTool> tools) {
    return tools
        .filter(UnlistedTool::expected)
        .map(this::guess)
        .filter(tool -> tool.effect().isWritePath());
  }

  private Tool guess(UnlistedTool tool) {
    if (tool.name().equals(UnlistedTool.ANY)) {
      return ServerReach.UNLISTED_TOOLS;
    }
    Effect stated = tool.stated();
    Effect effect =
        stated != null ? stated : ToolNames.guessBeside(server.tools(), tool.name()).effect();
    return new Tool(tool.name(), effect, UnlistedTool.POWER, tool.onlyAsSql());
  }
}
