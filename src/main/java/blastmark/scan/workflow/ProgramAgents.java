package blastmark.scan.workflow;

import blastmark.common.catalog.CiAgents;
import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.io.UnreadableFile;
import blastmark.common.text.TextSearch;
import blastmark.scan.code.ImportedName;
import blastmark.scan.command.ProgramReader;
import blastmark.scan.command.ProgramReader.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What one program does that may run an agent: its commands, and its use of an agent's library. */
final class ProgramAgents {
  /** A word such as {@code subprocess} or {@code execa}, without which no command is started. */
  private static final TextSearch STARTS_COMMANDS =
      new TextSearch("subprocess|child_process|os\\.(?:system|popen)|exec|spawn|\\$`|system\\(");

  /**
   * A string with an option or subcommand, as in {@code "-p"} and {@code "codex exec"}, or a call.
   */
  private static final TextSearch MAY_START_ONE =
      new TextSearch(
          "[\"'`](?:[\\w@./-]++ )?(?:--?[a-z]|exec\\b|run\\b)|subprocess|child_process|os\\.system");

  /** The first word of a string, as in {@code "claude"} or {@code `claude -p ${text}`}. */
  private static final Pattern QUOTED_WORD = Pattern.compile("[\"'`](?:npx )?([\\w@./-]++)");

  private static final Set<String> GIVE_A_TASK =
      Set.of("-p", "--print", "--prompt", "--message", "--task", "--execute", "exec");

  /** Options that open the whole shell wherever in the line they stand. */
  private static final Set<String> OPEN_ALL =
      Set.of(
          "--dangerously-skip-permissions",
          "--dangerously-bypass-approvals-and-sandbox",
          "--yolo",
          "--allow-all-tools");

  /** {@code --allowedTools}, {@code --permission-mode=plan} or {@code --sandbox}. */
  private static final Pattern MAY_GRANT =
      Pattern.compile(
          "(?i)-y|--[\\w-]*?(?:allow-?(?:ed|tool)|permission|approv|sandbox|mcp|settings|auto|trust|plugin).*");

  /** {@code _t} in {@code allowed_tools}. */
  private static final Pattern WORD_START = Pattern.compile("_([a-z])");

  /**
   * One use of an agent's library, or of a program whose command line cannot be worked out.
   *
   * @param options as the client's flags; empty if none can be read
   * @param isPartlyUnseen whether it has options besides these
   */
  record Use(CiAgent agent, Optional<List<String>> options, boolean isPartlyUnseen) {}

  private final ProgramReader reader;
  private final List<Source> files;
  private final List<Use> libraryUses;
  private final List<Source> withCommands = new ArrayList<>();
  private final List<String> commands = new ArrayList<>();
  private final Set<String> strings = new LinkedHashSet<>();

  /**
   * @param files the program's own, and then those that it imports
   * @param followsScripts whether to list commands that name no agent, but a further script
   */
  ProgramAgents(ProgramReader reader, List<Source> files, boolean followsScripts)
      throws UnreadableFile {
    this.reader = reader;
    this.files = files;
    libraryUses = findLibraryUses();
    if (files.stream().anyMatch(file -> STARTS_COMMANDS.isIn(file.text()))) {
      for (Source file : files) {
        if (MAY_START_ONE.isIn(file.text()) && namesAnAgent(file.text())) {
          withCommands.add(file);
          strings.addAll(reader.strings(file));
          commands.addAll(reader.commands(file));
        } else if (followsScripts
            && file.equals(files.get(0))
            && AgentMentions.mayLeadToAnAgent(file.text())) {
          commands.addAll(reader.commands(file));
        }
      }
    }
  }

  private static boolean namesAnAgent(String code) {
    return QUOTED_WORD
            .matcher(code)
            .results()
            .map(word -> word.group(1))
            .distinct()
            .flatMap(word -> CiAgents.ofProgram(AgentPrograms.program(word)).stream())
            .anyMatch(agent -> AgentPrograms.isMeant(agent, code::contains))
        || AgentMentions.namesAnAgent(code);
  }

  List<String> commands() {
    return commands;
  }

  /** Options that the program spells out and may add to a line later, as by {@code append}. */
  List<String> looseOptions() {
    return strings.stream()
        .filter(text -> text.startsWith("-"))
        .filter(text -> OPEN_ALL.contains(text) || MAY_GRANT.matcher(text).matches())
        .filter(option -> commands.stream().noneMatch(line -> line.contains(option)))
        .toList();
  }

