package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.common.io.Wildcard;
import blastmark.common.secret.MisplacedSecrets;
import blastmark.common.secret.Redaction;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.NotUnderstood;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the keys of one file that its client's list lacks. */
final class UnknownKeys {
  /** JSON has no comments, so people write them as members, such as {@code "_comment"}. */
  private static final Pattern COMMENT = Pattern.compile("(?is)(?://|#|_|\\$?comment).*|\\$schema");

  /** Words without digits, such as {@code chat.useHooks} or {@code HTTP_PROXY}. */
  private static final Pattern WORDS =
      Pattern.compile(
          "(?!.*[a-z]{17})(?:[._-]?+(?:[A-Z]?+[a-z]{2,}+|A[st]|By|I[dfn]|M[ds]|No|O[fnr]|To|Up|[A-Z]{2,12}+(?![A-Z]))){1,10}+");

  private static final int MAX_KEY_LENGTH = 80;

  /** {@code @permissions}: in a list of values, it stands for the keys of that table. */
  private static final Pattern OWN_KEYS = Pattern.compile("\\|@(\\w++)$");

  private final SourceFile file;
  private final Node root;
  private final List<NotUnderstood> found = new ArrayList<>();

  private UnknownKeys(SourceFile file, Node root) {
    this.file = file;
    this.root = root;
  }

  static List<NotUnderstood> in(SourceFile file, Node root, Node known) {
    UnknownKeys keys = new UnknownKeys(file, root);
    keys.check(root, known, List.of());
    return keys.found;
  }

  private void check(Node value, Node known, List<String> path) {
    if (known.isFalse() || (known.isString() && !fits(value, known.text()))) {
      add(value, path);
    } else if (known.isObject()) {
      value.items().forEach(item -> check(item, known, path));
      value
          .members()
          .forEach(
              (key, member) -> {
                Optional<Node> listed = lookUp(key, known);
                List<String> below = Stream.concat(path.stream(), Stream.of(key)).toList();
                if (listed.isPresent()) {
                  check(member, listed.get(), below);
                } else if (!COMMENT.matcher(key).matches()) {
                  add(member, below);
                }
              });
    }
  }

  private boolean fits(Node value, String regex) {
    Matcher table = OWN_KEYS.matcher(regex);
    if (table.find() && root.get(table.group(1)).members().containsKey(value.text())) {
      return true;
    }
    return value.isList()
        ? value.items().stream().allMatch(item -> fits(item, regex))
        : !value.isObject() && value.text().matches(table.replaceFirst(""));
  }

  /** A key's own entry comes first, and then the first wildcard that matches it. */
  private static Optional<Node> lookUp(String key, Node known) {
    return Optional.ofNullable(known.members().get(key))
        .or(
            () ->
                known.members().entrySet().stream()
                    .filter(entry -> Wildcard.matches(entry.getKey(), key))
                    .map(Map.Entry::getValue)
                    .findFirst());
  }

  private void add(Node value, List<String> path) {
    List<String> parts = new ArrayList<>();
    path.forEach(key -> parts.add(key.length() + ":" + key));
    spell(value, parts);
    String shown = path.stream().map(UnknownKeys::shown).collect(Collectors.joining("."));
    found.add(new NotUnderstood(file.at(value), shown, Fingerprint.ofPrivate(parts)));
  }

  /** A key can be a secret in the wrong place, so only plain words are shown. */
  private static String shown(String key) {
    boolean plain =
        key.length() <= MAX_KEY_LENGTH
            && WORDS.matcher(key).matches()
            && !MisplacedSecrets.mayBeSecret(key)
            && Redaction.clean(key).equals(key);
    return plain ? key : "…";
  }

  /** Spells a value out in a way that ignores its layout and the order of its keys. */
  static void spell(Node value, List<String> parts) {
    parts.add(
        value.kind().label()
            + " "
            + value.size()
            + " "
            + value.text().length()
            + ":"
            + value.text());
    value.items().forEach(item -> spell(item, parts));
    new TreeMap<>(value.members())
        .forEach(
            (key, member) -> {
              parts.add(key.length() + ":" + key);
              spell(member, parts);
            });
  }
}
