package blastmark.common.catalog;

import blastmark.common.launch.Endpoint;
import blastmark.common.launch.PackageSpecs;
import blastmark.common.launch.Target;
import blastmark.common.model.Labelled;
import blastmark.common.model.PackageRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way to recognise a server.
 *
 * @param name a package, image, command, module or script; for a URL, its host
 * @param details the words that its arguments must hold; for a URL, the start of its path
 */
record Signature(Kind kind, String name, List<String> details) {
  /** Starts a path whose first folders differ from one machine to the next. */
  static final String ANY_FOLDER = "*/";

  private static final int MAX_PARTS_AFTER_ANY_FOLDER = 4;

  /** Named as in an entry's {@code match}. */
  enum Kind implements Labelled {
    NPM,
    PYPI,
    IMAGES,
    GIT,
    MODULES,
    COMMANDS,
    SCRIPTS,
    URLS
  }

  static Signature parse(Kind kind, String text) {
    if (kind == Kind.URLS) {
      String[] parts = text.replaceFirst("^\\w++://", "").replaceFirst("/++$", "").split("/", 2);
      return new Signature(
          kind, normal(kind, parts[0]), parts.length == 1 ? List.of() : List.of("/" + parts[1]));
    }
    List<String> words =
        kind == Kind.SCRIPTS ? List.of(text) : List.of(text.strip().split("\\s++", -1));
    return new Signature(kind, normal(kind, words.get(0)), words.subList(1, words.size()));
  }

  static String normal(Kind kind, String name) {
    return switch (kind) {
      case PYPI -> PackageSpecs.pythonName(name);
      case SCRIPTS -> name.replaceFirst("^(?:\\$\\{[^}]*+}/|\\./)", "");
      case IMAGES -> name.toLowerCase(Locale.ROOT).replaceFirst("^docker\\.io/", "");
      default -> name.toLowerCase(Locale.ROOT);
    };
  }

  static String key(Kind kind, String name) {
    return kind.label() + " " + normal(kind, name);
  }

  static String key(PackageRef pkg) {
    return key(
        switch (pkg.ecosystem()) {
          case NPM -> Kind.NPM;
          case PYPI -> Kind.PYPI;
          case IMAGE -> Kind.IMAGES;
          case GIT -> Kind.GIT;
        },
        pkg.name());
  }

  /** The keys under which a target's entry could be filed, the most specific first. */
  static List<String> keysOf(Target target) {
    List<String> keys = new ArrayList<>();
    Endpoint endpoint = target.endpoint();
    if (endpoint != null) {
      String host = endpoint.host();
      keys.add(key(Kind.URLS, host));
      for (int dot = host.indexOf('.'); dot >= 0; dot = host.indexOf('.', dot + 1)) {
        keys.add(key(Kind.URLS, "*" + host.substring(dot)));
      }
    }
    Stream.ofNullable(target.pkg()).map(Signature::key).forEach(keys::add);
    keys.addAll(
        List.of(
            key(Kind.MODULES, target.module()),
            key(Kind.SCRIPTS, target.script()),
            key(Kind.COMMANDS, target.executable())));
    endings(target.script()).map(ending -> key(Kind.SCRIPTS, ending)).forEach(keys::add);
    return keys;
  }

  /** The ways to write a path with {@link #ANY_FOLDER}, the longest first. */
  private static Stream<String> endings(String path) {
    List<String> parts = List.of(path.replace('\\', '/').split("/", -1));
    return IntStream.range(Math.max(1, parts.size() - MAX_PARTS_AFTER_ANY_FOLDER), parts.size())
        .mapToObj(first -> ANY_FOLDER + String.join("/", parts.subList(first, parts.size())));
  }

  String key() {
    return key(kind, name);
  }

  /** Whether the details match, for a target whose key already does. */
  boolean detailsFit(Target target) {
    Endpoint endpoint = target.endpoint();
    return endpoint == null
        ? details.stream().allMatch(word -> isAmong(word, target.args()))
        : details.stream().allMatch(path -> (endpoint.path() + "/").startsWith(path + "/"));
  }

  private static boolean isAmong(String word, List<String> args) {
    return word.startsWith(ANY_FOLDER)
        ? args.stream().flatMap(Signature::endings).anyMatch(word::equals)
        : args.contains(word);
  }
}
