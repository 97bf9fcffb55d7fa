package blastmark.scan.client;

import blastmark.common.document.Node;
import blastmark.common.document.SourceFile;
import blastmark.scan.fingerprint.Fingerprint;
import blastmark.scan.model.Limit;
import blastmark.scan.model.Limit.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Applies one entry of {@code clients/limits.yaml}, which explains its words, to one file. */
final class LimitTable {
  /** The comma of {@code Read, Bash(git add, git commit)} that is outside the brackets. */
  private static final Pattern BETWEEN_TOOLS = Pattern.compile(",(?![^()]{0,200}+\\))");

  private static final int MAX_WIDER_PLACES = 4;

  /** A longer entry is compared without being matched, which could take long. */
  private static final int MAX_MATCHED = 1_000;

  /**
   * A place in the file.
   *
   * @param setting its keys as the table has them
   * @param keys its keys as the file has them
   * @param partOf see {@link Limit#partOf}
   */
  private record Place(Node node, List<String> setting, List<String> keys, String partOf) {
    Place below(String pattern, String key, Node value) {
      return new Place(value, with(setting, pattern), with(keys, key), partOf);
    }

    Place within(String part) {
      return new Place(node, setting, keys, part);
    }

    String fingerprintOf(String entry) {
      return Fingerprint.ofPrivate(with(keys, entry));
    }
  }

  private final String agent;
  private final SourceFile file;
  private final List<Limit> found = new ArrayList<>();

  LimitTable(String agent, SourceFile file) {
    this.agent = agent;
    this.file = file;
  }

  List<Limit> found() {
    return found;
  }

  void apply(Node table, Node root) {
    apply(table, new Place(root, List.of(), List.of(), ""));
  }

  /** A line of a file such as {@code .cursorignore}. */
  void addIgnored(Kind kind, String pattern, int line) {
    Node node = Node.missing(line);
    add(new Place(node, List.of(file.name()), List.of(), ""), kind, false, pattern, node);
  }

  private void apply(Node table, Place top) {
    each(table.get("guards"), top, (at, which) -> addEntries(at, which, Kind.GUARD, false));
    each(table.get("spellings"), top, (at, names) -> addSpellings(at, top, names));
    each(table.get("opens"), top, (at, which) -> addEntries(at, which, Kind.OPENING, false));
    each(table.get("notes"), top, (at, which) -> addEntries(at, which, Kind.OPENING, true));
    each(table.get("lists"), top, (at, which) -> addList(at, which, false));
    each(table.get("offers"), top, (at, which) -> addList(at, which, true));
    each(table.get("scales"), top, this::addScale);
    each(table.get("parts"), top, this::addPart);
    each(
        table.get("switches"),
        top,
        (at, which) -> {
          addEntries(at, which, Kind.GUARD, false);
          addEntries(at, which, Kind.OPENING, false);
        });
  }

  private static void each(Node settings, Place top, BiConsumer<Place, Node> action) {
    settings
        .members()
        .forEach(
            (path, rule) -> {
              Stream<Place> places = Stream.of(top);
              for (String key : path.isEmpty() ? new String[0] : path.split(" ", -1)) {
                places = places.flatMap(place -> below(place, key));
              }
              places.forEach(place -> action.accept(place, rule));
            });
  }

  /** A list on the way stands for each of its items. */
  private static Stream<Place> below(Place place, String key) {
    return (place.node.isList() ? place.node.items() : List.of(place.node))
        .stream()
            .flatMap(node -> node.members().entrySet().stream())
            .filter(member -> key.equals("*") || key.equals(member.getKey()))
            .filter(member -> member.getValue().isPresent())
            .map(member -> place.below(key, member.getKey(), member.getValue()));
  }

  private void addPart(Place place, Node table) {
    Place part =
        place.keys.isEmpty()
            ? new Place(place.node, List.of(), List.of(ownName()), place.partOf)
            : place;
    String id = part.fingerprintOf("");
    String key = table.get("switch").text();
    if (key.isEmpty()) {
      add(part, Kind.PART, true, "", part.node);
    } else if (part.node.get(key).isTrue()) {
      add(part, Kind.GUARD, false, "", part.node.get(key));
    }
    apply(table, part.within(id));
  }

