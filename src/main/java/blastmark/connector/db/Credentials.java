package blastmark.connector.db;

import blastmark.common.document.SourceFile;
import blastmark.common.io.UnreadableFile;
import blastmark.common.model.UnusableInput;
import blastmark.common.pg.DatabaseUrl;
import blastmark.common.pg.PostgresFailure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How to log in as the two roles that {@code db init} made. Neither URL can be printed. */
public record Credentials(DatabaseUrl agent, DatabaseUrl witness) {
  public static final String AGENT_VARIABLE = "BLASTMARK_AGENT_URL";
  public static final String WITNESS_VARIABLE = "BLASTMARK_WITNESS_URL";

  public static Credentials of(String agentUrl, String witnessUrl) throws PostgresFailure {
    return new Credentials(DatabaseUrl.parse(agentUrl), DatabaseUrl.parse(witnessUrl));
  }

  /** Reads the {@code NAME=value} lines that {@code db init} wrote. */
  public static Credentials read(Path file) throws PostgresFailure {
    return new Credentials(
        urlIn(file, AGENT_VARIABLE, "db init"), urlIn(file, WITNESS_VARIABLE, "db init"));
  }

  /** The URL on one line of a file that the command wrote. */
  public static DatabaseUrl urlIn(Path file, String variable, String command)
      throws PostgresFailure {
    if (!Files.isRegularFile(file)) {
      throw new UnusableInput(
          "%s: there is no such file; `blastmark %s` writes it".formatted(file, command));
    }
    try {
      return DatabaseUrl.parse(value(file, SourceFile.onDisk(file).text(), variable));
    } catch (UnreadableFile e) {
      throw new UnusableInput(file + ": " + e.getMessage());
    }
  }

  private static String value(Path file, String text, String name) {
    Matcher line =
        Pattern.compile("(?m)^\\h*+(?:export\\h++)?" + name + "\\h*+=(.++)").matcher(text);
    if (!line.find()) {
      throw new UnusableInput(file + ": it does not set " + name);
    }
    return line.group(1);
  }
}
