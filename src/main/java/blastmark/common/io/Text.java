package blastmark.common.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.Writer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.output.StringBuilderWriter;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Turns bytes into text: UTF-8, or what a byte order mark says. The mark is left out. */
public final class Text {
  private Text() {}

  /**
   * A byte that is not valid becomes U+FFFD, as it does when a client loads the same file. Despite
   * its name, the library's reader serves any text.
   */
  public static Reader reader(InputStream bytes) throws IOException {
    return XmlStreamReader.builder().setInputStream(bytes).get();
  }

  public static String of(byte[] bytes) throws UnreadableFile {
    try {
      // Sized to fit, since a scan reads thousands of small files, and may meet a huge one.
      Writer text = new StringBuilderWriter(bytes.length);
      char[] buffer = new char[Math.min(bytes.length + 1, IOUtils.DEFAULT_BUFFER_SIZE)];
      IOUtils.copyLarge(reader(new ByteArrayInputStream(bytes)), text, buffer);
      return text.toString();
    } catch (IOException e) {
      throw notText();
    }
  }

  /** Refuses a byte that is not valid, for a file in which a garbled name would do harm. */
  public static String strictly(byte[] bytes) throws UnreadableFile {
    try {
      return IOUtils.toString(new YamlUnicodeReader(new ByteArrayInputStream(bytes)));
    } catch (IOException e) {
      throw notText();
    }
  }

  private static UnreadableFile notText() {
    return new UnreadableFile(1, "not valid UTF-8: save it as UTF-8");
  }
}
