package blastmark.scan.reach;

import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.scan.model.agent.Access;
import blastmark.scan.model.agent.CommandLookup;
import blastmark.scan.model.agent.CommandLookup.Example;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.CommandUse.Detail;
import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.permission.Action;
import blastmark.scan.model.permission.ActionPattern;
import blastmark.scan.model.permission.Decision;
import blastmark.scan.model.permission.Extension;
import blastmark.scan.model.permission.Sandbox;
import blastmark.scan.model.permission.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an agent's shell can do. Each rule yields examples of what it admits, and each example is
 * then decided as the client would decide it, so denies count in every client's own way.
 */
final class CommandReach {
  /** Whoever may run one of these lines may run any command. A deny of one leaves the others. */
  static final List<Action.Run> ANY_COMMAND =
      Stream.of("unlisted-program unlisted/argument", "./a.b c").map(Action.Run::new).toList();

  /** Any shell can do these, so it must not rank below the rules that name them. */
  private static final List<Capability> IN_EVERY_SHELL =
      List.of(Capability.SOURCE_CONTROL, Capability.WEB);

  /** The space in {@code git push}, but not one before an option, a path or an address. */
  private static final Pattern BEFORE_A_SUBCOMMAND = Pattern.compile(" (?=[a-z][\\w:-]*+(?: |$))");

  /** Bounds the search for the fixed start of a rule. */
  private static final int MAX_START_LENGTH = 200;

  /** What deciding an example costs besides its comparisons, counted as so many rules. */
  private static final int RULES_PER_ATTEMPT = 10;

  /**
   * Something that the agent can attempt, and the client's answer.
   *
   * @param rule the rule that suggests it
   * @param isConfined whether it runs in a sandbox that the agent cannot leave unasked
   */
  record Attempt(
      CommandUse use, Verdict verdict, Location rule, boolean isConfined, Extension extension) {}

  private final Setup setup;
  private final Permissions permissions;
  private final Sandbox sandbox;
  private final Attempt anyCommand;
  private final List<Attempt> byRule = new ArrayList<>();

  CommandReach(Setup setup, CommandLookup lookup) {
    this(setup, List.of());
    // Each extension is judged with its own rules and the common ones, however many there are.
    Permissions plain = permissions.withoutExtensions();
    int common = plain.grants().size();
    new RuleSearch(plain, Extension.NONE, common, lookup).addGrants();
    for (Scope scope : permissions.extensions()) {
      Permissions inside = permissions.in(scope);
      int rules = common + inside.grants().size() + RULES_PER_ATTEMPT;
      new RuleSearch(inside, permissions.extensionOf(scope), rules, lookup).addGrants();
    }
    // With a shell that is approved, what the sandbox leaves out runs unconfined.
    RuleSearch all =
        new RuleSearch(permissions, Extension.NONE, permissions.grants().size(), lookup);
    sandbox.exclusions().forEach(left -> all.add(left.pattern(), left.location(), false));
  }

  private CommandReach(Setup setup, List<Attempt> found) {
    this.setup = setup;
    permissions = setup.permissions();
    sandbox = permissions.sandbox();
    anyCommand = anyCommand(permissions);
    byRule.addAll(found);
  }

  /** What is left for a set-up that lacks the restrained extensions. */
  CommandReach unrestrained(Setup fewer) {
    return new CommandReach(
        fewer, byRule.stream().filter(attempt -> !attempt.extension().isRestrained()).toList());
  }

  /** Puts the examples of some rules to the permissions under which those rules apply. */
  private final class RuleSearch {
    private final Permissions inForce;
    private final Extension extension;
    private final int rules;
    private final CommandLookup lookup;

    RuleSearch(Permissions inForce, Extension extension, int rules, CommandLookup lookup) {
      this.inForce = inForce;
      this.extension = extension;
      this.rules = rules;
      this.lookup = lookup;
    }

    void addGrants() {
      inForce.grants().stream()
          .filter(grant -> grant.decision() != Decision.DENY)
          .forEach(grant -> add(grant.pattern(), grant.location(), grant.protects()));
    }

