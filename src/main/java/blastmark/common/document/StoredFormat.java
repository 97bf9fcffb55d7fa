package blastmark.common.document;

import blastmark.common.io.Budget;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Problem;
import blastmark.common.model.UnusableInput;
import blastmark.common.secret.Redaction;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;

/**
 * One of the versioned file formats, each of which starts with {@code object} and {@code version}.
 *
 * @param noun what messages call such a file
 * @param madeBy the command that writes one
 */
public record StoredFormat(String object, int version, String noun, String madeBy) {

  /** Turns a file into a value, or says what is wrong with it. */
  public interface Reader<T> {
    T read(SourceFile file) throws UnreadableFile;
  }

  /** A stored file cannot be used. A gate that depends on it cannot be judged. */
  public static final class Unreadable extends UnusableInput {
    private static final long serialVersionUID = 1L;

    public Unreadable(String message) {
      super(message);
    }
  }

  /** A file that the user named, shown as they named it. */
  public static SourceFile open(Path file) {
    return SourceFile.onDisk(file);
  }

  /** Reads a file, or fails with its name, the line and the cause. */
  public <T> T read(SourceFile file, Reader<T> reader) {
    try {
      return reader.read(file.upTo(Limits.TOTAL_BYTES).countedIn(Budget.forStoredFile()));
    } catch (UnreadableFile e) {
      Problem problem = e.in(file.path());
      String where = problem.location().line() > 1 ? problem.location().toString() : file.path();
      throw new Unreadable(
          Redaction.clean("cannot use the %s %s: %s".formatted(noun, where, problem.reason())));
    }
  }

  /** The document, once it is known to be of this format and of a version that can be read. */
  public Node checked(Node root) throws UnreadableFile {
    if (root.kind() == Node.Kind.MISSING) {
      throw new UnreadableFile(1, "it is empty; `" + madeBy + "` writes one");
    }
    if (!root.get("object").text().equals(object)) {
      throw new UnreadableFile(
          1,
          "it is no Blastmark %s: its `object` must be \"%s\", as `%s` writes it"
              .formatted(noun, object, madeBy));
    }
    if (root.get("version").kind() != Node.Kind.NUMBER) {
      throw new UnreadableFile(
          root.get("version").line(), "`version` must be a whole number from 1");
    }
    return Section.read(root, file -> file.versionUpTo(version)).node();
  }

  public static LocalDate date(Node parent, String key) throws UnreadableFile {
    return Section.read(parent, section -> section.get(key).date());
  }

  /** A member that holds a moment. */
  public static Instant time(Node parent, String key) throws UnreadableFile {
    try {
      return Instant.parse(parent.get(key).text());
    } catch (DateTimeParseException e) {
      throw new UnreadableFile(
          parent.get(key).line(), "`" + key + "` must be a time written as 2026-01-31T09:00:00Z");
    }
  }
}
