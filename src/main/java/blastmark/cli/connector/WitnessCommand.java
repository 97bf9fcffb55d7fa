package blastmark.cli.connector;

import blastmark.common.format.JsonText;
import blastmark.common.format.TerminalText;
import blastmark.common.io.DiskFiles;
import blastmark.common.model.UnusableInput;
import blastmark.connector.feed.FeedReport;
import blastmark.connector.feed.FeedWitness;
import blastmark.connector.feed.debezium.DebeziumFeed;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "witness",
    description = "Compares a write with the row changes that another system recorded.",
    footerHeading = "%nExample:%n",
    footer = "  blastmark witness debezium --feed feed.jsonl --sql \"DELETE FROM carts\"")
public final class WitnessCommand {
  @Spec CommandSpec spec;

  @Command(
      name = "debezium",
      description = {
        "Compares one statement with a Debezium feed from MySQL or PostgreSQL, offline.",
        "Exits 0 for a match, 1 for a mismatch, 3 if unverifiable, 2 for unusable input."
      },
      sortOptions = false,
      footerHeading = "%nExample:%n",
      footer = {
        "  blastmark witness debezium --feed feed.jsonl --action a41 --rows 1 \\",
        "    --sql \"UPDATE orders SET status = 'paid' WHERE id = 7\""
      })
  int debezium(
      @Option(
              names = "--feed",
              required = true,
              paramLabel = "FILE",
              description = "The events, in JSON lines; - for standard input.")
          Path feed,
      @Option(
              names = "--sql",
              required = true,
              paramLabel = "TEXT",
              description = "The statement, with its values.")
          String sql,
      @Option(names = "--rows", paramLabel = "N", description = "The count that the tool claimed.")
          @Nullable Long rows,
      @Option(
              names = "--action",
              paramLabel = "ID",
              description =
                  "Take the transaction that inserted this id into blastmark_actions, and not every one that touches the statement's tables.")
          @Nullable String action,
      @Option(
              names = "--time-zone",
              paramLabel = "ZONE",
              description = "The zone of the writer's session, such as Europe/Berlin or +02:00.")
          @Nullable String timeZone,
      @Option(names = "--json", description = "Print JSON.") boolean json) {
    if (rows != null && rows < 0) {
      throw new UnusableInput("--rows must be 0 or more");
    } else if (sql.isBlank() || (action != null && action.isBlank())) {
      throw new UnusableInput((sql.isBlank() ? "--sql" : "--action") + " is empty");
    } else if ((sql + action).indexOf('\uFFFD') >= 0) {
      // Java puts this character for each byte of an argument that the locale cannot decode.
      throw new UnusableInput(
          "--sql or --action has bytes that could not be read as text. Give them in UTF-8, with a locale such as LC_ALL=C.UTF-8");
    }
    ZoneId zone = timeZone == null ? null : zone(timeZone);
    boolean piped = feed.toString().equals("-");
    String name = piped ? "standard input" : feed.toString();
    FeedReport report;
    try (InputStream bytes = piped ? CloseShieldInputStream.wrap(System.in) : open(feed)) {
      report = FeedWitness.judge(new DebeziumFeed(name, bytes), sql, rows, action, zone);
    } catch (IOException e) {
      throw new UnusableInput(name + ": " + DiskFiles.cause(e));
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.print(JsonText.pretty(report.json()));
    } else {
      report.lines().forEach(line -> out.println(TerminalText.safe(line)));
    }
    out.flush();
    return report.exitCode();
  }

  /** Java and PostgreSQL read {@code UTC+2} with opposite signs, so that form is refused. */
  private static ZoneId zone(String name) {
    try {
      return ZoneId.getAvailableZoneIds().stream()
          .filter(name::equalsIgnoreCase)
          .findFirst()
          .map(ZoneId::of)
          .orElseGet(() -> ZoneOffset.of(name));
    } catch (DateTimeException e) {
      throw new UnusableInput(
          "--time-zone must be a region such as Europe/Berlin, or an offset such as +02:00, not '"
              + name
              + "'");
    }
  }

  /** The stream of {@link Files#newInputStream} seeks, which fails on a named pipe. */
  private static InputStream open(Path feed) throws IOException {
    if (Files.isDirectory(feed)) {
      throw new UnusableInput(feed + ": is a folder");
    }
    feed.getFileSystem().provider().checkAccess(feed, AccessMode.READ);
    return new FileInputStream(feed.toFile());
  }
}
