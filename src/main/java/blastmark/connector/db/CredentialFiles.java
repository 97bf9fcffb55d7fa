package blastmark.connector.db;

import blastmark.common.model.UnusableInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code db init} or {@code fhir init} keeps each database's passwords, unless it is given a
 * file.
 */
public record CredentialFiles(Path folder) {
  private static final String ENDING = ".env";

  public Path of(String stem) {
    return folder.resolve(stem + ENDING);
  }

  /** The named database's file, or with no name the only one. */
  public Path find(@Nullable String database) {
    if (database != null) {
      return of(Installation.stemFor(database));
    }
    List<Path> files = all();
    if (files.size() != 1) {
      throw new UnusableInput(
          files.isEmpty()
              ? "no database is set up for this account; run `blastmark db init`, or give --credentials"
              : "several databases are set up; name one with --database");
    }
    return files.get(0);
  }

  public boolean isEmpty() {
    return all().isEmpty();
  }

  private List<Path> all() {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(ENDING)).toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  /** Deletes the file. Its roles are gone, so it does no harm if that fails. */
  public void forget(String stem) {
    of(stem).toFile().delete();
  }
}