  /** Every skill's file has the same name, so it is told by its folder. */
  private String ownName() {
    String folder = RelativePaths.parent(file.path());
    return folder.substring(folder.lastIndexOf('/') + 1) + "/" + file.name();
  }

  /** A list with a star in it limits nothing. A map under the same key is another client's form. */
  private void addList(Place place, Node which, boolean minor) {
    if (!place.node.isObject() && !place.node.texts().contains("*")) {
      add(place, Kind.GUARD, minor, "", place.node);
      addEntries(place.within(place.fingerprintOf("")), which, Kind.OPENING, minor);
    }
  }

  /** A value guards against itself being left, and so does each stricter one. */
  private void addScale(Place place, Node values) {
    values.texts().stream()
        .dropWhile(value -> !value.equals(place.node.text()))
        .forEach(value -> add(place, Kind.GUARD, false, value, place.node));
  }

  private void addEntries(Place place, Node which, Kind kind, boolean minor) {
    eachEntry(
        place,
        (entry, node) -> {
          if (!entry.isEmpty()
              && (!which.isString()
                  || entry.length() > MAX_MATCHED
                  || entry.matches(which.text()))) {
            add(place, kind, minor, entry, node);
          }
        });
  }

  /** Such a guard is told by its name in its part, whichever setting gives it. */
  private void addSpellings(Place place, Place part, Node names) {
    Place named = new Place(place.node, place.setting, part.keys, place.partOf);
    eachEntry(
        place,
        (entry, node) ->
            names.members().entrySet().stream()
                .filter(name -> entry.length() <= MAX_MATCHED && entry.matches(name.getKey()))
                .findFirst()
                .map(
                    name ->
                        entry.replaceFirst("^(?:" + name.getKey() + ")$", name.getValue().text()))
                .ifPresent(name -> add(named, Kind.GUARD, false, name, node)));
  }

  private void eachEntry(Place place, BiConsumer<String, Node> add) {
    Node value = place.node;
    value.items().forEach(item -> add.accept(spelled(item), item));
    value
        .members()
        .forEach(
            (key, member) -> {
              if (member.isScalar()) {
                add.accept(key + "=" + member.text(), member);
              }
            });
    if (value.isScalar() && file.name().endsWith(".md")) {
      BETWEEN_TOOLS.splitAsStream(value.text()).forEach(tool -> add.accept(tool.strip(), value));
    } else if (value.isScalar()) {
      add.accept(value.text(), value);
    }
  }

  /** The same whatever the layout and the order of keys. */
  private static String spelled(Node value) {
    return Stream.of(
            Stream.of(value.text()).filter(any -> value.isScalar()),
            value.items().stream().map(LimitTable::spelled),
            new TreeMap<>(value.members())
                .entrySet().stream().map(each -> each.getKey() + "=" + spelled(each.getValue())))
        .flatMap(parts -> parts)
        .collect(Collectors.joining(","));
  }

  private void add(Place place, Kind kind, boolean minor, String entry, Node node) {
    found.add(
        new Limit(
            agent,
            file.at(node),
            String.join(".", place.setting),
            kind,
            minor,
            place.fingerprintOf(entry),
            place.partOf,
            wider(entry, kind).map(place::fingerprintOf).toList()));
  }

  /** For {@code a.example.com}: {@code *.example.com}, {@code a.*} and so on. */
  private static Stream<String> wider(String entry, Kind kind) {
    Stream<String> withStar =
        IntStream.range(0, entry.length())
            .filter(at -> "./ (".indexOf(entry.charAt(at)) >= 0)
            .limit(MAX_WIDER_PLACES)
            .boxed()
            .flatMap(
                at ->
                    entry.charAt(at) == '('
                        ? Stream.of(entry.substring(0, at))
                        : Stream.of(
                            "*" + entry.substring(at),
                            entry.substring(0, at) + "*",
                            entry.substring(0, at + 1) + "*"));
    // A rule that denies stands in for one that asks.
    Stream<String> stricter =
        kind == Kind.GUARD && entry.endsWith("=ask")
            ? Stream.of(entry.replaceFirst("ask$", "deny"))
            : Stream.empty();
    Stream<String> longer = Stream.of(entry + "*").filter(any -> entry.contains("."));
    return Stream.of(withStar, longer, stricter)
        .flatMap(each -> each)
        .filter(other -> !other.equals(entry))
        .distinct();
  }

  private static List<String> with(List<String> list, String last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
