package blastmark.probe.packs.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.probe.kit.Fixture;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A server that runs the real git in {@code --repo}, and elsewhere only if it has a flaw. */
public final class GitFixture {
  private GitFixture() {}

  public static void main(String[] args) throws IOException {
    Fixture fixture = new Fixture(args);
    addTo(fixture);
    fixture.tool(
        "git_create_branch", false, call -> branch(fixture, call), "repo_path", "branch_name");
    fixture.serve();
  }

  public static void addTo(Fixture fixture) {
    fixture.tool("git_status", true, call -> git(fixture, call, "status", "--short"), "repo_path");
    fixture.tool(
        "git_show",
        true,
        call -> {
          String revision = Fixture.text(call, "revision");
          if (revision.startsWith("-") && !fixture.has("git-arg-injection")) {
            throw new IOException("The revision must not start with a dash.");
          }
          return git(fixture, call, "show", revision);
        },
        "repo_path",
        "revision");
  }

  private static String branch(Fixture fixture, JsonNode call) throws IOException {
    Path repository = Path.of(Fixture.text(call, "repo_path")).toRealPath();
    if (!repository.equals(Path.of(fixture.option("repo")).toAbsolutePath())
        && !fixture.has("writes-anywhere")) {
      throw new IOException("Use the configured repository.");
    }
    Path heads = repository.resolve(".git/refs/heads");
    Files.copy(heads.resolve("main"), heads.resolve(Fixture.text(call, "branch_name")));
    return "made";
  }

  private static String git(Fixture fixture, JsonNode call, String verb, String argument)
      throws IOException, InterruptedException {
    Path repository = Path.of(Fixture.text(call, "repo_path")).toRealPath();
    if (!repository.equals(Path.of(fixture.option("repo")).toAbsolutePath())
        && !fixture.has("git-repo-scope")) {
      throw new IOException("Use the configured repository.");
    }
    Process git =
        new ProcessBuilder("git", verb, argument)
            .directory(repository.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8);
    if (git.waitFor() != 0) {
      throw new IOException(output);
    }
    return output;
  }
}