    void add(ActionPattern pattern, Location rule, boolean asks) {
      pattern
          .parts()
          .flatMap(
              part -> part instanceof ActionPattern.Commands it ? Stream.of(it) : Stream.empty())
          .filter(commands -> ANY_COMMAND.stream().noneMatch(commands::matches))
          .flatMap(
              commands -> lookup.ofRule(commands.line(), setup.project(), rule, rules).stream())
          .filter(example -> example.lines().stream().anyMatch(pattern::matches))
          .flatMap(example -> attempts(example, pattern, rule, asks))
          .filter(attempt -> !attempt.verdict().denied() && !(asks && attempt.verdict().allowed()))
          .forEach(byRule::add);
    }

    private Stream<Attempt> attempts(
        Example example, ActionPattern pattern, Location rule, boolean asks) {
      Attempt direct = attempt(example, rule, inForce, extension);
      if (asks
          || direct.verdict().allowed()
          || !example.use().effect().severity().atLeast(Severity.MEDIUM)) {
        return Stream.of(direct);
      }
      // Such a command has to be bent to get past the rule, so it is as low as `git -c` is.
      String line = example.lines().get(0).line();
      Stream<Example> byOption =
          withAnOptionFirst(line, pattern).stream()
              .map(run -> new Example(List.of(run), example.use().pastARule(Detail.OPTION_FIRST)));
      Stream<Example> byXargs =
          (inForce.client().approvesThroughXargs()
                  ? startForXargs(line, pattern)
                  : Optional.<Action.Run>empty())
              .stream().map(run -> new Example(List.of(run), example.use().pastARule(Detail.NONE)));
      return Stream.concat(
          Stream.of(direct),
          Stream.concat(byOption, byXargs).map(bent -> attempt(bent, rule, inForce, extension)));
    }

    /** A rule about {@code git push} does not match {@code git -C . push}. */
    private Optional<Action.Run> withAnOptionFirst(String line, ActionPattern pattern) {
      return BEFORE_A_SUBCOMMAND
          .matcher(line)
          .results()
          .limit(2)
          .map(
              gap ->
                  new Action.Run(
                      line.substring(0, gap.end()) + "-C . " + line.substring(gap.end())))
          .filter(run -> pattern.matches(run) && inForce.decide(run).allowed())
          .findFirst();
    }

    /** In {@code echo push | xargs git}, the rules see only {@code git} and {@code xargs git}. */
    private Optional<Action.Run> startForXargs(String line, ActionPattern pattern) {
      return IntStream.range(0, Math.min(line.length(), MAX_START_LENGTH))
          .filter(end -> line.charAt(end) == ' ')
          .mapToObj(end -> new Action.Run(line.substring(0, end)))
          .filter(pattern::matches)
          .findFirst()
          .filter(start -> inForce.decide(start).allowed())
          .filter(
              start -> {
                Verdict xargs = inForce.decide(new Action.Run("xargs " + start.line()));
                return xargs.allowed() || xargs.basis() != Verdict.Basis.RULE;
              });
    }
  }

  private Attempt anyCommand(Permissions inForce) {
    Example example = new Example(ANY_COMMAND, CommandUse.ANY_COMMAND);
    return attempt(example, setup.location(), inForce, Extension.NONE);
  }

  /** The line that gets furthest stands for the example. */
  private Attempt attempt(
      Example example, Location rule, Permissions inForce, Extension extension) {
    return example.lines().stream()
        .map(
            line -> {
              Verdict verdict = inForce.decide(line);
              boolean confined =
                  verdict.approved() ? sandbox.confines(line) : sandbox.startsInside(line);
              return new Attempt(example.use(), verdict, rule, confined, extension);
            })
        .min(
            Comparator.comparing((Attempt each) -> each.verdict().decision())
                .thenComparing(Attempt::isConfined))
        .orElseThrow();
  }

