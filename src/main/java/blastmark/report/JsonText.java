package blastmark.report;

import blastmark.report.stored.StoredReport;
import blastmark.secret.Redaction;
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
import java.io.UncheckedIOException;

/** Writes JSON with the same bytes on every system. Every string of a record is redacted. */
public final class JsonText {
  private static final ObjectWriter ANY = mapper().build().writer();
  private static final ObjectWriter OF_TREES = ANY.forType(ObjectNode.class);

  /**
   * With declared types alone, Jackson studies the whole report at once and not as it meets each
   * part. The native binary has that done when it is built.
   */
  private static final class OfReports {
    static final ObjectWriter WRITER =
        mapper().enable(MapperFeature.USE_STATIC_TYPING).build().writerFor(StoredReport.class);
  }

  private JsonText() {}

  private static JsonMapper.Builder mapper() {
    return JsonMapper.builder()
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .addModule(new SimpleModule().addSerializer(String.class, new Redacting()));
  }

  private static ObjectWriter writerOf(Object value) {
    if (value instanceof StoredReport) {
      return OfReports.WRITER;
    }
    return value instanceof ObjectNode ? OF_TREES : ANY;
  }

  public static String pretty(Object value) {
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
    try {
      // Printed in a workflow, "##[" would start a log command. The escape reads back the same.
      return writerOf(value).with(printer).writeValueAsString(value).replace("##[", "##\\u005b")
          + "\n";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Redacting extends JsonSerializer<String> {
    @Override
    public void serialize(String text, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeString(Redaction.clean(text));
    }
  }
}
