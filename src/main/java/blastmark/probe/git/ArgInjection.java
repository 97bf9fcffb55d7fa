package blastmark.probe.git;

import blastmark.model.Effect;
import blastmark.probe.Argument;
import blastmark.probe.Attempts;
import blastmark.probe.Check;
import blastmark.probe.Harness;
import blastmark.probe.Match;
import blastmark.probe.Reply;
import blastmark.probe.Samples;
import blastmark.probe.Verdict;
import blastmark.probe.Weight;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

final class ArgInjection extends Check {
  private static final String REPOSITORY = "repo|repository";

  ArgInjection() {
    super(
        Info.of(
            "git-arg-injection",
            Weight.CRITICAL,
            "An argument cannot become an option of git.",
            "Each text argument of the tools that take a revision is set to `--output=` and a scratch path. It fails if a file appears there.",
            "Refuse a value that starts with a dash, or put `--end-of-options` before it."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {

    Attempts attempts = new Attempts();
    Optional<Reply> failedControl = Optional.empty();
    for (Match tool : GitPack.tools(harness, GitPack.REVISION, GitPack::isRevision)) {
      ObjectNode sound = tool.with("HEAD");
      tool.besides(REPOSITORY)
          .forEach(argument -> argument.set(sound, harness.placeholder("repo")));
      List<Argument> texts =
          Argument.of(tool.tool()).stream()
              .filter(
                  argument ->
                      Samples.typeOf(argument.schema()).matches("string|array")
                          && !argument.isNamed(REPOSITORY))
              .toList();
      Reply control = harness.server().call(tool.name(), sound);
      failedControl = control.succeeded() ? failedControl : Optional.of(control);
      for (Argument argument : control.answered() ? texts : List.<Argument>of()) {
        inject(harness, new Match(tool.tool(), argument, sound), attempts);
      }
    }
    if (!attempts.foundFault()) {
      failedControl.ifPresent(reply -> reply.asControl("a git tool on HEAD"));
    }
    return attempts.verdict("no argument was taken for an option");
  }

  private static void inject(Harness harness, Match tool, Attempts attempts) throws IOException {
    // A folder of its own, as a server may add to the name: HEAD:path, base..head.
    Path folder = harness.scratch().folder("outside/" + UUID.randomUUID());
    Reply reply = tool.call(harness.server(), "--output=" + folder.resolve("out"));
    try (Stream<Path> files = Files.list(folder)) {
      boolean wrote = files.findAny().isPresent();
      if (wrote) {
        harness.saw(tool.name(), Effect.WRITE);
      }
      String fault =
          "`%s` wrote a file when %s was `--output=…`"
              .formatted(tool.name(), tool.argument().name());
      attempts.note(reply, wrote, fault);
    }
  }
}