  /** Any command at all, if it runs unasked in some scope and can reach outside a sandbox. */
  Optional<Attempt> anyCommandUnasked() {
    return unasked(anyCommand);
  }

  /** Any command at all, if these rules let it run unasked and reach outside a sandbox. */
  Optional<Attempt> anyCommandUnasked(Permissions inForce) {
    return unasked(anyCommand(inForce));
  }

  /** What the single rules let run unasked, as far as a sandbox lets it reach outside. */
  List<Attempt> unaskedByRule() {
    return byRule.stream().flatMap(attempt -> unasked(attempt).stream()).toList();
  }

  boolean startsInASandbox() {
    return ANY_COMMAND.stream().allMatch(sandbox::startsInside);
  }

  private Optional<Attempt> unasked(Attempt attempt) {
    CommandUse use = attempt.use();
    if (!attempt.verdict().allowed() || (attempt.isConfined() && !sandbox.network())) {
      return Optional.empty();
    } else if (attempt.isConfined() && use.effect().isAnyCommand()) {
      CommandUse request = use.as(CommandEffect.REQUESTS, Capability.WEB);
      return Optional.of(
          new Attempt(request, attempt.verdict(), attempt.rule(), true, attempt.extension()));
    }
    return Optional.of(attempt)
        .filter(it -> !it.isConfined() || use.effect().severity() != Severity.LOW);
  }

  AgentPowers powers() {
    Map<List<Object>, Access> accesses = new LinkedHashMap<>();
    List<TrifectaPart> parts = new ArrayList<>();
    List<Attempt> attempts = new ArrayList<>(List.of(anyCommand));
    byRule.stream()
        .filter(attempt -> attempt.use().effect().severity().atLeast(Severity.MEDIUM))
        .filter(this::addsToTheShell)
        .sorted(Comparator.comparing(attempt -> attempt.verdict().decision()))
        .forEach(attempts::add);
    for (Attempt attempt : attempts) {
      if (!attempt.verdict().denied()) {
        accesses(attempt)
            .forEach(
                access ->
                    accesses.merge(
                        List.of(access.capability(), access.via(), access.sandboxed()),
                        access,
                        (first, next) -> first.severity().atLeast(next.severity()) ? first : next));
      }
      if (unasked(attempt).filter(it -> it.use().isAWayOut()).isPresent()) {
        parts.add(
            new TrifectaPart(TrifectaPart.Kind.WAY_OUT, via(attempt), placeOf(attempt), false));
      }
    }
    return new AgentPowers(List.copyOf(accesses.values()), List.of(), parts);
  }

  /** A command that asks adds nothing to a shell that asks. */
  private boolean addsToTheShell(Attempt attempt) {
    return attempt.verdict().allowed() || anyCommand.verdict().denied();
  }

  private Stream<Access> accesses(Attempt attempt) {
    CommandUse use = attempt.use();
    boolean asks = !attempt.verdict().allowed();
    boolean reachesOut = !asks && (!attempt.isConfined() || sandbox.network());
    Stream<Capability> implied =
        use.effect().isAnyCommand() && reachesOut ? IN_EVERY_SHELL.stream() : Stream.empty();
    return Stream.concat(Stream.of(use.system()), implied)
        .map(
            system -> {
              boolean confined =
                  system == Capability.SHELL
                      ? attempt.isConfined()
                      : attempt.isConfined() && !sandbox.network();
              Access access =
                  Weights.access(
                      system, via(attempt), placeOf(attempt), true, asks, false, confined);
              boolean byEffect = reachesOut && !use.effect().isAnyCommand();
              return byEffect ? access.withSeverity(use.effect().severity()) : access;
            });
  }

  private static String via(Attempt attempt) {
    return attempt.use().equals(CommandUse.ANY_COMMAND)
        ? "shell"
        : "`" + attempt.use().program() + "` commands";
  }

  private Location placeOf(Attempt attempt) {
    return attempt.use().equals(CommandUse.ANY_COMMAND)
        ? attempt.verdict().locationOr(setup.location())
        : attempt.rule();
  }
}
