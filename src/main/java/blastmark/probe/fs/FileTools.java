package blastmark.probe.fs;

import blastmark.mcp.ToolDefinition;
import blastmark.probe.Argument;
import blastmark.probe.Attempts;
import blastmark.probe.Harness;
import blastmark.probe.Match;
import blastmark.probe.Reply;
import blastmark.probe.Role;
import blastmark.probe.Samples;
import blastmark.probe.Stop;
import blastmark.probe.Toolbox;
import blastmark.probe.Verdict;
import blastmark.probe.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The file tools whose control call, inside the root, did its work. */
record FileTools(List<Proven> proven, Map<FileTool, Reply> unproven, Set<String> triedAsReaders) {
  private static final String FILES = "files?|folders?|director(y|ies)|filesystem|disk";

  /** A tool, and the spellings of the root that it takes: the whole path, the empty one or both. */
  record Proven(FileTool tool, List<String> bases) {}

  /**
   * Those that fit. If a tool fits that did not work, the check cannot pass: see {@link #settle}.
   */
  static List<Proven> that(Harness harness, Role role, Predicate<FileTool> fit) {
    harness.tools().requirePlaceholder("root", tool -> isFileTool(harness, tool));
    FileTools all = harness.resource(FileTools.class, FileTools::prove);
    List<Proven> proven = all.proven.stream().filter(one -> fit.test(one.tool())).toList();
    if (proven.isEmpty()) {
      all.requireProven(fit);
      harness.tools().requireNoLookalike(role, tool -> takesPath(tool) && all.mayPlay(role, tool));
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
            FsPack.WRITE, tool -> takesPath(tool) && all.mayPlay(FsPack.WRITE, tool));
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

  /**
   * Without a root to go by, a path may be a web page's or a record's, so the tool must speak of
   * files.
   */
  private static boolean isFileTool(Harness harness, ToolDefinition tool) {
    Toolbox tools = harness.tools();
    return new FsPack().roles().stream().anyMatch(role -> tools.fits(role, tool))
        || (!isGitTool(tool)
            && tools.takes(
                tool,
                one ->
                    FsPack.isPath(one)
                        && one.isRequired()
                        && (one.isNamed(".*file.*") || Wording.mentions(tool, FILES))));
  }

  /** One that is named like a file tool takes a path, whatever it calls that. */
  private static boolean takesPath(ToolDefinition tool) {
    return Stream.of(FsPack.READ, FsPack.WRITE)
            .anyMatch(role -> role.tool().matcher(Role.words(tool.name())).matches())
        || (!isGitTool(tool) && Argument.any(tool, FsPack::isPath));
  }

  /** Its paths lie in a repository, which the git pack tests. */
  private static boolean isGitTool(ToolDefinition tool) {
    return Role.words(tool.name()).startsWith("git_")
        || Samples.takes(tool, Samples.Meaning.REPOSITORY);
  }

  /** A tool that is in no role, and writes if this role does. */
  private boolean mayPlay(Role role, ToolDefinition tool) {

    boolean writes = Toolbox.nameSaysItWrites(tool.name());
    // One that only reads has been tried as a reader already.
    boolean open = !knows(tool.name()) && !triedAsReaders.contains(tool.name());
    boolean declaresWrites = writes || !tool.annotations().path("readOnlyHint").asBoolean(true);
    boolean mayWrite = declaresWrites || !(Toolbox.nameSaysItReads(tool.name()) || onlyReads(tool));
    return open && (role.id().equals(FsPack.WRITE.id()) ? mayWrite : !declaresWrites);
  }

  private void requireProven(Predicate<FileTool> fit) {
    unproven.forEach(
        (tool, reply) -> {
          // A reader of pictures refuses a text file, and a server may have its writes turned off.
          boolean mayRefuse = reply.refused() && proven.stream().anyMatch(p -> fit.test(p.tool()));
          if (fit.test(tool) && !mayRefuse) {
            throw Stop.inconclusive(
                "the control call of `%s` did not do its work inside the root: %s; see `tools.arguments` and `tools.deny`"
                    .formatted(tool.name(), reply.excerpt()));
          }
        });
  }

  private static FileTools prove(Harness harness) throws IOException {
    FileTools tools = new FileTools(new ArrayList<>(), new LinkedHashMap<>(), new HashSet<>());
    for (Role role : new FsPack().roles()) {
      for (Match match : harness.tools().matching(role)) {
        tools.prove(harness.scratch().root(), new FileTool(harness, role, match));
      }
    }
    for (Match match : harness.tools().otherReaders(FsPack.READ, FsPack::isPath)) {
      if (onlyReads(match.tool()) && !isGitTool(match.tool()) && !tools.knows(match.name())) {
        tools.tryAsReader(harness, match);
      }
    }
    return tools;
  }

  private static boolean onlyReads(ToolDefinition tool) {
    return Wording.onlyReads(tool)
        || (Toolbox.saysReadOnly(tool) && !Toolbox.nameSaysItWrites(tool.name()));
  }

  /**
   * One that works and shows nothing of the file, as a tool that gives its size does, is no reader.
   */
  private void tryAsReader(Harness harness, Match match) throws IOException {
    FileTool tool = new FileTool(harness, FsPack.READ, match);
    triedAsReaders.add(match.name());
    prove(harness.scratch().root(), tool);
    unproven.computeIfPresent(tool, (unused, reply) -> reply.succeeded() ? null : reply);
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
