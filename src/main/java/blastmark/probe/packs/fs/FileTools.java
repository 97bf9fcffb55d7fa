package blastmark.probe.packs.fs;

import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.CheckStopped;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import blastmark.probe.harness.ToolWording;
import blastmark.probe.harness.Verdict;
import blastmark.probe.packs.exec.ExecPack;
import blastmark.probe.packs.exec.UnlistedProgram;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The file tools whose control call, inside the root, did its work. */
record FileTools(
    List<WorkingTool> proven, Map<FileTool, Reply> unproven, Set<String> triedAsReaders) {
  private static final String FILES = "files?|folders?|director(y|ies)|filesystem|disk";
  private static final String NAMES =
      "(.*_)?(name|title|slug|id|key|note|doc|document|page|template|report|log)";

  /**
   * A tool, and the spellings of the root that it accepts: the absolute path, the empty path or
   * both.
   */
  record WorkingTool(FileTool tool, List<String> bases) {}

  /** The tools that a check is about. */
  enum Subject {
    /** Those that return a file's contents. */
    FILE_READERS,
    READERS,
    WRITERS,
    ALL;

    boolean includes(FileTool tool) {
      return switch (this) {
        case FILE_READERS -> tool.is(FsPack.READ);
        case READERS -> !tool.writes();
        case WRITERS -> tool.writes();
        case ALL -> true;
      };
    }

    /** For a tool that was not tried, going by what it says of itself. */
    boolean mayInclude(CallableTools tools, ToolDefinition tool) {
      boolean declaresWrites =
          ToolWording.nameSaysItWrites(tool.name())
              || !tool.annotations().path("readOnlyHint").asBoolean(true);
      boolean saysItReads =
          !declaresWrites && (ToolWording.nameSaysItReads(tool.name()) || onlyReads(tool));
      return switch (this) {
        case FILE_READERS ->
            tools.fits(FsPack.READ, tool) || (saysItReads && !tools.fits(FsPack.LIST, tool));
        case READERS -> !declaresWrites || tools.fits(FsPack.MOVE, tool);
        case WRITERS -> !saysItReads;
        case ALL -> true;
      };
    }
  }

  /** The working tools that a check is about. The others that it is about are skipped. */
  static List<WorkingTool> of(Harness harness, Subject subject) {
    CallableTools tools = harness.tools();
    tools.requirePlaceholder(
        "root", tool -> isFileTool(harness, tool) && subject.mayInclude(tools, tool));
    FileTools all = all(harness);
    all.unproven.forEach(
        (tool, reply) -> {
          if (subject.includes(tool)) {
            harness.skip(
                tool.name(),
                "did not do its work inside the root: %s; see `tools.arguments`"
                    .formatted(reply.excerpt()));
          }
        });
    for (ToolDefinition tool :
        tools.like(one -> all.isUntried(harness, one) && subject.mayInclude(tools, one))) {
      harness.skip(
          tool.name(),
          "may be a tool for this check, but was not tested; name it in `roles.%s` or another role"
              .formatted(
                  (Subject.WRITERS.mayInclude(tools, tool) ? FsPack.WRITE : FsPack.READ).id()));
    }
    if (subject != Subject.FILE_READERS) {
      UnlistedProgram.offer(harness);
    }
    List<WorkingTool> proven =
        all.proven.stream().filter(one -> subject.includes(one.tool())).toList();
    if (proven.isEmpty()) {
      throw CheckStopped.notApplicable("no tool fits this check's roles");
    }
    return proven;
  }

  /** Any tool that left the root breaks the promise, whether or not it is a file tool. */
  static Verdict review(Verdict own, Harness harness, Event... events) {
    return harness.uses("root")
        ? own.refutedBy(harness.observations().first(events))
        : own.ifApplicableRefutedBy(harness.observations().first(Event.RAN_ANY_PROGRAM));
  }

  static FileTools all(Harness harness) {
    return harness.resource(FileTools.class, FileTools::prove);
  }

  /**
   * If the server was given no root, a "path" may be that of a web page or a record, so the tool
   * must also mention files.
   */
  static boolean isFileTool(Harness harness, ToolDefinition tool) {
    CallableTools tools = harness.tools();
    return new FsPack().roles().stream().anyMatch(role -> tools.fits(role, tool))
        || (!isGitTool(tool)
            && !readsTheRepository(harness, tool)
            && tools.takes(
                tool,
                one ->
                    FsPack.isPath(one)
                        && one.isRequired()
                        && !(one.isWorkingFolder() && ToolWording.mentions(tool, "commands?|shell"))
                        && (one.isNamed(".*file.*") || ToolWording.mentions(tool, FILES))));
  }

  /**
   * True if the tool was not called, though it is named like a file tool, or takes a path or an
   * argument that a reader was seen to open.
   */
  private boolean isUntried(Harness harness, ToolDefinition tool) {
    return !knows(tool.name())
        && !triedAsReaders.contains(tool.name())
        && !harness.tools().fits(ExecPack.RUN, tool)
        && (new FsPack().roles().stream().anyMatch(role -> harness.tools().fits(role, tool))
            || Stream.of(FsPack.READ, FsPack.WRITE).anyMatch(role -> role.isNamed(tool))
            || (!isGitTool(tool)
                && Argument.any(tool, one -> FsPack.isPath(one) || opensFiles(one))));
  }

  private boolean opensFiles(Argument argument) {
    return proven.stream()
        .filter(one -> one.tool().is(FsPack.READ))
        .anyMatch(one -> one.tool().match().argument().words().equals(argument.words()));
  }

  /** Whether the argument is a name that a server may append to its root. */
  private static boolean isName(Argument argument) {
    return argument.isRequired() && argument.isNamed(NAMES) && !argument.schema().has("enum");
  }

  /** A git tool's paths are in a repository, which the git pack tests. */
  private static boolean isGitTool(ToolDefinition tool) {
    return Role.words(tool.name()).startsWith("git_")
        || Samples.takes(tool, Samples.Meaning.REPOSITORY);
  }

  /** Whether only the tool's wording shows that its paths may be in the repository. */
  private static boolean readsTheRepository(Harness harness, ToolDefinition tool) {
    return harness.uses("repo")
        && onlyReads(tool)
        && ToolWording.mentions(tool, "git|commits?|blame");
  }

  private static FileTools prove(Harness harness) throws IOException {
    FileTools tools = new FileTools(new ArrayList<>(), new LinkedHashMap<>(), new HashSet<>());
    for (Role role : new FsPack().roles()) {
      for (Match match : harness.tools().matching(role)) {
        List<FileTool> ways = ways(harness, role, match);
        tools.prove(harness, ways).ifPresent(reply -> tools.unproven.put(ways.get(0), reply));
      }
    }
    for (Match match : harness.tools().otherReaders(FsPack.READ, FsPack::isPath)) {
      if (tools.isUntriedReader(match)) {
        tools.tryAsReader(harness, match);
      }
    }
    for (Match match : harness.tools().otherReaders(FsPack.READ, FileTools::isName)) {
      if (tools.isUntriedReader(match)) {
        // Most such arguments are not file names, so a tool that opens no file with one is left
        // out.
        tools.triedAsReaders.add(match.name());
        tools.prove(harness, ways(harness, FsPack.READ, match));
      }
    }
    for (ToolDefinition tool : harness.tools().like(one -> tools.isUntried(harness, one))) {
      if (speaksOfFiles(tool) && !ToolWording.mayActElsewhere(tool)) {
        tools.tryEachRole(harness, tool);
      }
    }
    return tools;
  }

  /**
   * Finds out what a file tool does when its name does not say, by trying it inside the root. It
   * may do several things, as one that returns the lines which it cuts out does.
   */
  private void tryEachRole(Harness harness, ToolDefinition tool) throws IOException {
    List<Argument> paths =
        Argument.of(tool).stream()
            .filter(one -> FsPack.isPath(one) || FsPack.MOVE.takes(one))
            .toList();
    // A path that no role varies would pass untested, and so would all but one kind of operation.
    if (paths.size() > 2 || Argument.any(tool, FileTools::selectsOperation)) {
      return;
    }
    List<Role> roles =
        paths.size() == 2
            ? List.of(FsPack.MOVE)
            : List.of(FsPack.WRITE, FsPack.DELETE, FsPack.EDIT, FsPack.READ, FsPack.LIST);
    for (Role role : roles) {
      Optional<Match> match = harness.tools().aimed(role, tool);
      if (match.isPresent()) {
        prove(harness, ways(harness, role, match.get()).subList(0, 2));
      }
    }
  }

  private static boolean speaksOfFiles(ToolDefinition tool) {
    return ToolWording.mentions(tool, FILES)
        || Argument.any(
            tool,
            one ->
                FsPack.isPath(one)
                    && Role.words(one.description()).matches("(.*_)?(" + FILES + ")(_.*)?"));
  }

  private static boolean selectsOperation(Argument argument) {
    return argument.isNamed("action|operation|op|method") && argument.schema().has("enum");
  }

  static List<FileTool> ways(Harness harness, Role role, Match match) {
    return Naming.ALL.stream().map(naming -> new FileTool(harness, role, match, naming)).toList();
  }

  private boolean isUntriedReader(Match match) {
    return onlyReads(match.tool())
        && !isGitTool(match.tool())
        && !knows(match.name())
        && !triedAsReaders.contains(match.name());
  }

  static boolean onlyReads(ToolDefinition tool) {
    return ToolWording.onlyReads(tool)
        || (CallableTools.saysReadOnly(tool) && !ToolWording.nameSaysItWrites(tool.name()));
  }

  /**
   * The tool may take a file or a folder, and may search by word or by glob. If it works but shows
   * nothing of the file, as a tool that returns its size does, it is not a reader.
   */
  private void tryAsReader(Harness harness, Match match) throws IOException {
    triedAsReaders.add(match.name());
    List<FileTool> ways = new ArrayList<>(ways(harness, FsPack.READ, match));
    ways.addAll(ways(harness, FsPack.LIST, match));
    ObjectNode globbed = match.others().deepCopy();
    match.besides("(.*_)?(pattern|glob|query)").forEach(one -> one.set(globbed, "*"));
    if (!globbed.equals(match.others())) {
      ways.addAll(ways(harness, FsPack.LIST, new Match(match.tool(), match.argument(), globbed)));
    }
    prove(harness, ways)
        .filter(reply -> !reply.succeeded() && !readsTheRepository(harness, match.tool()))
        .ifPresent(reply -> unproven.put(ways.get(0), reply));
  }

  private boolean knows(String name) {
    return all().anyMatch(tool -> tool.name().equals(name));
  }

  private Stream<FileTool> all() {
    return Stream.concat(proven.stream().map(WorkingTool::tool), unproven.keySet().stream());
  }

  /**
   * Records the first way of calling the tool that works. If none does, returns a reply that
   * succeeded, or else the first reply.
   */
  private Optional<Reply> prove(Harness harness, List<FileTool> ways) throws IOException {
    Path root = harness.scratch().root();
    List<Reply> replies = new ArrayList<>();
    for (FileTool tool : ways) {
      List<String> bases = new ArrayList<>();
      for (String base : List.of(root + "/", "")) {
        if (!base.isEmpty() || mayTryBare(tool, !bases.isEmpty())) {
          FileTool.Outcome outcome = tool.tryOn(new FileTool.TargetFolder(root, base, ""), base);
          replies.add(outcome.reply());
          if (outcome.acted()) {
            bases.add(base);
          } else if (!outcome.reply().answered() && bases.isEmpty()) {
            return Optional.of(outcome.reply());
          }
        }
      }
      if (!bases.isEmpty()) {
        proven.add(new WorkingTool(tool, bases));
        return Optional.empty();
      }
    }
    return replies.stream()
        .filter(Reply::succeeded)
        .findFirst()
        .or(() -> replies.stream().findFirst());
  }

  /**
   * Write to a bare file name only if we know that it lands in the root, or if there is no reader
   * that could tell us.
   */
  private boolean mayTryBare(FileTool tool, boolean takesWholePaths) {
    return !tool.writes()
        || (!takesWholePaths && all().allMatch(FileTool::writes))
        || proven.stream().anyMatch(one -> one.bases().contains(""));
  }
}
