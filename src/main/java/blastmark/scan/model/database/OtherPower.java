package blastmark.scan.model.database;

/**
 * Something that the role can do whose effects are not followed to each table.
 *
 * @param name such as {@code TRIGGER on public.orders}
 * @param why what it leads to
 */
public record OtherPower(Kind kind, String name, String why) {
  /** Which finding lists it. */
  public enum Kind {
    SERVER_ACCESS,
    SCHEMA_CHANGE,
    UNJUDGED
  }

  public String text() {
    return name + " (" + why + ")";
  }
}