  static boolean opensAll(String option) {
    return OPEN_ALL.contains(option);
  }

  /** An agent whose name and option for a task are spelled out, but in no line that is started. */
  Optional<Use> inAnUnknownLine() {
    boolean givesATask = !Collections.disjoint(GIVE_A_TASK, strings);
    return strings.stream()
        .map(text -> List.of(text.strip().split(" ", 3)))
        .filter(words -> words.size() == 1 ? givesATask : GIVE_A_TASK.contains(words.get(1)))
        .flatMap(words -> CiAgents.ofProgram(AgentPrograms.program(words.get(0))).stream())
        .filter(
            agent ->
                agent.names().programs().get(0).length() > 3
                    && AgentPrograms.isMeant(
                        agent,
                        word -> withCommands.stream().anyMatch(file -> file.text().contains(word))))
        .findFirst()
        .map(
            agent -> {
              List<String> open = strings.stream().filter(OPEN_ALL::contains).toList();
              return new Use(agent, open.isEmpty() ? Optional.empty() : Optional.of(open), true);
            });
  }

  List<Source> files() {
    return files;
  }

  List<Use> libraryUses() {
    return libraryUses;
  }

  private List<Use> findLibraryUses() throws UnreadableFile {
    Map<CiAgent, Set<Source>> importers = new LinkedHashMap<>();
    for (Source file : files) {
      for (ImportedName name : reader.libraries(file)) {
        CiAgents.ofLibrary(name.module())
            .ifPresent(
                agent -> importers.computeIfAbsent(agent, key -> new LinkedHashSet<>()).add(file));
      }
    }
    List<Use> uses = new ArrayList<>();
    for (Map.Entry<CiAgent, Set<Source>> each : importers.entrySet()) {
      uses.addAll(usesOf(each.getKey(), each.getValue()));
    }
    return uses.stream().distinct().toList();
  }

  private List<Use> usesOf(CiAgent agent, Set<Source> importers) throws UnreadableFile {
    Map<String, String> flags = new HashMap<>(agent.libraryOptions());
    agent.libraryOptions().forEach((name, flag) -> flags.put(inCamelCase(name), flag));
    List<Use> uses = new ArrayList<>();
    for (Source file : files) {
      // A name such as `tools` or `config` is the library's only beside one that is not so common.
      for (Map<String, List<String>> options : reader.options(file, flags.keySet())) {
        boolean grants =
            options.keySet().stream()
                .anyMatch(name -> isOwn(name) && flags.getOrDefault(name, "").startsWith("-"));
        if (grants
            || (importers.contains(file) && options.keySet().stream().anyMatch(this::isOwn))) {
          uses.add(use(agent, options, flags));
        }
      }
    }
    boolean hasNoOptions =
        !flags.isEmpty()
            && importers.stream()
                .map(Source::text)
                .noneMatch(
                    text -> text.contains("ptions") || text.matches("(?s).*Thread\\([^)].*"));
    return uses.isEmpty()
        ? List.of(new Use(agent, hasNoOptions ? Optional.of(List.of()) : Optional.empty(), false))
        : uses;
  }

  private boolean isOwn(String option) {
    return !option.matches("[a-z.]++");
  }

  private static Use use(
      CiAgent agent, Map<String, List<String>> options, Map<String, String> flags) {
    List<String> words = new ArrayList<>();
    boolean isPartlyUnseen = false;
    for (Map.Entry<String, List<String>> option : options.entrySet()) {
      String flag = flags.getOrDefault(option.getKey(), "unknown");
      List<String> values =
          option.getValue().stream().filter(text -> !text.equals(ProgramReader.UNKNOWN)).toList();
      boolean isKnown = values.size() == option.getValue().size();
      boolean onlyRestricts = flag.equals("--tools") || flag.startsWith("--disallow");
      if (flag.equals("unknown")) {
        isPartlyUnseen = true;
      } else if (!flag.equals("harmless") && (isKnown || !onlyRestricts)) {
        isPartlyUnseen |= !isKnown;
        words.addAll(List.of(flag.split(" ", -1)));
        String start = flag.endsWith("=") ? words.remove(words.size() - 1) : "";
        values.forEach(value -> words.add(start + value));
      }
    }
    return new Use(agent, Optional.of(words), isPartlyUnseen);
  }

  private static String inCamelCase(String name) {
    return WORD_START.matcher(name).replaceAll(found -> found.group(1).toUpperCase(Locale.ROOT));
  }
}
