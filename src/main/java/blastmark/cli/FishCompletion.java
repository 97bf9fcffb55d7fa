package blastmark.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the completion script for fish, which picocli has no generator for. */
final class FishCompletion {
  private static final String HEADER =
      """
      # Completion for blastmark. Made by `blastmark completion fish`.

      # Whether the line so far names exactly this command.
      function __blastmark_in
          set -l named blastmark
          for word in (commandline -opc)[2..]
              test "$word" = --; and return 1
              contains -- "$named $word" $__blastmark_commands; and set named "$named $word"
          end
          test "$named" = "$argv"
      end

      complete -c blastmark -e
      set -g __blastmark_commands
      """;

  private FishCompletion() {}

  static String script(CommandSpec root) {
    return HEADER + lines(root).collect(Collectors.joining("\n", "", "\n"));
  }

  private static Stream<String> lines(CommandSpec command) {
    String complete =
        "complete -c blastmark -n " + quoted("__blastmark_in " + command.qualifiedName());
    List<CommandSpec> children =
        command.subcommands().values().stream().map(CommandLine::getCommandSpec).toList();
    return Stream.of(
            Stream.of("set -a __blastmark_commands " + quoted(command.qualifiedName())),
            command.options().stream().map(option -> complete + option(option)),
            command.positionalParameters().stream().map(parameter -> complete + values(parameter)),
            children.stream()
                .map(
                    child ->
                        complete
                            + " -f -a "
                            + quoted(child.name())
                            + described(child.usageMessage().description())),
            children.stream().flatMap(FishCompletion::lines))
        .flatMap(Function.identity());
  }

  private static String option(OptionSpec option) {
    String name = option.longestName();
    return (name.startsWith("--")
            ? " -l " + quoted(name.substring(2))
            : " -o " + quoted(name.substring(1)))
        + (option.typeInfo().isBoolean() ? "" : " -r" + values(option))
        + described(option.description());
  }

  private static String values(ArgSpec argument) {
    Iterable<String> choices = argument.completionCandidates();
    if (choices != null) {
      return " -f -a " + quoted(String.join(" ", choices));
    }
    return argument.type() == Path.class ? " -F" : " -f";
  }

  private static String described(String[] description) {
    return " -d " + quoted(String.join(" ", description));
  }

  private static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }
}
