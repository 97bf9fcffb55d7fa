package blastmark.common.model;

import org.jspecify.annotations.Nullable;

/**
 * A tool outside the catalog that a policy lets through without asking.
 *
 * @param name may be a pattern; {@link #ANY} for a default, or a rule that names no tool
 * @param stated its effect, if a lock file states one
 * @param onlyAsSql whether only some of its SQL is allowed
 * @param expected whether something shows that the server has such a tool
 */
public record UnlistedTool(
    String name, @Nullable Effect stated, boolean onlyAsSql, boolean expected) {
  public static final String ANY = "*";

  /** The one write path that all such tools of a server make. */
  public static final String POWER = "tools_beyond_the_entry";
}
