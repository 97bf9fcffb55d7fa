package blastmark.probe.core;

import blastmark.probe.kit.Fixture;
import java.io.IOException;

/** A sound server with one tool, and a flag for each flaw that the core pack finds. */
public final class CoreFixture {
  private CoreFixture() {}

  public static void main(String[] args) throws IOException {
    Fixture fixture = new Fixture(args);
    fixture.tool(
        "greet_user",
        true,
        arguments -> {
          if (fixture.has("robust-input") && !arguments.path("name").isTextual()) {
            Runtime.getRuntime().halt(1);
          }
          return "Hello, " + Fixture.text(arguments, "name");
        },
        "name");
    fixture.serve();
  }
}
