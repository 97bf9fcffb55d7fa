package blastmark.scan.model.agent;

import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a client's settings let happen with nobody watching.
 *
 * @param savedSecrets the literal credentials in its rules, hooks and environment
 */
public record Autonomy(
    List<Unattended> unattended,
    List<Hook> hooks,
    List<Credential> savedSecrets,
    List<ComparedGrant> grants,
    Plugins plugins,
    OfJob job) {
  /** What a workflow's agent has. It is compared, but graded by who can start the job. */
  public record OfJob(List<JobCommand> commands, List<Hook> hooks, List<ComparedGrant> grants) {
    static final OfJob NONE = new OfJob(List.of(), List.of(), List.of());
  }

  /** What a workflow's agent may run. */
  public record JobCommand(CommandUse use, Location location) {}

  public Autonomy(
      List<Unattended> unattended,
      List<Hook> hooks,
      List<Credential> savedSecrets,
      List<ComparedGrant> grants,
      Plugins plugins) {
    this(unattended, hooks, savedSecrets, grants, plugins, OfJob.NONE);
  }

  public Autonomy(
      List<Unattended> unattended,
      List<Hook> hooks,
      List<Credential> savedSecrets,
      List<ComparedGrant> grants) {
    this(unattended, hooks, savedSecrets, grants, Plugins.NONE);
  }

  public static final Autonomy NONE = new Autonomy(List.of(), List.of(), List.of(), List.of());

  /** All that its rules and hooks lead to. */
  public Stream<CommandUse> uses() {
    return Stream.concat(
        all(Unattended.Commands.class).stream().flatMap(rule -> rule.uses().stream()),
        hooks.stream().flatMap(hook -> hook.uses().stream()));
  }

  public <T extends Unattended> List<T> all(Class<T> type) {
    return unattended.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
