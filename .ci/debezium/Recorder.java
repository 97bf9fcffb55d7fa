import io.debezium.engine.ChangeEvent;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.format.Json;
import io.debezium.engine.spi.OffsetCommitPolicy;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * Runs the tests' writes on one server, and records what the Debezium engine makes of them. The
 * engine is stopped in the middle of the last write, and started again from a few rows before.
 *
 * <p>Arguments: mysql or postgresql, its port on loopback, the folder of writes, the output folder.
 */
public final class Recorder {
  private final String kind;
  private final String port;
  private final Path out;
  private final String user;

  private Recorder(String kind, String port, Path out) {
    this.kind = kind;
    this.port = port;
    this.out = out;
    this.user = kind.equals("mysql") ? "root" : "postgres";
  }

  public static void main(String[] args) {
    try {
      new Recorder(args[0], args[1], Path.of(args[3])).record(Path.of(args[2]));
    } catch (Exception e) {
      e.printStackTrace();
      System.exit(1);
    }
    System.exit(0);
  }

  private void record(Path cases) throws Exception {
    String url = "jdbc:%s://127.0.0.1:%s/shop?createDatabaseIfNotExist=true".formatted(kind, port);
    try (Connection database = DriverManager.getConnection(url, user, "");
        Statement sql = database.createStatement()) {
      for (String line : Files.readAllLines(cases.resolve(kind + "-schema.sql"))) {
        sql.execute(line);
      }
      Run first = new Run(".feed", event -> isRow(event, "resumed", 7));
      await(first.streaming, "the snapshot");
      database.setAutoCommit(false);
      write(database, sql, cases.resolve(kind + "-writes.txt"));
      first.finish();

      Run second = new Run(".restarted.feed", Recorder::endsLastWrite);
      sql.execute("INSERT INTO emptied VALUES (1)");
      database.commit();
      second.finish();
    }
  }

  /** Saves the count that the driver gave for each action, which is what a tool would claim. */
  private void write(Connection database, Statement sql, Path writes)
      throws IOException, SQLException {
    StringBuilder claims = new StringBuilder();
    sql.setEscapeProcessing(false);
    for (String line : Files.readAllLines(writes)) {
      if (!line.startsWith("#")) {
        String[] fields = line.split(" \\| ", 4);
        sql.execute(
            (kind.equals("mysql") ? "SET time_zone = " : "SET TIME ZONE ") + zone(fields[0]));
        sql.execute("INSERT INTO blastmark_actions VALUES ('" + fields[0] + "')");
        sql.execute(fields[3]);
        claims.append(fields[0] + "=" + Math.max(0, sql.getUpdateCount()) + "\n");
        database.commit();
      }
    }
    Files.writeString(out.resolve(kind + ".claims"), claims);
  }

  /** A new MySQL server knows no regions. */
  private String zone(String action) {
    boolean isAbroad = action.startsWith("india_");
    if (kind.equals("mysql")) {
      return isAbroad ? "'+05:30'" : "'+00:00'";
    }
    return isAbroad ? "'Asia/Kolkata'" : "'UTC'";
  }

  private static boolean isRow(ChangeEvent<String, String> event, String table, int id) {
    return event.destination().endsWith("." + table)
        && String.valueOf(event.key()).endsWith("{\"id\":" + id + "}}");
  }

  private static boolean endsLastWrite(ChangeEvent<String, String> event) {
    String value = String.valueOf(event.value());
    return value.contains("\"status\":\"END\"") && value.contains(".emptied");
  }

  private static void await(CountDownLatch latch, String what) throws InterruptedException {
    if (!latch.await(4, TimeUnit.MINUTES)) {
      throw new IllegalStateException("Debezium did not reach " + what);
    }
  }

  private Properties settings() {
    Properties all = new Properties();
    all.put("name", "recorder");
    all.put("topic.prefix", "test");
    all.put("database.hostname", "127.0.0.1");
    all.put("database.port", port);
    all.put("database.user", user);
    all.put("database.password", "");
    all.put("table.exclude.list", ".*\\.left_out");
    all.put("column.mask.with.5.chars", ".*\\.hidden\\.starred");
    all.put("column.mask.hash.SHA-256.with.salt.pepper", ".*\\.hidden\\.hashed");
    all.put("column.truncate.to.3.chars", ".*\\.hidden\\.cut");
    all.put("provide.transaction.metadata", "true");
    all.put("skipped.operations", "none");
    all.put("heartbeat.interval.ms", "500");
    all.put("record.processing.threads", "1");
    all.put("offset.storage.file.filename", out.resolve(kind + ".offsets").toString());
    if (kind.equals("mysql")) {
      all.put("connector.class", "io.debezium.connector.mysql.MySqlConnector");
      all.put("database.server.id", "2");
      all.put("database.include.list", "shop");
      all.put("schema.history.internal", "io.debezium.storage.file.history.FileSchemaHistory");
      all.put("schema.history.internal.file.filename", out.resolve("history").toString());
    } else {
      all.put("connector.class", "io.debezium.connector.postgresql.PostgresConnector");
      all.put("database.dbname", "shop");
      all.put("plugin.name", "pgoutput");
    }
    return all;
  }

  /** One start of the engine. It records each event as a key, a tab and a value. */
  private final class Run {
    private final CountDownLatch streaming = new CountDownLatch(1);
    private final CountDownLatch reachedLast = new CountDownLatch(1);
    private final PrintWriter feed;
    private final Predicate<ChangeEvent<String, String>> isLast;
    private final DebeziumEngine<ChangeEvent<String, String>> engine;
    private final Thread thread;

    private boolean savesOffsets = true;

    Run(String suffix, Predicate<ChangeEvent<String, String>> isLast) throws IOException {
      this.feed = new PrintWriter(out.resolve(kind + suffix).toFile(), "UTF-8");
      this.isLast = isLast;
      engine =
          DebeziumEngine.create(Json.class)
              .using(settings())
              .using(OffsetCommitPolicy.always())
              .using(
                  (succeeded, message, error) -> {
                    if (!succeeded) {
                      new IllegalStateException(message, error).printStackTrace();
                      Runtime.getRuntime().halt(1);
                    }
                  })
              .notifying(this::save)
              .build();
      thread = new Thread(engine);
      thread.start();
    }

    private void save(
        List<ChangeEvent<String, String>> events,
        DebeziumEngine.RecordCommitter<ChangeEvent<String, String>> committer)
        throws InterruptedException {
      for (ChangeEvent<String, String> event : events) {
        if (reachedLast.getCount() == 0) {
          return;
        }
        feed.println(event.key() + "\t" + event.value());
        if (savesOffsets) {
          committer.markProcessed(event);
        }
        if (isRow(event, "resumed", 4)) {
          committer.markBatchFinished();
          savesOffsets = false;
        }
        if (String.valueOf(event.value()).contains("\"snapshot\":\"last\"")) {
          streaming.countDown();
        }
        if (isLast.test(event)) {
          reachedLast.countDown();
        }
      }
    }

    void finish() throws IOException, InterruptedException {
      await(reachedLast, "the last row");
      engine.close();
      thread.join();
      feed.close();
    }
  }
}
