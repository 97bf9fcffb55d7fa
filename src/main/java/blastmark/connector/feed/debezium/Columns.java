package blastmark.connector.feed.debezium;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.connector.feed.ColumnRule;
import blastmark.connector.feed.Dialect;
import blastmark.connector.feed.FeedValue;
import blastmark.connector.feed.FeedValue.Form;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a row's values, with the types that the event's schema gives them if it has one. */
final class Columns {
  /** PostgreSQL does not log a large value that stayed as it was. */
  private static final String UNCHANGED = "__debezium_unavailable_value";

  private static final String UNCHANGED_BYTES =
      Base64.getEncoder().encodeToString(UNCHANGED.getBytes(UTF_8));

  /** Matches {@code INT} and {@code BIGINT UNSIGNED}, whose upper half a feed shows as negative. */
  private static final Pattern INTEGER =
      Pattern.compile("(?:TINY|SMALL|MEDIUM|BIG)?INT(?:EGER)?(?: UNSIGNED)?(?: ZEROFILL)?");

  private static final Set<String> TEXT_TYPES =
      Set.of("CHAR", "VARCHAR", "TINYTEXT", "TEXT", "MEDIUMTEXT", "LONGTEXT");

  private static final Set<String> PLAIN_TYPES =
      Set.of("string", "boolean", "int16", "int32", "int64");

  private static final int MOST_DECIMAL_CHARS = 400;

  private final Map<String, JsonNode> fields = new LinkedHashMap<>();

  private final KnownTables.Table table;

  Columns(JsonNode schema, KnownTables.Table table) {
    this.table = table;
    for (JsonNode part : schema.path("fields")) {
      if (part.path("field").asText().equals("after")) {
        part.path("fields").forEach(field -> fields.put(field.path("field").asText(), field));
      }
    }
  }

  boolean areKnown() {
    return !fields.isEmpty();
  }

  /** For those of the columns of which anything is known. */
  Map<String, ColumnRule> rules(Dialect dialect, Map<String, FeedValue> row) {
    Map<String, ColumnRule> rules = new HashMap<>();
    for (String column : row.keySet()) {
      JsonNode field = fields.getOrDefault(column, MissingNode.getInstance());
      ColumnDefinition definition = table.definition(column);
      if (field.path("name").asText().endsWith(".Tsvector")) {
        // A trigger or a generation fills it from the row's text.
        rules.put(column, new ColumnRule(ColumnRule.Fill.DERIVED, null, false, false));
      } else if (field.hasNonNull("default")) {
        rules.put(
            column, ColumnRules.of(dialect, definition, value(column, field.path("default"))));
      } else if (!definition.equals(ColumnDefinition.NONE)) {
        FeedValue value = row.get(column);
        boolean isEncodedDefault =
            value != null && value.text() != null && value.text().equals(definition.encoded());
        rules.put(column, ColumnRules.of(dialect, definition, isEncodedDefault ? value : null));
      } else if (dialect == Dialect.POSTGRESQL && isPlainAndNullable(field)) {
        rules.put(column, new ColumnRule(ColumnRule.Fill.NULL, null, false, false));
      }
    }
    return rules;
  }

  /** For these types, PostgreSQL's schemas show a default even where it is a function. */
  private static boolean isPlainAndNullable(JsonNode field) {
    return field.path("optional").asBoolean()
        && !field.has("name")
        && PLAIN_TYPES.contains(field.path("type").asText());
  }

