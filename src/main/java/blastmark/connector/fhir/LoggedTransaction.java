package blastmark.connector.fhir;

import blastmark.common.model.Operation;
import blastmark.connector.model.ChangeSource;
import blastmark.connector.model.RowChange;
import blastmark.connector.model.RowImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one transaction did to the version tables.
 *
 * @param removed the rows that it deleted, as an expunge does; a TRUNCATE counts once
 * @param isWhole false if it changed too many rows to keep
 * @param chars roughly the memory that it takes
 */
record LoggedTransaction(
    ChangeSource.Commit commit, List<Version> versions, long removed, boolean isWhole, long chars) {
  private static final int MOST_ROWS = 5 * WriteRequest.MOST_ENTRIES;
  private static final long MOST_CONTENT_CHARS = 32L << 20;
  private static final int CHARS_A_ROW = 200;

  boolean hasRequestId(String requestId) {
    return versions.stream().anyMatch(it -> requestId.equals(it.requestId()));
  }

  /** Gathers the rows as they stream by. Several changes of one row give one version. */
  static final class Builder {
    private record Row(String table, String key) {}

    private static final class Values {
      final Map<String, @Nullable String> columns = new HashMap<>();
      boolean inserted;
    }

    private final Layout layout;
    private final Predicate<String> wantsContent;
    private final Map<Row, Values> versionRows = new LinkedHashMap<>();
    private final Map<String, Version> resources = new LinkedHashMap<>();
    private long contentChars;
    private long removed;
    private boolean isWhole = true;

    /** The content is kept only for the types that {@code wantsContent} takes. */
    Builder(Layout layout, Predicate<String> wantsContent) {
      this.layout = layout;
      this.wantsContent = wantsContent;
    }

    void add(RowChange changed) {
      String table = changed.table().name();
      RowImage change = changed.image();
      Map<String, @Nullable String> row = change.after();
      Layout.ResourceTable ids = layout.resources();
      if (change.operation() == Operation.DELETE || change.operation() == Operation.TRUNCATE) {
        removed++;
      } else if (versionRows.size() + resources.size() >= MOST_ROWS) {
        isWhole = false;
      } else if (ids != null && ids.table().equals(table)) {
        resources.put(
            row.get(ids.key()),
            new Version(
                String.valueOf(row.get(ids.type())),
                row.get(ids.id()),
                null,
                false,
                null,
                null,
                null,
                false));
      } else {
        addVersion(table, change);
      }
    }

    /** An UPDATE leaves out a long value that it did not change, so the earlier one stays. */
    private void addVersion(String table, RowImage change) {
      Layout.Versions names = layout.versions();
      Map<String, @Nullable String> row = change.after();
      Values values =
          versionRows.computeIfAbsent(
              new Row(table, String.valueOf(row.get(names.key()))), it -> new Values());
      values.inserted |= change.operation() == Operation.INSERT;
      contentChars -= contentLength(values);
      names.columns().stream()
          .filter(row::containsKey)
          .forEach(it -> values.columns.put(it, row.get(it)));
      boolean kept =
          wantsContent.test(typeOf(table, values))
              && contentChars + contentLength(values) <= MOST_CONTENT_CHARS;
      if (!kept && contentLength(values) > 0) {
        values.columns.remove(names.content());
      }
      contentChars += contentLength(values);
    }

    private int contentLength(Values values) {
      return Objects.requireNonNullElse(values.columns.get(layout.versions().content()), "")
          .length();
    }

    private String typeOf(String table, Values values) {
      return layout
          .versions()
          .typeOf(table)
          .orElseGet(() -> String.valueOf(values.columns.get(layout.versions().type())));
    }

    LoggedTransaction finish(ChangeSource.Commit commit) {
      Layout.Versions names = layout.versions();
      List<Version> versions = new ArrayList<>();
      Map<String, Version> withoutVersion = new LinkedHashMap<>(resources);
      versionRows.forEach(
          (row, values) -> {
            String resource = values.columns.get(names.resource());
            withoutVersion.remove(resource);
            versions.add(
                new Version(
                    typeOf(row.table(), values),
                    idOf(resource),
                    values.columns.get(names.version()),
                    names.deletedValue().equals(values.columns.get(names.deletedColumn())),
                    values.columns.get(names.content()),
                    values.columns.get(names.source()),
                    values.columns.get(names.requestId()),
                    values.inserted));
          });
      versions.addAll(withoutVersion.values());
      return new LoggedTransaction(
          commit,
          versions,
          removed,
          isWhole,
          contentChars + (long) CHARS_A_ROW * (versions.size() + 1));
    }

    private @Nullable String idOf(@Nullable String resource) {
      if (layout.resources() == null) {
        return resource;
      }
      Version row = resources.get(resource);
      return row == null ? null : row.id();
    }
  }
}
