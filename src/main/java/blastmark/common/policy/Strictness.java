package blastmark.common.policy;

import blastmark.common.io.UnreadableFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Checks that an edit to a policy allows nothing new. It recognises the usual ways to tighten a
 * policy, and treats every other edit as a loosening.
 */
public final class Strictness {
  private Strictness() {}

  /** Both arguments come from {@code Protection.terms()}, possibly through a stored report. */
  public static boolean isKept(String before, String after) {
    try {
      return isKept(PolicyReader.parse(before), PolicyReader.parse(after));
    } catch (UnreadableFile cannotCompare) {
      return false;
    }
  }

  static boolean isKept(Policy before, Policy after) {
    List<Rule> was = before.rulesAndDefault();
    List<Rule> is = after.rulesAndDefault();
    return isKept(before.sql(), after.sql())
        && isKept(before.connector(), after.connector())
        && (isKept(was, is) || isKept(was, reordered(is, was)));
  }

  private static boolean isKept(ConnectorSettings before, ConnectorSettings after) {
    return after.maxRows() <= before.maxRows()
        && (after.strictTriggers() || !before.strictTriggers())
        && (before.allowsUnwitnessed() || !after.allowsUnwitnessed())
        && after.sensitiveColumns().containsAll(before.sensitiveColumns());
  }

  private static boolean isKept(SqlSettings before, SqlSettings after) {
    Duration was = before.timeout();
    Duration is = after.timeout();
    return after.mode().compareTo(before.mode()) <= 0
        && (was == null || (is != null && is.compareTo(was) <= 0))
        && before.functions().containsAll(after.functions())
        && (after.requireWhere() || !before.requireWhere())
        && after.arguments().equals(before.arguments());
  }

  /** Puts rules back in their old order, as far as that changes no decision. */
  private static List<Rule> reordered(List<Rule> rules, List<Rule> old) {
    Map<Rule.Condition, Integer> places = new HashMap<>();
    old.forEach(rule -> places.putIfAbsent(rule.when(), places.size()));
    List<Rule> sorted = new ArrayList<>(rules);
    // The default stays last.
    for (int next = 1; next < sorted.size() - 1; next++) {
      Rule rule = sorted.get(next);
      int place = places.getOrDefault(rule.when(), Integer.MAX_VALUE);
      int to = next;
      for (int at = next - 1; at >= 0 && canSwap(sorted.get(at), rule); at--) {
        to = places.getOrDefault(sorted.get(at).when(), -1) > place ? at : to;
      }
      sorted.add(to, sorted.remove(next));
    }
    return sorted;
  }

  private static boolean canSwap(Rule one, Rule other) {
    boolean sameResult =
        one.outcome() == other.outcome()
            && (one.outcome() == null
                || Stream.of(one, other)
                    .allMatch(rule -> rule.budget() == null && rule.askAboveRows() == null));
    return sameResult || one.when().excludes(other.when());
  }

  /**
   * Walks both lists and pairs up the rules. An unpaired old rule must be a plain allow, and an
   * unpaired new rule must not hide a stricter one.
   */
  private static boolean isKept(List<Rule> before, List<Rule> after) {
    int at = 0;
    for (Rule rule : after) {
      int paired = partner(rule, before, at);
      if (paired >= 0) {
        at = paired + 1;
      } else if (!shadowsNothingStricter(rule, before.subList(at, before.size()))) {
        return false;
      }
    }
    return before.stream().skip(at).allMatch(Strictness::onlyAllows);
  }

  /**
   * The index of the next old rule that this one replaces, skipping only plain allows. Otherwise
   * -1.
   */
  private static int partner(Rule rule, List<Rule> before, int from) {
    for (int i = from; i < before.size(); i++) {
      Rule old = before.get(i);
      if (replaces(rule, old, before.subList(i + 1, before.size()))) {
        return i;
      } else if (!onlyAllows(old)) {
        break;
      }
    }
    return -1;
  }

  private static boolean replaces(Rule rule, Rule old, List<Rule> later) {
    if (onlyAllows(old)) {
      return old.when().includes(rule.when()) && rule.outcome() == Outcome.ALLOW;
    }
    boolean sameReach =
        rule.when().equals(old.when()) && (rule.outcome() == null) == (old.outcome() == null);
    return isAsStrict(rule, old)
        && (sameReach
            || (rule.when().includes(old.when())
                && (rule.outcome() != null || old.outcome() == null)
                && shadowsNothingStricter(rule, later)));
  }

  private static boolean shadowsNothingStricter(Rule rule, List<Rule> later) {
    return rule.outcome() == null
        || later.stream()
            .allMatch(
                old ->
                    isAsStrict(rule, old)
                        && (old.budget() == null || rule.outcome() == Outcome.DENY));
  }

  private static boolean isAsStrict(Rule rule, Rule old) {
    Outcome is = Objects.requireNonNullElse(rule.outcome(), Outcome.ALLOW);
    Outcome was = Objects.requireNonNullElse(old.outcome(), Outcome.ALLOW);
    Budget kept = rule.budget();
    Budget budget = old.budget();
    return is == Outcome.DENY
        || (!was.isStricterThan(is)
            && (is == Outcome.ASK || asksAsEarly(rule, old))
            && (budget == null || (kept != null && kept.isWithin(budget))));
  }

  private static boolean asksAsEarly(Rule rule, Rule old) {
    Long is = rule.askAboveRows();
    Long was = old.askAboveRows();
    return was == null || (is != null && is <= was);
  }

  private static boolean onlyAllows(Rule rule) {
    return rule.outcome() == Outcome.ALLOW && rule.budget() == null && rule.askAboveRows() == null;
  }
}
