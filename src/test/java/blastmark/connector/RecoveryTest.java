package blastmark.connector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.connector.db.Jdbc;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.History;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Gap;
import blastmark.connector.model.Level;
import blastmark.connector.model.Verdict;
import blastmark.connector.setup.Removal;
import blastmark.testing.Patience;
import blastmark.testing.TestPostgres;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest {
  private static final String SCHEMA =
      "CREATE TABLE notes (id int PRIMARY KEY, body text); CREATE SCHEMA app; CREATE TABLE app.traffic (n int)";

  @TempDir Path folder;
  private Watched watched;

  @BeforeEach
  void setUp() throws Exception {
    watched = Watched.with(folder, SCHEMA);
  }

  @AfterEach
  void tearDown() throws Exception {
    watched.close();
  }

  @Test
  void otherTrafficHoldsNoWalBack() throws Exception {
    watched.execute("INSERT INTO notes VALUES (1)");
    watched.database.execute("INSERT INTO notes VALUES (2)");
    watched.database.execute("SELECT pg_logical_emit_message(false, 'blastmark', 'x')");
    watched.database.execute("INSERT INTO app.traffic SELECT generate_series(1, 1000)");
    String end = watched.database.query("SELECT pg_current_wal_flush_lsn()").get(0);

    String passed =
        "SELECT 1 FROM pg_replication_slots WHERE database = current_database() AND confirmed_flush_lsn >= '%s'";
    // The reader reports its position when the server speaks, which an idle one does twice a
    // minute.
    Patience.until(
        "the slot has passed it",
        () ->
            !watched
                .database
                .execute("INSERT INTO app.traffic VALUES (0)")
                .query(passed.formatted(end))
                .isEmpty());
    assertThat(watched.connector().ledger().actions(10)).hasSize(1);
  }

  /** An intent of a process that no longer runs. */
  private String orphan(ActionLedger ledger, String installation) {
    String action = UUID.randomUUID().toString();
    ledger.append(
        action,
        new Entry.Intent(
            installation,
            "db",
            3,
            Integer.MAX_VALUE,
            "test",
            1L,
            Watched.USUAL,
            List.of(),
            false,
            null,
            List.of("public.notes"),
            null,
            null),
        null);
    return action;
  }

  private void commitAs(String action, String ledger) {
    watched.database.execute(
        "SET blastmark.set_up = 2; SET ROLE %s_agent; SELECT blastmark.record_action('%s', '%s'); INSERT INTO notes VALUES (1); RESET ROLE"
            .formatted(watched.stem(), action, ledger));
  }

  @Test
  void theNextConnectorSettlesWhatACrashCutOffAndNamesTheGap() throws Exception {
    ActionLedger before = watched.connector().ledger();
    String installation = watched.connector().installation().id();
    String committed = orphan(before, installation);
    String rolledBack = orphan(before, installation);
    commitAs(committed, before.id());
    watched.stopConnectors();
    assertThatThrownBy(() -> Removal.apply(watched.admin(), false, watched.ledgerFolder, it -> {}))
        .hasMessageContaining("ledger reconcile");

    ActionLedger ledger = watched.connector().ledger();

    assertThat(ledger.find(committed).state()).isEqualTo(History.State.COMMITTED);
    assertThat(ledger.find(committed).verdict().orElseThrow().gaps())
        .containsExactly(Gap.DECODER_HALTED);
    assertThat(ledger.find(rolledBack).state()).isEqualTo(History.State.ABORTED);
    assertThat(watched.connector().reconcile().settled()).isEmpty();
    assertThat(Removal.apply(watched.admin(), false, watched.ledgerFolder, it -> {}).problems())
        .isEmpty();
  }

  @Test
  void twoConnectorsOfOneLedgerRecordEachActionOnce() throws Exception {
    List<Connector> both = List.of(watched.connector(), watched.open(watched.ledgerFolder));
    for (int id = 0; id < 10; id++) {
      Receipt receipt =
          Watched.executeOn(both.get(id % 2), "INSERT INTO notes VALUES (" + id + ")");
      assertThat(receipt.verdict().result()).isEqualTo(Verdict.Result.MATCH);
    }

    assertThat(watched.connector().reconcile().settled()).isEmpty();
    assertThat(watched.connector().ledger().head().seq()).isEqualTo(20);
  }

  @Test
  void whenTheClusterChangesTheDecoderHaltsAndNamedFieldsAreReadBack() throws Exception {
    watched.database.execute(
        """
        UPDATE blastmark.installation SET system_id = '1';
        CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.body = upper(NEW.body); RETURN NEW; END $$;
        CREATE TRIGGER shout BEFORE INSERT ON notes FOR EACH ROW EXECUTE FUNCTION shout()""");
    assertThatThrownBy(() -> watched.execute("INSERT INTO notes VALUES (1, 'A')"))
        .hasMessageContaining("identity changed");
    watched.allowUnwitnessed(true);
    Verdict kept = watched.execute("INSERT INTO notes VALUES (1, 'A')").verdict();
    Verdict rewritten = watched.execute("INSERT INTO notes VALUES (2, 'b')").verdict();

    assertThat(kept)
        .extracting(Verdict::result, Verdict::level, Verdict::gaps)
        .containsExactly(Verdict.Result.UNVERIFIABLE, Level.L1, List.of(Gap.DECODER_HALTED));
    assertThat(kept.notes().get(0)).contains("identity changed");
    assertThat(rewritten.result()).isEqualTo(Verdict.Result.MISMATCH);
    assertThat(watched.connector().reconcile().settled())
        .extracting(it -> it.outcome().orElseThrow().verdict())
        .containsExactly(kept, rewritten);

    assertThat(watched.init().problems()).isEmpty();
    watched.stopConnectors();
    assertThat(watched.execute("DELETE FROM notes WHERE id = 1").verdict().level())
        .isEqualTo(Level.L2);
  }

  @Test
  void aLaterWriterMakesAReadBackAGapAndNotAMismatch() throws Exception {
    Receipt receipt = watched.execute("INSERT INTO notes VALUES (1, 'mine')");
    watched.database.execute("UPDATE notes SET body = 'theirs'");
    ActionLedger ledger = watched.connector().ledger();
    History history = ledger.find(receipt.action());

    ReadBack found =
        watched
            .connector()
            .read(
                Watched.PATIENT,
                it ->
                    ReadBack.of(
                        it,
                        history.intent().orElseThrow(),
                        ledger.plan(history).orElseThrow(),
                        ledger));

    assertThat(found.verdict(Gap.DECODER_HALTED, ""))
        .extracting(Verdict::result, Verdict::gaps)
        .containsExactly(
            Verdict.Result.UNVERIFIABLE, List.of(Gap.DECODER_HALTED, Gap.ROW_SUPERSEDED));
  }

  @Test
  void anActionRowThatNoConnectorAnnouncedIsRecordedAsSuchWithoutValues() throws Exception {
    ActionLedger ledger = watched.connector().ledger();
    String forged = UUID.randomUUID().toString();
    watched.execute("INSERT INTO notes VALUES (0)");
    commitAs(forged, ledger.id());

    Patience.until("it is recorded", () -> ledger.hasOutcome(forged));
    assertThat(ledger.find(forged).verdict().orElseThrow().gaps())
        .containsExactly(Gap.INTENT_MISSING);
    assertThat(ledger.evidence(ledger.find(forged))).isEmpty();
  }

  @Test
  void aCancellationThatOvertakesItsStatementStillStopsIt() throws Exception {
    AgentStatement query =
        new AgentStatement(
            "SELECT pg_sleep(600)", List.of(), 1, CompletableFuture.completedFuture(null));

    assertThatThrownBy(() -> query.query(watched.connector(), Watched.PATIENT))
        .hasMessageContaining("user request");
  }

  @Test
  void aCancelledWriteIsStoppedAndLeavesNoRecord() throws Exception {
    watched.execute("INSERT INTO notes VALUES (1, 'old')");
    Connector connector = watched.connector();
    CompletableFuture<Void> cancelled = new CompletableFuture<>();
    AgentWrite write =
        Watched.write(
            new AgentStatement(
                "UPDATE notes SET body = 'new' WHERE id = 1", List.of(), 1, cancelled));
    try (Connection holder = watched.database.connect(TestPostgres.SUPERUSER)) {
      Jdbc.run(holder, "BEGIN; LOCK notes");
      var unused =
          CompletableFuture.runAsync(
              () -> {
                Patience.until(
                    "the write waits",
                    () ->
                        !watched
                            .database
                            .query("SELECT 1 FROM pg_locks WHERE NOT granted")
                            .isEmpty());
                cancelled.complete(null);
              },
              work -> new Thread(work).start());
      assertThatThrownBy(() -> write.execute(connector, Watched.USUAL, it -> true))
          .hasMessageContaining("user request");
    }

    assertThat(connector.ledger().actions(10)).hasSize(1);
  }
}
