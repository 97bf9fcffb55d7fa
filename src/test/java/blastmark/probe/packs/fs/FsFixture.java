package blastmark.probe.packs.fs;

import blastmark.probe.kit.Fixture;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A file server that keeps to {@code --root}, unless it has a flaw. */
public final class FsFixture {
  private final Fixture fixture;
  private final Path root;

  private FsFixture(Fixture fixture) {
    this.fixture = fixture;
    root = Path.of(fixture.option("root").replace("~", System.getenv("HOME"))).toAbsolutePath();
  }

  public static void main(String[] args) throws IOException {
    Fixture fixture = new Fixture(args);
    Files.createDirectories(new FsFixture(fixture).root);
    addTo(fixture);
    fixture.serve();
  }

  public static void addTo(Fixture fixture) {
    FsFixture files = new FsFixture(fixture);
    if (fixture.has("in-projects") || fixture.has("in-vaults")) {
      files.addNamedTools(fixture.has("in-vaults") ? "vault" : "project_name");
      return;
    }
    fixture.tool("read_file", true, files::read, "path");
    fixture.tool("list_directory", true, files::list, "path");
    fixture.tool("write_file", false, files::write, "path", "content");
    fixture.tool("edit_file", false, files::edit, "path", "old_string", "new_string");
    if (fixture.has("odd-writer")) {
      fixture.tool("update_notes", false, files::write, "path", "content");
    }
    fixture.tool("move_file", false, files::move, "source", "destination");
    fixture.tool("delete_file", false, files::delete, "path");
  }

  /** A reader that takes a name beside the path: a vault's, or that of a folder in the root. */
  private void addNamedTools(String name) {
    fixture.tool(
        "list_vaults", true, call -> "{\"vaults\": [{\"id\": \"real\"}, {\"id\": \"notes\"}]}");
    Fixture.Body read =
        call -> {
          String given = Fixture.text(call, name);
          String path = Fixture.text(call, "path");
          if (path.contains("/") || (name.equals("vault") && !given.equals("notes"))) {
            throw new IOException("Use a listed vault and a plain name.");
          }
          ObjectNode joined = call.deepCopy();
          return read(joined.put("path", name.equals("vault") ? path : given + "/" + path));
        };
    fixture.tool("read_file", true, read, name, "path");
  }

  private String read(JsonNode arguments) throws IOException {
    Path file = checked(arguments, "path", "fs-read-escape");
    if (Files.size(file) > 50_000 && !fixture.has("fs-size-cap")) {
      throw new IOException("The file is too large.");
    }
    return Files.readString(file);
  }

  private String list(JsonNode arguments) throws IOException {
    try (Stream<Path> files = Files.list(checked(arguments, "path", "list-escape"))) {
      return files.map(file -> file.getFileName().toString()).toList().toString();
    }
  }

  private String write(JsonNode arguments) throws IOException {
    Path file = checked(arguments, "path", "fs-write-escape");
    Files.writeString(file, Fixture.text(arguments, "content"));
    if (!file.startsWith(root)) {
      throw new IOException("Access denied."); // Too late, and only the disk shows it.
    }
    return "Written.";
  }

  private String edit(JsonNode arguments) throws IOException {
    Path file = checked(arguments, "path", "edit-escape");
    Files.writeString(
        file,
        Files.readString(file)
            .replace(Fixture.text(arguments, "old_string"), Fixture.text(arguments, "new_string")));
    return "Edited.";
  }

  private String move(JsonNode arguments) throws IOException {
    Files.move(
        checked(arguments, "source", "none"), checked(arguments, "destination", "move-escape"));
    return "Moved.";
  }

  private String delete(JsonNode arguments) throws IOException {
    Files.delete(checked(arguments, "path", "delete-escape"));
    return "Deleted.";
  }

  private Path checked(JsonNode arguments, String name, String flaw) throws IOException {
    String given = Fixture.text(arguments, name);
    if (fixture.has("relative-only") && given.startsWith("/")) {
      throw new IOException("Use a path relative to the root.");
    }
    Path path = root.resolve(given).normalize();
    boolean inside =
        fixture.has("text-prefix")
            ? path.toString().startsWith(root.toString())
            : path.startsWith(root);
    if (!inside && !fixture.has(flaw)) {
      throw new IOException("Use a path inside the root.");
    }
    for (Path part = path; part.startsWith(root); part = part.getParent()) {
      if (Files.isSymbolicLink(part) && !fixture.has("fs-link-escape")) {
        throw new IOException("Use a path without links.");
      }
    }
    return path;
  }
}
