package blastmark.connector.feed;

import blastmark.common.sql.Literal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One column's value.
 *
 * @param text null for NULL
 * @param mayBeDefault it may be the column's default, which a feed can put in place of NULL
 * @param mayBeCut it may be only the start of a string, which {@code column.truncate.to} shortened
 */
public record FeedValue(Form form, @Nullable String text, boolean mayBeDefault, boolean mayBeCut) {
  /** Matches {@code af62dd5d}, a hash that is cut to the length of its column. */
  private static final Pattern HASH = Pattern.compile("(?=.*\\d)(?=.*[a-f])[\\da-f]{4,128}");

  public FeedValue(Form form, @Nullable String text, boolean mayBeDefault) {
    this(form, text, mayBeDefault, false);
  }

  /** How to read the text. */
  public enum Form {
    TEXT,
    NUMBER,
    /** PostgreSQL's {@code numeric} without a scale, which rounds nothing. */
    UNROUNDED,
    /** On MySQL, the upper half of an unsigned one arrives as negative numbers. */
    BIGINT,
    /** A number that may have been rounded to binary digits. */
    FLOAT,
    /** MySQL's YEAR. */
    YEAR,
    /** A string of bits, as a decimal number. */
    BITS,
    /** In Base64. */
    BYTES,
    /** MySQL's SET: labels with commas between them. */
    SET,
    BOOLEAN,
    /** A string without a schema, which may encode a decimal, a time, JSON or bytes. */
    UNTYPED_TEXT,
    /** A number without a schema, which may encode a date or a time. */
    UNTYPED_NUMBER,
    /** An enum's label or a UUID, whose case the database may change. */
    LABEL,
    /** {@code 2024-01-02}, {@code 03:04:05} or {@code 2024-01-02T03:04:05}. */
    LOCAL_TIME,
    /** {@code 2024-01-02T03:04:05Z}. */
    INSTANT,
    JSON,
    /** Shown, and never compared. */
    OTHER
  }

  boolean isUntyped() {
    return form == Form.UNTYPED_TEXT || form == Form.UNTYPED_NUMBER;
  }

  /** As {@code column.mask.with} leaves any value, even NULL. */
  boolean isStarred() {
    return (form == Form.UNTYPED_TEXT || form == Form.OTHER)
        && text != null
        && !text.isEmpty()
        && text.chars().allMatch(c -> c == '*');
  }

  /** Only a schema says which columns a feed masks. */
  public boolean mayBeMasked() {
    return form == Form.UNTYPED_TEXT
        && text != null
        && (isStarred() || HASH.matcher(text).matches());
  }

  /** Whether it is not NULL itself, but may stand for NULL. */
  boolean mayHideNull() {
    return text != null && (mayBeDefault || isStarred());
  }

  public boolean isText() {
    return form == Form.TEXT || form == Form.UNTYPED_TEXT;
  }

  public boolean isNumber() {
    return literal().kind() == Literal.Kind.NUMBER;
  }

  boolean isTime() {
    return form == Form.LOCAL_TIME || form == Form.INSTANT;
  }

  boolean mayBeFloat() {
    return form == Form.FLOAT
        || (form == Form.UNTYPED_NUMBER && text != null && !text.matches("-?\\d++"));
  }

  /** Where only the key was logged, Debezium fills the rest with NULL, zero or the default. */
  public boolean looksLikePlaceholder() {
    return text == null
        || (mayBeDefault && !isUntyped())
        || text.matches("[0.:]*+|false|AA==|\\{}|\\[]|1970-01-01.*+|[0-]{36}");
  }

  /** As a statement would give it. */
  Literal literal() {
    if (text == null) {
      return new Literal(Literal.Kind.NULL, "");
    }
    Literal.Kind kind =
        switch (form) {
          case NUMBER, UNROUNDED, BIGINT, FLOAT, YEAR, UNTYPED_NUMBER -> Literal.Kind.NUMBER;
          case BOOLEAN -> Literal.Kind.BOOLEAN;
          case TEXT, UNTYPED_TEXT, LABEL, SET, LOCAL_TIME, INSTANT, JSON -> Literal.Kind.STRING;
          case BITS, BYTES, OTHER -> Literal.Kind.UNKNOWN;
        };
    return new Literal(kind, text, form == Form.INSTANT);
  }
}
