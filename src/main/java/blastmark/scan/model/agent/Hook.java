package blastmark.scan.model.agent;

import blastmark.common.model.CommandEffect;
import blastmark.common.model.Labelled;
import blastmark.common.model.Location;
import blastmark.scan.model.permission.Extension;
import java.util.Comparator;
import java.util.List;

/**
 * Something that a client runs by itself when an event occurs. Its command is not kept.
 *
 * @param event the client's name for the event
 * @param fingerprint changes when what it runs does; it is sealed before it is stored
 * @param uses what it does outside the checkout, worst first
 * @param unknown the programs, scripts and libraries that it uses and that could not be judged
 */
public record Hook(
    String event,
    Location location,
    String fingerprint,
    List<CommandUse> uses,
    List<String> unknown,
    Extension extension) {

  public Hook(String event, Location location, String fingerprint, List<CommandUse> uses) {
    this(event, location, fingerprint, uses, List.of(), Extension.NONE);
  }

  /** The most far-reaching thing that a hook is seen to do, as stored reports sum it up. */
  public enum Impact implements Labelled {
    RUNS,
    SENDS,
    PUSHES,
    DEPLOYS
  }

  public Hook doing(List<CommandUse> found, List<String> notJudged) {
    return new Hook(event, location, fingerprint, found, notJudged, extension);
  }

  public Hook in(Extension owner) {
    return new Hook(event, location, fingerprint, uses, unknown, owner);
  }

  public Impact impact() {
    return uses.stream()
        .map(use -> impactOf(use.effect()))
        .max(Comparator.naturalOrder())
        .orElse(Impact.RUNS);
  }

  private static Impact impactOf(CommandEffect effect) {
    return switch (effect) {
      case DEPLOYS, PUBLISHES, DESTROYS -> Impact.DEPLOYS;
      case PUSHES, FORCE_PUSHES, MERGES -> Impact.PUSHES;
      case REQUESTS, SENDS, CHANGES, RUNS_REMOTELY, WRITES_DATABASE, MOVES_MONEY -> Impact.SENDS;
      case READS,
          STAYS_LOCAL,
          UNKNOWN,
          DELETES_FILES,
          CAN_RUN_CODE,
          PASSES_A_RULE,
          RUNS_UNSEEN_CODE,
          RUNS_DOWNLOADED_CODE,
          RUNS_CODE ->
          Impact.RUNS;
    };
  }
}
