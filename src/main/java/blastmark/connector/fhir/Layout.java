package blastmark.connector.fhir;

import blastmark.common.document.Section;
import blastmark.common.document.Yaml;
import blastmark.common.io.Resources;
import blastmark.common.io.UnreadableFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one FHIR server stores its versions. Each data file explains its own keys.
 *
 * @param recognisedBy columns such as {@code pid int8}, by table
 * @param resources null if a version's row has the resource's FHIR id
 * @param splitsBundles a sentence with the cause; null if the server never does
 */
record Layout(
    String method,
    String name,
    Map<String, List<String>> recognisedBy,
    Versions versions,
    @Nullable ResourceTable resources,
    boolean contentHasLabels,
    @Nullable String splitsBundles,
    String lookup) {
  private static final List<String> FILES = List.of("hapi-8", "medplum-5");

  /**
   * The table or tables with a row for each version, and their columns.
   *
   * @param table if there is one for each type, its first group is the type
   * @param order the column by which the lookup finds the newest
   */
  record Versions(
      Pattern table,
      String key,
      String resource,
      @Nullable String type,
      String version,
      String order,
      String content,
      @Nullable String requestId,
      @Nullable String source,
      String deletedColumn,
      String deletedValue) {
    List<String> columns() {
      return Stream.of(
              key, resource, type, version, order, content, requestId, source, deletedColumn)
          .filter(Objects::nonNull)
          .distinct()
          .toList();
    }

    /** The type that a table is named for. */
    Optional<String> typeOf(String tableName) {
      Matcher name = table.matcher(tableName);
      return name.matches() && name.groupCount() == 1
          ? Optional.of(name.group(1))
          : Optional.empty();
    }
  }

  /** The table with a row for each resource, and its columns. */
  record ResourceTable(String table, String key, String type, String id) {}

  static List<Layout> all() {
    return FILES.stream().map(Layout::load).toList();
  }

  private static Layout load(String file) {
    try {
      return Section.read(
          Yaml.parseStrictly(Resources.text("connector/fhir/" + file + ".yaml")), Layout::read);
    } catch (UnreadableFile e) {
      throw new IllegalStateException(e.describe(file), e);
    }
  }

  private static Layout read(Section file) {
    file.only(
        "method",
        "name",
        "recognised_by",
        "versions",
        "resources",
        "content_has_labels",
        "splits_bundles",
        "lookup");
    Map<String, List<String>> recognisedBy = new LinkedHashMap<>();
    file.get("recognised_by")
        .members()
        .forEach((table, columns) -> recognisedBy.put(table, columns.texts()));
    return new Layout(
        file.get("method").text(),
        file.get("name").text(),
        recognisedBy,
        versions(file.get("versions")),
        file.get("resources").optional(Layout::resources),
        file.get("content_has_labels").required().flag(false),
        file.get("splits_bundles").optional(Section::text),
        file.get("lookup").text());
  }

  private static Versions versions(Section table) {
    table.only(
        "table",
        "key",
        "resource",
        "type",
        "version",
        "order",
        "content",
        "request_id",
        "source",
        "deleted_when");
    return new Versions(
        Pattern.compile(table.get("table").text().replace("{type}", "([A-Z][A-Za-z]+)")),
        table.get("key").text(),
        table.get("resource").text(),
        table.get("type").optional(Section::text),
        table.get("version").text(),
        table.get("order").text(),
        table.get("content").text(),
        table.get("request_id").optional(Section::text),
        table.get("source").optional(Section::text),
        table.get("deleted_when").get("column").text(),
        table.get("deleted_when").get("is").text());
  }

  private static ResourceTable resources(Section table) {
    table.only("table", "key", "type", "id");
    return new ResourceTable(
        table.get("table").text(),
        table.get("key").text(),
        table.get("type").text(),
        table.get("id").text());
  }

  /** The columns that are read of a table. Empty unless its name is a version table's. */
  List<String> columnsOf(String table) {
    if (resources != null && resources.table().equals(table)) {
      return List.of(resources.key(), resources.type(), resources.id());
    }
    return versions.table().matcher(table).matches() ? versions.columns() : List.of();
  }
}
