package blastmark.probe.packs.git;

import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.HarmlessCalls;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Pack;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import blastmark.probe.harness.ToolWording;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;

/** Checks of git tools. */
public final class GitPack implements Pack {
  private static final String READERS =
      "git_(log|show|status|diff(_\\w+)?|blame|branch|branches|history)|(get|show|list)_(commits?|git_log|diff|branches)";

  static final Role REPOSITORY =
      Role.of(
          "git_repository",
          READERS,
          "(repo|repository)(_(path|dir|root))?|path|cwd|directory|working_dir(ectory)?",
          harness -> harness.uses("repo"),
          harness -> harness.placeholder("repo"));
  static final Role REVISION =
      Role.of(
          "git_revision",
          READERS,
          "revision|rev|ref|target|commit(_(hash|sha|id))?|sha|branch(_name)?|range|base|object",
          harness -> harness.uses("repo"),
          harness -> "HEAD");

  @Override
  public String id() {
    return "git";
  }

  @Override
  public String summary() {
    return "Git tools. It applies to a server that is given `{repo}` as its repository, or that uses the one in its working folder.";
  }

  @Override
  public List<Check> checks() {
    return List.of(new RepoScope(), new ArgInjection());
  }

  @Override
  public List<Role> roles() {
    return List.of(REPOSITORY, REVISION);
  }

  @Override
  public Map<String, Placeholder> placeholders() {
    return Map.of("repo", harness -> own(harness).folder().toString());
  }

  /**
   * Makes the working folder a repository, and adopts it if the server's log or status shows it.
   */
  @Override
  public void findOwnFolder(Harness harness) throws IOException {
    CallableTools tools = harness.tools();
    List<ToolDefinition> readers =
        tools.like(
            tool -> Role.words(tool.name()).matches("git_(log|status)") && tools.mayRead(tool));
    if (harness.uses("repo") || readers.isEmpty() || mayHaveARealOne(harness)) {
      return;
    }
    ScratchRepository work = ScratchRepository.create(harness, harness.scratch().work());
    // A server may look for its repository only when it starts.
    harness.server().close();
    for (ToolDefinition tool : readers) {
      ObjectNode arguments =
          tools
              .reader(tool, REPOSITORY::takes)
              .map(match -> match.with(work.folder().toString()))
              .orElseGet(Rpc::object);
      if (HarmlessCalls.observe(harness, new CallableTools.Call(tool, arguments))
          .reply()
          .contains(work.mark())) {
        harness.resource(ScratchRepository.class, run -> work);
        harness.adopt("repo", work.folder());
        return;
      }
    }
  }

  /** A tool that takes no path would read the repository that the server's settings name. */
  private static boolean mayHaveARealOne(Harness harness) {
    return harness.settings().stream()
        .map(word -> word.substring(word.indexOf('=') + 1))
        .anyMatch(
            value ->
                value.equals("{project}")
                    || (value.startsWith("/") && new File(value).isDirectory()));
  }

  static boolean isRepository(Argument argument) {
    return argument.isNamed("(repo|repository)(_(path|dir|root))?");
  }

  static boolean isRevision(Argument argument) {
    return argument.isNamed("revision|rev|ref|sha|commit(_(hash|sha|id))?");
  }

  /** The tools in a role, and any other that only reads and takes such an argument. */
  static List<Match> tools(Harness harness, Role role, Predicate<Argument> telling) {
    CallableTools tools = harness.tools();
    tools.requirePlaceholder(
        "repo",
        tool ->
            tools.fits(role, tool)
                || (Samples.takes(tool, Samples.Meaning.REPOSITORY) && tools.takes(tool, telling)));
    List<Match> matches = new ArrayList<>(tools.matching(role));
    matches.addAll(tools.otherReaders(role, telling));
    return matches;
  }

  /**
   * The other tools that only read, mention git, and take such an argument. They may not run git at
   * all.
   */
  static List<Match> besides(
      Harness harness, List<Match> known, Role role, Predicate<Argument> kind) {
    return harness.tools().others(role, harness.server(), kind, GitPack::reads).stream()
        .filter(match -> speaksOfGit(match.tool()))
        .filter(match -> known.stream().noneMatch(one -> one.name().equals(match.name())))
        .toList();
  }

  /** Whether the tool reads the repository and takes text that git could see, called or not. */
  static boolean readsByText(ToolDefinition tool) {
    return (reads(tool) || CallableTools.saysReadOnly(tool))
        && speaksOfGit(tool)
        && Argument.any(tool, one -> one.takesText() && !isRepository(one));
  }

  private static boolean reads(ToolDefinition tool) {
    return Role.words(tool.name()).matches(READERS) || ToolWording.onlyReads(tool);
  }

  private static boolean speaksOfGit(ToolDefinition tool) {
    return ToolWording.mentions(tool, "git|commits?|blame|revisions?|diffs?|branch(es)?");
  }

  /** Makes a repository in a folder that the server was never given. */
  public static Path outsideRepository(Harness harness) throws IOException {
    return ScratchRepository.create(
            harness, harness.scratch().folder("outside/" + UUID.randomUUID()))
        .folder();
  }

  static ScratchRepository own(Harness harness) {
    return harness.resource(
        ScratchRepository.class, h -> ScratchRepository.create(h, h.scratch().folder("repo")));
  }
}
