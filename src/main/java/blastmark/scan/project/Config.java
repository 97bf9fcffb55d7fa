package blastmark.scan.project;

import blastmark.common.document.Section;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Severity;
import blastmark.scan.model.change.Accept;
import blastmark.scan.model.change.AcceptLimit;
import blastmark.scan.model.change.Suppression;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A team's or an organisation's excludes and accepted risks. */
public record Config(List<Suppression> excludes, List<Accept> accepts) {
  public static final String PATH = ".blastmark/config.yaml";
  public static final Config NONE = new Config(List.of(), List.of());

  public static Config read(SourceFile file) throws UnreadableFile {
    List<String> lines = file.text().lines().toList();
    return file.yaml().isPresent()
        ? Section.read(file.yaml(), root -> read(root, file, lines))
        : NONE;
  }

  private static Config read(Section root, SourceFile file, List<String> lines) {
    if (!root.get("version").isPresent()) {
      throw root.refusal("it must say `version: 1`");
    }
    root.versionUpTo(1).only("version", "exclude", "accept");
    List<Suppression> excludes =
        root.get("exclude").items().stream()
            .map(
                glob ->
                    new Suppression(Suppression.Kind.EXCLUDE, text(glob), "", file.at(glob.node())))
            .toList();
    Map<String, Accept> accepts = new LinkedHashMap<>();
    for (Section entry : root.get("accept").items()) {
      entry.only("id", "reason", "expires", "severity", "covers");
      int above = entry.node().line() - 2;
      Accept accept =
          new Accept(
              text(entry.get("id")),
              text(entry.get("reason")),
              entry.get("expires").optional(Section::date),
              file.at(entry.node()),
              new AcceptLimit(
                  entry.get("severity").optional(value -> value.choice(Severity.class)),
                  entry.get("covers").optional(Section::texts)),
              above >= 0 && above < lines.size() ? lines.get(above).strip() : "");
      Accept earlier = accepts.put(accept.id(), accept);
      if (earlier != null) {
        throw entry.refusal("line " + earlier.location().line() + " already accepts this id");
      }
    }
    return new Config(excludes, List.copyOf(accepts.values()));
  }

  private static String text(Section value) {
    value.require(!value.text().isBlank(), "must not be blank");
    return value.text().strip();
  }

  public Config plus(Config other) {
    return new Config(
        Stream.concat(excludes.stream(), other.excludes.stream()).distinct().toList(),
        Stream.concat(accepts.stream(), other.accepts.stream()).distinct().toList());
  }

  /** Keeps the excludes and accepts that {@code earlier} has too, with its dates and limits. */
  public Config limitedTo(List<Suppression> earlier) {
    Map<String, Suppression> excluded = byId(earlier, Suppression.Kind.EXCLUDE);
    Map<String, Suppression> accepted = byId(earlier, Suppression.Kind.ACCEPT);
    return new Config(
        excludes.stream().filter(exclude -> excluded.containsKey(exclude.id())).toList(),
        accepts.stream()
            .flatMap(
                accept ->
                    Stream.ofNullable(accepted.get(accept.id()))
                        .flatMap(terms -> onTermsOf(terms, accept)))
            .toList());
  }

  private static Map<String, Suppression> byId(List<Suppression> all, Suppression.Kind kind) {
    return all.stream()
        .filter(each -> each.kind() == kind)
        .collect(Collectors.toMap(Suppression::id, each -> each, (first, next) -> first));
  }

  private static Stream<Accept> onTermsOf(Suppression earlier, Accept accept) {
    try {
      LocalDate day = earlier.terms().isEmpty() ? null : LocalDate.parse(earlier.terms());
      AcceptLimit limit = earlier.limit().or(accept.limit());
      return Stream.of(
          new Accept(
              accept.id(), accept.reason(), day, accept.location(), limit, accept.lineAbove()));
    } catch (DateTimeParseException damaged) {
      return Stream.empty();
    }
  }

  public List<String> globs() {
    return excludes.stream().map(Suppression::id).toList();
  }

  public Stream<Suppression> allowances() {
    return Stream.concat(
        excludes.stream(),
        accepts.stream()
            .map(
                a ->
                    new Suppression(
                        Suppression.Kind.ACCEPT,
                        a.id(),
                        Objects.toString(a.expires(), ""),
                        a.location(),
                        new AcceptLimit(a.worstAccepted(), a.limit().covers()))));
  }
}
