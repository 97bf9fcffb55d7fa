package blastmark.common.catalog.command;

import blastmark.common.document.Section;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import java.util.List;

/** Reads one file of libraries. */
public final class LibraryParser {
  private static final List<String> LANGUAGES = List.of("python", "javascript", "ruby");

  private static final String KEYS =
      "version library note system database takes_address speaks_sql python javascript ruby calls";

  /** A call has no free arguments, so the effects that rest on them do not apply. */
  private static final List<CommandEffect> DECLARABLE =
      ProgramParser.DECLARABLE.stream()
          .filter(effect -> !effect.needsFreeArguments() && effect.severity() != Severity.LOW)
          .toList();

  private LibraryParser() {}

  public static boolean describesALibrary(SourceFile file) throws UnreadableFile {
    return file.yaml().get("library").isPresent();
  }

  public static LibraryEntry parse(SourceFile file) throws UnreadableFile {
    return Section.read(file.yaml(), LibraryParser::entry);
  }

  private static LibraryEntry entry(Section entry) {
    entry.versionUpTo(1).only(KEYS.split(" ", -1));
    List<String> modules =
        LANGUAGES.stream()
            .flatMap(name -> entry.get(name).texts().stream().map(module -> name + ":" + module))
            .toList();
    entry.require(!modules.isEmpty(), "needs modules under `python`, `javascript` or `ruby`");
    Section system = entry.get("system");
    return new LibraryEntry(
        entry.get("library").matching("[\\w.-]{1,100}", "a name"),
        modules,
        system.isPresent() ? system.choice(Capability.class) : Capability.WEB,
        entry.get("database").text("any"),
        entry.get("takes_address").flag(false),
        entry.get("speaks_sql").flag(false),
        entry.get("calls").required().items().stream().map(LibraryParser::call).toList());
  }

  private static LibraryEntry.Call call(Section item) {
    item.only("names", "with", "does", "serves");
    return new LibraryEntry.Call(
        item.get("names").texts(),
        item.get("with").texts(),
        item.get("does").required().choice(DECLARABLE, CommandEffect::label),
        item.get("serves").flag(false));
  }
}
