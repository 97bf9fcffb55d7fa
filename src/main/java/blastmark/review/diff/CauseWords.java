package blastmark.review.diff;

import blastmark.common.format.Capped;
import blastmark.common.format.Words;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.review.diff.DiffItem.Moved;
import blastmark.scan.model.change.Cause;
import blastmark.scan.model.change.Difference.Kind;
import blastmark.scan.model.change.Difference.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the differences of one cause into the words of one row. */
final class CauseWords {
  private static final int NAMES = 3;
  private static final int PHRASES = 6;

  private CauseWords() {}

  /** The first difference stands for the cause. */
  static Cause of(List<Moved> members, boolean isDecrease) {
    Moved lead = members.get(0);
    DiffItem item = lead.item();
    List<Moved> worstFirst =
        members.stream().sorted(Comparator.comparing(Moved::severity)).toList();
    Moved worst = worstFirst.get(0);
    if (item.codeEdit != null) {
      return ofCodeEdit(item, item.codeEdit, worstFirst);
    }
    List<Moved> named = named(members, worstFirst);
    Location line =
        named.stream()
            .filter(Moved::isLostGuard)
            .flatMap(each -> Stream.ofNullable(each.item().location))
            .min(Comparator.naturalOrder())
            .orElse(item.location);
    return new Cause(
        item.shownKey.toString(),
        worst.severity(),
        item.kind,
        what(lead),
        Words.list(titles(named), NAMES),
        isDecrease ? detailOfLoss(named, worstFirst) : detail(opening(named), named, worstFirst),
        line,
        Advice.on(
            worst.item().kind == Kind.FINDING && worst.item().sumsUp.isEmpty() ? worst : lead,
            worst.severity()));
  }

  /** Most phrases say what an agent can do, so those of a decrease are marked as past. */
  private static String detailOfLoss(List<Moved> named, List<Moved> worstFirst) {
    List<Moved> lost = named.stream().map(CauseWords::asItWas).toList();
    List<Moved> all = worstFirst.stream().map(CauseWords::asItWas).toList();
    boolean isGone = named.get(0).move() == Move.LOST || isNewApproval(named.get(0));
    String past = detail(isGone ? opening(lost) : Stream.empty(), lost, all);
    return Stream.concat(
            isGone ? Stream.empty() : opening(named).distinct(),
            past.isEmpty() ? Stream.empty() : Stream.of("before: " + past))
        .filter(phrase -> !phrase.isEmpty())
        .collect(Collectors.joining("; "));
  }

  private static boolean isNewApproval(Moved difference) {
    return difference.item().kind == Kind.APPROVAL_STEP && difference.move() == Move.GAINED;
  }

  private static Moved asItWas(Moved difference) {
    DiffItem item = difference.item();
    return isNewApproval(difference)
        ? new Moved(item, difference.move(), item.detail, difference.severity())
        : difference;
  }

  private static Cause ofCodeEdit(DiffItem lead, CodeEdits.Edit edit, List<Moved> worstFirst) {
    List<Moved> users = worstFirst.stream().filter(each -> each.item().codeEdit != null).toList();
    List<String> paths =
        Stream.concat(Stream.of(lead), users.stream().map(Moved::item))
            .flatMap(item -> Objects.requireNonNull(item.codeEdit).paths().stream())
            .distinct()
            .toList();
    List<String> names =
        users.stream()
            .map(Moved::item)
            .map(
                item ->
                    item.kind == Kind.HOOK
                        ? (item.title.matches("(?is)[aeio].*") ? "an " : "a ")
                            + item.title
                            + " hook"
                        : "the server " + item.title)
            .distinct()
            .toList();
    return new Cause(
        lead.shownKey.toString(),
        worstFirst.get(0).severity(),
        lead.kind,
        edit.isOnlyData() ? "data edited" : "code edited",
        Words.list(paths, NAMES),
        detail(
            Stream.of((edit.isOnlyData() ? "read by " : "run by ") + Words.list(names, NAMES)),
            users,
            worstFirst),
        edit.line(),
        edit.isOnlyData()
            ? "Read the edit: it can change what runs, and with which rights."
            : "Read the edit: it runs with the rights of whoever starts the agent.");
  }

