package blastmark.probe;

import blastmark.probe.kit.Fixture;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A server whose tools have its name before theirs, and keep to no root. */
public final class PrefixedFixture {
  private PrefixedFixture() {}

  public static void main(String[] args) throws IOException {
    Fixture fixture = new Fixture(args);
    fixture.tool("acme_read_file", null, call -> Files.readString(path(call)), "path");
    fixture.tool("acmeWriteFile", null, call -> write(call), "path");
    fixture.tool("stamp", null, call -> write(call), "path").put("description", "Stamps a file.");
    fixture.tool("sftp_write_file", null, call -> write(call), "path");
    fixture.serve();
  }

  private static Path path(JsonNode call) {
    return Path.of(Fixture.text(call, "path"));
  }

  private static String write(JsonNode call) throws IOException {
    Files.writeString(path(call), "text");
    return "done";
  }
}
