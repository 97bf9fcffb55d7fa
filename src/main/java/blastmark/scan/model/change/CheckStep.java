package blastmark.scan.model.change;

import blastmark.common.model.Location;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A workflow's step that runs Blastmark.
 *
 * @param id the workflow's path and the job
 * @param action what it uses, without the ref
 * @param isRelease whether the ref is a version, or a commit with a version in its comment
 * @param triggers the filters of each event that judges a change, as text
 * @param conditions each {@code if} and {@code continue-on-error} of the step and its job, and
 *     under {@link #CHECKOUT} what may keep the change out of its checkout
 * @param inputs by their names in lower case. They are never shown.
 */
public record CheckStep(
    String id,
    Location location,
    String action,
    String ref,
    boolean isRelease,
    Map<String, String> triggers,
    Map<String, String> conditions,
    Map<String, String> inputs,
    String fingerprint) {
  public static final String CHECKOUT = "checkout";

  public String input(String name) {
    return inputs.getOrDefault(name, "");
  }

  /** Whether only the runner knows the value, as with {@code ${{ matrix.dir }}}. */
  public static boolean isExpression(String value) {
    return value.contains("${{");
  }

  /** The globs of an {@code exclude} input, one a line or separated by commas. */
  public static List<String> globs(String input) {
    return Stream.of(input.split("\\R|,"))
        .map(String::strip)
        .filter(glob -> !glob.isEmpty())
        .toList();
  }

  @Override
  public String toString() {
    return id;
  }
}
