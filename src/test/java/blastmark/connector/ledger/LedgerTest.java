package blastmark.connector.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.common.model.Operation;
import blastmark.connector.db.Jdbc;
import blastmark.connector.model.ActionLimits;
import blastmark.connector.model.Entry;
import blastmark.connector.model.Level;
import blastmark.connector.model.Observed;
import blastmark.connector.model.Plan;
import blastmark.connector.model.Verdict;
import blastmark.testing.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerTest {
  private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
  private static final Entry.Intent INTENT =
      new Entry.Intent(
          "i",
          "shop",
          7,
          1,
          "DELETE \033[2J",
          1L,
          new ActionLimits(1, false, List.of()),
          List.of(),
          false,
          null,
          List.of("public.orders"),
          new Entry.Actor("editor 1.0", "ana", null),
          null);
  private static final Plan PLAN = new Plan("DELETE 'a value'", List.of(), null, false);

  @TempDir Path temp;
  private Path folder;
  private Head head;

  private ActionLedger openAfter(Duration time) {
    return ActionLedger.open(folder, Clock.fixed(START.plus(time), ZoneOffset.UTC));
  }

  /** Records 1 to 6: three intents, each followed by its outcome. */
  @BeforeEach
  void fill() {
    folder = temp.resolve("odd ?#% ledger");
    try (ActionLedger ledger = openAfter(Duration.ZERO)) {
      for (String action : List.of("aaaa1", "aaaa2", "bbbb3")) {
        ledger.append(action, INTENT, PLAN);
        ledger.append(action, Entry.Outcome.aborted(), null);
      }
      head = ledger.head();
    }
  }

  private void tamper(String sql) throws SQLException {
    try (Connection store = Store.existing(folder);
        var statement = store.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  private Program.Result run(String... args) {
    return Program.inProcess(
        Stream.of(List.of("ledger"), List.of(args), List.of("--ledger=" + folder))
            .flatMap(List::stream)
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          UPDATE records SET body = replace(body, 'shop', 'stop') WHERE seq >= 3 | record 3 was changed
          UPDATE records SET signature = x'00' WHERE seq = 6                     | record 6 was changed
          UPDATE records SET body = 'null' WHERE seq = 1                         | record 1 was changed
          UPDATE records SET action = 'other' WHERE seq = 4                      | record 4 was changed
          UPDATE records SET action = CAST(action AS BLOB) WHERE seq > 2         | record 3 was changed
          UPDATE records SET kind = CAST(kind AS BLOB) WHERE seq = 2             | record 2 was changed
          PRAGMA writable_schema = on; UPDATE sqlite_schema SET sql = replace(sql, '''undo''', '''intent''') | indexes differ
          DELETE FROM records WHERE seq = 1                                      | record 1 was removed
          DELETE FROM records WHERE seq = 3; UPDATE records SET seq = seq - 1 WHERE seq > 3 | record 3 was removed
          UPDATE records SET seq = -seq WHERE seq IN (2, 5); UPDATE records SET seq = 7 + seq WHERE seq < 0 | record 2 was reordered
          UPDATE details SET body = (SELECT body FROM details WHERE seq = 3) WHERE seq = 5 | record 5 was changed: its images differ
          DELETE FROM details WHERE seq = 3                                      | record 3 was changed: its images were removed
          """)
  void verifyNamesTheFirstRecordThatWasTamperedWith(String sql, String fault) throws Exception {
    assertThat(run("verify").exitCode()).isZero();
    tamper(sql);

    Program.Result run = run("verify");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).contains(fault);
  }

  @Test
  void aSavedHeadShowsACutTailEvenAfterItHasGrownBack() throws Exception {
    assertThat(run("verify", "--head=" + head).out()).contains("Head: " + head);
    tamper("DELETE FROM records WHERE seq > 4");
    assertThat(run("verify").exitCode()).isZero();
    assertThat(run("verify", "--head=" + head).out()).contains("record 5 was removed");

    try (ActionLedger ledger = openAfter(Duration.ZERO)) {
      ledger.append("cccc4", INTENT, PLAN);
      ledger.append("cccc4", Entry.Outcome.aborted(), null);
    }
    assertThat(run("verify", "--head=" + head).out()).contains("record 6 is not the saved head");
  }

  @Test
  void verifyNeedsNoSecretAndAKeyKeptElsewhereShowsAReplacedLedger() throws Exception {
    ActionLedger.open(temp.resolve("real"), Clock.systemUTC()).close();
    Files.delete(folder.resolve(SecretKeys.FILE));
    Files.delete(folder.resolve(ValueCipher.FILE));

    assertThat(run("verify").exitCode()).isZero();
    assertThat(run("verify", "--public-key=" + temp.resolve("real/public.pem")).out())
        .contains("record 1 was changed, or signed with another key");
  }

  @Test
  void valuesGoAfterSevenDaysAndTheChainStaysValid() throws Exception {
    try (ActionLedger ledger = openAfter(Duration.ofDays(6))) {
      assertThat(ledger.prune()).isZero();
      ledger.append("cccc4", INTENT, new Plan("young", List.of(), null, false));
      ledger.append("cccc4", Entry.Outcome.aborted(), null);
    }
    try (ActionLedger ledger = openAfter(Duration.ofDays(8))) {
      assertThat(ledger.prune()).isEqualTo(3);
      assertThat(ledger.plan(ledger.find("bbbb"))).isEmpty();
      assertThat(ledger.plan(ledger.find("cccc"))).isPresent();
    }

    assertThat(run("verify", "--head=" + head).exitCode()).isZero();
    tamper("DELETE FROM details");
    assertThat(run("verify").out()).contains("record 7 was changed");
  }

  @Test
  void nothingIsRecordedAfterAnOutcome() {
    try (ActionLedger ledger = openAfter(Duration.ZERO)) {
      assertThat(ledger.append("aaaa1", new Entry.Outcome(true, null, null), null)).isFalse();
      assertThat(ledger.append("aaaa1", new Entry.Unknown("late"), null)).isFalse();
      assertThat(ledger.head()).isEqualTo(head);
    }
  }

  @Test
  void aRecordHasOneSpelling() throws Exception {
    try (Connection store = Store.existing(folder)) {
      assertThat(Jdbc.texts(store, "SELECT body FROM records WHERE seq = 2").get(0))
          .matches(
              "\\{\"action\":\"aaaa1\",\"at\":\"2030-01-01T00:00:00Z\",\"detail\":null,"
                  + "\"entry\":\\{\"committed\":false,\"observed\":null,\"verdict\":null},"
                  + "\"kind\":\"outcome\",\"previous\":\"\\p{XDigit}{64}\",\"seq\":2,\"version\":2}");
    }
  }

  @Test
  void onlyItsOwnerCanReadAnyOfIt() throws Exception {
    try (ActionLedger ledger = openAfter(Duration.ZERO);
        Stream<Path> files = Files.walk(ledger.folder())) {
      assertThat(files.toList())
          .contains(
              folder.resolve("ledger.db-wal"),
              folder.resolve(SecretKeys.FILE),
              folder.resolve(ValueCipher.FILE))
          .allSatisfy(
              file ->
                  assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                      .endsWith("------"));
    }
  }

  @Test
  void listAndShowPrintNoControlCharacterAndRefuseAnAmbiguousId() {
    assertThat(run("list", "--limit=2").out())
        .contains("bbbb3", "aaaa2", "aborted")
        .doesNotContain("aaaa1", "\033");
    assertThat(run("show", "bbbb", "--json").json().at("/plan/sql").asText()).isEqualTo(PLAN.sql());
    assertThat(run("show", "aaaa").err()).contains("several actions");
  }

  @Test
  void aCopyWithoutTheSecretKeysListsAndShowsAllButTheValues() throws Exception {
    Files.delete(folder.resolve(SecretKeys.FILE));
    Files.delete(folder.resolve(ValueCipher.FILE));

    assertThat(run("list").out()).contains("aaaa1");
    assertThat(run("show", "bbbb").out())
        .contains("editor 1.0", "ana", "nobody was asked")
        .doesNotContain("a value");
  }

  @Test
  void aLostOrForeignKeyIsNamedAndNeverReplaced() throws Exception {
    Path key = folder.resolve(ValueCipher.FILE);
    Files.delete(key);
    assertThatThrownBy(() -> openAfter(Duration.ZERO))
        .hasMessageContaining(key + ": the key is missing");

    ValueCipher.create(folder);
    assertThat(run("show", "bbbb").err()).contains("another ledger's key");
  }

  @ParameterizedTest
  @CsvSource({
    "ledger.db, 6",
    "ledger.db ledger.db-wal, 7",
    "ledger.db ledger.db-wal ledger.db-shm, 7"
  })
  void aCopyIsReadWithoutWritingToItsFolder(String files, String records) throws Exception {
    Path copy = Files.createDirectory(temp.resolve("read-only ?#% copy"));
    List<String> names = List.of(files.split(" ", -1));
    try (ActionLedger ledger = openAfter(Duration.ZERO)) {
      ledger.append("cccc4", INTENT, PLAN);
      for (String name : names) {
        Files.copy(folder.resolve(name), copy.resolve(name));
      }
    }

    try (Connection store = Store.connectReadOnly(copy)) {
      assertThat(Jdbc.texts(store, "SELECT count(*) FROM records")).containsExactly(records);
      assertThat(copy.toFile().list()).containsExactlyInAnyOrderElementsOf(names);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --table=orders                   | bbbb3 aaaa2
          --table=app.items                | cccc4
          --table=ITEMS                    | cccc4
          --table=public.items             | ''
          --verdict=mismatch               | cccc4
          --verdict=match                  | ''
          --since=2030-01-02               | cccc4
          --since=2030-01-02 12:01         | ''
          --until=2030-01-02T13:00+02:00   | bbbb3 aaaa2
          --until=2030-01-02 12:00:01      | cccc4 bbbb3
          --until=99999d                   | ''
          """)
  void listFiltersBeforeItLimits(String filter, String expected) {
    try (ActionLedger ledger = openAfter(Duration.ofHours(36))) {
      Verdict verdict = Verdict.of(Level.L2, List.of("Other rows."), List.of(), List.of());
      Observed observed =
          new Observed(
              "0/1", "", List.of(new Observed.Count("app.items", Operation.DELETE, 1)), "", true);
      ledger.append("cccc4", new Entry.Outcome(true, verdict, observed), null);
    }

    assertThat(
            String.join(
                " ", run("list", "--json", "--limit=2", filter).json().findValuesAsText("action")))
        .isEqualTo(expected);
  }

  @Test
  void aFilterThatCannotBeReadIsRefusedByName() {
    for (String option : List.of("--table", "--since", "--until", "--verdict")) {
      assertThat(run("list", option + "=last week").err()).contains(option + " takes");
    }
  }

  @Test
  void aNewerOrBrokenStoreIsRefusedByName() throws Exception {
    tamper("PRAGMA user_version = 3");
    assertThat(run("verify").err()).contains("format version 3");
    Files.writeString(
        folder.resolve(Store.FILE), "not a database, but long enough to be taken for one");
    assertThat(run("list").err()).contains("the ledger cannot be used");
    assertThatThrownBy(() -> ActionLedger.open(temp, Clock.systemUTC()))
        .hasMessageContaining("empty folder");
  }
}
