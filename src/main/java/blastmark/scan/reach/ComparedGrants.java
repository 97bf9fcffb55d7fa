package blastmark.scan.reach;

import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.Server;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.agent.ComparedGrant;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Extension;
import blastmark.scan.model.permission.Grant;
import blastmark.scan.model.permission.Precedence;
import blastmark.scan.model.permission.RuleText;
import blastmark.scan.model.permission.Scope;
import blastmark.scan.model.permission.TextPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Picks the grants that a diff compares one by one. Most move no score, since the agent keeps its
 * shell and its files either way, but a change that loosens one still gives it more.
 */
public final class ComparedGrants {
  /** A scan that has passed a limit fails every gate, so comparing the rest would only delay it. */
  private static final int KEPT_PAST_A_LIMIT = 1_000;

  /** Only a wildcard matches it. */
  private static final String ANY_WORD = "any-word";

  /** A {@code ..} after the first name, with which a path may leave what stands before it. */
  private static final Pattern STEPS_BACK = Pattern.compile("/\\.\\.(?:/|$)");

  private static final int MAX_PLACE = 300;
  private static final int MAX_WIDER_PLACES = 6;

  private ComparedGrants() {}

  public static List<ComparedGrant> of(Setup setup, CommandLookup lookup) {
    List<ComparedGrant> compared = new ArrayList<>();
    AllowRules allowRules = new AllowRules(setup.permissions(), lookup);
    List<Grant> grants = setup.permissions().layers().all(Grant.class);
    boolean lastWins = setup.permissions().client().precedence() == Precedence.LAST_MATCH;
    for (int i = 0; i < grants.size(); i++) {
      Grant grant = grants.get(i);
      if (compared.size() >= KEPT_PAST_A_LIMIT && lookup.isPastALimit()) {
        break;
      }
      RuleText text = grant.text();
      if (AllowRules.isOne(grant)) {
        allowRules.compared(grant, serversNamed(grant, setup.servers())).ifPresent(compared::add);
      } else if (text != null
          && isCompared(grant)
          && !(lastWins && isOverruled(grant, grants.subList(i + 1, grants.size())))) {
        String argument = text.argument();
        compared.add(
            new ComparedGrant(
                grant.decision(),
                text.setting(),
                text.tool(),
                grant.location(),
                argument == null ? "" : new Fingerprint().code(argument).digest(),
                serversNamed(grant, setup.servers()),
                grant.protects() ? allowRules.widerGuards(grant, argument) : null,
                Extension.NONE,
                null,
                "",
                grant.protects() || argument == null
                    ? List.of()
                    : widerPlaces(argument)
                        .map(place -> new Fingerprint().code(place).digest())
                        .toList()));
      }
    }
    return List.copyOf(compared);
  }

  /**
   * A named agent's protection is compared only by what it lets the agent do, since the user need
   * not pick that agent, and deleting it loosens nothing.
   */
  private static boolean isCompared(Grant grant) {
    Scope scope = grant.scope();
    return grant.location().inRepository()
        && (!scope.isOptional() || scope.kind() == Scope.Kind.PROGRAM)
        && (grant.protects() || grant.pattern() instanceof ActionPattern.Opening);
  }

  /**
   * {@code *.example.com} for {@code a.example.com}, and {@code ../docs} for {@code ../docs/api}.
   */
  private static Stream<String> widerPlaces(String place) {
    if (place.length() > MAX_PLACE || STEPS_BACK.matcher(place).find()) {
      return Stream.empty();
    }
    boolean isPath = place.contains("/");
    return IntStream.range(1, place.length() - 1)
        .filter(at -> place.charAt(at) == (isPath ? '/' : '.'))
        .limit(MAX_WIDER_PLACES)
        .boxed()
        .flatMap(
            at ->
                isPath
                    ? Stream.of(place.substring(0, at), place.substring(0, at + 1))
                    : Stream.of("*" + place.substring(at)))
        .filter(wider -> !wider.equals(place));
  }

  /**
   * Whether a later rule in its file allows the commands that a guard names, so that it is idle.
   */
  private static boolean isOverruled(Grant guard, List<Grant> later) {
    List<Action> samples =
        AllowRules.commands(guard)
            .filter(line -> guard.protects() && line.form() != TextPattern.Form.REGEX)
            .<Action>map(line -> new Action.Run(line.text().replace("*", ANY_WORD)))
            .filter(guard.pattern()::matches)
            .toList();
    return !samples.isEmpty()
        && later.stream()
            .filter(grant -> !grant.protects() && grant.scope().equals(guard.scope()))
            .filter(grant -> grant.location().path().equals(guard.location().path()))
            .anyMatch(grant -> samples.stream().allMatch(grant.pattern()::matches));
  }

  private static List<String> serversNamed(Grant grant, List<Server> servers) {
    List<ActionPattern> parts = grant.pattern().parts().toList();
    return servers.stream()
        .map(Server::name)
        .filter(name -> parts.stream().anyMatch(part -> part.toolsOf(name).isPresent()))
        .distinct()
        .toList();
  }
}
