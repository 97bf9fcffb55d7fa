package blastmark.scan.model.agent;

import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that a rule or a hook leads to. It is named in the catalog's words and by the names of
 * scripts, and never quotes an argument.
 *
 * @param name the command at the end of the route, such as {@code prisma migrate reset}
 * @param via the scripts on the way there, such as {@code npm run fresh} and {@code wipe}
 * @param detail what else a sentence about it has to say
 */
public record CommandUse(
    String name,
    List<String> via,
    CommandEffect effect,
    Capability system,
    boolean mayReachPostgres,
    Detail detail) {

  /** Of two uses with the same effect, the one whose detail is declared first is named first. */
  public enum Detail {
    /** It gets past a rule by an option, and not through {@code xargs}. */
    OPTION_FIRST,
    NONE,
    /** The effect rests on the name of a script that cannot be read. */
    GUESSED,
    /** The effect is the worst of a program whose arguments cannot be worked out. */
    UNKNOWN_ARGUMENTS,
    /** It is unknown because the repository lacks the script, or the file of tasks. */
    MISSING,
    /** It is unknown what a script of the repository makes of free arguments. */
    OWN_SCRIPT
  }

  /** The name of a command whose program the agent chooses. */
  public static final String ANY_PROGRAM = "any program";

  public static final CommandUse ANY_COMMAND =
      new CommandUse(
          "any command", List.of(), CommandEffect.RUNS_CODE, Capability.SHELL, false, false);

  /** The client's own tool for reading a page, approved for any host. */
  public static final CommandUse OPEN_FETCH =
      new CommandUse("web fetch", List.of(), CommandEffect.REQUESTS, Capability.WEB, false, false);

  public static final Comparator<CommandUse> WORST_FIRST =
      Comparator.comparing(CommandUse::effect, Comparator.reverseOrder())
          .thenComparing(CommandUse::detail);

  public CommandUse(
      String name,
      List<String> via,
      CommandEffect effect,
      Capability system,
      boolean mayReachPostgres,
      boolean guessed) {
    this(name, via, effect, system, mayReachPostgres, guessed ? Detail.GUESSED : Detail.NONE);
  }

  public boolean guessed() {
    return detail == Detail.GUESSED;
  }

  /** Completes "a command that …". */
  public String phrase() {
    return switch (detail) {
      case NONE -> effect.phrase();
      case GUESSED -> "by its name " + effect.phrase();
      case UNKNOWN_ARGUMENTS ->
          "gets arguments that cannot be worked out, and at worst " + effect.phrase();
      case MISSING -> "names a script or a task that is not in the repository";
      case OWN_SCRIPT -> "hands free arguments to a script of the repository";
      case OPTION_FIRST ->
          "gets past its deny or ask rule with an option before the subcommand, as in `git -C . push`";
    };
  }

  /** This effect, as the worst that a program can do with arguments that are not known. */
  public CommandUse withUnknownArguments(String program, List<String> route) {
    return new CommandUse(
        program, route, effect, system, mayReachPostgres, Detail.UNKNOWN_ARGUMENTS);
  }

  /** What is left of a command that a rule forbids, where the rule can be got round. */
  public CommandUse pastARule(Detail how) {
    return new CommandUse(
        name, via, CommandEffect.PASSES_A_RULE, Capability.FILES, mayReachPostgres, how);
  }

  /** Such as {@code npm run fresh → wipe → prisma migrate reset}. */
  public String route() {
    return String.join(" → ", Stream.concat(via.stream(), Stream.of(name)).toList());
  }

  /** The first word of the name. */
  public String program() {
    return name.startsWith("any ") || name.startsWith("a ") ? name : name.split(" ", 2)[0];
  }

  /** The same, reached by way of these scripts. */
  public CommandUse after(List<String> earlier) {
    List<String> longer = Stream.concat(earlier.stream(), via.stream()).toList();
    return new CommandUse(name, longer, effect, system, mayReachPostgres, detail);
  }

  public CommandUse as(CommandEffect otherEffect, Capability otherSystem) {
    return new CommandUse(name, via, otherEffect, otherSystem, mayReachPostgres, detail);
  }

  /** Whether the agent can send what it likes to a host of its choice. */
  public boolean isAWayOut() {
    return effect.isAnyCommand()
        || effect == CommandEffect.REQUESTS
        || effect == CommandEffect.RUNS_REMOTELY;
  }

  public boolean writesPostgres() {
    return mayReachPostgres
        && system == Capability.DATABASE
        && effect.compareTo(CommandEffect.FORCE_PUSHES) >= 0;
  }
}
