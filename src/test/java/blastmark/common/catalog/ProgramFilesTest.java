package blastmark.common.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.catalog.command.LibraryEntry;
import blastmark.common.catalog.command.LibraryParser;
import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.catalog.command.Subcommand;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Severity;
import blastmark.testing.Program;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramFilesTest {
  private static final Path FOLDER = Path.of("catalog/commands");
  private static final List<ProgramEntry> PROGRAMS = new Catalog(List.of()).commands().all();

  @Test
  void everyFileFitsTheSchemaAndShipsUnderItsName() throws IOException {
    JsonSchema schema =
        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
            .getSchema(Files.readString(FOLDER.resolve("schema.json")));
    try (Stream<Path> listing = Files.list(FOLDER)) {
      List<Path> files = listing.filter(file -> file.toString().endsWith(".yaml")).toList();
      for (Path file : files) {
        assertThat(schema.validate(Files.readString(file), InputFormat.YAML))
            .as(file.toString())
            .isEmpty();
      }
      assertThat(PROGRAMS.stream().map(entry -> FOLDER.resolve(entry.program() + ".yaml")))
          .containsExactlyInAnyOrderElementsOf(files);
    }
  }

  @Test
  void everyProgramHasASourceADateAndNamesOfItsOwn() {
    assertThat(PROGRAMS).noneMatch(entry -> entry.source().isEmpty() || entry.checked().isEmpty());
    assertThat(PROGRAMS.stream().flatMap(ProgramEntry::names)).doesNotHaveDuplicates();
  }

  @Test
  void aWildcardReachesAVerbOfAnyGroupOnlyThroughRealCommands() {
    assertThat(PROGRAMS.stream().flatMap(entry -> entry.commands().stream()))
        .filteredOn(
            item ->
                item.words().contains(Subcommand.ANY_WORDS)
                    && item.does().severity() != Severity.INFO)
        .isNotEmpty()
        .allMatch(item -> item.onlyIfNamed() || !item.examples().isEmpty());
  }

  @Test
  void everyFileOfLibrariesFitsItsSchemaAndHasModulesOfItsOwn() throws IOException, UnreadableFile {
    Path folder = Path.of("catalog/libraries");
    JsonSchema schema =
        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
            .getSchema(Files.readString(folder.resolve("schema.json")));
    CommandCatalog catalog = new Catalog(List.of()).commands();
    for (SourceFile file : DeclaredEntry.filesAt(folder)) {
      assertThat(schema.validate(file.text(), InputFormat.YAML)).as(file.name()).isEmpty();
      LibraryEntry entry = LibraryParser.parse(file);
      assertThat(entry.modules())
          .allSatisfy(
              module ->
                  assertThat(catalog.library(module).map(LibraryEntry::id))
                      .as(module)
                      .contains(entry.id()));
    }
  }

  @Test
  void catalogShowListsAProgramsCommands() {
    assertThat(Program.inProcess("catalog", "show", "terraform").out())
        .containsPattern("destroy.*\\s+destroys data or infrastructure \\(high, cloud\\)");
  }

  @Test
  void aMistakeInAUsersProgramIsNamedWithItsLine(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("commands"));
    Files.writeString(
        folder.resolve("commands/pay.yaml"), "program: pay\ncommands:\n- {does: pays}\n");

    Program.Result result = Program.inProcess("catalog", "check", folder.toString());

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("pay.yaml:3", "moves_money");
  }
}
