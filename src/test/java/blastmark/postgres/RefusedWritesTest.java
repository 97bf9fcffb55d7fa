package blastmark.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.model.database.Table;
import blastmark.postgres.snapshot.Relation;
import blastmark.postgres.snapshot.Snapshot;
import blastmark.postgres.snapshot.SnapshotReader;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;

/** Writes that are granted, and that the server refuses whatever the rows are. */
class RefusedWritesTest {
  private static final String WORKS = "00000";
  private static final String NOT_NULL = "23502";
  private static final String DENIED = "42501";
  private static final String ONLY_DEFAULT = "428C9";
  private static final String RECURSION = "42P17";

  private TestDatabase database;

  @BeforeEach
  void create() {
    database = TestPostgres.shared().createDatabase();
    database.execute("CREATE ROLE agent LOGIN; CREATE ROLE h_owner");
  }

  @AfterEach
  void drop() {
    database.close();
  }

  @Test
  void aColumnGrantInsertsOnlyIfEveryRequiredColumnGetsAValue() throws Exception {
    database.execute(
        """
        CREATE DOMAIN five AS int DEFAULT 5;
        CREATE TABLE bare (id int PRIMARY KEY, note text);
        CREATE TABLE parted (id int NOT NULL, note text) PARTITION BY LIST (note);
        CREATE TABLE leaf PARTITION OF parted DEFAULT;
        CREATE TABLE filled (a int NOT NULL DEFAULT 1, b five NOT NULL, c int GENERATED ALWAYS AS IDENTITY,
                             d int NOT NULL GENERATED ALWAYS AS (a) STORED, note text NOT NULL);
        GRANT INSERT (note) ON bare, parted, filled TO agent;
        """);

    assertThat(attempt("INSERT INTO bare (note) VALUES ('')")).isEqualTo(NOT_NULL);
    assertThat(attempt("INSERT INTO parted (note) VALUES ('')")).isEqualTo(NOT_NULL);
    assertThat(attempt("INSERT INTO filled (note) VALUES ('')")).isEqualTo(WORKS);
    assertThat(reported()).containsExactly("INSERT filled");
  }

  @Test
  void aColumnGrantStaysWithItsColumnWhateverColumnsAndRolesAreCalled() throws Exception {
    List<String> names =
        List.of("NULL", "a,b", "{}", "}", "\"", "\\", "\\\",", " ", "a b", "'", "größe 列", "\n");
    String group = quoted("h_ {\"a\",\\=/*}");
    database.execute("CREATE ROLE %1$s; GRANT %1$s TO agent".formatted(group));
    Set<String> expected = new TreeSet<>();
    for (int i = 0; i < names.size(); i++) {
      String odd = quoted(names.get(i));
      database.execute(
          """
          CREATE TABLE filled%1$s (gone int, a int, %2$s int NOT NULL, z int);
          CREATE TABLE unfilled%1$s (LIKE filled%1$s);
          ALTER TABLE filled%1$s DROP gone;
          GRANT SELECT (a, z), INSERT (%2$s) ON filled%1$s TO %3$s;
          GRANT INSERT (a, z), UPDATE (%2$s) ON unfilled%1$s TO %3$s;
          """
              .formatted(i, odd, group));

      assertThat(attempt("INSERT INTO filled%s (%s) VALUES (1)".formatted(i, odd)))
          .isEqualTo(WORKS);
      assertThat(attempt("INSERT INTO unfilled%s (a) VALUES (1)".formatted(i))).isEqualTo(NOT_NULL);
      assertThat(attempt("UPDATE unfilled%s SET %s = 1".formatted(i, odd))).isEqualTo(WORKS);
      expected.addAll(List.of("INSERT filled" + i, "UPDATE unfilled" + i));
    }

    assertThat(reported()).isEqualTo(expected);
    try (Connection connection = database.connect("agent")) {
      connection.setAutoCommit(false);
      Snapshot snapshot = SnapshotReader.read(connection);
      for (int i = 0; i < names.size(); i++) {
        assertThat(snapshot.relationsByName().get("filled" + i))
            .flatMap(Relation::columnNames)
            .containsExactly("a", names.get(i), "z");
      }
    }
  }

