package blastmark.scan.command;

import blastmark.common.catalog.command.ProgramEntry;
import blastmark.common.catalog.command.Subcommand;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import blastmark.common.shell.Addresses;
import blastmark.common.shell.Dialect;
import blastmark.scan.command.Tasks.Format;
import blastmark.scan.model.agent.CommandUse;
import java.util.List;
import java.util.stream.Stream;

/** Judges one call of a program that the catalog knows, and follows what it goes on to run. */
final class KnownCommand {

  private final Search search;
  private final Call call;
  private final Subcommand command;
  private final ProgramEntry.Options options;
  private final Arguments arguments;

  KnownCommand(Search search, Call call) {
    this.search = search;
    this.call = call;
    command = call.match().command();
    options = call.entry().options();
    arguments = call.arguments();
  }

  void judge() throws UnreadableFile {
    if (!call.match().typed().isEmpty() && !isSetUp()) {
      return;
    }
    if (isAnUnlistedRead()) {
      search.found(
          call.name() + " " + arguments.plainWords().get(0), CommandEffect.UNKNOWN, call.trail());
    } else if (counts(command.does()) && !call.isHarmless()) {
      report(command.does());
    } else if (putsTheInputInAnAddress()) {
      report(CommandEffect.SENDS);
    }
    if (command.system() == Capability.WEB) {
      noteSavedFiles();
    }
    if (command.runs() != null) {
      follow(command.runs());
    }
  }

  /** A wildcard reaches a task such as Gradle's {@code publish} only where the project has it. */
  private boolean isSetUp() throws UnreadableFile {
    for (String sign : command.setUpBy()) {
      String[] parts = sign.split(" ", 2);
      if (search.files().anyFileHas(parts[0], parts[1])) {
        return true;
      }
    }
    return command.setUpBy().isEmpty();
  }

  /** As {@code gh deployment list}: the catalog lacks the subcommand, but its verb only reads. */
  private boolean isAnUnlistedRead() {
    List<String> words = arguments.plainWords();
    return command.words().isEmpty()
        && command.with().isEmpty()
        && command.does() == CommandEffect.CHANGES
        && call.entry().commands().stream().anyMatch(other -> !other.words().isEmpty())
        && words.size() > 1
        && Names.isSubcommand(words.get(0))
        && Names.guess(words.get(0)).isEmpty()
        && words.get(1).matches("list|view|describe");
  }

  private boolean counts(CommandEffect effect) {
    if (effect == CommandEffect.REQUESTS) {
      // A chosen word of a script's may be a header as well as an address.
      return arguments.areFree() || (arguments.plainWords().isEmpty() && arguments.hasChosenWord());
    } else if (effect == CommandEffect.SENDS && command.system() == Capability.WEB) {
      return arguments.areFree() || !staysOnThisMachine();
    } else if (effect.needsFreeArguments()) {
      return call.rest().stream().anyMatch(Marks::isChosen);
    }
    // A build script that clears its own output is only a build.
    return effect.severity() != Severity.LOW || call.trail().isDirect() || arguments.areFree();
  }

  /** A hook can send the prompt or the tool call in a URL as well as in a body. */
  private boolean putsTheInputInAnAddress() {
    return command.does() == CommandEffect.REQUESTS
        && arguments.words().stream()
            .anyMatch(
                word ->
                    Addresses.isUrl(word)
                        && Marks.containsInput(word)
                        && !Addresses.isLoopback(Marks.withoutInput(word)));
  }

  private boolean staysOnThisMachine() {
    List<String> addresses =
        arguments.words().stream()
            .filter(word -> Addresses.isUrl(word) || Addresses.isLoopback(word))
            .toList();
    return !addresses.isEmpty() && addresses.stream().allMatch(Addresses::isLoopback);
  }

  private void report(CommandEffect effect) {
    Capability system = effect.isAnyCommand() ? Capability.SHELL : command.system();
    boolean postgres = call.entry().mayReachPostgres();
    search.add(
        new CommandUse(call.name(), call.trail().via(), effect, system, postgres, false),
        call.trail());
  }

  /** A download is saved under a name of the caller's, or under the last part of its address. */
  private void noteSavedFiles() {
    if (!staysOnThisMachine()) {
      arguments.valuesOf(options.file()).filter(path -> !path.equals("-")).forEach(search::saved);
      arguments.words().stream()
          .filter(Addresses::isUrl)
          .map(url -> url.replaceFirst("(?s)[?#].*", "").replaceFirst("(?s)^\\w++://[^/]*+", ""))
          .filter(path -> path.matches("(?s).*\\.\\w++"))
          .forEach(search::saved);
    }
  }

