package blastmark.common.format;

import blastmark.common.io.Writable;
import blastmark.common.secret.Redaction;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.util.function.Function;

/** Writes JSON with the same bytes on every system. Every string of a record is redacted. */
public final class JsonText {
  private static final ObjectWriter ANY = mapper().build().writer();
  private static final ObjectWriter OF_TREES = ANY.forType(ObjectNode.class);

  private JsonText() {}

  private static JsonMapper.Builder mapper() {
    return JsonMapper.builder()
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .addModule(new SimpleModule().addSerializer(String.class, new Redacting()));
  }

  /**
   * A writer for one large record. Jackson studies the declared types once, here, so a writer in a
   * static field costs the native binary nothing when it starts.
   */
  public static <T> Function<T, Writable> writerFor(Class<T> type) {
    ObjectWriter writer = mapper().enable(MapperFeature.USE_STATIC_TYPING).build().writerFor(type);
    return value -> pretty(writer, value);
  }

  public static String pretty(Object value) {
    return pretty(value instanceof ObjectNode ? OF_TREES : ANY, value).text();
  }

  private static Writable pretty(ObjectWriter writer, Object value) {
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    DefaultPrettyPrinter printer =
        new DefaultPrettyPrinter(separators)
            .withArrayIndenter(indenter)
            .withObjectIndenter(indenter);
    return out -> {
      writer.with(printer).writeValue(new WithoutLogCommands(out), value);
      out.write('\n');
    };
  }

  /**
   * Printed in a workflow, {@code ##[} would start a log command. The escape reads back the same.
   */
  private static final class WithoutLogCommands extends Writer {
    private final Writer out;
    private int hashes;

    WithoutLogCommands(Writer out) {
      this.out = out;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
      int written = offset;
      for (int i = offset; i < offset + length; i++) {
        if (text[i] == '[' && hashes >= 2) {
          out.write(text, written, i - written);
          out.write("\\u005b");
          written = i + 1;
        }
        hashes = text[i] == '#' ? hashes + 1 : 0;
      }
      out.write(text, written, offset + length - written);
    }

    @Override
    public void flush() throws IOException {
      out.flush();
    }

    /** Jackson closes what it writes to, which is for the caller to do. */
    @Override
    public void close() {}
  }

  private static final class Redacting extends JsonSerializer<String> {
    @Override
    public void serialize(String text, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeString(Redaction.clean(text));
    }
  }
}
