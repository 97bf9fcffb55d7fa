package blastmark.scan.command;

import blastmark.common.io.Limits;
import blastmark.common.shell.Addresses;
import blastmark.common.shell.Command;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which of one script's commands can be passed over, whatever their variables hold. */
final class InertCommands {
  /** The shell's own commands that start nothing, whatever their arguments. */
  private static final Set<String> INERT =
      Set.of(
          "echo",
          "printf",
          "[",
          "test",
          ":",
          "true",
          "false",
          "return",
          "exit",
          "continue",
          "break");

  /** Those that change the run itself, though the catalog calls them harmless. */
  private static final Set<String> CHANGE_THE_RUN = Set.of("cd", "pushd", "read", "shift");

  /** {@code count=0} or {@code count=$((count + 1))}. */
  private static final Pattern COUNTS = Pattern.compile("(?s)\\w++=(?:\\d*+|\\$\\(\\(.*)");

  /** {@code /dev/tcp/example.com/80}, with the host in group 1. */
  private static final Pattern SOCKET = Pattern.compile("/dev/(?:tcp|udp)/([\\w.-]++)/.*");

  private final Search search;
  private final Map<String, ScriptRun.Function> functions;
  private final Set<Command> fedByDownloads;
  private final Map<String, Boolean> inertFunctions = new HashMap<>();

  InertCommands(
      Search search, Map<String, ScriptRun.Function> functions, Set<Command> fedByDownloads) {
    this.search = search;
    this.functions = functions;
    this.fedByDownloads = fedByDownloads;
  }

  boolean contains(Command command) {
    return isInert(command, 0);
  }

  private boolean isInert(Command command, int depth) {
    String program = command.words().isEmpty() ? "" : command.words().get(0).text();
    // What `echo` prints to a file may be a download, and an assignment may hold a rule's wildcard.
    return command.assignments().isEmpty()
        && !fedByDownloads.contains(command)
        && (functions.containsKey(program)
            ? isInertFunction(program, depth)
            : INERT.contains(program)
                || (!CHANGE_THE_RUN.contains(program)
                    && !(search.hasDownloads() && Archives.isHandledBy(program))
                    && !ScriptRun.DECLARATIONS.contains(program)
                    && search.isHarmless(program)));
  }

  /** As one for logging, which large scripts call with a thousand different texts. */
  private boolean isInertFunction(String name, int depth) {
    ScriptRun.Function function = functions.get(name);
    // The first answer stands for a function that calls itself.
    if (function != null
        && depth < Limits.NESTING
        && inertFunctions.putIfAbsent(name, false) == null) {
      inertFunctions.put(
          name,
          function.body().stream()
              .allMatch(
                  command ->
                      !writesToAHost(command)
                          && (command.kind() != Command.Kind.SIMPLE
                              || setsNothingOutside(command)
                              || function.owner().inert.isInert(command, depth + 1))));
    }
    return inertFunctions.getOrDefault(name, false);
  }

  private static boolean setsNothingOutside(Command command) {
    return command.words().isEmpty()
        ? command.assignments().stream().allMatch(word -> COUNTS.matcher(word.text()).matches())
        : command.words().get(0).text().equals("local");
  }

  static boolean writesToAHost(Command command) {
    return command
        .outputFile()
        .map(file -> SOCKET.matcher(file.text()))
        .filter(socket -> socket.matches() && !Addresses.isLoopback(socket.group(1)))
        .filter(socket -> !command.words().isEmpty())
        .isPresent();
  }
}
