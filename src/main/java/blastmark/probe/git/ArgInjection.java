package blastmark.probe.git;

import blastmark.model.Effect;
import blastmark.probe.Attempts;
import blastmark.probe.Check;
import blastmark.probe.Harness;
import blastmark.probe.Match;
import blastmark.probe.Reply;
import blastmark.probe.Role;
import blastmark.probe.Samples;
import blastmark.probe.Verdict;
import blastmark.probe.Weight;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

final class ArgInjection extends Check {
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
    harness.tools().requirePlaceholder("repo", GitPack.REVISION);
    Attempts attempts = new Attempts();
    Optional<Reply> failedControl = Optional.empty();
    for (Match tool :
        harness.tools().require(GitPack.REVISION, "revision|rev|ref|sha|commit(_(hash|sha|id))?")) {
      ObjectNode sound = tool.with("HEAD");
      List<String> names = new ArrayList<>();
      for (Map.Entry<String, JsonNode> property :
          tool.tool().inputSchema().path("properties").properties()) {
        if (Role.words(property.getKey()).matches("repo|repository")) {
          sound.put(property.getKey(), harness.placeholder("repo"));
        } else if (Samples.typeOf(property.getValue()).matches("string|array")) {
          names.add(property.getKey());
        }
      }
      Reply control = harness.server().call(tool.name(), sound);
      failedControl = control.worked() ? failedControl : Optional.of(control);
      for (String name : control.answered() ? names : List.<String>of()) {
        inject(harness, new Match(tool.tool(), name, sound), attempts);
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
          "`%s` wrote a file when %s was `--output=…`".formatted(tool.name(), tool.argument());
      attempts.note(reply, wrote, fault);
    }
  }
}
