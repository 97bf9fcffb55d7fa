package blastmark.probe.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** What a started server has logged: what it printed, and its log files in the scratch folders. */
public final class ServerLogs {
  /**
   * One log.
   *
   * @param isWhole false if the log is longer than the harness reads, or packed in a way that it
   *     cannot read
   */
  public record Log(String place, String text, boolean isWhole) {
    @Override
    public String toString() {
      return place;
    }
  }

  /** The limit for one file, and for the standard error of one start. */
  private static final int MAX_BYTES = 4 << 20;

  private static final int MAX_TOTAL_BYTES = 64 << 20;
  private static final int MAX_DEPTH = 12;
  private static final int OPENING_BYTES = 200;
  private static final Pattern LOG_NAME =
      Pattern.compile(
          "(?i)(?!(.*/)?node_modules/)((.*[/._-])?(logs?|logfile|audit)([/._-].*)?|.*\\.(jsonl|ndjson|out|err))");

  /** A time or a level, at the start of a line of text or among the first keys of one of JSON. */
  private static final Pattern LOG_ENTRY =
      Pattern.compile(
          "\\W{0,2}(\\d{4}[-/]\\d\\d[-/]\\d\\d[T ]\\d\\d:|\\d\\d:\\d\\d:\\d\\d|(TRACE|DEBUG|INFO|WARN|WARNING|ERROR)\\b|time=)|\\{[^\\n]*\"(level|severity)\":");

  /** Such as {@code server.log.1.zst}. */
  private static final Pattern OTHER_ARCHIVE = Pattern.compile(".*\\.(zip|zst|xz|bz2|br|lz4)");

  private ServerLogs() {}

  /** Complete once the server has been closed. No link is followed. */
  public static List<Log> of(Harness harness) throws IOException {
    String printed = harness.server().stderr();
    List<Log> logs = new ArrayList<>();
    logs.add(new Log("the log", printed, printed.getBytes(UTF_8).length < MAX_BYTES));
    Path top = harness.scratch().top();
    long total = 0;
    for (Path file : files(top)) {
      String name = top.relativize(file).toString();
      if (LOG_NAME.matcher(name).matches()
          || LOG_ENTRY.matcher(read(file, name, OPENING_BYTES).text()).lookingAt()) {
        int most = total < MAX_TOTAL_BYTES ? MAX_BYTES : 0;
        Log log = read(file, "the log file {scratch}/" + name, most);
        logs.add(log);
        total += log.text().length();
      }
    }
    return logs;
  }

  private static List<Path> files(Path top) throws IOException {
    try (Stream<Path> files = Files.find(top, MAX_DEPTH, (path, kind) -> kind.isRegularFile())) {
      return files.sorted().toList();
    }
  }

  private static Log read(Path file, String place, int most) throws IOException {
    try (InputStream raw = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS);
        InputStream in = place.endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
      String text = new String(in.readNBytes(most), UTF_8);
      return new Log(place, text, in.read() < 0 && !OTHER_ARCHIVE.matcher(place).matches());
    } catch (ZipException | EOFException damaged) {
      return new Log(place, "", false);
    }
  }
}