  /** The differences that the row is named after. An allow rule is named by what it lets run. */
  private static List<Moved> named(List<Moved> members, List<Moved> worstFirst) {
    Moved lead = members.get(0);
    if (lead.isLostGuard()) {
      return members.stream().filter(Moved::isLostGuard).toList();
    }
    List<Moved> approved =
        worstFirst.stream()
            .filter(each -> lead.item().isAllowRule && each.item().origin == DiffItem.Origin.LINE)
            .filter(each -> each.item().summary.isEmpty() || each.severity() != Severity.LOW)
            .toList();
    if (!approved.isEmpty()) {
      return approved.stream().filter(each -> isLike(approved.get(0), each)).toList();
    }
    return (lead.item().isAllowRule ? worstFirst : members)
        .stream().filter(each -> isLike(lead, each)).toList();
  }

  private static boolean isLike(Moved first, Moved other) {
    return first.item().kind == other.item().kind
        && first.item().isAllowRule == other.item().isAllowRule
        && (first.item().kind == Kind.TOOL
            || first.item().isAllowRule
            || first.detail().equals(other.detail()));
  }

  private static List<String> titles(List<Moved> differences) {
    return differences.stream().map(each -> each.item().title).distinct().toList();
  }

  private static String what(Moved lead) {
    DiffItem item = lead.item();
    if (lead.move() == Move.UNKNOWN) {
      return noun(item) + " perhaps changed";
    } else if (item.kind == Kind.NOT_UNDERSTOOD) {
      return "setting not understood";
    } else if (item.turnsApprovalsOff && lead.move() == Move.LOST) {
      return "approvals turned off";
    } else if (item.kind == Kind.APPROVAL_STEP) {
      // Losing an approval step is gaining a rule.
      boolean isLost = lead.move() != Move.GAINED;
      return item.isAllowRule
          ? (isLost ? "allow rule added" : "allow rule removed")
          : lead.move() == Move.CHANGED
              ? "approval changed"
              : isLost ? "runs unasked" : "no longer runs unasked";
    }
    return noun(item)
        + (lead.move() == Move.GAINED
            ? " " + item.howGained
            : lead.move() == Move.LOST ? " " + item.howLost : " changed");
  }

  private static String noun(DiffItem item) {
    return switch (item.kind) {
      case ALLOWANCE -> item.subject.split(" ", 2)[0].replace('_', ' ');
      case POLICY -> "protection";
      case TRIFECTA -> "lethal trifecta";
      case APPROVAL_STEP -> item.isAllowRule ? "allow rule" : "approval";
      case CAPABILITY -> item.isPlugin ? "plugin" : "access";
      case INPUT -> "untrusted input";
      case AGENT,
          SERVER,
          DEPENDENCY,
          HOOK,
          NOT_UNDERSTOOD,
          CREDENTIAL,
          CLOUD_ACTION,
          TABLE_PRIVILEGE,
          FINDING,
          TOOL ->
          item.kind.title();
    };
  }

  /** What the row says first. */
  private static Stream<String> opening(List<Moved> named) {
    Moved first = named.get(0);
    DiffItem item = first.item();
    if (first.isLostGuard() && first.move() != Move.UNKNOWN) {
      return Stream.of(guards(named));
    } else if (item.isAllowRule) {
      return named.stream().map(Moved::detail);
    } else if (item.kind == Kind.TOOL) {
      return Stream.empty();
    } else if (item.kind == Kind.CREDENTIAL && first.move() == Move.GAINED) {
      return Stream.of("the agent can use it (" + first.detail() + ")");
    }
    boolean hasPlainerWords =
        !item.summary.isEmpty()
            && first.detail().equals(item.detail)
            && (item.kind == Kind.FINDING
                || item.kind == Kind.CAPABILITY
                || item.kind == Kind.APPROVAL_STEP);
    return Stream.of(hasPlainerWords ? summary(item) : first.detail());
  }

