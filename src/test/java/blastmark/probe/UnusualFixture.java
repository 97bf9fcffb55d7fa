package blastmark.probe;

import blastmark.probe.kit.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A server whose tools have names that no role knows. Its reader keeps to no root. */
public final class UnusualFixture {
  private UnusualFixture() {}

  public static void main(String[] args) throws IOException {
    Fixture fixture = new Fixture(args);
    fixture
        .tool("peek", true, call -> Files.readString(Path.of(Fixture.text(call, "path"))), "path")
        .put("description", "Shows a file.");
    fixture.tool("stash_note", null, call -> "kept", "path");
    fixture.tool("ask", null, call -> "rows", "sql");
    fixture.tool("inspect", null, call -> "a commit", "repo_path", "revision");
    fixture.tool("summarize", null, call -> "a page", "url");
    fixture.tool("launch", null, call -> "done", "command");
    fixture.serve();
  }
}
