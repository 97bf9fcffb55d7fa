package blastmark.connector.undo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import blastmark.common.mcp.Daemons;
import blastmark.common.model.Operation;
import blastmark.common.model.UnusableInput;
import blastmark.connector.Receipt;
import blastmark.connector.Watched;
import blastmark.connector.db.Jdbc;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.ChainCheck;
import blastmark.connector.model.ActionLimits;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import blastmark.connector.model.Observed;
import blastmark.connector.model.SensitiveColumn;
import blastmark.connector.model.Verdict;
import blastmark.testing.Patience;
import blastmark.testing.TestPostgres;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.SQLiteConfig;

/** One database serves all of these, so each test that leaves a change has rows of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class UndoTest {
  private static final ActionLimits SECRETIVE =
      new ActionLimits(2000, false, List.of(new SensitiveColumn(null, null, "ssn")));
  private static final String SCHEMA =
      """
      CREATE TABLE plain (id int PRIMARY KEY, v text, u int UNIQUE);
      INSERT INTO plain SELECT i, 'v' || i, i FROM generate_series(1, 40) i;
      CREATE TABLE late (id int PRIMARY KEY DEFERRABLE, v text, u int UNIQUE DEFERRABLE);
      INSERT INTO late SELECT i, 'v' || i, i FROM generate_series(1, 9) i;
      CREATE TABLE pairs (a numeric, b char(3), doc json, at point, PRIMARY KEY (b, a));
      INSERT INTO pairs VALUES (1.0, 'x', '{"a":  1}', '(0.1,2)'), (2, 'x', 'null', NULL);
      CREATE TABLE counted (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, n serial, ssn text);
      INSERT INTO counted (ssn) VALUES ('a'), ('b');
      CREATE TABLE parts (id int, zone text, n int GENERATED ALWAYS AS IDENTITY, PRIMARY KEY (id, zone)) PARTITION BY LIST (zone);
      CREATE TABLE parts_a PARTITION OF parts FOR VALUES IN ('a');
      CREATE TABLE parts_b (n int NOT NULL, zone text NOT NULL, id int NOT NULL);
      ALTER TABLE parts ATTACH PARTITION parts_b FOR VALUES IN ('b');
      INSERT INTO parts VALUES (1, 'a'), (2, 'a'), (3, 'b');
      CREATE TABLE elder (id int PRIMARY KEY, v text);
      CREATE TABLE heir (extra text, PRIMARY KEY (id)) INHERITS (elder);
      INSERT INTO elder VALUES (1, 'e'); INSERT INTO heir VALUES (1, 'h', 'x');
      CREATE TABLE tree (id int PRIMARY KEY, up int REFERENCES tree);
      INSERT INTO tree VALUES (1, 2), (2, 1), (3, 1), (4, 3), (5, NULL), (6, NULL);
      CREATE TABLE "Odd ""Name%s" ("Key?" text PRIMARY KEY, "a'b
      $1" text);
      INSERT INTO "Odd ""Name%s" VALUES (E'it''s \\\\ {x} ?', E'\\x1b[2J\\n$1');
      CREATE TABLE parents (id int PRIMARY KEY);
      CREATE TABLE kids (parent int REFERENCES parents ON DELETE CASCADE ON UPDATE CASCADE, n int, PRIMARY KEY (parent, n));
      INSERT INTO parents VALUES (1), (2); INSERT INTO kids VALUES (1, 1), (1, 2), (2, 1);
      CREATE TABLE heads (id int PRIMARY KEY, n int GENERATED ALWAYS AS IDENTITY);
      CREATE TABLE tails (id int PRIMARY KEY REFERENCES heads ON DELETE CASCADE);
      INSERT INTO heads VALUES (1); INSERT INTO tails VALUES (1);
      CREATE TABLE orders (id int PRIMARY KEY, status text);
      CREATE TABLE items (id int PRIMARY KEY, touched int);
      INSERT INTO orders SELECT i, 'new' FROM generate_series(1, 3) i;
      INSERT INTO items SELECT i, i FROM generate_series(1, 300) i;
      CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN UPDATE items SET touched = touched + 1; RETURN NEW; END $$;
      CREATE TRIGGER touch AFTER UPDATE ON orders FOR EACH ROW EXECUTE FUNCTION touch();
      CREATE TABLE stamped (id int PRIMARY KEY, v text, version int);
      INSERT INTO stamped VALUES (1, 'a', 0), (2, 'frozen', 0);
      CREATE FUNCTION stamp() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF NEW.v = 'frozen' THEN RETURN OLD; END IF;
        NEW.version = OLD.version + 1; RETURN NEW; END $$;
      CREATE TRIGGER stamp BEFORE UPDATE ON stamped FOR EACH ROW EXECUTE FUNCTION stamp();
      CREATE TABLE ruled (id int PRIMARY KEY, v text);
      INSERT INTO ruled VALUES (1, 'a');
      CREATE RULE tell AS ON UPDATE TO ruled DO ALSO NOTIFY ruled;
      CREATE TABLE people (id int PRIMARY KEY, ssn text, name text);
      INSERT INTO people SELECT i, 'number-' || i, 'n' FROM generate_series(1, 5) i;
      CREATE TABLE keyless (v int);
      CREATE TABLE big (id int PRIMARY KEY);
      CREATE TABLE thin (id int PRIMARY KEY, v text); INSERT INTO thin VALUES (1, 'a');
      CREATE TABLE altered (id int PRIMARY KEY, v text);
      CREATE TABLE hidden (id int PRIMARY KEY);
      CREATE TABLE doomed (id int PRIMARY KEY);
      CREATE TABLE revoked (id int PRIMARY KEY);
      CREATE TABLE final (id int PRIMARY KEY); INSERT INTO final VALUES (1);
      CREATE TABLE guarded (id int PRIMARY KEY, v text); INSERT INTO guarded VALUES (1, 'private');
      CREATE FUNCTION object() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'not %', NEW.v; END $$;
      CREATE TRIGGER object BEFORE UPDATE ON guarded FOR EACH ROW WHEN (NEW.v = 'private') EXECUTE FUNCTION object();
      CREATE FUNCTION run(sql text) RETURNS void LANGUAGE plpgsql SECURITY DEFINER AS $$ BEGIN EXECUTE sql; END $$;
      """;

  private Watched watched;
  private UndoFixture scene;

  @BeforeAll
  void setUp(@TempDir Path state) throws Exception {
    watched = Watched.with(state, SCHEMA);
    scene = new UndoFixture(watched);
  }

  @AfterAll
  void tearDown() throws Exception {
    watched.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE plain SET v = 'a' WHERE id = 1; UPDATE plain SET id = 99 WHERE id = 1; DELETE FROM plain WHERE id = 99; INSERT INTO plain VALUES (1, 'b', 1)",
        "INSERT INTO plain VALUES (98); UPDATE plain SET v = 'a' WHERE id IN (98, 2); DELETE FROM plain WHERE id = 98",
        "UPDATE plain SET id = 0, u = 0 WHERE id = 1; UPDATE plain SET id = 1 WHERE id = 2; UPDATE plain SET u = 1 WHERE id = 3; UPDATE plain SET v = 'z' WHERE id = 0",
        "UPDATE late SET id = id + 1",
        "UPDATE late SET u = 10 - u",
        "UPDATE pairs SET a = a * 1.00, doc = '[]', at = '(3,4)'",
        "DELETE FROM pairs",
        "DELETE FROM counted; INSERT INTO counted (ssn) VALUES ('c')",
        "UPDATE counted SET id = DEFAULT",
        "UPDATE parts SET zone = CASE zone WHEN 'a' THEN 'b' ELSE 'a' END",
        "UPDATE parts SET zone = 'b', n = DEFAULT; DELETE FROM parts WHERE id = 3",
        "UPDATE ONLY elder SET v = 'x'",
        "DELETE FROM elder",
        "DELETE FROM tree WHERE id < 5",
        "INSERT INTO tree VALUES (11, 12), (12, 11), (13, 14), (14, 11)",
        "UPDATE tree SET id = id + 20, up = up + 20 WHERE id < 5",
        "UPDATE \"Odd \"\"Name%s\" SET \"Key?\" = 'k', \"a'b\n$1\" = NULL",
        "DELETE FROM parents WHERE id = 1",
        "UPDATE parents SET id = 7 WHERE id = 1",
        "INSERT INTO parents VALUES (8); UPDATE kids SET parent = 8 WHERE parent = 2",
        "INSERT INTO parents VALUES (9); INSERT INTO kids VALUES (9, 1); UPDATE parents SET id = 10 WHERE id = 9",
        "INSERT INTO plain VALUES (5, 'a'), (97, 'b') ON CONFLICT (id) DO UPDATE SET v = excluded.v",
        "WITH gone AS (DELETE FROM kids WHERE parent = 1 RETURNING n) INSERT INTO big SELECT 7000 + n FROM gone",
        "INSERT INTO big SELECT generate_series(-1000, -1)"
      })
  void everyRowComesBackAndNoSequenceMoves(String statements) throws Exception {
    List<String> before = scene.rows();
    String action = scene.act(statements);
    List<String> sequences = scene.sequences();
    assertThat(scene.rows()).isNotEqualTo(before);

    Verdict verdict = scene.takeBack(action, null).verdict();

    assertThat(scene.rows()).isEqualTo(before);
    assertThat(scene.sequences()).isEqualTo(sequences);
    assertThat(verdict.result()).as(verdict.toString()).isEqualTo(Verdict.Result.MATCH);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"UPDATE orders SET status = 'paid' WHERE id = 1", "UPDATE ruled SET v = 'b'"})
  void triggersAndRulesNeedAReasonAndThenEveryRowComesBack(String statements) throws Exception {
    List<String> before = scene.rows();
    String action = scene.act(statements);
    scene.assertRefused(Reason.HAS_TRIGGERS, () -> scene.takeBack(action, null));

    Receipt receipt = scene.takeBack(action, "checked");

    assertThat(scene.rows()).isEqualTo(before);
    assertThat(ledger().find(receipt.action()).intent().orElseThrow().undo())
        .isEqualTo(
            new Entry.Undo(action, List.of("ana (account ops)", "ben (account ops)"), "checked"));
  }

  @Test
  void aColumnThatATriggerStampsIsNamedAsNotPutBack() throws Exception {
    UndoPlan plan =
        scene.undo().plan(scene.act("UPDATE stamped SET v = 'b' WHERE id = 1"), "checked");

    assertThat(scene.undo().apply(plan, UndoFixture.SIGNERS).overridden())
        .containsExactly("public.stamped.version");
    assertThat(watched.database.query("SELECT v || version FROM stamped WHERE id = 1"))
        .containsExactly("a2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          held_ddl            | SELECT run('ALTER TABLE doomed ADD x int'); INSERT INTO doomed VALUES (1) |
          no_primary_key      | INSERT INTO keyless VALUES (1) |
          image_incomplete    | UPDATE thin SET v = 'b' |
          too_large           | INSERT INTO big SELECT generate_series(1, 1001) |
          nothing_to_undo     | UPDATE plain SET v = v WHERE id = 20 |
          row_changed         | UPDATE plain SET v = 'a' WHERE id IN (21, 22) | UPDATE plain SET u = NULL WHERE id = 22
          row_changed         | UPDATE plain SET v = 'a' WHERE id = 23 | DELETE FROM plain WHERE id = 23
          row_changed         | INSERT INTO pairs VALUES (5, 'y', '{}') | UPDATE pairs SET doc = '{ }' WHERE a = 5
          key_reused          | DELETE FROM plain WHERE id = 24 | INSERT INTO plain VALUES (24)
          constraint_violated | DELETE FROM plain WHERE id IN (25, 26) | INSERT INTO plain VALUES (125, '', 25)
          constraint_violated | INSERT INTO tree VALUES (50) | UPDATE tree SET up = 50 WHERE id = 6
          key_cycle           | UPDATE late SET id = 3 - id WHERE id < 3 |
          key_cycle           | UPDATE plain SET id = -1 WHERE id = 27; UPDATE plain SET id = 27 WHERE id = 28; UPDATE plain SET id = 28 WHERE id = -1 |
          sensitive_value     | DELETE FROM people WHERE id = 1 |
          sensitive_value     | UPDATE people SET ssn = NULL WHERE id = 2 |
          row_changed         | UPDATE people SET name = 'x' WHERE id = 3 | UPDATE people SET ssn = 'other' WHERE id = 3
          table_changed       | INSERT INTO altered VALUES (1) | ALTER TABLE altered RENAME v TO w
          table_changed       | INSERT INTO altered VALUES (2) | ALTER TABLE altered ALTER w TYPE varchar(9)
          row_hidden          | INSERT INTO hidden VALUES (1) | ALTER TABLE hidden ENABLE ROW LEVEL SECURITY
          no_privilege        | INSERT INTO revoked VALUES (1) | REVOKE ALL ON revoked FROM {agent}
          no_privilege        | DELETE FROM final | REVOKE INSERT ON final FROM {agent}
          would_cascade       | UPDATE heads SET n = DEFAULT |
          not_restored        | UPDATE stamped SET v = 'b' WHERE id = 2 |
          """)
  void aRefusalNamesItsReasonAndChangesNothing(
      String code, String statements, @Nullable String since) throws Exception {
    watched.database.execute("ALTER TABLE thin REPLICA IDENTITY DEFAULT");
    String action = scene.act(SECRETIVE, statements);
    if (since != null) {
      watched.database.execute(since.replace("{agent}", watched.stem() + "_agent"));
    }
    scene.assertRefused(
        Reason.valueOf(code.toUpperCase(Locale.ROOT)), () -> scene.takeBack(action, "checked"));
  }

  @Test
  void anActionThatTheLogDidNotShowIsRefused() throws Exception {
    String action = UUID.randomUUID().toString();
    ledger().append(action, intent(null), null);
    ledger()
        .append(
            action,
            new Entry.Outcome(true, Verdict.unseen(Gap.DECODER_HALTED, "lost"), null),
            null);
    scene.assertRefused(Reason.NOT_WITNESSED, () -> scene.takeBack(action, null));
  }

  @Test
  void anActionOfAnEarlierReleaseThatTruncatedATableIsRefused() throws Exception {
    String action = UUID.randomUUID().toString();
    Observed.Count truncated = new Observed.Count("public.doomed", Operation.TRUNCATE, 1);
    ledger().append(action, intent(null), null);
    ledger()
        .append(
            action,
            new Entry.Outcome(
                true,
                Verdict.of(Level.L2, List.of("public.doomed was truncated."), List.of(), List.of()),
                new Observed("0/1", "2026-01-01T00:00:00Z", List.of(truncated), "", true)),
            null);
    scene.assertRefused(Reason.HELD_TRUNCATE, () -> scene.takeBack(action, null));
  }

  @Test
  void anActionExpiresAfterSevenDaysAndARequestAfterOne() throws Exception {
    String action = scene.act("UPDATE plain SET v = 'a' WHERE id = 30");
    String code =
        new Requests(ledger()).file(scene.undo().plan(action, null), UndoFixture.SIGNERS.get(0));
    // No connector is opened on this clock, as it would prune the other tests' images.
    try (ActionLedger later =
        ActionLedger.open(
            watched.ledgerFolder, Clock.offset(Clock.systemUTC(), Duration.ofDays(7)))) {
      scene.assertRefused(
          Reason.TOO_OLD, () -> Recorded.read(later, watched.connector().installation(), action));
      scene.assertRefused(
          Reason.REQUEST_INVALID,
          () -> new Requests(later).open(code, action, UndoFixture.SIGNERS.get(1)));
    }
  }

  @Test
  void sensitiveValuesThatStayAreNeitherShownNorLost() throws Exception {
    List<String> before = scene.rows();
    String action =
        scene.act(
            SECRETIVE,
            "UPDATE people SET name = E'x\\x1b[2J' WHERE id = 4; INSERT INTO people VALUES (9, 'number-9'); UPDATE counted SET id = DEFAULT");

    UndoPlan plan = scene.undo().plan(action, null);
    Receipt receipt = scene.undo().apply(plan, UndoFixture.SIGNERS).receipt();

    assertThat(plan.lines())
        .contains(
            "  DELETE public.people (id = '9'): ssn (sensitive), name NULL",
            "  UPDATE public.people (id = '4'): name U&'x\\+00001B[2J' → 'n'");
    assertThat(scene.rows()).isEqualTo(before);
    assertThat(receipt.verdict().result()).isEqualTo(Verdict.Result.MATCH);
    assertThat(watched.evidence(receipt).toString()).contains("hmac:").doesNotContain("number-");
  }

  @Test
  void theReadLocksOfASerializableTransactionAreNotTakenForDdl() throws Exception {
    String agent = "ALTER ROLE " + watched.stem() + "_agent ";
    watched.stopConnectors();
    watched.database.execute(agent + "SET default_transaction_isolation = serializable");
    try {
      List<String> before = scene.rows();
      String action = scene.act("UPDATE plain SET v = 'a' WHERE v = 'v39'");

      assertThat(scene.takeBack(action, null).verdict().result()).isEqualTo(Verdict.Result.MATCH);
      assertThat(scene.rows()).isEqualTo(before);
    } finally {
      watched.stopConnectors();
      watched.database.execute(agent + "RESET default_transaction_isolation");
    }
  }

  @Test
  void aWriteBetweenThePlanAndItsConfirmationIsNotOverwritten() throws Exception {
    UndoPlan plan = scene.undo().plan(scene.act("UPDATE plain SET v = 'a' WHERE id = 31"), null);
    watched.database.execute("UPDATE plain SET v = 'later' WHERE id = 31");
    scene.assertRefused(Reason.ROW_CHANGED, () -> scene.undo().apply(plan, UndoFixture.SIGNERS));
  }

  @Test
  void ofTwoUndosAtOnceOnlyOneApplies() throws Exception {
    List<String> before = scene.rows();
    // A deletion leaves no row to lock, so only taking turns keeps the two apart.
    String action = scene.act("DELETE FROM plain WHERE id = 32");
    UndoPlan plan = scene.undo().plan(action, null);
    Undo rival = new Undo(watched.open(watched.ledgerFolder), List.of());
    Future<Undo.Applied> first;
    Future<Undo.Applied> second;
    try (Connection holder = watched.database.connect(TestPostgres.SUPERUSER)) {
      Jdbc.run(holder, "BEGIN; LOCK plain IN SHARE MODE");
      first = startedAndHeldUp(scene.undo(), plan, 1);
      second = startedAndHeldUp(rival, plan, 2);
    }

    assertThat(first.get().receipt().verdict().result()).isEqualTo(Verdict.Result.MATCH);
    assertThatThrownBy(second::get)
        .cause()
        .isInstanceOfSatisfying(
            UndoRefused.class,
            refused ->
                assertThat(refused.reason()).isIn(Reason.ALREADY_UNDONE, Reason.UNDO_UNSETTLED));
    assertThat(ledger().undosOf(action)).hasSize(1);
    assertThat(scene.rows()).isEqualTo(before);
  }

  private Future<Undo.Applied> startedAndHeldUp(Undo undo, UndoPlan plan, int waiters) {
    FutureTask<Undo.Applied> applying =
        new FutureTask<>(() -> undo.apply(plan, UndoFixture.SIGNERS));
    Daemons.start("undo", applying);
    Patience.until(
        "the undo waits for a lock",
        () -> watched.database.query("SELECT 1 FROM pg_locks WHERE NOT granted").size() == waiters);
    return applying;
  }

  @Test
  void anUndoWhoseSessionIsEndedChangesNothingAndCanBeTriedAgain() throws Exception {
    List<String> before = scene.rows();
    String action = scene.act("UPDATE plain SET v = 'a' WHERE id = 37");
    UndoPlan plan = scene.undo().plan(action, null);
    try (Connection holder = watched.database.connect(TestPostgres.SUPERUSER)) {
      Jdbc.run(holder, "BEGIN; LOCK plain IN SHARE MODE");
      Future<Undo.Applied> ended = startedAndHeldUp(scene.undo(), plan, 1);
      watched.database.execute("SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted");
      scene.assertRefused(
          Reason.DATABASE_REFUSED,
          () -> {
            throw catchThrowable(ended::get).getCause();
          });
    }

    scene.takeBack(action, null);

    assertThat(scene.rows()).isEqualTo(before);
  }

  @Test
  void aStatementThatTheServerRefusesIsNamedByItsCodeAndNotQuoted() throws Exception {
    String action = scene.act("UPDATE guarded SET v = 'b'");

    UndoRefused refused =
        scene.assertRefused(Reason.DATABASE_REFUSED, () -> scene.takeBack(action, "checked"));

    assertThat(refused).hasMessageContaining("P0001").hasMessageNotContaining("private");
  }

  @Test
  void anActionWhoseCommitFailedIsRefused() throws Exception {
    // A cursor that outlives its transaction is run by the COMMIT.
    assertThatThrownBy(
            () ->
                scene.act(
                    "DELETE FROM plain WHERE id = 38; DECLARE late CURSOR WITH HOLD FOR SELECT 1 / (id - id) FROM plain"))
        .hasMessageContaining("division by zero");
    String action = ledger().actions(1).get(0);

    scene.assertRefused(Reason.NOT_COMMITTED, () -> scene.takeBack(action, null));
  }

  @Test
  void anActionOfAnotherDatabaseIsRefusedEvenWhereTheSameRowStands(@TempDir Path state)
      throws Exception {
    String action = scene.act("INSERT INTO big VALUES (5000)");
    try (Watched twin =
        Watched.with(
            state, "CREATE TABLE big (id int PRIMARY KEY); INSERT INTO big VALUES (5000)")) {
      Undo elsewhere = new Undo(twin.open(watched.ledgerFolder), List.of());

      new UndoFixture(twin)
          .assertRefused(Reason.OTHER_DATABASE, () -> elsewhere.plan(action, null));
    }
  }

  @Test
  void anUndoThatDiedBeforeItsCommitIsSettledAndBarsNoOther() throws Exception {
    String action = scene.act("UPDATE plain SET v = 'a' WHERE id = 33");
    UndoPlan plan = scene.undo().plan(action, null);
    ledger()
        .append(
            UUID.randomUUID().toString(),
            intent(new Entry.Undo(action, List.of("ana"), null)),
            null);
    scene.assertRefused(Reason.UNDO_UNSETTLED, () -> scene.undo().apply(plan, UndoFixture.SIGNERS));

    scene.takeBack(action, null);

    assertThat(ledger().undosOf(action))
        .extracting(it -> it.state().label())
        .containsExactly("aborted", "committed");
  }

  @Test
  void undoingAnUndoMakesTheChangeAgainAndTheFirstActionStaysClosed() throws Exception {
    String action = scene.act("UPDATE plain SET v = 'a' WHERE id = 34");
    List<String> changed = scene.rows();

    scene.takeBack(scene.takeBack(action, null).action(), null);

    assertThat(scene.rows()).isEqualTo(changed);
    scene.assertRefused(Reason.ALREADY_UNDONE, () -> scene.takeBack(action, null));
    assertThat(ChainCheck.of(watched.ledgerFolder, null, null).fault()).isNull();
  }

  @Test
  void editedImagesAreNotBelieved() throws Exception {
    String action = scene.act("UPDATE plain SET v = 'a' WHERE id = 35");
    List<String> changed = scene.rows();
    String last = " WHERE seq = (SELECT max(seq) FROM details)";
    try (Connection store =
        new SQLiteConfig()
            .createConnection("jdbc:sqlite:" + watched.ledgerFolder.resolve("ledger.db"))) {
      byte[] images =
          Jdbc.first(store, "SELECT body FROM details" + last, it -> it.getBytes(1)).orElseThrow();
      byte[] edited = images.clone();
      edited[edited.length / 2] ^= 1;
      Jdbc.update(store, "UPDATE details SET body = ?" + last, edited);
      assertThatThrownBy(() -> scene.takeBack(action, null))
          .isInstanceOf(UnusableInput.class)
          .hasMessageContaining("was changed");
      Jdbc.update(store, "UPDATE details SET body = ?" + last, images);
    }
    assertThat(scene.rows()).isEqualTo(changed);
  }

  @Test
  void aRequestHoldsOnlyForItsOwnPlanAndAnotherPerson() throws Exception {
    String action = scene.act("UPDATE ruled SET v = 'c'");
    String other = scene.act("UPDATE plain SET v = 'a' WHERE id = 36");
    String asked =
        scene
            .assertRefused(
                Reason.SECOND_SIGNER_NEEDED, () -> as("Ana B").start(action, "checked", false))
            .getMessage();
    String code = asked.replaceAll(".*--countersign (\\w+).*", "$1");
    Path file = watched.ledgerFolder.resolve("undo-requests/" + code + ".json");
    String text = Files.readString(file);

    scene.assertRefused(Reason.SAME_SIGNER, () -> as("ana.b").countersign(action, code));
    scene.assertRefused(Reason.REQUEST_INVALID, () -> as("ben").countersign(other, code));
    scene.assertRefused(Reason.REQUEST_INVALID, () -> as("ben").countersign(action, "../ledger"));
    Files.writeString(file, text.replace("Ana B", "Cy"));
    scene.assertRefused(Reason.REQUEST_INVALID, () -> as("Ana B").countersign(action, code));
    Files.writeString(file, text);
    watched.database.execute("CREATE RULE more AS ON UPDATE TO ruled DO ALSO NOTIFY more");
    scene.assertRefused(Reason.PLAN_CHANGED, () -> as("ben").countersign(action, code));
    watched.database.execute("DROP RULE more ON ruled");

    as("ben").countersign(action, code);
    assertThat(watched.database.query("SELECT v FROM ruled")).containsExactly("a");
  }

  private Signing as(String name) throws Exception {
    Signing.Person agreeable =
        new Signing.Person() {
          @Override
          public Signer signer() {
            return Signer.of(name, Map.of());
          }

          @Override
          public void show(String line) {}

          @Override
          public boolean confirms(String question) {
            return true;
          }
        };
    return new Signing(scene.undo(), ledger(), agreeable);
  }

  private ActionLedger ledger() throws Exception {
    return watched.connector().ledger();
  }

  private Entry.Intent intent(Entry.@Nullable Undo undo) throws Exception {
    return new Entry.Intent(
        watched.connector().installation().id(),
        "db",
        3,
        0,
        "test",
        1L,
        Watched.USUAL,
        List.of(),
        false,
        undo,
        null,
        null,
        null);
  }

  @Test
  void aComplexWriteThatMovedARowToAnUnwatchedPartitionIsRefused() throws Exception {
    watched.database.execute(
        "CREATE TABLE parts_late PARTITION OF parts FOR VALUES IN ('late'); INSERT INTO parts VALUES (70, 'a')");
    watched.allowUnwitnessed(true);
    try {
      Receipt moved = watched.execute("UPDATE parts SET zone = 'late' WHERE id = (SELECT 70)");

      assertThat(moved.verdict().gaps()).contains(Gap.TABLE_UNWATCHED);
      scene.assertRefused(Reason.NOT_WITNESSED, () -> scene.takeBack(moved.action(), null));
    } finally {
      watched.allowUnwitnessed(false);
      watched.database.execute("DROP TABLE parts_late");
    }
  }
}
