package blastmark.probe.harness;

import blastmark.common.mcp.ToolDefinition;
import blastmark.common.secret.CredentialNames;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A kind of tool that checks look for. The patterns match a whole name in lower case, with {@code
 * _} between its words.
 *
 * @param id its key under {@code roles} in the config file
 * @param tool the names of such tools. Keep it narrow: a matching tool may be called even if it
 *     writes.
 * @param choices the ways to pick the argument that takes a check's value, in order of preference.
 *     That argument is a string or a list of strings.
 * @param owned whether the harness owns what such a tool acts on, as with {@code uses("dsn")}
 * @param harmless a value for that argument which must work
 */
public record Role(
    String id,
    Pattern tool,
    List<Predicate<Argument>> choices,
    Predicate<Harness> owned,
    Function<Harness, String> harmless) {
  public static Role of(
      String id,
      String tool,
      String argument,
      Predicate<Harness> owned,
      Function<Harness, String> harmless) {
    return new Role(
        id, Pattern.compile(tool), List.of(one -> one.isNamed(argument)), owned, harmless);
  }

  /** The same role, which also accepts an argument of this kind as its last choice. */
  public Role orTaking(Predicate<Argument> kind) {
    return new Role(
        id, tool, Stream.concat(choices.stream(), Stream.of(kind)).toList(), owned, harmless);
  }

  /** Whether the tool has the name of such a tool, after any prefix. */
  public boolean isNamed(ToolDefinition definition) {
    return ToolWording.names(definition).stream().anyMatch(tool.asMatchPredicate());
  }

  public boolean takes(Argument argument) {
    return choices.stream().anyMatch(choice -> choice.test(argument));
  }

  /**
   * A tool's or an argument's name in the form that the patterns match: {@code readFile} becomes
   * {@code read_file}.
   */
  public static String words(String name) {
    return String.join("_", CredentialNames.words(name, true));
  }
}
