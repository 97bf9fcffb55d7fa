package blastmark.connector.changelog;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.Canonical;
import blastmark.connector.ledger.History;
import blastmark.connector.model.ChangeCounts;
import blastmark.connector.model.ChangeSource;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Evidence;
import blastmark.connector.model.Observed;
import blastmark.connector.model.Plan;
import blastmark.connector.model.RowImage;
import blastmark.connector.model.TableShape;
import blastmark.connector.model.Verdict;
import blastmark.connector.verdict.RowComparison;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One action's transaction as it streams by. Its memory does not grow with the number of rows. */
final class Observation {
  private static final long MAX_IMAGE_CHARS = 32L << 20;

  private record Described(PgOutput.Relation relation, int index, TableShape shape, String label) {}

  private final ActionLedger ledger;
  private final String action;
  private final RowKeys keys;
  private final Entry.@Nullable Intent intent;
  private final @Nullable RowComparison comparison;
  private final Map<Long, Described> described = new HashMap<>();
  private final List<TableShape> tables = new ArrayList<>();
  private final List<RowImage> images = new ArrayList<>();
  private final ChangeCounts counts = new ChangeCounts();
  private final MessageDigest digest = Canonical.sha256();
  private long imageChars;
  private boolean allImagesKept;

  /** An intent is saved before its transaction commits, so a missing one will never come. */
  Observation(ActionLedger ledger, String action, int xid, RowKeys keys) {
    this.ledger = ledger;
    this.action = action;
    this.keys = keys;
    Optional<History> history = ledger.history(action);
    intent = history.flatMap(History::intent).filter(it -> (int) it.xid() == xid).orElse(null);
    Plan plan = history.flatMap(ledger::plan).orElse(new Plan(null, List.of(), null, false));
    comparison = intent == null ? null : new RowComparison(intent, plan);
    // Without an intent nobody has said which columns are sensitive, so no value is kept.
    allImagesKept = intent != null;
  }

  void add(PgOutput.Change change) {
    Described table = describe(change.relation());
    RowImage row = change.image();
    RowImage image =
        new RowImage(
            table.index(),
            row.operation(),
            masked(table.shape(), row.before()),
            masked(table.shape(), row.after()),
            row.complete());
    counts.add(table.label(), row.operation());
    imageChars += absorb(table.label()) + absorb(row.operation().name());
    imageChars += absorb(image.before()) + absorb(image.after());
    allImagesKept &= images.size() < Evidence.MAX_IMAGES && imageChars <= MAX_IMAGE_CHARS;
    if (allImagesKept) {
      images.add(image);
    }
    if (comparison != null) {
      comparison.add(table.shape(), image);
    }
  }

  private Described describe(PgOutput.Relation relation) {
    Described known = described.get(relation.oid());
    if (known != null && known.relation().equals(relation)) {
      return known;
    }
    if (known != null && comparison != null) {
      comparison.relationChanged();
    }
    List<TableShape.Column> columns =
        relation.attributes().stream().map(column -> column(relation, column)).toList();
    TableShape shape =
        new TableShape(
            relation.oid(), relation.schema(), relation.name(), columns, keys.of(relation));
    Described table = new Described(relation, tables.size(), shape, shape.label());
    tables.add(shape);
    described.put(relation.oid(), table);
    return table;
  }

  private TableShape.Column column(PgOutput.Relation relation, PgOutput.Attribute column) {
    boolean sensitive =
        intent == null
            || intent.terms().isSensitive(relation.schema(), relation.name(), column.name());
    return new TableShape.Column(column.name(), column.typeOid(), column.typeModifier(), sensitive);
  }

  private Map<String, @Nullable String> masked(
      TableShape table, Map<String, @Nullable String> row) {
    for (TableShape.Column column : table.columns()) {
      String value = column.digest() ? row.get(column.name()) : null;
      if (value != null) {
        row.put(column.name(), ledger.digest(value));
      }
    }
    return row;
  }

  private long absorb(Map<String, @Nullable String> row) {
    long size = absorb(Integer.toString(row.size()));
    for (Map.Entry<String, @Nullable String> field : row.entrySet()) {
      size += absorb(field.getKey()) + absorb(field.getValue());
    }
    return size;
  }

  /** Each text follows its length, so that no two rows give the same bytes. */
  private long absorb(@Nullable String text) {
    byte[] bytes = text == null ? new byte[0] : text.getBytes(UTF_8);
    digest.update(
        ByteBuffer.allocate(Integer.BYTES).putInt(text == null ? -1 : bytes.length).array());
    digest.update(bytes);
    return bytes.length;
  }

  Witnessed finish(ChangeSource.Commit commit) {
    Observed observed = Observed.of(commit, counts, ledger.digestOfChanges(digest), allImagesKept);
    if (comparison == null) {
      return new Witnessed(
          action, new Entry.Outcome(true, RowComparison.unannounced(), observed), null);
    }
    Verdict verdict = comparison.verdict(observed.rows());
    Evidence evidence = new Evidence(tables, images, comparison.diff());
    List<String> lost = evidence.lostColumns();
    if (!lost.isEmpty()) {
      verdict =
          verdict.withNote(
              "This write cannot be undone: it removed or replaced values of %s, of which `sensitive_columns` keeps only digests."
                  .formatted(String.join(", ", lost)));
    }
    return new Witnessed(action, new Entry.Outcome(true, verdict, observed), evidence);
  }
}
