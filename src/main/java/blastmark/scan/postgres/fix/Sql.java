package blastmark.scan.postgres.fix;

import blastmark.common.sql.SqlQuoting;
import blastmark.scan.postgres.snapshot.Privilege;
import blastmark.scan.postgres.snapshot.Relation;
import blastmark.scan.postgres.snapshot.Routine;
import blastmark.scan.postgres.snapshot.Snapshot;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Quotes names for a script. A quoted name never spans lines, so it cannot break out of a comment.
 */
final class Sql {
  private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]|\"\")*+)\"");

  private static final int FIRST_VERSION_WITH_MEMBERSHIP_OPTIONS = 16;

  private Sql() {}

  /** Whether a membership has options of its own, and can be held from several grantors. */
  static boolean hasMembershipOptions(Snapshot snapshot) {
    return snapshot.server().majorVersion() >= FIRST_VERSION_WITH_MEMBERSHIP_OPTIONS;
  }

  /** Always quoted: which words are reserved changes from version to version. */
  static String name(String name) {
    String quoted = SqlQuoting.identifier(name);
    return isVisible(name) ? quoted : "U&" + escapeInvisible(quoted.replace("\\", "\\\\"));
  }

  static String name(Relation relation) {
    return name(relation.schema().name()) + "." + name(relation.name());
  }

  static String object(Relation relation) {
    return (relation.is(Relation.Kind.SEQUENCE) ? "SEQUENCE " : "") + name(relation);
  }

  /** The server has quoted the types' names already. */
  static String object(Routine routine) {
    String types =
        QUOTED
            .matcher(routine.argumentTypes())
            .replaceAll(
                type -> Matcher.quoteReplacement(name(type.group(1).replace("\"\"", "\""))));
    return "ROUTINE "
        + name(routine.schema().name())
        + "."
        + name(routine.name())
        + "("
        + types
        + ")";
  }

  static String setSearchPath(Routine routine, List<String> path) {
    return path.stream()
        .map(schema -> schema.isEmpty() ? "''" : name(schema))
        .collect(Collectors.joining(", ", "ALTER " + object(routine) + " SET search_path = ", ""));
  }

  static String privileges(Collection<Privilege> privileges, String columns) {
    return privileges.stream()
        .map(privilege -> privilege + columns)
        .collect(Collectors.joining(", "));
  }

  static String columns(Collection<String> columns) {
    return columns.stream().map(Sql::name).collect(Collectors.joining(", ", " (", ")"));
  }

  /** Only the grantor can make or revoke its grant. A superuser acts as the object's owner. */
  static String asGrantor(Snapshot snapshot, long grantor, Securable on, String statement) {
    return grantor == on.owner()
        ? statement
        : "SET LOCAL ROLE "
            + name(snapshot.role(grantor).name())
            + "; "
            + statement
            + " RESET ROLE;";
  }

  static String escapeInvisible(String text) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints()
        .forEach(
            c ->
                escaped.append(isVisible(c) ? Character.toString(c) : String.format("\\+%06X", c)));
    return escaped.toString();
  }

  private static boolean isVisible(String text) {
    return text.codePoints().allMatch(Sql::isVisible);
  }

  private static boolean isVisible(int c) {
    int type = Character.getType(c);
    return type != Character.CONTROL
        && type != Character.FORMAT
        && type != Character.LINE_SEPARATOR
        && type != Character.PARAGRAPH_SEPARATOR;
  }
}
