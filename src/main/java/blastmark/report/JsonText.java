package blastmark.report;

import blastmark.report.stored.StoredReport;
import blastmark.secret.Redaction;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.quarkus.runtime.ImageMode;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes JSON with the same bytes on every system. Every string of a record is redacted. */
public final class JsonText {
  private static final ObjectMapper MAPPER =
      new ObjectMapper()
          .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .registerModule(new SimpleModule().addSerializer(String.class, new Redacting()));

  static {
    // Jackson studies a type on first use. The native binary has that done when it is built.
    if (ImageMode.current() == ImageMode.NATIVE_BUILD) {
      MAPPER.writerFor(StoredReport.class);
    }
  }

  private JsonText() {}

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
      return MAPPER.writer(printer).writeValueAsString(value).replace("##[", "##\\u005b") + "\n";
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
