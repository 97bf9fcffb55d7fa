package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.secret.Redaction;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.agent.Plugin;
import blastmark.scan.model.permission.Setting;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the plugins of the clients that fetch them from elsewhere. */
final class UnseenPlugins {
  /** Such as {@code @scope/name} or {@code name@marketplace}, and no address. */
  private static final Pattern NAME = Pattern.compile("@?[\\w.-]{1,60}+(?:[/@][\\w.-]{1,60}+)?");

  /** The end of {@code name@1.2.3} or {@code name@latest}. */
  private static final Pattern VERSION = Pattern.compile("(?<=.)@(?:[\\^~]?\\d.*|latest)$");

  private UnseenPlugins() {}

  static void add(String source, Node node, SettingsBuilder settings) {
    if (!settings.checks().isShort(source, node)) {
      return;
    }
    String name = VERSION.matcher(source).replaceFirst("");
    boolean isPlain = NAME.matcher(name).matches() && Redaction.clean(name).equals(name);
    settings.add(
        new Setting.UsesPlugin(
            new Plugin(
                isPlain ? name : "unnamed",
                Plugin.Origin.ENABLED_ELSEWHERE,
                settings.at(node),
                Fingerprint.ofPrivate(List.of(source)),
                List.of(),
                Set.of())));
    settings.newlyRead(node);
  }
}