  /**
   * @param old supplies the values that were not logged; without one, the column is left out
   */
  Map<String, FeedValue> read(JsonNode row, Map<String, FeedValue> old) {
    Map<String, FeedValue> values = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> column : row.properties()) {
      JsonNode node = column.getValue();
      boolean unchanged =
          UNCHANGED.equals(node.textValue()) || UNCHANGED_BYTES.equals(node.textValue());
      FeedValue value = unchanged ? old.get(column.getKey()) : value(column.getKey(), node);
      if (value != null) {
        values.put(column.getKey(), value);
      }
    }
    return values;
  }

  private FeedValue value(String column, JsonNode node) {
    JsonNode field = fields.get(column);
    if (node.isNull()) {
      return new FeedValue(Form.OTHER, null, false);
    }
    String text = node.isValueNode() ? node.asText() : node.toString();
    if (node.isFloatingPointNumber() && text.matches("-?\\d++")) {
      // 1.6777216E7 must not pass for an integer, which would be exact.
      text += ".0";
    }
    boolean isDefault =
        field == null ? !table.showsNull(column) : node.equals(field.get("default"));
    String type = node.isIntegralNumber() ? sqlType(column, field) : "";
    if (INTEGER.matcher(type).matches()) {
      boolean wrapped = type.contains("UNSIGNED") && node.canConvertToLong();
      return new FeedValue(
          Form.NUMBER, wrapped ? Long.toUnsignedString(node.asLong()) : text, isDefault);
    } else if (field == null) {
      boolean mayBeCut = node.isTextual() && !table.hasLonger(column, text);
      FeedValue bare =
          new FeedValue(
              plainForm(node, Form.UNTYPED_TEXT, Form.UNTYPED_NUMBER), text, isDefault, mayBeCut);
      return node.isTextual() && TEXT_TYPES.contains(sqlType(column, null)) && !bare.mayBeMasked()
          ? new FeedValue(Form.TEXT, text, isDefault, mayBeCut)
          : bare;
    }
    String name = field.path("name").asText();
    JsonNode parameters = field.path("parameters");
    if (parameters.has("masked")
        || text.length() >= parameters.path("truncateLength").asInt(Integer.MAX_VALUE)) {
      return new FeedValue(Form.OTHER, text, isDefault);
    }
    try {
      String kind = name.substring(name.lastIndexOf('.') + 1);
      if (node.isIntegralNumber() && !kind.equals("Decimal")) {
        String time = time(kind, node.asLong());
        if (time != null) {
          return new FeedValue(Form.LOCAL_TIME, time, isDefault);
        }
      } else if (kind.equals("Decimal") && node.isTextual()) {
        return new FeedValue(Form.NUMBER, decimal(node, parameters), isDefault);
      } else if (kind.equals("VariableScaleDecimal")) {
        return new FeedValue(Form.UNROUNDED, decimal(node.path("value"), node), isDefault);
      } else if (kind.equals("Bits") && text.length() <= MOST_DECIMAL_CHARS) {
        return new FeedValue(Form.BITS, bits(text), isDefault);
      } else if (kind.startsWith("Iso") && text.endsWith("Z")) {
        // These have no zone, whatever their Z says.
        return new FeedValue(Form.LOCAL_TIME, text.substring(0, text.length() - 1), isDefault);
      }
      return new FeedValue(form(kind, node, field), text, isDefault);
    } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
      // Such as the number that stands for the date "infinity".
      return new FeedValue(Form.OTHER, text, isDefault);
    }
  }

  /** Empty unless a schema change or {@code column.propagate.source.type} gives it. */
  private String sqlType(String column, @Nullable JsonNode field) {
    String defined = table.definition(column).type();
    return defined.isEmpty() && field != null
        ? field.path("parameters").path("__debezium.source.column.type").asText()
        : defined;
  }

  private static Form form(String kind, JsonNode node, JsonNode field) {
    return switch (kind) {
      case "", "Decimal" ->
          switch (field.path("type").asText()) {
            case "string" -> plainForm(node, Form.TEXT, Form.NUMBER);
            case "bytes" -> plainForm(node, Form.BYTES, Form.NUMBER);
            case "int64" -> plainForm(node, Form.OTHER, Form.BIGINT);
            case "float", "double" -> plainForm(node, Form.OTHER, Form.FLOAT);
            default -> plainForm(node, Form.OTHER, Form.NUMBER);
          };
      case "Year" -> Form.YEAR;
      case "EnumSet" -> Form.SET;
      case "Enum", "Uuid" -> Form.LABEL;
      case "ZonedTimestamp" -> Form.INSTANT;
      case "Json" -> Form.JSON;
      default -> Form.OTHER;
    };
  }

  private static Form plainForm(JsonNode node, Form text, Form number) {
    if (node.isTextual()) {
      return text;
    } else if (node.isNumber()) {
      return number;
    }
    return node.isBoolean() ? Form.BOOLEAN : Form.OTHER;
  }

  private static @Nullable String time(String kind, long since1970) {
    return switch (kind) {
      case "Date" -> LocalDate.ofEpochDay(since1970).toString();
      case "Timestamp" -> local(since1970, ChronoUnit.MILLIS);
      case "MicroTimestamp" -> local(since1970, ChronoUnit.MICROS);
      case "NanoTimestamp" -> local(since1970, ChronoUnit.NANOS);
      case "Time" -> timeOfDay(since1970, ChronoUnit.MILLIS);
      case "MicroTime" -> timeOfDay(since1970, ChronoUnit.MICROS);
      case "NanoTime" -> timeOfDay(since1970, ChronoUnit.NANOS);
      default -> null;
    };
  }

  private static String timeOfDay(long sinceMidnight, ChronoUnit unit) {
    return LocalTime.ofNanoOfDay(unit.getDuration().multipliedBy(sinceMidnight).toNanos())
        .toString();
  }

  /** The bytes are little-endian. */
  private static String bits(String base64) {
    byte[] bytes = Base64.getDecoder().decode(base64);
    BigInteger number = BigInteger.ZERO;
    for (int i = bytes.length - 1; i >= 0; i--) {
      number = number.shiftLeft(8).or(BigInteger.valueOf(Byte.toUnsignedInt(bytes[i])));
    }
    return number.toString();
  }

  private static String local(long since1970, ChronoUnit unit) {
    return LocalDateTime.ofInstant(Instant.EPOCH.plus(since1970, unit), ZoneOffset.UTC).toString();
  }

  /** The digits are a big-endian integer in Base64. */
  private static String decimal(JsonNode digits, JsonNode withScale) {
    int scale = Integer.parseInt(withScale.path("scale").asText());
    if (digits.asText().length() > MOST_DECIMAL_CHARS
        || Math.abs((long) scale) > MOST_DECIMAL_CHARS) {
      throw new ArithmeticException("too many digits");
    }
    return new BigDecimal(new BigInteger(Base64.getDecoder().decode(digits.asText())), scale)
        .toPlainString();
  }
}
