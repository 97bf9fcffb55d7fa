package blastmark.scan.postgres.snapshot;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A function or a procedure.
 *
 * @param triggerOnly whether it returns a trigger type, and so cannot be called
 * @param firesOnDdl whether an enabled event trigger runs it
 * @param searchPath its own SET search_path, if it has one
 * @param parsedBody the body, if it was written as BEGIN ATOMIC or RETURN
 * @param parsedResult what such a body returns
 * @param privileged whether it is volatile code that no privilege check binds: in an untrusted
 *     language, or compiled. An extension's compiled code counts only if it is SECURITY DEFINER, or
 *     the extension withholds it from PUBLIC.
 */
public record Routine(
    long id,
    Schema schema,
    String name,
    String argumentTypes,
    long owner,
    List<Grant> grants,
    boolean securityDefiner,
    String language,
    boolean triggerOnly,
    boolean firesOnDdl,
    @Nullable String extension,
    @Nullable List<String> searchPath,
    List<String> argumentNames,
    String source,
    @Nullable ParsedSql parsedBody,
    @Nullable Lineage parsedResult,
    boolean privileged) {

  /** Types whose values cannot contain SQL, such as {@code integer}. */
  private static final Pattern HARMLESS_TYPE =
      Pattern.compile(
          "|smallint|integer|bigint|numeric|real|double precision|boolean|uuid|oid|regclass|date|interval|time.*");

  public boolean fromExtension() {
    return extension != null;
  }

  /** Whether its caller can hand it SQL. */
  public boolean takesText() {
    return !Pattern.compile(", ")
        .splitAsStream(argumentTypes)
        .allMatch(HARMLESS_TYPE.asMatchPredicate());
  }

  public String qualifiedName() {
    return schema.name() + "." + name;
  }

  public String signature() {
    return qualifiedName() + "(" + argumentTypes + ")";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Routine routine && id == routine.id;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id);
  }
}
