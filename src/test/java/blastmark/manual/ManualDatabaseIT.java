package blastmark.manual;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.connector.Connector;
import blastmark.connector.db.Credentials;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.serve.ServedDatabase;
import blastmark.testing.Program;
import blastmark.testing.Shell;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the two guides that need a Postgres, of which the second goes on from the first. */
class ManualDatabaseIT {
  private static final Pattern CODE = Pattern.compile("--countersign (\\w++)");

  @TempDir Path folder;
  @TempDir Path state;
  private TestDatabase database;
  private final Map<String, String> realValues = new LinkedHashMap<>();

  @Test
  void aRoleIsGradedAndFixedAndThenAWriteIsWitnessedAndUndone() throws Exception {
    try (TestDatabase empty = TestPostgres.shared().createDatabase()) {
      database = empty;
      realValues.put("shop", database.name());
      Terminal terminal = new Terminal(folder, this::run, realValues);
      terminal.follow(blocks("grade-a-database"));

      List<FencedCodeBlock> blocks = blocks("write-to-postgres");
      terminal.follow(blocks.subList(0, 1));
      String action = changeAPayment();
      realValues.put("fc877cf0-96bf", action.substring(0, 13));
      realValues.put("fc877cf0", action.substring(0, 8));
      terminal.follow(blocks.subList(1, blocks.size()));

      assertThat(database.query("SELECT cents FROM payments WHERE id = 7")).containsExactly("1999");
    }
  }

  private static List<FencedCodeBlock> blocks(String page) {
    return Page.read(Path.of("docs", page + ".md")).all(FencedCodeBlock.class);
  }

  /** Only the commands that read DATABASE_URL get a process of their own. */
  private Program.Result run(String command) {
    String ledger = " --ledger " + state.resolve("ledger");
    if (command.startsWith("psql ")) {
      return runScript(command.substring(command.indexOf(" -f ") + " -f ".length()));
    } else if (command.startsWith("blastmark ledger ")) {
      return inProcess(command + ledger);
    } else if (command.startsWith("blastmark undo ")) {
      Program.Result result = inProcess(command + ledger + " --yes --credentials " + credentials());
      Matcher code = CODE.matcher(result.err());
      if (code.find()) {
        realValues.put("eb66917f4eec9891", code.group(1));
      }
      return result;
    }
    return Shell.in(folder)
        .run(
            "export DATABASE_URL='%s' BLASTMARK_STATE_DIR='%s'\n%s"
                .formatted(database.url(), state, command));
  }

  private static Program.Result inProcess(String command) {
    return Program.inProcess(command.substring("blastmark ".length()).split(" "));
  }

  /** The tests' Postgres comes without psql. */
  private Program.Result runScript(String file) {
    try {
      database.execute(
          Files.readString(file.startsWith("examples/") ? Path.of(file) : folder.resolve(file)));
      return new Program.Result(0, "", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path credentials() {
    return state.resolve("databases/blastmark_" + database.name() + ".env");
  }

  /** Through the connector and its starter policy. Returns the write's id. */
  private String changeAPayment() throws Exception {
    String policy = Files.readString(Path.of("examples/policies/postgres-connector.yaml"));
    try (ActionLedger ledger = ActionLedger.open(state.resolve("ledger"), Clock.systemUTC());
        Connector connector = Connector.open(Credentials.read(credentials()), ledger);
        ServedDatabase agent = new ServedDatabase(connector, policy, state)) {
      return agent
          .call("execute", "{`sql`:`UPDATE payments SET cents = 999 WHERE id = 7`}")
          .json()
          .findValue("action")
          .asText();
    }
  }
}
