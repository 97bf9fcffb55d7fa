package blastmark.connector.fhir;

import static blastmark.connector.fhir.ServedFhir.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blastmark.common.mcp.Rpc;
import blastmark.common.pg.DatabaseUrl;
import blastmark.connector.db.Credentials;
import blastmark.connector.fhir.MedplumStandIn.Reply;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.ledger.History;
import blastmark.connector.setup.FhirSetUp;
import blastmark.testing.Patience;
import blastmark.testing.Program;
import blastmark.testing.TestDatabase;
import blastmark.testing.TestPostgres;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code fhir serve} on a real Postgres with tables of Medplum's shape. */
class MedplumTablesTest {
  private static final String ALLOW = "{version: 1, default: allow}";
  private static final String FAMILY = "Quincewood";
  private static final String PATIENT = "{`name`:[{`family`:`" + FAMILY + "`}]}";
  private static final String CREATE = "{`type`:`Patient`,`resource`:" + PATIENT + "}";
  private static final String UPDATE = "{`type`:`Patient`,`id`:`%s`,`resource`:%s}";
  private static final String TWO_CREATES =
      "{`bundle`:{`type`:`transaction`,`entry`:[%1$s,%1$s]}}"
          .formatted("{`request`:{`method`:`POST`,`url`:`Patient`},`resource`:" + PATIENT + "}");
  private static final String TOKEN = UUID.randomUUID().toString();
  private static final FhirWitness.Waits IMPATIENT =
      new FhirWitness.Waits(Duration.ZERO, Duration.ofMillis(400));

  @TempDir static Path state;
  private static TestDatabase database;
  private static MedplumStandIn medplum;
  private static DatabaseUrl admin;
  private static DatabaseUrl witness;
  private static ActionLedger ledger;
  private static ServedFhir served;

  @BeforeAll
  static void setUp() throws Exception {
    database = TestPostgres.shared().createDatabase();
    admin = DatabaseUrl.parse(database.url());
    assertThatThrownBy(MedplumTablesTest::init).hasMessageContaining("fhir_schema_unknown");
    medplum = new MedplumStandIn(database);
    assertThat(FhirSetUp.check(admin).problems()).singleElement().asString().contains("not set up");
    init();
    witness = Credentials.urlIn(state.resolve("role.env"), FhirSetUp.URL_VARIABLE, "fhir init");
    ledger = ActionLedger.open(state.resolve("ledger"), Clock.systemUTC());
    served = serve(ALLOW, witness, FhirWitness.Waits.USUAL);
  }

  private static void init() throws Exception {
    assertThat(FhirSetUp.init(admin, null, false, name -> state.resolve("role.env")).problems())
        .isEmpty();
  }

  private static ServedFhir serve(String policy, DatabaseUrl url, FhirWitness.Waits waits)
      throws Exception {
    return new ServedFhir(
        policy,
        new FhirServer.Target(new FhirHttp(medplum.url(), TOKEN), url),
        ledger,
        state,
        waits);
  }

  @BeforeEach
  void behave() {
    medplum.behave();
  }

