package blastmark.common.io;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** A text that writes itself out, so that a large one is never whole in memory. */
public interface Writable {
  void writeTo(Writer out) throws IOException;

  static Writable of(String text) {
    return out -> out.write(text);
  }

  default String text() {
    StringWriter text = new StringWriter();
    try {
      writeTo(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
