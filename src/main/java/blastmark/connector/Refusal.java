package blastmark.connector;

/** A call changed nothing. The message tells the agent what to do. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Refusal(String message) {
    super(message);
  }

  public static Refusal rolledBack(String objection, Impact impact) {
    return new Refusal(
        "Rolled back: %s It would have made: %s.".formatted(objection, impact.describe()));
  }
}
