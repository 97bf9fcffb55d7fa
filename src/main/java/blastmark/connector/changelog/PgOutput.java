package blastmark.connector.changelog;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.model.Operation;
import blastmark.common.sql.TableName;
import blastmark.connector.model.RowChange;
import blastmark.connector.model.RowImage;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decodes the messages of pgoutput's protocol version 1, in which values are text. */
public final class PgOutput {
  /** PostgreSQL counts microseconds from here. */
  private static final Instant EPOCH = Instant.parse("2000-01-01T00:00:00Z");

  sealed interface Event {}

  record Begin(int xid) implements Event {}

  /** The end of a transaction, whose commit record starts at {@code lsn}. */
  record End(long lsn, long endLsn, Instant at) implements Event {}

  /** One row's change, or the TRUNCATE of each of several tables. */
  record Changes(List<Change> all) implements Event {}

  record Attribute(String name, long typeOid, int typeModifier, boolean identifies) {}

  /** A table, which the log describes before its first change and after it is altered. */
  record Relation(long oid, String schema, String name, List<Attribute> attributes) {}

  /** A row of the log, which also knows its table's columns. */
  public record Change(Relation relation, RowImage image) implements RowChange {
    @Override
    public TableName table() {
      return new TableName(relation.schema(), relation.name());
    }
  }

  /**
   * A table's description, a logical message, a type or an origin. Any role can emit a message, so
   * messages are ignored.
   */
  record Other() implements Event {}

  private final Map<Long, Relation> relations = new HashMap<>();

  Event decode(ByteBuffer in) {
    char tag = (char) in.get();
    return switch (tag) {
      case 'B' -> new Begin(in.getInt(in.position() + 2 * Long.BYTES));
      case 'C' -> commit(in);
      case 'R' -> describe(in);
      case 'I' -> change(Operation.INSERT, in);
      case 'U' -> change(Operation.UPDATE, in);
      case 'D' -> change(Operation.DELETE, in);
      case 'T' -> truncate(in);
      case 'M', 'Y', 'O' -> new Other();
      default ->
          throw new LogHalted("the log holds a kind of message that this Blastmark cannot read");
    };
  }

  private static End commit(ByteBuffer in) {
    in.get();
    return new End(in.getLong(), in.getLong(), EPOCH.plus(in.getLong(), ChronoUnit.MICROS));
  }

  private Other describe(ByteBuffer in) {
    long oid = oid(in);
    String schema = name(in);
    String name = name(in);
    in.get();
    List<Attribute> attributes = new ArrayList<>();
    for (int left = in.getShort(); left > 0; left--) {
      boolean identifies = (in.get() & 1) != 0;
      attributes.add(new Attribute(name(in), oid(in), in.getInt(), identifies));
    }
    relations.put(oid, new Relation(oid, schema, name, List.copyOf(attributes)));
    return new Other();
  }

  private Changes change(Operation operation, ByteBuffer in) {
    Relation relation = known(oid(in));
    Map<String, @Nullable String> before = Map.of();
    Map<String, @Nullable String> after = Map.of();
    char part = (char) in.get();
    boolean wholeOldRow = part == 'O';
    if (part != 'N') {
      before = tuple(in, relation, !wholeOldRow, Map.of());
    }
    if (operation != Operation.DELETE) {
      if (part != 'N') {
        in.get();
      }
      after = tuple(in, relation, false, before);
    }
    int width = relation.attributes().size();
    boolean complete =
        (operation == Operation.INSERT || (wholeOldRow && before.size() == width))
            && (operation == Operation.DELETE || after.size() == width);
    return new Changes(
        List.of(new Change(relation, new RowImage(0, operation, before, after, complete))));
  }

  /** In a tuple that holds only the key, the other columns are sent as NULLs that mean nothing. */
  private static Map<String, @Nullable String> tuple(
      ByteBuffer in, Relation relation, boolean keyOnly, Map<String, @Nullable String> earlier) {
    Map<String, @Nullable String> values = new LinkedHashMap<>();
    int width = in.getShort();
    for (int i = 0; i < width; i++) {
      Attribute column = relation.attributes().get(i);
      char kind = (char) in.get();
      if (kind == 't') {
        values.put(column.name(), text(in, in.getInt()));
      } else if (kind == 'n' && (!keyOnly || column.identifies())) {
        values.put(column.name(), null);
      } else if (kind == 'u' && earlier.containsKey(column.name())) {
        // An unchanged TOASTed value is not sent again.
        values.put(column.name(), earlier.get(column.name()));
      }
    }
    return values;
  }

  private Changes truncate(ByteBuffer in) {
    int count = in.getInt();
    in.get();
    RowImage emptied = new RowImage(0, Operation.TRUNCATE, Map.of(), Map.of(), false);
    return new Changes(
        IntStream.range(0, count).mapToObj(i -> new Change(known(oid(in)), emptied)).toList());
  }

  private Relation known(long oid) {
    Relation relation = relations.get(oid);
    if (relation == null) {
      throw new LogHalted("the log changes a table that it has not described");
    }
    return relation;
  }

  private static long oid(ByteBuffer in) {
    return Integer.toUnsignedLong(in.getInt());
  }

  private static String name(ByteBuffer in) {
    int length = 0;
    while (in.get(in.position() + length) != 0) {
      length++;
    }
    String name = text(in, length);
    in.get();
    return name;
  }

  private static String text(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }
}