  private void follow(Subcommand.Runs runs) throws UnreadableFile {
    switch (runs) {
      case CODE -> new InterpreterCall(search, call).judge();
      case SQL -> sql();
      case LINES -> lines();
      case COMMAND -> innerCommands();
      case MISE_TASK -> runner().one(Format.MISE);
      case PACKAGE_SCRIPT -> runner().one(Format.PACKAGE);
      case PACKAGE_SCRIPT_OR_COMMAND -> runner().oneOrCommand();
      case PACKAGE_SCRIPTS -> runner().each(Format.PACKAGE);
      case WORKSPACE_SCRIPTS -> runner().eachInWorkspaces();
      case COMPOSER_SCRIPT -> runner().one(Format.COMPOSER);
      case DENO_TASK -> runner().one(Format.DENO);
      case MAKE_TARGETS, JUST_RECIPE, TASKFILE_TASKS -> {
        if (call.isHarmless()) {
          return;
        } else if (runs == Subcommand.Runs.JUST_RECIPE) {
          runner().recipes();
        } else {
          runner().each(runs == Subcommand.Runs.MAKE_TARGETS ? Format.MAKE : Format.TASKFILE);
        }
      }
    }
  }

  private TaskRunners runner() {
    return new TaskRunners(search, call);
  }

  /** A database client does what its statements do. Those that are not spelled out may write. */
  private void sql() {
    List<String> plain = new Arguments(call.rest(), options).plainWords();
    List<String> given =
        Stream.concat(
                arguments.valuesOf(options.code()),
                plain.stream().skip(command.skip() < 0 ? plain.size() : command.skip()))
            .toList();
    List<String> statements =
        given.isEmpty() ? Stream.ofNullable(call.input().text()).toList() : given;
    boolean unseen =
        arguments.areFree()
            || arguments.valuesOf(options.file()).findAny().isPresent()
            || (statements.isEmpty() && call.input().isGiven());
    if (!call.isHarmless() && (unseen || !statements.stream().allMatch(Statements::onlyRead))) {
      report(CommandEffect.WRITES_DATABASE);
    }
  }

  /**
   * The command after an option such as {@code -exec}, or else after the subcommand. A rule that
   * does not name the option, such as {@code find *}, can only be bent that way.
   */
  private void innerCommands() throws UnreadableFile {
    List<String> words = call.match().typed().isEmpty() ? call.rest() : List.of();
    if (command.with().isEmpty()) {
      innerCommand(words.stream().dropWhile(word -> word.startsWith("-")).toList());
    }
    for (int i = 0; i < words.size(); i++) {
      String[] option = words.get(i).split("=", 2);
      if (command.with().contains(Marks.fixedStart(option[0]))) {
        boolean isOpen = Marks.isChosen(option[0]);
        innerCommand(
            isOpen
                ? List.of(Marks.FREE)
                : option.length > 1 ? List.of(option[1]) : words.subList(i + 1, words.size()));
      }
    }
  }

  private void innerCommand(List<String> rest) throws UnreadableFile {
    List<String> words = rest.stream().takeWhile(word -> !word.matches("[;+]")).toList();
    if (words.isEmpty()) {
      return;
    }
    String first = words.get(0);
    if (Marks.isChosen(first) && Marks.fixedStart(first).isEmpty()) {
      search.anyCommand(call.name(), call.trail());
    } else if (first.contains(" ")) {
      search.script(search.files().line(first, Dialect.POSIX), List.of(), call.trail().deeper());
    } else {
      search.programs().command(words, Input.NONE, call.trail().deeper());
    }
  }

  /** Each plain word is a command line. {@code npm:build} is short for {@code npm run build}. */
  private void lines() throws UnreadableFile {
    Arguments rest = new Arguments(call.rest(), options);
    for (String word : rest.plainWords()) {
      String line = word.replaceFirst("^(npm|yarn|pnpm|bun):", "$1 run ");
      search.script(search.files().line(line, Dialect.POSIX), List.of(), call.trail().deeper());
    }
    // What npm appends to a script such as `concurrently "a" "b"` is rarely meant for it.
    if (rest.hasChosenWord()) {
      boolean direct = call.trail().isDirect();
      search.found(
          call.name(), direct ? CommandEffect.RUNS_CODE : CommandEffect.CAN_RUN_CODE, call.trail());
    }
  }
}