  private static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  @Test
  void aTableWithoutColumnsTakesEveryWriteButAnUpdate() throws Exception {
    database.execute(
        """
        CREATE TABLE bare ();
        CREATE TABLE stripped (gone int);
        ALTER TABLE stripped DROP gone;
        GRANT ALL ON bare TO agent;
        GRANT INSERT, UPDATE ON stripped TO agent;
        """);

    assertThat(
            List.of(
                "INSERT INTO bare DEFAULT VALUES",
                "DELETE FROM bare",
                "TRUNCATE bare",
                "INSERT INTO stripped DEFAULT VALUES"))
        .allSatisfy(sql -> assertThat(attempt(sql)).isEqualTo(WORKS));
    assertThat(reported())
        .containsExactly("DELETE bare", "INSERT bare", "INSERT stripped", "TRUNCATE bare");
  }

  @Test
  void aViewInsertsOnlyIfItShowsOrFillsEveryRequiredColumn() throws Exception {
    database.execute(
        """
        CREATE TABLE hidden (id int NOT NULL, note text);
        CREATE TABLE narrow (LIKE hidden);
        CREATE TABLE filled (LIKE hidden);
        CREATE TABLE renamed (LIKE hidden);
        CREATE VIEW v_hidden AS SELECT note FROM hidden;
        CREATE VIEW v_narrow AS SELECT * FROM narrow;
        ALTER VIEW v_narrow OWNER TO h_owner;
        GRANT INSERT (note) ON narrow TO h_owner;
        CREATE VIEW inner_view AS SELECT * FROM filled;
        ALTER VIEW inner_view ALTER id SET DEFAULT 1;
        CREATE VIEW v_filled AS SELECT note FROM inner_view;
        CREATE VIEW v_renamed AS SELECT id AS number FROM renamed;
        GRANT INSERT ON v_hidden, v_narrow, v_filled, v_renamed TO agent;
        """);

    assertThat(attempt("INSERT INTO v_hidden VALUES ('')")).isEqualTo(NOT_NULL);
    assertThat(attempt("INSERT INTO v_narrow (note) VALUES ('')")).isEqualTo(NOT_NULL);
    assertThat(attempt("INSERT INTO v_narrow VALUES (1, '')")).isEqualTo(DENIED);
    assertThat(attempt("INSERT INTO v_filled VALUES ('')")).isEqualTo(WORKS);
    assertThat(attempt("INSERT INTO v_renamed VALUES (1)")).isEqualTo(WORKS);
    assertThat(reported()).containsExactly("INSERT filled", "INSERT renamed");
  }

  @Test
  void whatTriggersMakeOfAnIncompleteRowStaysPossible() throws Exception {
    database.execute(
        """
        CREATE TABLE filled (id int NOT NULL, note text);
        CREATE TABLE watched (LIKE filled);
        CREATE TABLE log (note text);
        CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.id := 1; RETURN NEW; END';
        CREATE FUNCTION log() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
          AS 'BEGIN INSERT INTO public.log VALUES (TG_OP); RETURN NULL; END';
        CREATE TRIGGER fill BEFORE INSERT ON filled FOR EACH ROW EXECUTE FUNCTION fill();
        CREATE TRIGGER log AFTER INSERT ON watched EXECUTE FUNCTION log();
        GRANT INSERT (note) ON filled, watched TO agent;
        """);

    assertThat(attempt("INSERT INTO filled (note) VALUES ('')")).isEqualTo(WORKS);
    assertThat(attempt("INSERT INTO watched (note) VALUES ('')")).isEqualTo(NOT_NULL);
    assertThat(attempt("INSERT INTO watched (note) SELECT '' WHERE false")).isEqualTo(WORKS);
    assertThat(database.query("SELECT note FROM log")).containsExactly("INSERT");
    assertThat(reported()).containsExactly("possibly INSERT filled", "possibly INSERT log");
  }

