package blastmark.scan.score;

import blastmark.common.model.Grade;
import blastmark.common.model.Labelled;
import blastmark.common.model.Severity;
import blastmark.common.secret.Redaction;
import blastmark.scan.model.Finding;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.change.Accept;
import blastmark.scan.model.change.AcceptLimit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides whether a finding is still the one that was accepted. */
public final class AcceptCheck {
  private static final String SECRET = "plaintext_secret_in_config";

  /** Their ids name only a file or a role, so a later secret, routine or program has the same. */
  private static final Set<String> OPEN_ENDED =
      Set.of(SECRET, "security_definer_executable", "shell_without_approval");

  /** What {@code init} wrote above an accept in Blastmark 0.1: {@code # medium: The message.} */
  private static final Pattern COMMENT = Pattern.compile("# *+(high|medium|low)(?:: (.*)|,.*)");

  private AcceptCheck() {}

  /** The limit that covers exactly this finding, with its names as reports print them. */
  public static AcceptLimit limitFor(Finding finding) {
    return new AcceptLimit(finding.severity(), namesIn(finding));
  }

  /** What the finding has beyond the accept, each in a few words. Empty if it is covered. */
  static List<String> beyond(Accept accept, Finding finding) {
    Stream<String> worse =
        worstAccepted(accept)
            .filter(limit -> !limit.atLeast(finding.severity()))
            .map(limit -> "severity " + finding.severity().label())
            .stream();
    return Stream.of(worse, namesBeyond(accept, finding).stream(), beyondBase(accept, finding))
        .flatMap(each -> each)
        .distinct()
        .toList();
  }

  /** Where an accept does not say what it covers, the base of a change shows it. */
  private static Stream<String> beyondBase(Accept accept, Finding finding) {
    AcceptLimit base = accept.inBase();
    if (base == null) {
      return Stream.empty();
    } else if (base.severity() == null) {
      // An organisation may accept a finding ahead of time, but must say so for a high one.
      return accept.limit().severity() == null && finding.severity() == Severity.HIGH
          ? Stream.of("a high finding that the base does not have")
          : Stream.empty();
    }
    AcceptLimit limit = accept.limit().or(base);
    boolean isWorse = limit.severity() != null && !limit.severity().atLeast(finding.severity());
    List<String> more =
        limit.covers() == null ? List.of() : without(Set.copyOf(limit.covers()), namesIn(finding));
    return Stream.concat(
        isWorse ? Stream.of("severity " + finding.severity().label()) : Stream.empty(),
        more.stream());
  }

  private static List<String> namesIn(Finding finding) {
    // The step from C to F is as large as one of severity.
    Stream<String> grave =
        finding.bestGrade() == Grade.F ? Stream.of("grave harm by a stranger") : Stream.empty();
    return Stream.concat(finding.names().stream(), grave)
        .map(name -> Redaction.clean(name).strip())
        .filter(name -> !name.isEmpty())
        .distinct()
        .sorted()
        .toList();
  }

  private static Optional<Severity> worstAccepted(Accept accept) {

    return Optional.ofNullable(accept.limit().severity())
        .or(() -> comment(accept).flatMap(said -> Labelled.parse(Severity.class, said.group(1))));
  }

  private static List<String> namesBeyond(Accept accept, Finding finding) {
    List<String> names = namesIn(finding);
    List<String> listed = accept.limit().covers();
    if (listed != null) {
      return without(Set.copyOf(listed), names);
    } else if (!OPEN_ENDED.contains(finding.id())) {
      return List.of();
    }
    Optional<String> message = comment(accept).map(said -> said.group(2));
    if (message.isEmpty()) {
      // One thing at least was accepted. Of several, nothing says which. What was taken for a
      // secret in a whole file may have been none, so even the only one there may be another.
      boolean isAnySecretInAFile = finding.key().equals(SECRET + ":" + finding.subject());
      return names.size() == 1 && !isAnySecretInAFile ? List.of() : names;
    }
    return without(
        Set.copyOf(names.stream().filter(name -> mentions(message.get(), name)).toList()), names);
  }

  private static List<String> without(Set<String> covered, List<String> names) {
    boolean coversAll =
        covered.contains(CommandUse.ANY_COMMAND.name()) || covered.contains(Finding.EVERY_TOOL);
    return coversAll ? List.of() : names.stream().filter(name -> !covered.contains(name)).toList();
  }

  private static boolean mentions(String message, String name) {
    return Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)").matcher(message).find();
  }

  private static Optional<Matcher> comment(Accept accept) {
    return Optional.of(COMMENT.matcher(accept.lineAbove())).filter(Matcher::matches);
  }
}
