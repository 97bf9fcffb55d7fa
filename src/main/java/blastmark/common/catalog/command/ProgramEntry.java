package blastmark.common.catalog.command;

import java.util.List;
import java.util.stream.Stream;

/** One file of {@code catalog/commands}, whose {@code schema.json} describes the fields. */
public record ProgramEntry(
    String program,
    List<String> otherNames,
    String source,
    String checked,
    String note,
    String database,
    boolean wrapperScript,
    Options options,
    List<String> lacks,
    List<Subcommand> commands) {

  /** The options that change how the rest of a command line is read. */
  public record Options(
      List<String> withValue,
      List<String> harmless,
      List<String> code,
      List<String> module,
      List<String> folder,
      List<String> file,
      List<String> workspace) {

    public boolean takesValue(String option) {
      return Stream.of(withValue, code, module, folder, file).anyMatch(all -> all.contains(option));
    }
  }

  public Stream<String> names() {
    return Stream.concat(Stream.of(program), otherNames.stream());
  }

  public boolean mayReachPostgres() {
    return database.equals("postgres") || database.equals("any");
  }
}
