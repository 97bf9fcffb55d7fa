package blastmark.scan.aws;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statements that bear on one principal, and AWS's logic over them: an action is allowed where
 * an identity policy and the boundary both allow it and nothing denies it. This follows "Policy
 * evaluation logic" in the IAM User Guide.
 *
 * @param boundary its boundary's Allow statements; null when it has none
 * @param denies only those without a Condition, since the others may not apply
 */
record Permissions(
    List<Statement> allows, @Nullable List<Statement> boundary, List<Statement> denies) {

  static Permissions of(List<Statement> identity, @Nullable List<Statement> boundary) {
    return new Permissions(
        identity.stream().filter(Statement::allows).toList(),
        boundary == null ? null : boundary.stream().filter(Statement::allows).toList(),
        Stream.concat(identity.stream(), boundary == null ? Stream.empty() : boundary.stream())
            .filter(statement -> !statement.allows() && !statement.conditional())
            .toList());
  }

  /** Keeps only the statements that name this action. */
  Permissions about(SampleAction sample) {
    Predicate<Statement> names = statement -> statement.names(sample);
    return new Permissions(
        keep(allows, names), boundary == null ? null : keep(boundary, names), keep(denies, names));
  }

  /** Drops the action lists, so that two permissions with the same resources are equal. */
  Permissions resourcesOnly() {
    UnaryOperator<List<Statement>> strip =
        statements -> statements.stream().map(Statement::onAllActions).toList();
    return new Permissions(
        strip.apply(allows), boundary == null ? null : strip.apply(boundary), strip.apply(denies));
  }

  /** Keeps only what applies whatever the request's context is. */
  Permissions unconditional() {
    Predicate<Statement> certain = statement -> !statement.conditional();
    return new Permissions(
        keep(allows, certain), boundary == null ? null : keep(boundary, certain), denies);
  }

  /** The parts of a resource pattern that are allowed. Call {@link #about} first. */
  List<String> allowedOf(String resources) {
    return remaining(resources, Statement::resources, denies);
  }

  boolean identityAllows(String arn) {
    return anyMatches(allows, arn);
  }

  boolean boundaryAllows(String arn) {
    return boundary == null || anyMatches(boundary, arn);
  }

  boolean deniesResource(String arn) {
    return anyMatches(denies, arn);
  }

  /** Whether any action other than a read is still allowed after the denies, on any resource. */
  boolean mayWrite() {
    List<Statement> everywhere = keep(denies, deny -> deny.resources().isEverything());
    List<String> allowed = remaining("*:*", Statement::actions, everywhere);
    return allowed.stream()
            .anyMatch(
                action -> !ReadActions.hasReadingVerb(action) && !action.equals("sts:assumerole"))
        || allowed.stream()
            .flatMap(ReadActions::exceptionsIn)
            .anyMatch(action -> !remaining(action, Statement::actions, everywhere).isEmpty());
  }

  boolean allowsEverything() {
    Predicate<Statement> everything =
        statement -> statement.actions().isEverything() && statement.resources().isEverything();
    return allows.stream().anyMatch(everything)
        && (boundary == null || boundary.stream().anyMatch(everything));
  }

  private List<String> remaining(
      String whole, Function<Statement, Scope> scope, List<Statement> denied) {
    List<String> parts = within(allows, scope, List.of(whole));
    if (boundary != null) {
      parts = within(boundary, scope, parts);
    }
    // Apply NotAction and NotResource denies first. They split a pattern into parts, which the
    // other denies can then remove.
    for (boolean negated : new boolean[] {true, false}) {
      for (Statement deny : denied) {
        if (scope.apply(deny).negated() == negated) {
          parts = scope.apply(deny).complement().narrow(parts);
        }
      }
    }
    return parts;
  }

  private static List<String> within(
      List<Statement> statements, Function<Statement, Scope> scope, List<String> parts) {
    return statements.stream()
        .flatMap(statement -> scope.apply(statement).narrow(parts).stream())
        .distinct()
        .toList();
  }

  private static boolean anyMatches(List<Statement> statements, String arn) {
    return statements.stream().anyMatch(statement -> statement.resources().matches(arn));
  }

  private static List<Statement> keep(List<Statement> statements, Predicate<Statement> wanted) {
    return statements.stream().filter(wanted).toList();
  }
}
