package blastmark.common.catalog;

import blastmark.common.document.Section;
import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Advisory;
import blastmark.common.model.Severity;
import java.util.List;
import java.util.stream.Stream;

/** Reads one file of {@code catalog/advisories}, whose {@code schema.json} describes the fields. */
final class AdvisoryParser {
  private AdvisoryParser() {}

  static List<AffectedReleases> parse(SourceFile file) throws UnreadableFile {
    return Section.read(file.yaml(), AdvisoryParser::advisory);
  }

  private static List<AffectedReleases> advisory(Section file) {
    file.only("id", "summary", "severity", "malicious", "source", "checked", "note", "affected");
    return file.get("affected").items().stream().flatMap(item -> affected(file, item)).toList();
  }

  private static Stream<AffectedReleases> affected(Section file, Section item) {
    item.only(
        "npm",
        "pypi",
        "images",
        "git",
        "actions",
        "since",
        "fixed",
        "fixed_commit",
        "last",
        "tags",
        "commits");
    Advisory advisory =
        new Advisory(
            file.get("id").text(),
            file.get("summary").text(),
            file.get("severity").choice(Severity.class),
            file.get("malicious").flag(false),
            version(item.get("fixed")),
            item.get("fixed_commit").isPresent() ? item.get("fixed_commit").text() : "",
            file.get("source").text());
    Stream<String> packages =
        Stream.of(
                Signature.Kind.NPM, Signature.Kind.PYPI, Signature.Kind.IMAGES, Signature.Kind.GIT)
            .flatMap(
                kind ->
                    item.get(kind.label()).texts().stream().map(name -> Signature.key(kind, name)));
    return Stream.concat(packages, item.get("actions").texts().stream().map(Advisories::actionKey))
        .map(
            key ->
                new AffectedReleases(
                    key,
                    version(item.get("since")),
                    version(item.get("last")),
                    item.get("tags").texts(),
                    item.get("commits").texts(),
                    advisory));
  }

  private static String version(Section value) {
    return value.isPresent()
        ? value.matching("\\d{1,9}(?:\\.\\d{1,9})*+(?:-[\\w.]++)?", "a version number")
        : "";
  }
}
