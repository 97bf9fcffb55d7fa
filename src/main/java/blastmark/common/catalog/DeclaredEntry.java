package blastmark.common.catalog;

import blastmark.common.catalog.command.LibraryEntry;
import blastmark.common.catalog.command.LibraryParser;
import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.catalog.command.ProgramParser;
import blastmark.common.document.SourceFile;
import blastmark.common.document.Yaml;
import blastmark.common.io.Digest;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Location;
import blastmark.common.model.UnusableInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A catalog entry that a team or an organisation wrote, for a server, a program or a library. */
public record DeclaredEntry(
    Optional<Entry> server,
    Optional<ProgramEntry> program,
    Optional<LibraryEntry> library,
    Location location,
    String digest) {
  /** The folder of a catalog in which programs may be kept apart from servers. */
  public static final String COMMANDS_FOLDER = "commands";

  public static DeclaredEntry read(SourceFile file) throws UnreadableFile {
    boolean isProgram = ProgramParser.describesAProgram(file);
    boolean isLibrary = !isProgram && LibraryParser.describesALibrary(file);
    return new DeclaredEntry(
        isProgram || isLibrary ? Optional.empty() : Optional.of(EntryParser.parse(file, true)),
        isProgram ? Optional.of(ProgramParser.parse(file)) : Optional.empty(),
        isLibrary ? Optional.of(LibraryParser.parse(file)) : Optional.empty(),
        file.at(1),
        Digest.of(file.text().replace("\r\n", "\n")));
  }

  /** The YAML files of a catalog's folder, or the one file that the user named. */
  public static List<SourceFile> filesAt(Path path) {
    if (!Files.exists(path)) {
      throw new UnusableInput(path + ": no such file or folder");
    } else if (!Files.isDirectory(path)) {
      return List.of(SourceFile.onDisk(path));
    }
    try (Stream<Path> files = Files.walk(path, 2, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> isEntry(path.relativize(file).toString()))
          .sorted()
          .map(SourceFile::onDisk)
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new UnusableInput(path + ": the folder cannot be read");
    }
  }

  /** Takes a path relative to a catalog's folder. */
  public static boolean isEntry(String path) {
    return Yaml.hasExtension(path)
        && !path.replaceFirst("^" + COMMANDS_FOLDER + "/", "").contains("/");
  }

  /** The entries of a folder, or of one file, that the user named. */
  public static List<DeclaredEntry> in(Path path) {
    if (!Files.exists(path)) {
      throw new UnusableInput(path + ": no such catalog folder");
    }
    return filesAt(path).stream().map(DeclaredEntry::named).toList();
  }

  private static DeclaredEntry named(SourceFile file) {
    try {
      return read(file);
    } catch (UnreadableFile e) {
      throw e.unusable(file.path());
    }
  }
}
