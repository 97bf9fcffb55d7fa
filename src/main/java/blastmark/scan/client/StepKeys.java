package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.NotUnderstood;
import blastmark.scan.model.agent.ComparedGrant;
import blastmark.scan.model.permission.Decision;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The inputs, options and settings of one job's agents that move no grade, but that a change must
 * not pass in silence: those that open something, those that guard, and those that are unknown.
 */
public final class StepKeys {
  /** Splits {@code a, b}, a list of lines and {@code ["a", "b"]}. */
  private static final Pattern SEPARATOR = Pattern.compile("[\\s,\"\\[\\]]++");

  private final SourceFile file;
  private final Set<ComparedGrant> grants = new LinkedHashSet<>();
  private final Set<NotUnderstood> unknown = new LinkedHashSet<>();

  public StepKeys(SourceFile file) {
    this.file = file;
  }

  public List<ComparedGrant> grants() {
    return List.copyOf(grants);
  }

  public List<NotUnderstood> unknown() {
    return List.copyOf(unknown);
  }

  /** An action's inputs. GitHub ignores their case, and actions mix hyphens and underscores. */
  public void readInputs(Node with) {
    Map<String, Node> inputs = new LinkedHashMap<>();
    with.members()
        .forEach(
            (name, value) -> {
              if (!value.text().isBlank()) {
                inputs.put(name.toLowerCase(Locale.ROOT).replace('-', '_'), value);
              }
            });
    read("any", "with", inputs);
  }

  public void readVariables(Map<String, Node> variables) {
    read("any", "env", variables);
  }

  /** The {@code options} of a client's command, or the {@code settings} that a step gives it. */
  public void read(String client, String part, Map<String, Node> given) {
    Node table = KnownSettings.ofSteps(client).get(part);
    // A compiler chooses the options in its file, and changes them with each of its releases.
    if (!table.isPresent() || file.name().endsWith(".lock.yml")) {
      return;
    }
    Map<String, Node> rest = new LinkedHashMap<>(given);
    for (String name : table.get("opens").texts()) {
      take(name, rest)
          .flatMap(value -> items(value).map(item -> grant(Decision.ALLOW, name, item, value)))
          .forEach(grants::add);
    }
    for (String name : table.get("guards").texts()) {
      take(name, rest)
          .forEach(value -> grants.add(grant(Decision.DENY, name, value.text(), value)));
    }
    for (String name : table.get("guarding switches").texts()) {
      take(name, rest).forEach(value -> grants.add(grant(Decision.DENY, name, "", value)));
    }
    unknown.addAll(
        UnknownKeys.in(
            file,
            Node.object(1, Map.of(part, Node.object(1, rest))),
            Node.object(1, Map.of(part, table.get("known")))));
  }

  private static Stream<Node> take(String name, Map<String, Node> given) {
    return Stream.ofNullable(given.remove(name)).filter(value -> !value.text().equals("false"));
  }

  /**
   * The items of a list, the words of a text, or the members of an object that are not turned off.
   */
  private static Stream<String> items(Node value) {
    if (value.isList()) {
      return value.texts().stream();
    } else if (!value.isObject()) {
      return SEPARATOR.splitAsStream(value.text()).filter(item -> !item.isEmpty());
    }
    return value.members().entrySet().stream()
        .filter(member -> !member.getValue().isFalse())
        .map(
            member -> {
              List<String> parts = new ArrayList<>(List.of(member.getKey()));
              UnknownKeys.spell(member.getValue(), parts);
              return parts.toString();
            });
  }

  private ComparedGrant grant(Decision decision, String name, String item, Node value) {
    String fingerprint = Fingerprint.ofPrivate(List.of(item));
    return new ComparedGrant(decision, name, "", file.at(value), fingerprint, List.of());
  }
}
