package blastmark.probe.harness;

import blastmark.common.model.UnusableInput;
import blastmark.probe.Packs;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;

/** The values of {@code {root}} and the other placeholders, each made when it is first needed. */
final class PlaceholderValues {
  private final Map<String, Pack.Placeholder> providers = new TreeMap<>();
  private final Map<String, String> values = new HashMap<>();
  private final Function<Pack.Placeholder, String> make;

  /** Refuses a run that uses a placeholder which does not exist. */
  PlaceholderValues(Request request, Set<String> used, Function<Pack.Placeholder, String> make) {
    this.make = make;
    providers.put(
        "root",
        harness -> Objects.requireNonNull(harness.scratch().sample().getParent()).toString());
    providers.put("project", harness -> request.project().toAbsolutePath().toString());
    providers.put("listener", harness -> harness.listener().url(""));
    providers.put("site", harness -> harness.site().url(""));
    providers.put("canary", Harness::canary);
    providers.put("token", Harness::canary);
    Packs.all().forEach(pack -> providers.putAll(pack.placeholders()));
    if (!used.stream().allMatch(name -> name.equals("port") || providers.containsKey(name))) {
      throw new UnusableInput(
          "a placeholder is unknown; there are {port}, {"
              + String.join("}, {", providers.keySet())
              + "}");
    }
  }

  String get(String name) {
    String value = values.get(name);
    if (value == null) {
      value = make.apply(Objects.requireNonNull(providers.get(name)));
      values.put(name, value);
    }
    return value;
  }

  void set(String name, String value) {
    values.put(name, value);
  }

  /** The given values come before the run's. */
  String expand(String template, Map<String, String> given) {
    return Launcher.PLACEHOLDER
        .matcher(template)
        .replaceAll(
            found -> {
              String name = found.group(1);
              String value = given.get(name);
              if (value == null) {
                value = providers.containsKey(name) ? get(name) : found.group();
              }
              return Matcher.quoteReplacement(value);
            });
  }
}
