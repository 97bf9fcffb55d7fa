package blastmark.common.catalog.command;

import blastmark.common.document.Section;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one program's file. */
public final class ProgramParser {
  private static final String KEYS =
      "version program other_names source checked note system database wrapper_script options_with_value harmless_with code_options module_options folder_options file_options workspace_options lacks commands";

  private static final int MAX_WORDS = 8;
  private static final Pattern SPACES = Pattern.compile(" ++");

  /** The others are what a scan concludes, and no file can declare them. */
  static final List<CommandEffect> DECLARABLE =
      Stream.of(CommandEffect.values())
          .filter(e -> e != CommandEffect.PASSES_A_RULE && e != CommandEffect.RUNS_UNSEEN_CODE)
          .filter(e -> e != CommandEffect.UNKNOWN && e != CommandEffect.RUNS_DOWNLOADED_CODE)
          .toList();

  private ProgramParser() {}

  /** Whether a catalog file describes a program, and not a server. */
  public static boolean describesAProgram(SourceFile file) throws UnreadableFile {
    return file.yaml().get("program").isPresent() || file.yaml().get("commands").isPresent();
  }

  public static ProgramEntry parse(SourceFile file) throws UnreadableFile {
    return Section.read(file.yaml(), ProgramParser::entry);
  }

  private static ProgramEntry entry(Section entry) {
    entry.versionUpTo(1).only(KEYS.split(" ", -1));
    Capability system = system(entry, Capability.FILES);
    Section listed = entry.get("commands").required();
    List<Subcommand> commands = listed.items().stream().map(i -> subcommand(i, system)).toList();
    listed.require(
        !commands.isEmpty() && commands.get(commands.size() - 1).isFallback(),
        "must end with an item that has no `words` and no `with`, for every other command");
    return new ProgramEntry(
        name(entry.get("program")),
        entry.get("other_names").items().stream().map(ProgramParser::name).toList(),
        entry.get("source").text(""),
        entry.get("checked").isPresent() ? entry.get("checked").date().toString() : "",
        entry.get("note").text(""),
        entry.get("database").text("any"),
        entry.get("wrapper_script").flag(false),
        new ProgramEntry.Options(
            entry.get("options_with_value").texts(),
            entry.get("harmless_with").texts(),
            entry.get("code_options").texts(),
            entry.get("module_options").texts(),
            entry.get("folder_options").texts(),
            entry.get("file_options").texts(),
            entry.get("workspace_options").texts()),
        entry.get("lacks").texts(),
        commands);
  }

  private static String name(Section name) {
    return name.matching("[^\\s*]{1,100}", "a program's name").toLowerCase(Locale.ROOT);
  }

  private static Capability system(Section section, Capability fallback) {
    Section system = section.get("system");
    return system.isPresent() ? system.choice(Capability.class) : fallback;
  }

  private static List<List<String>> words(Section written) {
    List<List<String>> words =
        SPACES
            .splitAsStream(written.text("").strip())
            .filter(word -> !word.isEmpty())
            .map(word -> List.of(word.split("\\|", -1)))
            .toList();
    written.require(
        words.size() <= MAX_WORDS && words.stream().noneMatch(word -> word.contains("")),
        "must be at most " + MAX_WORDS + " words, with no empty choice");
    return words;
  }

  private static Subcommand subcommand(Section item, Capability system) {
    item.only(
        "words",
        "examples",
        "with",
        "does",
        "only_if_named",
        "set_up_by",
        "system",
        "runs",
        "skip",
        "scripts");
    Section does = item.get("does");
    item.require(does.isPresent() || item.get("runs").isPresent(), "needs `does` or `runs`");
    return new Subcommand(
        words(item.get("words")),
        item.get("examples").items().stream().map(ProgramParser::words).toList(),
        item.get("with").texts(),
        does.isPresent() ? does.choice(DECLARABLE, CommandEffect::label) : CommandEffect.READS,
        item.get("only_if_named").flag(false),
        item.get("set_up_by").items().stream()
            .map(each -> each.matching("[^\\s/]++ .++", "a file's name, a space and a text"))
            .toList(),
        system(item, system),
        item.get("runs").optional(runs -> runs.choice(Subcommand.Runs.class)),
        item.get("skip").number(-1, 0, MAX_WORDS),
        item.get("scripts").texts());
  }
}
