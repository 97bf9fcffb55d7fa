package blastmark.common.document;

import blastmark.common.io.Budget;
import blastmark.common.io.Limits;
import blastmark.common.io.UnreadableFile;
import blastmark.common.io.Work;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A JSON document, read with comments and trailing commas allowed. Of two equal keys the last wins,
 * as it does in JavaScript.
 *
 * @param root missing when the text holds no value
 * @param dialect the strictest dialect that accepts the text
 */
public record Json(Node root, Dialect dialect) {
  /** How much a JSON reader forgives, declared strictest first. */
  public enum Dialect {
    STRICT,
    COMMENTS,
    COMMENTS_AND_TRAILING_COMMAS
  }

  /** Whether a client whose parser speaks this dialect would load the text. */
  public boolean acceptedBy(Dialect parser) {
    return dialect.compareTo(parser) <= 0;
  }

  public static Json parse(String text) throws UnreadableFile {
    return parse(text, new Budget());
  }

  static Json parse(String text, Budget budget) throws UnreadableFile {
    for (Dialect dialect : List.of(Dialect.STRICT, Dialect.COMMENTS)) {
      try {
        return parse(text, dialect, budget);
      } catch (UnreadableFile tooStrict) {
        // If no dialect accepts the text, the most forgiving one reports the error.
      }
    }
    return parse(text, Dialect.COMMENTS_AND_TRAILING_COMMAS, budget);
  }

  private static Json parse(String text, Dialect dialect, Budget budget) throws UnreadableFile {
    budget.spend(Work.JSON_CHARACTER, text.length());
    JsonFactory factory =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxStringLength(Limits.TOTAL_BYTES)
                    .maxNameLength(Limits.STRING_LENGTH)
                    .build())
            // Jackson's shared table of keys throws when too many of their hashes collide.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .configure(JsonReadFeature.ALLOW_JAVA_COMMENTS, dialect != Dialect.STRICT)
            .configure(
                JsonReadFeature.ALLOW_TRAILING_COMMA,
                dialect == Dialect.COMMENTS_AND_TRAILING_COMMAS)
            .build();
    try (JsonParser parser = factory.createParser(text)) {
      Values values = new Values(parser, budget);
      Node root = parser.nextToken() == null ? Node.missing(1) : values.value(line(parser), 0);
      budget.spend(Work.VALUE, values.uncounted);
      if (parser.nextToken() != null) {
        throw new UnreadableFile(line(parser), "invalid JSON: text follows the top-level value");
      }
      return new Json(root, dialect);
    } catch (StreamConstraintsException e) {
      throw new UnreadableFile(1, "a key or a number is too long");
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw new UnreadableFile(at == null ? 1 : at.getLineNr(), "invalid JSON: " + cause(e, text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Jackson's messages quote the file, so we use them only to pick a message of our own. */
  private static String cause(JsonProcessingException e, String text) {
    String message = String.valueOf(e.getOriginalMessage());
    if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
      return "the file ends before its value does";
    } else if (message.contains("was expecting comma")) {
      return "a comma is missing";
    } else if (message.contains("was expecting a colon")) {
      return "a colon is missing";
    } else if (message.contains("was expecting double-quote")) {
      return "a key must be in double quotes";
    } else if (message.startsWith("Unrecognized character escape")) {
      return "a backslash in a string must be doubled";
    } else if (message.startsWith("Illegal unquoted character")) {
      return "a string is not closed, or holds a raw control character";
    } else if (message.startsWith("Unexpected close marker")) {
      return "brackets do not match";
    } else if (text.startsWith("```")) {
      return "remove the Markdown fence around it";
    }
    return "unexpected text";
  }

  /** Counts as it reads, since a value takes a hundred times the memory of its two characters. */
  private static final class Values {
    private static final int BATCH = 1024;

    /** A larger document outlives garbage collections, which copy it, so the rest counts more. */
    private static final int CHEAP_BATCHES = 50;

    private final JsonParser parser;
    private final Budget budget;
    private int uncounted;
    private int batches;

    Values(JsonParser parser, Budget budget) {
      this.parser = parser;
      this.budget = budget;
    }

    Node value(int line, int depth) throws IOException, UnreadableFile {
      if (++uncounted == BATCH) {
        uncounted = 0;
        budget.spend(Work.VALUE, ++batches > CHEAP_BATCHES ? 3 * BATCH : BATCH);
      }
      if (depth > Limits.NESTING) {
        throw Limits.tooDeep(line);
      }
      return switch (parser.currentToken()) {
        case START_OBJECT -> object(line, depth);
        case START_ARRAY -> list(line, depth);
        case VALUE_STRING -> Node.scalar(Node.Kind.STRING, line, parser.getText());
        case VALUE_TRUE, VALUE_FALSE -> Node.scalar(Node.Kind.BOOLEAN, line, parser.getText());
        case VALUE_NULL -> Node.scalar(Node.Kind.NULL, line, "");
        default -> Node.scalar(Node.Kind.NUMBER, line, parser.getText());
      };
    }

    private Node object(int line, int depth) throws IOException, UnreadableFile {
      Map<String, Node> members = new LinkedHashMap<>();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String key = parser.currentName();
        int keyLine = line(parser);
        parser.nextToken();
        members.put(key, value(keyLine, depth + 1));
      }
      return Node.object(line, members);
    }

    private Node list(int line, int depth) throws IOException, UnreadableFile {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(line(parser), depth + 1));
      }
      return Node.list(line, items);
    }
  }

  private static int line(JsonParser parser) {
    return parser.currentTokenLocation().getLineNr();
  }
}