  @AfterAll
  static void nothingIsLeftInTheDatabaseAndNoFileHasAPatientsName() throws Exception {
    try {
      assertThat(FhirSetUp.remove(admin, name -> {}).problems()).isEmpty();
      Patience.until("the slots are gone", () -> slots().isEmpty());
      assertThat(
              database.query(
                  "SELECT pubname FROM pg_publication UNION SELECT rolname FROM pg_roles WHERE rolname LIKE '%\\_fhir'"))
          .isEmpty();
      assertThat(served.call("create", CREATE).toString()).contains("could not be witnessed");
      assertThat(ledger("verify").exitCode()).isZero();
      try (Stream<Path> files = Files.walk(state)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          assertThat(Files.readString(file, ISO_8859_1))
              .as(file.toString())
              .doesNotContain(FAMILY, TOKEN);
        }
      }
    } finally {
      served.close();
      ledger.close();
      medplum.close();
      database.close();
    }
  }

  private static List<String> slots() {
    return database.query(
        "SELECT temporary FROM pg_replication_slots WHERE database = current_database()");
  }

  private static Program.Result ledger(String... words) {
    return Program.inProcess(
        Stream.of(
                new String[] {"ledger"},
                words,
                new String[] {"--ledger", ledger.folder().toString()})
            .flatMap(Stream::of)
            .toArray(String[]::new));
  }

  /** Such as {@code unverifiable L1 [l2_timeout]}. */
  private static String verdict(JsonNode result) {
    return result.has("verdict")
        ? "%s %s %s"
            .formatted(
                result.get("verdict").asText(),
                result.get("level").asText(),
                result.get("gaps").toString().replace("\"", ""))
        : result.toString();
  }

  private static String created() throws IOException {
    JsonNode result = served.call("create", CREATE);
    assertThat(verdict(result)).isEqualTo("match L2 []");
    return result.at("/results/0/id").asText();
  }

  private static void writeAsAnotherClient() {
    database.execute(
        "INSERT INTO \"Patient_History\" SELECT gen_random_uuid(), gen_random_uuid(), '{}', now() FROM generate_series(1, 3)");
  }

  @Test
  void onlyVersionTablesArePublishedAndTheSlotIsTemporary() throws Exception {
    created();

    assertThat(database.query("SELECT tablename FROM pg_publication_tables"))
        .containsExactlyInAnyOrder("Patient_History", "Observation_History", "JsonWebKey_History");
    assertThat(
            database.query(
                "SELECT DISTINCT table_name FROM information_schema.column_privileges WHERE grantee LIKE '%\\_fhir'"))
        .containsExactlyInAnyOrder("Patient_History", "Observation_History");
    assertThat(slots()).isNotEmpty().containsOnly("t");
    assertThat(FhirSetUp.check(admin).facts()).contains("Layout: Medplum 5 (l2.fhir.medplum.5)");
  }

  @Test
  void eachKindOfWriteMatchesWhileOtherClientsWrite() throws IOException {
    medplum.beforeCommit = MedplumTablesTest::writeAsAnotherClient;
    medplum.afterCommit = MedplumTablesTest::writeAsAnotherClient;
    String id = created();
    String delete = "{`type`:`Patient`,`id`:`" + id + "`}";
    List<JsonNode> results =
        List.of(
            served.call("update", UPDATE, id, "{`active`:true}"),
            served.call("update", UPDATE, id, "{`active`:true}"),
            served.call("delete", delete),
            served.call("delete", delete),
            served.call("transaction", TWO_CREATES));

    assertThat(results).extracting(MedplumTablesTest::verdict).containsOnly("match L2 []");
    assertThat(results)
        .extracting(it -> it.at("/changes/0/rows").asInt())
        .containsExactly(1, 0, 1, 0, 2);
    assertThat(results.get(0).path("method").asText()).isEqualTo("l2.fhir.medplum.5");
  }

  @Test
  void aSecondResourceIsAMismatchThatShowsNoneOfItsContent() throws IOException {
    medplum.beforeCommit =
        () ->
            medplum.write(
                "Observation", UUID.randomUUID().toString(), json("{`status`:`private`}"));
    JsonNode result = served.call("create", CREATE);

    assertThat(verdict(result)).isEqualTo("mismatch L2 []");
    assertThat(result + ledger("show", result.path("action").asText(), "--json").out())
        .contains("1 of type Observation")
        .doesNotContain("private");
  }

  @Test
  void anAnswerThatTheTablesContradictIsAMismatch() throws IOException {
    String id = created();
    JsonNode earlier = served.call("read", "{`type`:`Patient`,`id`:`%s`}", id);
    medplum.storing = resource -> resource.put("gender", "other");
    JsonNode altered = served.call("create", CREATE);
    medplum.behave();
    medplum.commits = false;
    medplum.answering =
        reply -> new Reply(200, ((ObjectNode) reply.body()).set("meta", earlier.get("meta")));
    JsonNode dropped = served.call("update", UPDATE, id, "{`active`:true}");
    medplum.behave();
    medplum.storing = resource -> resource.put("value", 1.5);
    JsonNode rounded = served.call("create", "{`type`:`Observation`,`resource`:{`value`:1.50}}");

    assertThat(List.of(altered, dropped, rounded))
        .extracting(MedplumTablesTest::verdict)
        .containsOnly("mismatch L2 []");
    assertThat(altered.at("/diff/0/after")).isEqualTo(json("{`Patient.gender`:`added`}"));
    assertThat(dropped.at("/diff/0/after/Patient.active").asText()).isEqualTo("missing");
    assertThat(rounded.path("notes").toString()).contains("precision");
  }

  @Test
  void aBundleThatIsRunAsABatchIsUnverifiableWithItsCause() throws IOException {
    medplum.commitsEachEntry = true;
    JsonNode split = served.call("transaction", TWO_CREATES);
    JsonNode halfDone =
        served.call(
            "transaction",
            TWO_CREATES.replaceFirst("`POST`,`url`:`Patient", "`PUT`,`url`:`Patient/absent"));

    assertThat(verdict(split)).isEqualTo("unverifiable L2 [bundle_split]");
    assertThat(verdict(halfDone)).isEqualTo("mismatch L2 []");
    assertThat(List.of(split, halfDone))
        .allMatch(it -> it.path("notes").toString().contains("transaction-bundles"));
  }

  private static void writeAnObservation() throws Exception {
    medplum.write("Observation", UUID.randomUUID().toString(), json("{}"));
  }

  @Test
  void anotherClientThatMakesTheSameChangeFirstCausesNoMismatch() throws IOException {
    String id = created();
    medplum.beforeWrite =
        () -> {
          medplum.write("Patient", id, json("{`active`:true}"));
          writeAnObservation();
        };
    JsonNode updated = served.call("update", UPDATE, id, "{`active`:true}");
    medplum.beforeWrite =
        () -> {
          medplum.store("Patient", id, UUID.randomUUID().toString(), "");
          writeAnObservation();
        };
    JsonNode deleted = served.call("delete", "{`type`:`Patient`,`id`:`%s`}", id);

    assertThat(List.of(updated, deleted))
        .allMatch(it -> it.path("diff").isEmpty())
        .extracting(MedplumTablesTest::verdict)
        .containsOnly("unverifiable L2 [writer_unknown]");
  }

  @Test
  void anUpdateOfANamedVersionIsKnownToOwnItsTransaction() throws IOException {
    JsonNode patient = served.call("create", CREATE).at("/results/0");
    medplum.beforeCommit = MedplumTablesTest::writeAnObservation;
    JsonNode result =
        served.call(
            "update",
            "{`type`:`Patient`,`id`:%s,`if_version`:%s,`resource`:{`active`:true}}",
            patient.get("id"),
            patient.get("version"));

    assertThat(verdict(result)).isEqualTo("mismatch L2 []");
  }

  @Test
  void aDeletedResourceThatAnotherClientWritesAgainIsNoMismatch() throws Exception {
    String id = created();
    String delete = "{`type`:`Patient`,`id`:`%s`}".formatted(id);
    MedplumStandIn.Step writeAgain = () -> medplum.write("Patient", id, json("{}"));
    medplum.afterCommit = writeAgain;
    try (ServedFhir plain = serve(ALLOW, null, IMPATIENT)) {
      assertThat(verdict(plain.call("delete", delete)))
          .isEqualTo("unverifiable L1 [row_superseded,fhir_schema_unknown]");
    }
    assertThat(verdict(served.call("delete", delete))).isEqualTo("match L2 []");

    medplum.behave();
    served.call("delete", delete);
    medplum.afterCommit = writeAgain;
    String bundle =
        TWO_CREATES.replaceFirst("`POST`,`url`:`Patient", "`DELETE`,`url`:`Patient/" + id);
    assertThat(verdict(served.call("transaction", bundle)))
        .isEqualTo("unverifiable L2 [row_superseded]");
  }

  @Test
  void aTransactionThatDoesNotComeOrOutlastsTheGraceIsUnverifiable() throws Exception {
    String id = created();
    try (ServedFhir impatient = serve(ALLOW, witness, IMPATIENT)) {
      medplum.commits = false;
      JsonNode neverWritten = impatient.call("create", CREATE);
      medplum.behave();
      JsonNode pastTheGrace = impatient.call("update", UPDATE, id, "{`active`:false}");

      assertThat(List.of(neverWritten, pastTheGrace))
          .extracting(MedplumTablesTest::verdict)
          .containsOnly("unverifiable L1 [l2_timeout]");
    }
  }

  @Test
  void anUnknownLayoutIsReadBack() throws Exception {
    database.execute("ALTER TABLE \"Patient\" RENAME __version TO other");
    try (ServedFhir startedLater = serve(ALLOW, witness, IMPATIENT)) {
      assertThat(startedLater.notices).singleElement().asString().contains("fhir_schema_unknown");
      assertThat(verdict(served.call("create", CREATE)))
          .isEqualTo("unverifiable L1 [fhir_schema_unknown]");
      medplum.storing = resource -> resource.without("name");
      assertThat(verdict(startedLater.call("create", CREATE)))
          .isEqualTo("mismatch L1 [fhir_schema_unknown]");
    } finally {
      database.execute("ALTER TABLE \"Patient\" RENAME other TO __version");
    }
  }

  @Test
  void aWriteThatTheLogWouldNotShowIsRefusedUnlessThePolicyAllowsIt() throws Exception {
    database.execute(MedplumStandIn.tablesOf("Flag"));
    try (ServedFhir lenient =
        serve(
            "{version: 1, default: allow, connector: {unwitnessed_writes: allow}}",
            witness,
            IMPATIENT)) {
      assertThat(served.call("create", CREATE).toString())
          .contains("Nothing was written", "fhir init");
      assertThat(medplum.requests).isEmpty();
      assertThat(FhirSetUp.check(admin).problems())
          .singleElement()
          .asString()
          .contains("fhir init");
      assertThat(verdict(lenient.call("create", CREATE)))
          .isEqualTo("unverifiable L1 [decoder_halted]");
      init();
      created();
    } finally {
      database.execute("DROP TABLE \"Flag\", \"Flag_History\"");
    }
  }

  @Test
  void anErrorHasNoneOfTheServersWordsAndAGatewaysLeavesTheOutcomeUnknown() throws Exception {
    JsonNode outcome =
        json(
            "{`issue`:[{`code`:`invalid`,`diagnostics`:`%1$s`},{`code`:`%1$s`}]}"
                .formatted(FAMILY));
    try (ServedFhir plain = serve(ALLOW, null, IMPATIENT)) {
      medplum.answering = reply -> new Reply(422, outcome);
      assertThat(plain.call("create", CREATE).toString())
          .contains("HTTP 422 (invalid)", "isError")
          .doesNotContain(FAMILY);
      assertThat(ledger.find(ledger.actions(1).get(0)).state()).isEqualTo(History.State.ABORTED);

      medplum.answering = reply -> new Reply(504, outcome);
      JsonNode unclear = plain.call("create", CREATE);
      assertThat(unclear.path("state").asText()).isEqualTo("unknown");
      assertThat(unclear.toString()).contains("may have taken effect").doesNotContain(FAMILY);
    }
  }

  @Test
  void aRefusalThatTheLogContradictsLeavesTheOutcomeUnknown() throws IOException {
    String id = created();
    medplum.answering = reply -> new Reply(403, Rpc.object());
    List<JsonNode> written =
        List.of(
            served.call("create", CREATE),
            served.call("delete", "{`type`:`Patient`,`id`:`%s`}", id));
    medplum.commits = false;
    medplum.afterCommit = MedplumTablesTest::writeAsAnotherClient;

    assertThat(written)
        .allMatch(it -> it.path("state").asText().equals("unknown"))
        .extracting(MedplumTablesTest::verdict)
        .containsOnly("unverifiable L0 [writer_unknown]");
    assertThat(served.call("create", CREATE).toString()).contains("Nothing was written");
  }

  @Test
  void anAnswerThatIsNotTheFhirServersOwnLeavesTheOutcomeUnknown() throws Exception {
    String id = created();
    try (ServedFhir plain = serve(ALLOW, null, IMPATIENT)) {
      medplum.answering = reply -> new Reply(408, Rpc.object());
      JsonNode gateway = plain.call("create", CREATE);
      medplum.answering =
          reply -> new Reply(200, Rpc.object(), Map.of("Content-Type", "text/html"));

      assertThat(
              List.of(
                  gateway,
                  plain.call("create", CREATE),
                  plain.call("update", UPDATE, id, "{}"),
                  plain.call("transaction", TWO_CREATES)))
          .extracting(it -> it.path("state").asText())
          .containsOnly("unknown");
    }
  }

  @Test
  void anUpdateCannotCreateWhatACreateMayNot() throws Exception {
    String id = created();
    String policy = "{version: 1, default: allow, rules: [{statements: [insert], outcome: deny}]}";
    String put =
        "{`bundle`:{`type`:`transaction`,`entry`:[{`request`:{`method`:`PUT`,`url`:`%s`},`resource`:{}}]}}";
    try (ServedFhir noCreates = serve(policy, null, IMPATIENT)) {
      medplum.behave();
      assertThat(
              List.of(
                  noCreates.call("update", UPDATE, "new", "{}"),
                  noCreates.call("transaction", put, "Patient/new"),
                  noCreates.call("transaction", put, "Patient?identifier=a|new")))
          .allMatch(it -> it.toString().contains("counts as a create"));
      assertThat(medplum.requests).hasSize(3).allMatch(it -> it.startsWith("GET"));

      assertThat(
              List.of(
                  noCreates.call("update", UPDATE, id, "{`active`:true}"),
                  noCreates.call("transaction", put, "Patient/" + id)))
          .allMatch(it -> it.path("state").asText().equals("committed"));
    }
  }

  @Test
  void aConditionIsEscapedAndABinaryIsSentAsMedplumRecognisesIt() throws Exception {
    FhirHttp server = new FhirHttp(medplum.url(), TOKEN);
    WriteRequest request =
        WriteRequest.ofCall(
            FhirTool.CREATE,
            json("{`type`:`Patient`,`resource`:{},`if_none_exist`:`name=Zoë B&a=b%2C5%`}"));
    server.send(
        "POST",
        "/Patient",
        request.headers(),
        json("{`resourceType`:`Binary`}"),
        Duration.ofMinutes(1));

    assertThat(medplum.lastHeaders.getFirst("If-None-Exist"))
        .isEqualTo("name=Zo%C3%AB%20B&a=b%2C5%25");
    assertThat(medplum.lastHeaders.getFirst("Content-Type")).isEqualTo("application/fhir+json");
  }

  @Test
  void aResourceLeavesTheLedgerAfterSevenDaysEvenIfItsOutcomeIsUnknown(@TempDir Path folder)
      throws Exception {
    Clock lastWeek = Clock.offset(Clock.systemUTC(), Duration.ofDays(-8));
    FhirServer.Target target = new FhirServer.Target(new FhirHttp(medplum.url(), null), null);
    medplum.answering = reply -> new Reply(502, Rpc.object());
    String action;
    try (ActionLedger old = ActionLedger.open(folder, lastWeek);
        ServedFhir plain = new ServedFhir(ALLOW, target, old, folder, IMPATIENT)) {
      action = plain.call("create", CREATE).path("action").asText();
      assertThat(old.plan(old.find(action))).isPresent();
    }
    try (ActionLedger today = ActionLedger.open(folder, Clock.systemUTC())) {
      new ServedFhir(ALLOW, target, today, folder, IMPATIENT).close();

      assertThat(today.plan(today.find(action))).isEmpty();
      assertThat(today.hasOnlyFhirActions()).isTrue();
    }
    assertThat(Program.inProcess("ledger", "verify", "--ledger", folder.toString()).exitCode())
        .isZero();
  }

  @Test
  void theTokenFollowsNoRedirectAndNoLinkThatLeavesTheServer() throws IOException {
    String elsewhere = medplum.url().replace("/fhir/R4", "/elsewhere");
    medplum.answering = reply -> new Reply(307, Rpc.object(), Map.of("Location", elsewhere));
    assertThat(served.call("search", "{`type`:`Patient`}").toString()).contains("redirect");

    FhirHttp server = new FhirHttp(medplum.url(), TOKEN);
    String own = medplum.url();
    assertThat(server.within(own + "/Patient?_offset=20")).contains("/Patient?_offset=20");
    assertThat(List.of("Patient?name=Zoë B", "/fhir/R4/Patient?name=Zoë B"))
        .allMatch(link -> server.within(link).orElseThrow().equals("/Patient?name=Zo%C3%AB%20B"));
    assertThat(
            List.of(
                elsewhere,
                "../elsewhere",
                "?page=2",
                own.replace("http://127.0.0.1", "//localhost") + "/Patient",
                own + "x/Patient",
                own + "/../../elsewhere",
                own + "/%2e%2e/elsewhere",
                own.replace("127.0.0.1", "localhost") + "/Patient",
                own.replace("http://", "http://name@") + "/Patient"))
        .allMatch(link -> server.within(link).isEmpty());
    JsonNode page =
        json("{`resourceType`:`Bundle`,`link`:[{`relation`:`next`,`url`:`" + elsewhere + "`}]}");
    medplum.answering = reply -> new Reply(200, page);
    assertThat(served.call("search", "{`type`:`Patient`}").has("next_page")).isFalse();
    assertThat(served.call("search", "{`type`:`Patient`,`page`:`%s`}", elsewhere).has("isError"))
        .isTrue();
    assertThat(medplum.requests).containsOnly("GET /fhir/R4/Patient?_count=20 Bearer " + TOKEN);
    assertThatThrownBy(() -> new FhirHttp("http://example.com/fhir", TOKEN))
        .hasMessageContaining("https");
  }

  @Test
  void unusableArgumentsNeverReachTheServerAndAreNotQuoted() throws IOException {
    String entry =
        "{`bundle`:{`type`:`%s`,`entry`:[{`request`:{`method`:`%s`,`url`:`%s`},`resource`:{}}]}}";
    List<JsonNode> refusals =
        List.of(
            served.call("read", "{`type`:`%s`,`id`:`1`}", FAMILY),
            served.call("read", "{`type`:`Patient`,`id`:`..`}"),
            served.call("delete", "{`type`:`Patient`,`id`:`1?_cascade=%s`}", FAMILY),
            served.call("update", UPDATE, "1", "{`id`:`" + FAMILY + "`}"),
            served.call("update", "{`type`:`Patient`,`id`:`1`,`resource`:{},`ifVersion`:`1`}"),
            served.call("create", "{`type`:`Patient`,`resource`:{`resourceType`:`Observation`}}"),
            served.call("search", "{`type`:`Patient`,`params`:{`a&_include`:`*`}}"),
            served.call("transaction", entry, "batch", "POST", "Patient"),
            served.call("transaction", entry, "transaction", "DELETE", "Patient?family=" + FAMILY),
            served.call("transaction", entry, "transaction", "POST", "Patient/1/$expunge"),
            served.call("transaction", entry, "transaction", "GET", "Patient/1"));

    assertThat(refusals)
        .allMatch(it -> it.path("isError").asBoolean() && !it.toString().contains(FAMILY));
    assertThat(medplum.requests).isEmpty();
  }

  @Test
  void aPersonIsAskedAndTheLedgerShowsTheWriteButUndoRefusesIt() throws Exception {
    String policy =
        "{version: 1, default: allow, connector: {max_rows: 2}, rules: [{effects: [write], ask_above_rows: 1}]}";
    try (ServedFhir asking = serve(policy, null, IMPATIENT)) {
      asking.approves = false;
      assertThat(asking.call("transaction", TWO_CREATES).toString()).contains("declined");
      assertThat(medplum.requests).isEmpty();
      assertThat(asking.call("create", CREATE).path("state").asText()).isEqualTo("committed");
      asking.approves = true;
      String action = asking.call("transaction", TWO_CREATES).path("action").asText();

      assertThat(asking.questions).hasSize(2).allMatch(it -> it.contains("2 create Patient"));
      assertThat(ledger("list", "--table", "Patient", "--limit", "1").out())
          .contains("transaction: 2 create Patient");
      assertThat(ledger("show", action).out())
          .contains("in the client's form", medplum.url())
          .doesNotContain(FAMILY);
      assertThat(ledger("show", action, "--json").json().at("/plan/parameters/0").asText())
          .contains(FAMILY);
      Program.Result undo =
          Program.inProcess("undo", action, "--ledger", ledger.folder().toString());
      assertThat(undo.err()).contains("fhir_write", "no undo");
      assertThat(undo.exitCode()).isEqualTo(1);
    }
  }
}
