package blastmark.scan.stored;

import blastmark.common.io.Digest;
import blastmark.common.model.Location;
import blastmark.scan.model.change.CheckStep;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A {@link CheckStep}, with enough of its settings to tell a weaker step from a stricter one. */
@RegisterForReflection
public record StoredCheck(
    String id,
    String path,
    int line,
    String action,
    String ref,
    boolean release,
    List<StoredSetting> triggers,
    List<StoredSetting> conditions,
    List<StoredSetting> inputs) {
  /** The inputs whose values are ranked, such as {@code fail-under}. They hold no secret. */
  private static final Pattern RANKED =
      Pattern.compile("fail-.*|allow-incomplete|command|exclude|dir");

  /** Any other value is only compared, so its digest stands for it. */
  public record StoredSetting(String name, String value) {}

  static StoredCheck of(CheckStep step) {
    return new StoredCheck(
        step.id(),
        step.location().path(),
        step.location().line(),
        step.action(),
        step.ref(),
        step.isRelease(),
        stored(step.triggers()),
        stored(step.conditions()),
        stored(step.inputs()));
  }

  private static List<StoredSetting> stored(Map<String, String> settings) {
    return settings.entrySet().stream()
        .map(each -> new StoredSetting(each.getKey(), valueOf(each.getKey(), each.getValue())))
        .toList();
  }

  private static String valueOf(String name, String value) {
    if (value.isEmpty() || RANKED.matcher(name).matches()) {
      return value.replaceAll("\\R", ",");
    }
    // A digest of a token, or of a URL with a password, would confirm a guess.
    return name.equals("token") || value.contains("://") ? "set" : Digest.of(value);
  }

  public CheckStep step() {
    return new CheckStep(
        id,
        new Location(path, line),
        action,
        ref,
        release,
        byName(triggers),
        byName(conditions),
        byName(inputs),
        Digest.of(action + ref + triggers + conditions + inputs));
  }

  private static Map<String, String> byName(List<StoredSetting> settings) {
    Map<String, String> values = new TreeMap<>();
    settings.forEach(each -> values.put(each.name(), each.value()));
    return values;
  }
}
