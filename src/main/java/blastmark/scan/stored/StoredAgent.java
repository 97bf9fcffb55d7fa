package blastmark.scan.stored;

import blastmark.common.model.Location;
import blastmark.common.model.Tool;
import blastmark.scan.model.agent.Access;
import blastmark.scan.model.agent.Agent;
import blastmark.scan.model.agent.AgentScore;
import blastmark.scan.model.agent.Autonomy;
import blastmark.scan.model.agent.CommandUse;
import blastmark.scan.model.agent.Hook;
import blastmark.scan.model.agent.TrifectaPart;
import blastmark.scan.model.agent.Unattended;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One client set-up or workflow job, and its worst-case reach. */
@RegisterForReflection
public record StoredAgent(
    String id,
    String kind,
    String path,
    int line,
    int score,
    StoredFactors factors,
    boolean trifecta,
    List<String> inputs,
    List<StoredCredential> credentials,
    List<StoredAccess> capabilities,
    List<StoredLeg> legs,
    List<StoredHook> hooks,
    List<StoredPreApproval> preApproved,
    @Nullable List<StoredGrant> grants,
    @Nullable List<StoredCommand> commands,
    @Nullable List<StoredPlugin> plugins) {
  public static final String EVERYTHING = "everything";
  public static final String ANY_COMMAND = "any command";
  public static final String ANY_TOOL = "*";

  /**
   * Something dangerous that runs without asking.
   *
   * @param what a server's tool, a program, or one of the constants above
   * @param within see {@link Within}
   */
  public record StoredPreApproval(
      @Nullable String server, String what, String path, int line, @Nullable String within) {
    static Stream<StoredPreApproval> of(Unattended work) {
      if (work instanceof Unattended.UnknownTools) {
        return Stream.empty();
      } else if (work instanceof Unattended.TrustedServer trusted) {
        return each(trusted.server().name(), List.of(), ANY_TOOL, work);
      } else if (work instanceof Unattended.WriteTools tools) {
        return each(
            tools.server().name(), tools.tools().stream().map(Tool::name).toList(), ANY_TOOL, work);
      } else if (work instanceof Unattended.Commands rule) {
        List<String> programs =
            rule.uses().stream()
                .filter(use -> use.effect().isAnyCommand())
                .map(CommandUse::program)
                .distinct()
                .toList();
        return programs.isEmpty() ? Stream.empty() : each(null, programs, ANY_COMMAND, work);
      }
      return each(
          null, List.of(), work instanceof Unattended.Shell ? ANY_COMMAND : EVERYTHING, work);
    }

    private static Stream<StoredPreApproval> each(
        @Nullable String server, List<String> names, String ifNone, Unattended work) {
      Location place = work.approval().location();
      return (names.isEmpty() ? List.of(ifNone) : names)
          .stream()
              .map(
                  name ->
                      new StoredPreApproval(
                          server,
                          name,
                          place.path(),
                          place.line(),
                          Within.labelOf(work.approval().extension())));
    }
  }

  /** The three numbers whose product is the score. */
  public record StoredFactors(int reach, double autonomy, double exposure) {}

  /** One capability, and what gives it. */
  public record StoredAccess(
      String capability,
      String via,
      String path,
      int line,
      boolean writes,
      boolean asksFirst,
      boolean sandboxed,
      boolean guessed,
      String severity) {
    /** The stored format marks this only in {@code via}, as in "`git push` commands". */
    public boolean throughOneProgram() {
      return via.endsWith("` commands");
    }

    static StoredAccess of(Access access) {
      return new StoredAccess(
          access.capability().label(),
          access.via(),
          access.location().path(),
          access.location().line(),
          access.writes(),
          access.asksFirst(),
          access.sandboxed(),
          access.guessed(),
          access.severity().label());
    }
  }

  /** What gives the agent one of the three parts of the lethal trifecta. */
  public record StoredLeg(String kind, String via, String path, int line, boolean asksFirst) {
    static StoredLeg of(TrifectaPart part) {
      Location place = part.location();
      return new StoredLeg(
          part.kind().label(), part.via(), place.path(), place.line(), part.asksFirst());
    }
  }

  /** A hook. Its command is not stored, and {@code deed} is the most that it is seen to do. */
  public record StoredHook(String event, String deed, String path, int line, String fingerprint) {
    static StoredHook of(Hook hook) {
      Location place = hook.location();
      return new StoredHook(
          hook.event(), hook.impact().label(), place.path(), place.line(), hook.fingerprint());
    }
  }

  static StoredAgent of(Agent agent) {
    AgentScore score = agent.score();
    Autonomy own = agent.autonomy();
    return new StoredAgent(
        agent.id(),
        agent.kind(),
        agent.location().path(),
        agent.location().line(),
        score.value(),
        new StoredFactors(score.reach(), score.autonomy(), score.exposure()),
        agent.trifecta(),
        agent.inputs(),
        agent.credentials().stream().map(StoredCredential::of).toList(),
        agent.capabilities().stream().map(StoredAccess::of).toList(),
        agent.legs().stream().map(StoredLeg::of).toList(),
        Stream.concat(own.hooks().stream(), own.job().hooks().stream())
            .map(StoredHook::of)
            .toList(),
        own.unattended().stream().flatMap(StoredPreApproval::of).toList(),
        Stream.concat(own.grants().stream(), own.job().grants().stream())
            .map(StoredGrant::of)
            .toList(),
        StoredCommand.of(own),
        own.plugins().all().stream().map(StoredPlugin::of).toList());
  }
}