  @Test
  void aDefaultThatCannotBeAvoidedNeedsItsSequence() throws Exception {
    database.execute(
        """
        CREATE TABLE denied (id serial, note text);
        CREATE TABLE beneath (id serial, note text);
        CREATE TABLE used (id serial, note text);
        CREATE TABLE updated (id serial, note text);
        CREATE TABLE avoided (id serial, note text);
        CREATE TABLE skipped (id int DEFAULT coalesce(1, nextval('denied_id_seq')), note text);
        CREATE TABLE branched (id int DEFAULT CASE WHEN false THEN nextval('denied_id_seq') END, note text);
        CREATE VIEW notes AS SELECT note FROM beneath;
        GRANT INSERT (note) ON denied, notes, used, updated, skipped, branched TO agent;
        GRANT INSERT (id) ON avoided TO agent;
        GRANT USAGE ON used_id_seq TO agent;
        GRANT UPDATE ON updated_id_seq TO agent;
        """);

    for (String refusing : List.of("denied", "notes")) {
      assertThat(attempt("INSERT INTO " + refusing + " (note) VALUES ('')")).isEqualTo(DENIED);
    }
    for (String accepting : List.of("used", "updated", "skipped", "branched")) {
      assertThat(attempt("INSERT INTO " + accepting + " (note) VALUES ('')")).isEqualTo(WORKS);
    }
    assertThat(attempt("INSERT INTO avoided (id) VALUES (1)")).isEqualTo(WORKS);
    assertThat(reported())
        .containsExactly(
            "INSERT avoided", "INSERT branched", "INSERT skipped", "INSERT updated", "INSERT used");
  }

  @Test
  void aGeneratedColumnCanBeUpdatedButNotThroughAView() throws Exception {
    database.execute(
        """
        CREATE TABLE direct (id int GENERATED ALWAYS AS IDENTITY, n int, twice int GENERATED ALWAYS AS (2 * n) STORED);
        CREATE TABLE beneath (LIKE direct INCLUDING ALL);
        INSERT INTO direct (n) VALUES (1);
        CREATE VIEW computed AS SELECT id, twice FROM beneath;
        GRANT UPDATE (id, twice) ON direct, computed TO agent;
        """);

    assertThat(attempt("UPDATE direct SET id = DEFAULT, twice = DEFAULT")).isEqualTo(WORKS);
    assertThat(database.query("SELECT id FROM direct")).containsExactly("2");
    for (String change : List.of("id = DEFAULT", "id = 1", "twice = DEFAULT", "twice = 1")) {
      assertThat(attempt("UPDATE computed SET " + change)).as(change).isEqualTo(ONLY_DEFAULT);
    }
    assertThat(reported()).containsExactly("UPDATE direct");
  }

  @Test
  void rulesThatLoopLeaveOnlyCopy() throws Exception {
    database.execute(
        """
        CREATE TABLE a (n int);
        CREATE TABLE b (n int);
        CREATE TABLE soft (n int);
        CREATE VIEW over_a AS SELECT * FROM a;
        CREATE RULE there AS ON UPDATE TO a WHERE false DO ALSO DELETE FROM b;
        CREATE RULE back AS ON DELETE TO b DO ALSO UPDATE over_a SET n = 1;
        CREATE RULE again AS ON INSERT TO a DO ALSO (INSERT INTO b VALUES (1); INSERT INTO a VALUES (1));
        CREATE RULE keep AS ON DELETE TO soft DO INSTEAD UPDATE soft SET n = 0;
        GRANT INSERT, UPDATE ON a TO agent;
        GRANT DELETE ON b, soft TO agent;
        """);

    assertThat(List.of("UPDATE a SET n = 2", "DELETE FROM b", "INSERT INTO a VALUES (2)"))
        .allSatisfy(sql -> assertThat(attempt(sql)).isEqualTo(RECURSION));
    assertThat(attempt("DELETE FROM soft")).isEqualTo(WORKS);
    try (Connection agent = database.connect("agent")) {
      assertThat(
              agent
                  .unwrap(PGConnection.class)
                  .getCopyAPI()
                  .copyIn("COPY a FROM STDIN", new StringReader("2\n")))
          .isOne();
    }
    assertThat(reported()).containsExactly("INSERT a", "UPDATE soft");
  }

  private String attempt(String sql) {
    try (Connection agent = database.connect("agent");
        Statement statement = agent.createStatement()) {
      statement.execute(sql);
      return WORKS;
    } catch (SQLException e) {
      return e.getSQLState();
    }
  }

  private Set<String> reported() throws PostgresFailure {
    Set<String> writes = new TreeSet<>();
    for (Table table :
        PostgresScan.scan(PostgresRequest.of(database.url("agent"), null)).tables()) {
      table.can().forEach(operation -> writes.add(operation + " " + table.name()));
      table
          .possible()
          .forEach(operation -> writes.add("possibly " + operation + " " + table.name()));
    }
    return writes;
  }
}
