package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.io.Work;
import blastmark.common.model.Credential;
import blastmark.common.secret.Hosts;
import blastmark.common.secret.LiteralSecrets;
import blastmark.common.secret.LiteralSecrets.Found;
import blastmark.scan.model.permission.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the literal credentials in a command that was saved as a rule or a hook. */
final class SavedSecrets {
  /**
   * A password that only its place on a command line gives away.
   *
   * @param variable a name under which it would open the same thing
   */
  private record Position(String variable, Pattern pattern) {
    Position(String variable, String before) {
      this(variable, Pattern.compile("(?:" + before + ")[\"']?([^\\s\"']{1,400}+)"));
    }
  }

  /** They match {@code mysql -pSECRET}, {@code sshpass -p SECRET} and {@code curl -u a:SECRET}. */
  private static final List<Position> POSITIONS =
      List.of(
          new Position(
              "DB_PASSWORD",
              "\\b(?:mysql|mysqldump|mysqladmin|mariadb)\\b[^|;&]{0,300}? -p"
                  + "|\\b(?:sqlcmd|bcp)\\b[^|;&]{0,300}? -P ?"
                  + "|\\bredis-cli\\b[^|;&]{0,300}? -a "
                  + "|\\b(?:mongo|mongosh|mongodump|mongorestore)\\b[^|;&]{0,300}? -p "),
          new Position("SSH_PASSWORD", "\\bsshpass -p ?|\\becho (?=[^\\s|]{1,400}+ ?\\| ?sudo -S)"),
          new Position("REGISTRY_PASSWORD", "\\b(?:docker|podman) login\\b[^|;&]{0,300}? -p "),
          new Position("AZURE_PASSWORD", "\\baz login\\b[^|;&]{0,300}? -p "),
          new Position(
              "PASSWORD", "\\bcurl\\b[^|;&]{0,300}? (?:-u|--user) [\"']?[^\\s:]{1,100}+:"));

  /** Each position needs one of these, which are far quicker to look for. */
  private static final List<String> OPTIONS =
      List.of(" -p", " -P", " -a ", " -S", " -u ", " --user ");

  /** Script names and prose, such as {@code auth:login}, which only look like a header. */
  private static final Pattern WORDS_AROUND_A_COLON =
      Pattern.compile(
          "(?<![\\w:/-])(?!x-|api-key|authorization|password: )([a-z-]++):(?= ?[a-z][a-z:_-]*+(?:[\\s\"']|$))");

  private SavedSecrets() {}

  static void inRule(String raw, Node node, SettingsBuilder settings) {
    inCommand(raw, "a permission rule", node, settings);
  }

  static void inHook(String raw, Node node, SettingsBuilder settings) {
    inCommand(raw, "a hook", node, settings);
  }

  /** A secret is named after where it stands, since any word of a command could be the secret. */
  private static void inCommand(String raw, String where, Node node, SettingsBuilder settings) {
    if (!settings.checks().isShort(raw, node)
        || !settings.affords(Work.SEARCHED_CHARACTER, raw.length())) {
      return;
    }
    kindsIn(raw).forEach(secret -> add(secret, "a secret in " + where, node, settings));
  }

  /** The gravest secret of each kind. */
  static List<Found> kindsIn(String raw) {
    Hosts hosts = Hosts.in(raw);
    String text = raw.contains(":") ? WORDS_AROUND_A_COLON.matcher(raw).replaceAll("$1 ") : raw;
    List<Found> found = new ArrayList<>(LiteralSecrets.in(text, hosts));
    for (Position position : hasOption(raw) ? POSITIONS : List.<Position>of()) {
      for (Matcher match = position.pattern().matcher(raw); match.find(); ) {
        LiteralSecrets.in(position.variable(), match.group(1), hosts).ifPresent(found::add);
      }
    }
    Map<Credential.Kind, Found> byKind = new LinkedHashMap<>();
    for (Found secret : found) {
      byKind.merge(secret.kind(), secret, BinaryOperator.minBy(Found.GRAVEST_FIRST));
    }
    return List.copyOf(byKind.values());
  }

  private static boolean hasOption(String raw) {
    return raw.contains(" -") && OPTIONS.stream().anyMatch(raw::contains);
  }

  static void inVariables(Node variables, SettingsBuilder settings) {
    Hosts hosts =
        Hosts.in(
            variables.members().entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue().text())
                .collect(Collectors.joining(" ")));
    variables
        .members()
        .forEach(
            (name, value) -> {
              if (settings.checks().isShort(value.text(), value)) {
                LiteralSecrets.in(name, value.text(), hosts)
                    .ifPresent(secret -> add(secret, secret.name(), value, settings));
              }
            });
  }

  private static void add(Found secret, String name, Node node, SettingsBuilder settings) {
    settings.add(
        new Setting.SavedSecret(
            new Credential(secret.kind(), name, settings.at(node), secret.severity(), true)));
  }
}
