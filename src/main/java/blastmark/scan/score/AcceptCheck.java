package blastmark.scan.score;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.common.secret.Redaction;
import blastmark.scan.model.Finding;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.change.Accept;
import blastmark.scan.model.change.AcceptLimit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides whether a finding is still the one that was accepted. */
public final class AcceptCheck {
  /** Their ids name only a file or a role, so a later secret, routine or program has the same. */
  private static final Set<String> OPEN_ENDED =
      Set.of("plaintext_secret_in_config", "security_definer_executable", "shell_without_approval");

  /** The step from C to F is as large as one of severity, so an accept has to name it. */
  private static final String GRAVE = "grave harm by a stranger";

  private AcceptCheck() {}

  /** The limit that covers exactly this finding, with its names as reports print them. */
  public static AcceptLimit limitFor(Finding finding) {
    return new AcceptLimit(finding.severity(), namesIn(finding));
  }

  /** What the finding has beyond the accept, each in a few words. Empty if it is covered. */
  static List<String> beyond(Accept accept, Finding finding) {
    Stream<String> worse =
        accept.worstAccepted().atLeast(finding.severity())
            ? Stream.empty()
            : Stream.of("severity " + finding.severity().label());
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
    Stream<String> grave = finding.bestGrade() == Grade.F ? Stream.of(GRAVE) : Stream.empty();
    return Stream.concat(finding.names().stream(), grave)
        .map(name -> Redaction.clean(name).strip())
        .filter(name -> !name.isEmpty())
        .distinct()
        .sorted()
        .toList();
  }

  private static List<String> namesBeyond(Accept accept, Finding finding) {
    List<String> names = namesIn(finding);
    List<String> listed = accept.limit().covers();
    if (listed != null) {
      return without(Set.copyOf(listed), names);
    } else if (!OPEN_ENDED.contains(finding.id())) {
      return names.stream().filter(GRAVE::equals).toList();
    }
    // Even the only one there now may have come after the one that was accepted.
    String words = accept.lineAbove() + "\n" + accept.reason();
    Map<String, Long> namesakes =
        names.stream()
            .collect(Collectors.groupingBy(AcceptCheck::shortName, Collectors.counting()));
    return without(
        names.stream()
            .filter(
                name ->
                    mentions(words, name)
                        || (namesakes.getOrDefault(shortName(name), 0L) == 1
                            && mentions(words, shortName(name))))
            .collect(Collectors.toSet()),
        names);
  }

  /** People write {@code note_count} for the routine {@code public.note_count(integer)}. */
  private static String shortName(String name) {
    return name.replaceFirst("^\\w++\\.(\\w++)\\(.*\\)$", "$1");
  }

  private static List<String> without(Set<String> covered, List<String> names) {
    boolean coversAll =
        covered.contains(CommandUse.ANY_COMMAND.name()) || covered.contains(Finding.EVERY_TOOL);
    return coversAll ? List.of() : names.stream().filter(name -> !covered.contains(name)).toList();
  }

  private static boolean mentions(String message, String name) {
    return Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)").matcher(message).find();
  }
}
