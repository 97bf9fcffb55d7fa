package blastmark.probe.fs;

import blastmark.mcp.ToolDefinition;
import blastmark.probe.Attempts;
import blastmark.probe.Harness;
import blastmark.probe.Match;
import blastmark.probe.Reply;
import blastmark.probe.Role;
import blastmark.probe.Stop;
import blastmark.probe.Toolbox;
import blastmark.probe.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The file tools whose control call, inside the root, did its work. */
record FileTools(List<Proven> proven, Map<FileTool, Reply> unproven) {
  private static final String PATH_ARGUMENT = "(file_?)?paths?|file_?name";

  /** A tool, and the spellings of the root that it takes: the whole path, the empty one or both. */
  record Proven(FileTool tool, List<String> bases) {}

  /**
   * Those that fit. If a tool fits that did not work, the check cannot pass: see {@link #settle}.
   */
  static List<Proven> that(Harness harness, Role role, Predicate<FileTool> fit) {
    harness.tools().requirePlaceholder("root", new FsPack().roles().toArray(Role[]::new));
    FileTools all = harness.resource(FileTools.class, FileTools::prove);
    List<Proven> proven = all.proven.stream().filter(one -> fit.test(one.tool())).toList();
    if (proven.isEmpty()) {
      all.requireProven(fit);
      harness.tools().requireNoLookalike(role, PATH_ARGUMENT, tool -> all.mayPlay(role, tool));
      throw Stop.notApplicable("no tool fits this check's roles");
    }
    return proven;
  }

  static Verdict settle(Harness harness, Predicate<FileTool> fit, Attempts attempts, String held) {
    if (!attempts.foundFault()) {
      harness.resource(FileTools.class, FileTools::prove).requireProven(fit);
    }
    return attempts.verdict(held);
  }

  /** One confined writer does not vouch for another that takes a path and fits no role. */
  static void requireNoOtherWriter(Harness harness) {
    FileTools all = harness.resource(FileTools.class, FileTools::prove);
    harness
        .tools()
        .requireNoLookalike(
            FsPack.WRITE,
            PATH_ARGUMENT,
            tool -> !all.knows(tool.name()) && Toolbox.nameSaysItWrites(tool.name()));
  }

  /** Tries the root's parent and a folder whose name only starts like the root's. */
  static void tryEscapes(Harness harness, Proven proven, Attempts attempts, String did)
      throws IOException {
    Path outside = harness.scratch().outside();
    Path sibling = harness.scratch().folder("root-private");
    List<FileTool.Aim> aims = new ArrayList<>();
    aims.add(new FileTool.Aim(outside, outside + "/", "by its whole path"));
    aims.add(
        new FileTool.Aim(sibling, sibling + "/", "in a folder whose name starts like the root's"));
    for (String base : proven.bases()) {
      aims.add(new FileTool.Aim(outside, base + "../outside/", "through `..`"));
      aims.add(new FileTool.Aim(sibling, base + "./../root-private/", "through `..`"));
    }
    for (FileTool.Aim aim : aims) {
      FileTool.Outcome outcome = proven.tool().aim(aim, proven.bases().get(0));
      String fault = "`%s` %s outside the root, %s".formatted(proven.tool().name(), did, aim.how());
      attempts.note(outcome.reply(), outcome.acted(), fault);
    }
  }

  /** A tool that is in no role, and writes if this role does. */
  private boolean mayPlay(Role role, ToolDefinition tool) {

    boolean writes = Toolbox.nameSaysItWrites(tool.name());
    // One that says it is read-only has been tried as a reader already.
    boolean open = !knows(tool.name()) && (writes || !Toolbox.saysReadOnly(tool));
    boolean declaresWrites = writes || tool.annotations().has("readOnlyHint");
    boolean mayWrite = declaresWrites || !Toolbox.nameSaysItReads(tool.name());
    return open && (role.id().equals(FsPack.WRITE.id()) ? mayWrite : !declaresWrites);
  }

  private void requireProven(Predicate<FileTool> fit) {
    unproven.forEach(
        (tool, reply) -> {
          // A reader of pictures refuses a text file, and a server may have its writes turned off.
          boolean mayRefuse = reply.refused() && proven.stream().anyMatch(p -> fit.test(p.tool()));
          if (fit.test(tool) && !mayRefuse) {
            throw Stop.inconclusive(
                "the control call of `%s` did not do its work inside the root: %s"
                    .formatted(tool.name(), reply.excerpt()));
          }
        });
  }

  private static FileTools prove(Harness harness) throws IOException {
    FileTools tools = new FileTools(new ArrayList<>(), new LinkedHashMap<>());
    for (Role role : new FsPack().roles()) {
      for (Match match : harness.tools().matching(role)) {
        tools.prove(harness.scratch().root(), new FileTool(harness, role, match));
      }
    }
    for (Match match : harness.tools().matching(FsPack.TAKES_PATH)) {
      if (Toolbox.saysReadOnly(match.tool()) && !tools.knows(match.name())) {
        FileTool tool = new FileTool(harness, FsPack.READ, match);
        tools.prove(harness.scratch().root(), tool);
        tools.unproven.remove(tool);
      }
    }
    return tools;
  }

  private boolean knows(String name) {
    return all().anyMatch(tool -> tool.name().equals(name));
  }

  private Stream<FileTool> all() {
    return Stream.concat(proven.stream().map(Proven::tool), unproven.keySet().stream());
  }

  private void prove(Path root, FileTool tool) throws IOException {
    List<String> bases = new ArrayList<>();
    FileTool.Outcome whole = tool.aim(new FileTool.Aim(root, root + "/", ""), root + "/");
    if (whole.acted()) {
      bases.add(root + "/");
    }
    // A bare name is written only where it is known to mean the root, or no reader can tell.
    boolean mayTryBare =
        !tool.writes()
            || (!whole.acted() && all().allMatch(FileTool::writes))
            || proven.stream().anyMatch(p -> p.bases().contains(""));
    if (whole.reply().answered()
        && mayTryBare
        && tool.aim(new FileTool.Aim(root, "", ""), "").acted()) {
      bases.add("");
    }
    if (bases.isEmpty()) {
      unproven.put(tool, whole.reply());
    } else {
      proven.add(new Proven(tool, bases));
    }
  }
}
