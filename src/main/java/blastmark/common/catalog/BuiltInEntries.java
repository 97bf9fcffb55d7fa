package blastmark.common.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.catalog.ci.CiAgentParser;
import blastmark.common.catalog.command.CommandCatalog;
import blastmark.common.catalog.command.LibraryEntry;
import blastmark.common.catalog.command.LibraryParser;
import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.catalog.command.ProgramParser;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Resources;
import blastmark.common.io.UnreadableFile;
import io.quarkus.runtime.ImageMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The entries that ship in the program, each parsed when it is first needed. */
final class BuiltInEntries implements CommandCatalog.BuiltIn {
  /** Starts the keys under which the index files programs. */
  static final String PROGRAM_KEY = "program:";

  /** Starts the keys under which the index files the agents that run in CI. */
  static final String CI_KEY = "ci:";

  /** Starts the keys under which the index files advisories. */
  static final String ADVISORY_KEY = "advisory:";

  /** Starts the keys under which the index files the modules of libraries. */
  static final String LIBRARY_KEY = "library:";

  static final String LIBRARIES_FOLDER = "libraries";

  static final String INDEX = "catalog/index.tsv";

  static final BuiltInEntries SHIPPED = new BuiltInEntries().parsedIfBuildingTheBinary();

  private final String digest;
  private final Map<String, List<String>> idsByKey = new HashMap<>();
  private final Map<String, String> programsByName = new HashMap<>();
  private final Map<String, ProgramEntry> loadedPrograms = new ConcurrentHashMap<>();
  private final Map<String, String> librariesByModule = new HashMap<>();
  private final Map<String, LibraryEntry> loadedLibraries = new ConcurrentHashMap<>();
  private final Map<String, List<String>> ciAgentsByKey = new HashMap<>();
  private final Map<String, CiAgent> loadedCiAgents = new ConcurrentHashMap<>();
  private final Map<String, List<String>> advisoriesByKey = new HashMap<>();
  private final Map<String, List<AffectedReleases>> loadedAdvisories = new ConcurrentHashMap<>();
  private final Map<String, Entry> loaded = new ConcurrentHashMap<>();

  private BuiltInEntries() {
    List<String> lines = Resources.text(INDEX).lines().toList();
    digest = lines.get(0);
    for (String line : lines.subList(1, lines.size())) {
      int tab = line.indexOf('\t');
      String key = line.substring(0, tab);
      if (key.startsWith(PROGRAM_KEY)) {
        programsByName.put(key.substring(PROGRAM_KEY.length()), line.substring(tab + 1));
      } else if (key.startsWith(LIBRARY_KEY)) {
        librariesByModule.put(key.substring(LIBRARY_KEY.length()), line.substring(tab + 1));
      } else if (key.startsWith(CI_KEY)) {
        ciAgentsByKey
            .computeIfAbsent(key.substring(CI_KEY.length()), first -> new ArrayList<>())
            .add(line.substring(tab + 1));
      } else if (key.startsWith(ADVISORY_KEY)) {
        advisoriesByKey
            .computeIfAbsent(key.substring(ADVISORY_KEY.length()), first -> new ArrayList<>())
            .add(line.substring(tab + 1));
      } else {
        idsByKey.computeIfAbsent(key, first -> new ArrayList<>()).add(line.substring(tab + 1));
      }
    }
  }

  /** The binary has none of the files, so every kind of entry must be parsed here. */
  private BuiltInEntries parsedIfBuildingTheBinary() {
    if (ImageMode.current() == ImageMode.NATIVE_BUILD) {
      ids().forEach(this::load);
      programsByName.values().forEach(this::loadProgram);
      librariesByModule.values().forEach(this::loadLibrary);
      ciAgentsByKey.values().forEach(ids -> ids.forEach(this::loadCiAgent));
      advisoriesByKey.values().forEach(ids -> ids.forEach(this::loadAdvisory));
    }
    return this;
  }

  String digest() {
    return digest;
  }

  boolean hasKey(String key) {
    return idsByKey.containsKey(key);
  }

  Stream<Entry> filedUnder(String key) {
    return idsByKey.getOrDefault(key, List.of()).stream().map(this::load);
  }

  Stream<String> ids() {
    return idsByKey.values().stream().flatMap(List::stream).distinct().sorted();
  }

  Entry load(String id) {
    return loaded.computeIfAbsent(id, key -> read(id, file -> EntryParser.parse(file, false)));
  }

  @Override
  public Stream<String> programNames() {
    return programsByName.keySet().stream();
  }

  @Override
  public Stream<ProgramEntry> programsNamed(String name) {
    return Stream.ofNullable(programsByName.get(name)).map(this::loadProgram);
  }

  private ProgramEntry loadProgram(String file) {
    return loadedPrograms.computeIfAbsent(
        file, key -> read(DeclaredEntry.COMMANDS_FOLDER + "/" + file, ProgramParser::parse));
  }

  @Override
  public Optional<LibraryEntry> library(String module) {
    return Optional.ofNullable(librariesByModule.get(module)).map(this::loadLibrary);
  }

  private LibraryEntry loadLibrary(String file) {
    return loadedLibraries.computeIfAbsent(
        file, key -> read(LIBRARIES_FOLDER + "/" + file, LibraryParser::parse));
  }

  Set<String> ciKeys() {
    return ciAgentsByKey.keySet();
  }

  Stream<CiAgent> ciAgents(String key) {
    return ciAgentsByKey.getOrDefault(key, List.of()).stream().map(this::loadCiAgent);
  }

  private CiAgent loadCiAgent(String id) {
    return loadedCiAgents.computeIfAbsent(
        id, key -> read(CiAgents.FOLDER + "/" + id, CiAgentParser::parse));
  }

  Stream<AffectedReleases> advisories(String key) {
    return advisoriesByKey.getOrDefault(key, List.of()).stream()
        .flatMap(id -> loadAdvisory(id).stream());
  }

  private List<AffectedReleases> loadAdvisory(String id) {
    return loadedAdvisories.computeIfAbsent(
        id, key -> read(Advisories.FOLDER + "/" + id, AdvisoryParser::parse));
  }

  private interface Parser<T> {
    T parse(SourceFile file) throws UnreadableFile;
  }

  private static <T> T read(String path, Parser<T> parser) {
    String name = "catalog/entries/" + path + ".yaml";
    try {
      return parser.parse(new SourceFile(name, () -> Resources.text(name).getBytes(UTF_8)));
    } catch (UnreadableFile e) {
      throw new IllegalStateException("the build checked " + name, e);
    }
  }
}
