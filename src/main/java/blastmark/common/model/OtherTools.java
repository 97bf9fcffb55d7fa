package blastmark.common.model;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The tools that a known server may offer although its catalog entry lacks them, as servers add
 * tools.
 *
 * @param only the names that the client admits; null for any
 * @param except the names that the entry knows or that the client denies
 */
public record OtherTools(@Nullable Set<String> only, Set<String> except) {
  public static final OtherTools NONE = new OtherTools(Set.of(), Set.of());

  public static OtherTools of(@Nullable Collection<String> only, Collection<String> except) {
    return new OtherTools(only == null ? null : folded(only), folded(except));
  }

  public boolean include(String tool) {
    String name = fold(tool);
    return !except.contains(name) && (only == null || only.contains(name));
  }

  private static Set<String> folded(Collection<String> names) {
    return names.stream().map(OtherTools::fold).collect(Collectors.toUnmodifiableSet());
  }

  /** Clients show a dot or a hyphen in a name as an underscore, and rules copy that. */
  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace('.', '_').replace('-', '_');
  }
}
