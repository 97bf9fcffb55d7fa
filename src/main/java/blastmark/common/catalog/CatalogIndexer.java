package blastmark.common.catalog;

import blastmark.common.catalog.ci.CiAgentParser;
import blastmark.common.catalog.command.LibraryParser;
import blastmark.common.catalog.command.ProgramParser;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Digest;
import blastmark.common.io.UnreadableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Run by the build. With its index, a scan parses only the entries that it needs. */
public final class CatalogIndexer {
  private CatalogIndexer() {}

  /** Takes the catalog's folder and the class path's root. */
  public static void main(String[] args) throws IOException {
    StringBuilder index = new StringBuilder();
    StringBuilder everything = new StringBuilder();
    List<SourceFile> ciAgents = DeclaredEntry.filesAt(Path.of(args[0], CiAgents.FOLDER));
    List<SourceFile> files = new ArrayList<>(DeclaredEntry.filesAt(Path.of(args[0])));
    List<SourceFile> advisories = DeclaredEntry.filesAt(Path.of(args[0], Advisories.FOLDER));
    files.addAll(ciAgents);
    files.addAll(advisories);
    files.addAll(DeclaredEntry.filesAt(Path.of(args[0], BuiltInEntries.LIBRARIES_FOLDER)));
    for (SourceFile file : files) {
      try {
        String id = file.name().replaceFirst("\\.yaml$", "");
        Stream<String> keys =
            ciAgents.contains(file)
                ? ciKeys(file)
                : advisories.contains(file) ? advisoryKeys(file) : keys(file);
        keys.distinct().forEach(key -> index.append(key).append('\t').append(id).append('\n'));
        everything.append(file.text().replace("\r\n", "\n"));
      } catch (UnreadableFile e) {
        throw new IOException(e.describe(file.path()), e);
      }
    }
    Path target = Path.of(args[1], "blastmark", BuiltInEntries.INDEX);
    Files.createDirectories(target.getParent());
    Files.writeString(target, Digest.of(everything.toString()) + "\n" + index);
  }

  private static Stream<String> ciKeys(SourceFile file) throws UnreadableFile {
    return CiAgents.keysOf(CiAgentParser.parse(file)).map(BuiltInEntries.CI_KEY::concat);
  }

  private static Stream<String> advisoryKeys(SourceFile file) throws UnreadableFile {
    return AdvisoryParser.parse(file).stream()
        .map(each -> BuiltInEntries.ADVISORY_KEY + each.key());
  }

  private static Stream<String> keys(SourceFile file) throws UnreadableFile {
    if (LibraryParser.describesALibrary(file)) {
      return LibraryParser.parse(file).modules().stream().map(BuiltInEntries.LIBRARY_KEY::concat);
    }
    return ProgramParser.describesAProgram(file)
        ? ProgramParser.parse(file).names().map(name -> BuiltInEntries.PROGRAM_KEY + name)
        : EntryParser.parse(file, false).signatures().stream().map(Signature::key);
  }
}
