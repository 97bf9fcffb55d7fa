package blastmark.common.catalog.command;

import blastmark.common.model.Capability;
import blastmark.common.model.CommandEffect;
import blastmark.common.model.Severity;
import java.util.List;

/**
 * One file of {@code catalog/libraries}, whose {@code schema.json} describes the fields.
 *
 * @param modules each with its language in front, as in {@code python:requests}
 */
public record LibraryEntry(
    String id,
    List<String> modules,
    Capability system,
    String database,
    boolean takesAddress,
    boolean speaksSql,
    List<Call> calls) {

  /**
   * One item of {@code calls}.
   *
   * @param names in snake case, with stars, and perhaps the name before the dot; none for the item
   *     that stands for every other call
   * @param with words of which one must be among the arguments
   * @param serves whether the call makes the script a server
   */
  public record Call(List<String> names, List<String> with, CommandEffect does, boolean serves) {}

  public boolean mayReachPostgres() {
    return database.equals("postgres") || database.equals("any");
  }

  /** Whether no use of it reaches outside the checkout. */
  public boolean staysLocal() {
    return !speaksSql
        && calls.stream()
            .allMatch(call -> !call.serves() && call.does().severity() == Severity.INFO);
  }
}
