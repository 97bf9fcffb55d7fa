package blastmark.scan.reach;

import blastmark.common.secret.PrivateFolder;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.agent.ComparedGrant;
import blastmark.scan.model.agent.ComparedGrant.Files;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Grant;
import blastmark.scan.model.permission.Precedence;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.TextPattern;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes allow rules for a diff. A report holds no rule's text, so each rule brings the
 * fingerprints of the wider rules that would include it. A later scan can then tell a narrowed rule
 * from a new one.
 */
final class AllowRules {
  private static final String UNNAMED_SETTING = "allow";
  private static final int MAX_PREFIXES = 4;

  /** Starts a second command, which no rule for the first covers: {@code a && b}, {@code $(b)}. */
  private static final Pattern SECOND_COMMAND = Pattern.compile("[;&|`\\n]|[$<>]\\(");

  /** The start of {@code ../../.ssh/config}. */
  private static final Pattern ABOVE_THE_CHECKOUT = Pattern.compile("^(?:\\.?/)?(?:\\.\\./)++");

  /** Where a later rule wins, the first words of the commands that a later rule could win back. */
  private final Set<String> restrictedPrograms;

  private final Permissions permissions;
  private final CommandLookup lookup;

  AllowRules(Permissions permissions, CommandLookup lookup) {
    this.lookup = lookup;
    this.permissions = permissions;
    restrictedPrograms =
        permissions.client().precedence() != Precedence.LAST_MATCH
            ? Set.of()
            : permissions.grants().stream()
                .filter(Grant::protects)
                .flatMap(AllowRules::commands)
                .filter(line -> line.form() != TextPattern.Form.ANY)
                .map(line -> firstWord(line.text()))
                .collect(Collectors.toSet());
  }

  static boolean isOne(Grant grant) {
    return !grant.protects()
        && !(grant.pattern() instanceof ActionPattern.Opening)
        && grant.location().inRepository();
  }

  /** Empty for a switch that has no text, such as one for web search. Its effect is compared. */
  Optional<ComparedGrant> compared(Grant grant, List<String> servers) {
    List<TextPattern> lines = commands(grant).toList();
    boolean isOneCommand = lines.size() == 1 && lines.get(0).form() != TextPattern.Form.REGEX;
    return Optional.ofNullable(grant.text())
        .or(() -> textOf(grant, lines))
        .map(
            text -> {
              String argument = text.argument();
              Stream<String> wider = Stream.empty();
              if (isOneCommand && argument != null) {
                argument = lines.get(0).text();
                wider = widerCommands(argument);
              } else if (argument != null && lines.isEmpty()) {
                wider = widerPaths(argument);
              }
              return new ComparedGrant(
                  grant.decision(),
                  text.setting(),
                  text.tool(),
                  grant.location(),
                  argument == null ? "" : fingerprint(argument),
                  servers,
                  wider.map(AllowRules::fingerprint).toList(),
                  permissions.extensionOf(grant.scope()),
                  filesOpenedBy(text),
                  isOneCommand && argument != null ? shown(argument) : "",
                  List.of());
            });
  }

  /** The same for a deny or an ask rule. Where a later rule wins, a wider one may be overruled. */
  List<String> widerGuards(Grant guard, @Nullable String argument) {
    if (argument == null
        || !guard.protects()
        || permissions.client().precedence() == Precedence.LAST_MATCH) {
      return List.of();
    }
    Stream<String> wider =
        commands(guard).findAny().isPresent()
            ? widerCommands(argument)
            : Stream.concat(widerPaths(argument), Stream.of(argument + "*"));
    return wider.map(AllowRules::fingerprint).toList();
  }

  /** Such as {@code npm run lint}, {@code git log *} or {@code curl …}. */
  private String shown(String line) {
    List<String> words = List.of(line.replaceFirst("\\s*\\*$", "").split(" ", MAX_PREFIXES + 1));
    List<String> known = lookup.knownStart(words);
    String rest = known.size() < words.size() ? " …" : line.endsWith("*") ? " *" : "";
    return (String.join(" ", known) + rest).strip();
  }

  /** {@code Read(~/.ssh/**)}, {@code Edit(//**)} and {@code Edit(~/.zshrc)} open private files. */
  private static @Nullable Files filesOpenedBy(RuleText text) {
    String path = text.argument();
    boolean edits = text.tool().equals("Edit") || text.tool().equals("Write");
    if (path == null || !(edits || text.tool().equals("Read"))) {
      return null;
    }
    // A path with one slash in front starts at the project.
    Matcher above = ABOVE_THE_CHECKOUT.matcher(path);
    if (!above.lookingAt() && !path.startsWith("//") && !path.startsWith("~")) {
      return Files.CHECKOUT;
    }
    String fixedPart = path.split("\\*", 2)[0];
    // A checkout usually lies in a home folder, or one folder further down.
    String place = PrivateFolder.normalized(above.reset(fixedPart).replaceFirst("~/"));
    return PrivateFolder.of(place).isPresent()
            || (edits && PrivateFolder.fromHome(place).startsWith("~/."))
        ? Files.PRIVATE
        : Files.OUTSIDE;
  }

  private static Optional<RuleText> textOf(Grant grant, List<TextPattern> lines) {
    if (!lines.isEmpty()) {
      TextPattern line = lines.get(0);
      return Optional.of(
          RuleText.ofTool(
              UNNAMED_SETTING,
              "command",
              line.form() == TextPattern.Form.ANY ? null : line.text()));
    }
    return grant
        .pattern()
        .parts()
        .flatMap(
            part -> part instanceof ActionPattern.Calls calls ? Stream.of(calls) : Stream.empty())
        .findFirst()
        .map(
            calls ->
                RuleText.ofTool(
                    UNNAMED_SETTING, calls.server().text() + "__" + calls.tool().text(), null));
  }

  /** For {@code aws s3 ls}: {@code aws *}, {@code aws*}, {@code aws s3 *} and so on. */
  private Stream<String> widerCommands(String line) {
    String program = firstWord(line);
    boolean mayOverrule = restrictedPrograms.stream().anyMatch(program::startsWith);
    return mayOverrule || SECOND_COMMAND.matcher(line).find()
        ? Stream.empty()
        : prefixes(line, " ")
            .flatMap(prefix -> Stream.of(prefix + " *", prefix + "*"))
            .filter(other -> !other.equals(line));
  }

  private static Stream<String> widerPaths(String path) {
    return path.contains("..") || !path.contains("/")
        ? Stream.empty()
        : prefixes(path, "/").map(folder -> folder + "/**").filter(other -> !other.equals(path));
  }

  private static Stream<String> prefixes(String text, String separator) {
    int star = text.indexOf('*');
    List<String> parts =
        List.of((star < 0 ? text : text.substring(0, star)).split(separator, MAX_PREFIXES + 1));
    return IntStream.rangeClosed(1, Math.min(MAX_PREFIXES, parts.size()))
        .filter(count -> !parts.get(count - 1).isEmpty())
        .mapToObj(count -> String.join(separator, parts.subList(0, count)));
  }

  private static String firstWord(String line) {
    return line.split("[ *]", 2)[0];
  }

  static Stream<TextPattern> commands(Grant grant) {
    return grant
        .pattern()
        .parts()
        .flatMap(
            part ->
                part instanceof ActionPattern.Commands it ? Stream.of(it.line()) : Stream.empty());
  }

  private static String fingerprint(String argument) {
    return new Fingerprint().code(argument).digest();
  }
}
