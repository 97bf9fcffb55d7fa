package blastmark.catalog;

import blastmark.discovery.launch.Launchers;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One line of an entry's {@code match}, such as {@code npm} and a package's name. */
public record EntryMatch(String kind, String name) {
  /** An entry for one of these would speak for every server that it starts. */
  private static final Pattern INTERPRETER =
      Pattern.compile("node|bun|deno|python[\\d.]*|java|ruby|php|dotnet|docker|podman|(ba|z)?sh");

  /** Those by which a scan would recognise a server with this command, the most telling first. */
  public static List<EntryMatch> ofCommand(List<String> command) {
    return Launchers.targets(command.get(0), command.subList(1, command.size()), Map.of()).stream()
        .flatMap(target -> Signature.keysOf(target).stream())
        .map(key -> key.split(" ", 2))
        .map(parts -> new EntryMatch(parts[0], parts[1]))
        .filter(match -> !match.name.isEmpty() && !INTERPRETER.matcher(match.name).matches())
        .toList();
  }
}