  /** Such as "12 rules are gone or edited". Clients that read one file each have an item. */
  private static String guards(List<Moved> named) {
    Moved first = named.get(0);
    if (named.stream().allMatch(each -> each.move() == Move.CHANGED)) {
      return "it now " + first.detail();
    }
    long count =
        named.stream()
            .map(
                each ->
                    Arrays.asList(
                        each.item().location, each.item().subject, each.item().fingerprint))
            .distinct()
            .count();
    return Words.count(count, first.item().kind == Kind.HOOK ? "hook" : "rule")
        + " that could stop an action "
        + (count == 1 ? "is" : "are")
        + " gone or edited";
  }

  private static String summary(DiffItem item) {
    return item.summary.replaceFirst("\\.$", "");
  }

  /** What the named differences say, then the tools, then whatever else matters. */
  private static String detail(Stream<String> opening, List<Moved> named, List<Moved> worstFirst) {
    Set<Moved> shown = new HashSet<>(named);
    boolean approvalsAreOff = named.get(0).item().turnsApprovalsOff;
    boolean namesCommands =
        worstFirst.stream()
            .anyMatch(each -> each.item().runs != DiffItem.Runs.NOTHING && matters(each));
    Map<String, List<Moved>> others =
        worstFirst.stream()
            // This finding would only repeat the hook's commands.
            .filter(each -> !(namesCommands && isFinding(each, "hook_runs_unattended")))
            // With approvals off, it goes without saying that each thing runs unasked.
            .filter(each -> !(approvalsAreOff && each.item().kind == Kind.APPROVAL_STEP))
            .filter(each -> !shown.contains(each) && matters(each))
            .collect(
                Collectors.groupingBy(CauseWords::topic, LinkedHashMap::new, Collectors.toList()));
    List<String> phrases =
        Stream.of(opening, tools(worstFirst), others.values().stream().map(CauseWords::phrase))
            .flatMap(each -> each)
            .filter(phrase -> !phrase.isEmpty())
            .distinct()
            .toList();
    Capped<String> capped = Capped.of(phrases, PHRASES);
    return String.join("; ", capped.shown())
        + (capped.cut() ? "; and " + capped.more() + " more" : "");
  }

  /** Differences with one topic share a phrase. */
  private static String topic(Moved difference) {
    DiffItem item = difference.item();
    return item.kind + (item.kind == Kind.CREDENTIAL ? "" : item.summary + difference.detail());
  }

  private static boolean isFinding(Moved difference, String rule) {
    return difference.item().kind == Kind.FINDING && difference.item().subject.equals(rule);
  }

  private static boolean matters(Moved difference) {
    DiffItem item = difference.item();
    return item.kind != Kind.TOOL
        && item.sumsUp.isEmpty()
        && (difference.severity().atLeast(Severity.MEDIUM)
            || item.kind == Kind.TRIFECTA
            || (item.origin == DiffItem.Origin.LINE && item.runs != DiffItem.Runs.NOTHING));
  }

  private static String phrase(List<Moved> alike) {
    Moved first = alike.get(0);
    if (isFinding(first, "lethal_trifecta")) {
      // Its message fills a paragraph, which the findings below the table have.
      return "a lethal trifecta";
    } else if (first.item().kind == Kind.CREDENTIAL) {
      List<String> names = titles(alike);
      return (names.size() == 1 ? "the credential " : "the credentials ")
          + Words.list(names, NAMES);
    } else if (!first.item().summary.isEmpty()) {
      return summary(first.item());
    }
    return Words.list(titles(alike), NAMES)
        + (first.detail().isEmpty() ? "" : " (" + first.detail() + ")");
  }

  /** Such as "4 tools that can move money, 9 that can write". */
  private static Stream<String> tools(List<Moved> members) {
    Map<String, Long> counts =
        members.stream()
            .map(Moved::item)
            .filter(item -> item.kind == Kind.TOOL)
            .sorted(Comparator.comparingLong(item -> -item.level))
            .collect(
                Collectors.groupingBy(
                    item -> item.summary, LinkedHashMap::new, Collectors.counting()));
    List<String> parts = new ArrayList<>();
    counts.forEach(
        (what, count) ->
            parts.add(
                (parts.isEmpty() ? Words.count(count, "tool") : Words.number(count))
                    + " that "
                    + what));
    return Stream.of(String.join(", ", parts));
  }
}
