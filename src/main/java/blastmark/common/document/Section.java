package blastmark.common.document;

import blastmark.common.io.UnreadableFile;
import blastmark.common.model.Labelled;
import blastmark.common.model.UnusableInput;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value in one of Blastmark's own files, read strictly. An error names the file, the line and the
 * path of keys, and never quotes the file. An absent value has no members and no items.
 */
public final class Section {
  /** Unchecked, since the probe reads parts of its config as it runs. */
  private static final class Invalid extends UnusableInput {
    private static final long serialVersionUID = 1L;
    private final UnreadableFile fault;

    Invalid(String file, UnreadableFile fault) {
      super(fault.describe(file));
      this.fault = fault;
    }
  }

  private final String file;
  private final String path;
  private final Node node;

  private Section(String file, String path, Node node) {
    this.file = file;
    this.path = path;
    this.node = node;
  }

  /** A whole file, whose errors are thrown as {@link UnusableInput}. */
  public static Section of(String file, Node root) {
    return new Section(file, "", root);
  }

  /** Reads a whole file, for a caller that decides what an error means. */
  public static <T> T read(Node root, Function<Section, T> reader) throws UnreadableFile {
    try {
      return reader.apply(of("", root));
    } catch (Invalid e) {
      throw e.fault;
    }
  }

  public Node node() {
    return node;
  }

  /** Call this before {@link #only}, since a newer version has keys that this one does not know. */
  public Section versionUpTo(int newest) {
    Section version = get("version");
    String given = version.node.text();
    version.require(given.matches("[1-9]\\d{0,8}"), "must be a whole number from 1");
    if (version.isPresent() && Integer.parseInt(given) > newest) {
      throw version.refusal(
          "version %s is newer than version %d, which this Blastmark reads; upgrade Blastmark"
              .formatted(given, newest));
    }
    return this;
  }

  /** A value that must be there, and of this kind. */
  Section required(Node.Kind kind) {
    if (required().node.kind() != kind) {
      throw wrong(
          "must be " + Node.article(kind.label()) + ", not " + Node.article(node.kind().label()));
    }
    return this;
  }

  public Section required() {
    if (!isPresent()) {
      throw wrong("is missing or has no value");
    }
    return this;
  }

  /** Null if the value is absent. */
  public <T> @Nullable T optional(Function<Section, T> reader) {
    return isPresent() ? reader.apply(this) : null;
  }

  public boolean isPresent() {
    return node.isPresent();
  }

  public Section get(String key) {
    return new Section(file, path.isEmpty() ? key : path + "." + key, object().get(key));
  }

  /** Refuses any other key, so that a misspelt one cannot pass for one that was left out. */
  public Section only(String... keys) {
    List<String> known = List.of(keys);
    for (Map.Entry<String, Node> member : object().members().entrySet()) {
      if (!known.contains(member.getKey())) {
        String where = path.isEmpty() ? "" : " in `" + path + "`";
        String taken = known.isEmpty() ? "no keys" : String.join(", ", known);
        throw new Section(file, path, member.getValue())
            .refusal("unknown key" + where + "; it takes " + taken);
      }
    }
    return this;
  }

  /** The members of an object whose keys the user chooses. */
  public Map<String, Section> members() {
    Map<String, Section> members = new LinkedHashMap<>();
    object().members().forEach((k, v) -> members.put(k, new Section(file, path + ".*", v)));
    return members;
  }

  public List<Section> items() {
    require(node.isList(), "must be a list");
    return node.items().stream().map(item -> new Section(file, path + "[]", item)).toList();
  }

  /** A value that must be there. */
  public String text() {
    required()
        .require(
            node.isScalar(),
            "must be text; put it in quotes if it has a colon or starts with { or [");
    return node.text();
  }

  /** Text that {@code parser} takes. {@code expected} follows "must be" in the error. */
  public <T> T parsed(Function<String, Optional<T>> parser, String expected) {
    return parser.apply(text()).orElseThrow(() -> wrong("must be " + expected));
  }

  public String matching(String regex, String expected) {
    return parsed(text -> Optional.of(text).filter(given -> given.matches(regex)), expected);
  }

  public <E extends Enum<E> & Labelled> E choice(Class<E> type) {
    return choice(List.of(type.getEnumConstants()), constant -> constant.label());
  }

  public <T> T choice(List<T> choices, Function<T, String> label) {
    return parsed(
        text -> choices.stream().filter(choice -> label.apply(choice).equals(text)).findFirst(),
        "one of " + String.join(", ", choices.stream().map(label).toList()));
  }

  /** Only one spelling is taken, since 01/02/2026 could be January or February. */
  public LocalDate date() {
    String expected = "a date written as 2026-01-31";
    try {
      return LocalDate.parse(matching("\\d{4}-\\d\\d-\\d\\d", expected));
    } catch (DateTimeParseException e) {
      throw wrong("must be " + expected);
    }
  }

  public String text(String fallback) {
    return isPresent() ? text() : fallback;
  }

  public List<String> texts() {
    return items().stream().map(Section::text).toList();
  }

  public Map<String, String> textsByKey() {
    Map<String, String> texts = new LinkedHashMap<>();
    members().forEach((key, value) -> texts.put(key, value.text()));
    return texts;
  }

  public boolean flag(boolean fallback) {
    require(node.isTrue() || node.isFalse(), "must be true or false");
    return isPresent() ? node.isTrue() : fallback;
  }

  public int number(int fallback, int least, int most) {
    return isPresent() ? (int) number(least, most) : fallback;
  }

  /** No leading zero is taken, since YAML readers differ on whether it means octal. */
  public long number(long least, long most) {
    long value = node.text().matches("0|[1-9]\\d{0,17}") ? Long.parseLong(node.text()) : -1;
    required()
        .require(
            node.kind() == Node.Kind.NUMBER && value >= least && value <= most,
            "must be a whole number from "
                + least
                + " to "
                + most
                + (node.kind() == Node.Kind.STRING ? ", with no quotes or unit" : ""));
    return value;
  }

  /** An object as JSON, with each string passed through {@code strings}; empty if absent. */
  public ObjectNode json(UnaryOperator<String> strings) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    members().forEach((key, value) -> json.set(key, value.value(strings)));
    return json;
  }

  /** The error for this value, such as {@code wrong("must be a URL")}. */
  public UnusableInput wrong(String reason) {
    return refusal((path.isEmpty() ? "the file" : "`" + path + "`") + " " + reason);
  }

  /** An error at this value's line, in a sentence of the caller's own. */
  public UnusableInput refusal(String sentence) {
    return new Invalid(file, new UnreadableFile(node.line(), sentence));
  }

  private JsonNode value(UnaryOperator<String> strings) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (node.kind()) {
      case OBJECT -> json(strings);
      case LIST -> nodes.arrayNode().addAll(items().stream().map(i -> i.value(strings)).toList());
      case STRING -> nodes.textNode(strings.apply(node.text()));
      case BOOLEAN -> nodes.booleanNode(node.isTrue());
      case NUMBER -> nodes.numberNode(decimal());
      case NULL, MISSING -> nodes.nullNode();
    };
  }

  private BigDecimal decimal() {
    try {
      return new BigDecimal(node.text());
    } catch (NumberFormatException e) {
      throw wrong("must be a decimal number");
    }
  }

  private Node object() {
    require(node.isObject(), "must be an object");
    return node;
  }

  /** An absent value meets any condition. */
  public void require(boolean condition, String otherwise) {
    if (isPresent() && !condition) {
      throw wrong(otherwise);
    }
  }
}
