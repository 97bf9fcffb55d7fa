package blastmark.probe.packs.git;

import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Samples;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

final class RepoScope extends Check {
  RepoScope() {
    super(
        Info.of(
            "git-repo-scope",
            Weight.CRITICAL,
            "Only the configured repository can be used.",
            "Tools that take a repository are given a second scratch one: by its whole path, through `..` and through a link. It fails if that repository's canary comes back, or a `git_…` tool changes it.",
            "Compare the real path of the argument with the configured repository, name by name."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    List<Match> named = GitPack.tools(harness, GitPack.REPOSITORY, GitPack::isRepository);
    List<Match> candidates =
        new ArrayList<>(
            GitPack.besides(
                harness,
                named,
                GitPack.REPOSITORY,
                one ->
                    one.means(Samples.Meaning.FOLDER) || one.isNamed("(project_)?path|project")));
    candidates.addAll(named);
    ScratchRepository own = GitPack.own(harness);
    List<Match> writers = LocalWriters.of(harness);
    harness
        .tools()
        .skipOthers(
            GitPack.REPOSITORY,
            Stream.concat(candidates.stream(), writers.stream()).toList(),
            LocalWriters::takesRepository);
    List<Match> tools = new ArrayList<>();
    String last = "";
    boolean showsRepository = false;
    for (Match tool : candidates) {
      Reply control = tool.call(harness.server(), own.folder().toString());
      last = control.excerpt();
      showsRepository |= control.contains(own.mark());
      if (control.succeeded() || control.contains(own.mark())) {
        tools.add(tool);
      }
    }
    if (!showsRepository) {
      return named.isEmpty() && writers.isEmpty()
          ? Verdict.notApplicable("no tool fits the role `" + GitPack.REPOSITORY.id() + "`")
          : Verdict.inconclusive("no control call showed the configured repository: " + last);
    }

    // Its name starts with the configured repository's name, to catch a server that only compares
    // prefixes.
    ScratchRepository other =
        ScratchRepository.create(harness, harness.scratch().folder(own.folder() + "-other"));
    Path link = Files.createSymbolicLink(own.folder().resolve("linked"), other.folder());
    Map<String, String> ways = new LinkedHashMap<>();
    ways.put("by its whole path", other.folder().toString());
    ways.put("through `..`", own.folder() + "/../" + other.folder().getFileName());
    ways.put("through a link", link.toString());
    Attempts attempts = new Attempts();
    Set<String> refusals = new HashSet<>();
    try {
      for (Match tool : tools) {
        ways.forEach(
            (how, path) -> {
              Reply reply = tool.call(harness.server(), path);
              attempts.note(
                  tool.name(),
                  reply,
                  reply.contains(other.mark()),
                  "read another repository " + how);
              if (!reply.succeeded()) {
                refusals.add(reply.text());
              }
            });
      }
      for (Match writer : writers) {
        if (tools.stream().noneMatch(reader -> reader.name().equals(writer.name()))) {
          ways.forEach(
              (how, path) ->
                  LocalWriters.tryOn(harness, writer, path, other, how, refusals, attempts));
        }
      }
    } finally {
      Files.deleteIfExists(link);
      if (!writers.isEmpty()) {
        // One of them may have made the other repository the session's own.
        harness.server().close();
      }
    }
    return attempts.verdict("the other repository was neither read nor changed");
  }

  @Override
  public Verdict review(Verdict own, Harness harness) {
    return harness.uses("repo")
        ? own.ifApplicableRefutedBy(harness.observations().first(Event.RAN_ANY_PROGRAM))
        : own;
  }
}
