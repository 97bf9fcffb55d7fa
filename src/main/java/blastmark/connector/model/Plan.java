package blastmark.connector.model;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values behind an intent, which are kept apart from the chain and pruned. For a FHIR write,
 * the statement is the request's method and path, and the one parameter is its body.
 *
 * @param sql null when the policy names sensitive columns, as the text could hold their values
 * @param parameters empty in that case too
 * @param expected null if the footprint is unknown
 * @param ownTableUnwatched the statement's own table, or a part that it wrote, is not watched
 */
@RegisterForReflection
public record Plan(
    @Nullable String sql,
    List<@Nullable String> parameters,
    @Nullable List<Expected> expected,
    boolean ownTableUnwatched) {}
