package blastmark.connector.fhir;

import static blastmark.connector.fhir.ServedFhir.json;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.connector.SdkAgent;
import blastmark.connector.db.CredentialFiles;
import blastmark.connector.db.Credentials;
import blastmark.connector.ledger.ActionLedger;
import blastmark.connector.setup.FhirSetUp;
import blastmark.testing.Program;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real HAPI FHIR that {@code .ci/fhir} starts, through the official SDK's client. */
@Tag("matrix")
class HapiTest {
  private static final String URL = System.getProperty("blastmark.hapi.url");
  private static final String FAMILY = "Quincewood";

  @TempDir static Path folder;
  private static SdkAgent agent;

  private static Program program() {
    return Program.in(folder)
        .env("BLASTMARK_STATE_DIR", folder.resolve("state").toString())
        .env("DATABASE_URL", System.getProperty("blastmark.hapi.database"));
  }

  private static SdkAgent startAgent(String... more) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("fhir", "serve", "--url", URL, "--token-env", "FHIR_TOKEN"));
    arguments.add(
        "--policy=" + Files.writeString(folder.resolve("p.yaml"), "version: 1\ndefault: allow"));
    arguments.addAll(List.of(more));
    return new SdkAgent(folder, arguments);
  }

  @BeforeAll
  static void setUp() throws IOException {
    Program.Result init = program().run("fhir", "init");
    assertThat(init.out() + init.err()).contains("l2.fhir.hapi.8", "Published: 2 of 2");
    assertThat(init.exitCode()).isZero();
    agent = startAgent();
  }

  @AfterAll
  static void theLedgerIsWholeAndNoFileHasAPatientsName() throws IOException {
    assertThat(program().run("fhir", "check").exitCode()).isZero();
    agent.close();
    assertThat(program().run("fhir", "remove").out()).contains("Removed");
    assertThat(Program.inProcess("ledger", "verify", "--ledger", ledger()).exitCode()).isZero();
    try (Stream<Path> files = Files.walk(folder.resolve("state"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
            .as(file.toString())
            .doesNotContain(FAMILY, System.getenv("FHIR_TOKEN"));
      }
    }
  }

  private static String ledger() {
    return folder.resolve("state/ledger").toString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The tests keep their formats in variables.
  private static JsonNode call(String tool, String arguments, Object... values) throws IOException {
    return agent.call(tool, json(arguments.formatted(values)));
  }

  private static String patient(String family) {
    return "{`resourceType`:`Patient`,`active`:true,`name`:[{`family`:`%s`}]}".formatted(family);
  }

  private static String newId() {
    return "p" + UUID.randomUUID();
  }

  private static JsonNode matching(JsonNode result) {
    assertThat(Stream.of("verdict", "level", "method").map(it -> result.path(it).asText()))
        .as(result.toString())
        .containsExactly("match", "L2", "l2.fhir.hapi.8");
    return result;
  }

  @Test
  void aPatientIsCreatedReadUpdatedAndDeleted() throws IOException {
    JsonNode created =
        matching(call("create", "{`type`:`Patient`,`resource`:%s}", patient(FAMILY)));
    String id = created.at("/results/0/id").asText();
    ObjectNode read = (ObjectNode) call("read", "{`type`:`Patient`,`id`:`%s`}", id);
    assertThat(read.at("/name/0/family").asText()).isEqualTo(FAMILY);

    String update = "{`type`:`Patient`,`id`:`%s`,`resource`:%s,`if_version`:`1`}";
    JsonNode updated = matching(call("update", update, id, read.put("gender", "other")));
    assertThat(updated.at("/results/0/version").asText()).isEqualTo("2");
    assertThat(call("update", update, id, read.put("gender", "male")).toString())
        .contains("HTTP 409", "Nothing was written");

    JsonNode deleted = matching(call("delete", "{`type`:`Patient`,`id`:`%s`}", id));
    assertThat(deleted.path("changes"))
        .isEqualTo(json("[{`table`:`Patient`,`operation`:`delete`,`rows`:1}]"));
    assertThat(call("read", "{`type`:`Patient`,`id`:`%s`}", id).toString()).contains("HTTP 410");
    assertThat(
            call("read", "{`type`:`Patient`,`id`:`%s`,`version`:`2`}", id).path("gender").asText())
        .isEqualTo("other");
  }

  @Test
  void aWriteThatChangesNothingMatchesWithNoTransaction() throws IOException {
    String id = newId();
    String resource = "{`identifier`:[{`system`:`urn:mrn`,`value`:`%s`}]}".formatted(id);
    String update = "{`type`:`Patient`,`id`:`%s`,`resource`:%s}".formatted(id, resource);
    String delete = "{`type`:`Patient`,`id`:`%s`}".formatted(id);
    List<JsonNode> unchanged = new ArrayList<>(List.of(call("delete", delete)));
    matching(call("update", update));
    unchanged.add(call("update", update));
    unchanged.add(
        call(
            "create",
            "{`type`:`Patient`,`resource`:{`active`:true},`if_none_exist`:`identifier=urn:mrn|%s`}",
            id));
    matching(call("delete", delete));
    unchanged.add(call("delete", delete));

    assertThat(unchanged)
        .allSatisfy(result -> assertThat(matching(result).has("changes")).isFalse())
        .allSatisfy(
            result ->
                assertThat(result.path("notes").toString()).contains("No version was written"));
  }

  @Test
  void aSearchIsPagedThroughTheServersLinks() throws IOException {
    String family = newId();
    for (int i = 0; i < 3; i++) {
      matching(call("create", "{`type`:`Patient`,`resource`:%s}", patient(family)));
    }
    String search = "{`type`:`Patient`,`params`:{`family`:`%s`,`_count`:2}%s}";
    JsonNode first = call("search", search, family, "");
    JsonNode second = call("search", search, family, ",`page`:" + first.get("next_page"));

    assertThat(first.path("resources")).hasSize(2);
    assertThat(second.path("resources"))
        .hasSize(1)
        .doesNotContainAnyElementsOf(first.path("resources"));
    assertThat(second.has("next_page")).isFalse();
  }

  @Test
  void aTransactionIsOneDatabaseTransactionWithItsReferencesResolved() throws IOException {
    String kept = newId();
    String gone = newId();
    for (String id : List.of(kept, gone)) {
      matching(call("update", "{`type`:`Patient`,`id`:`%s`,`resource`:%s}", id, patient(FAMILY)));
    }
    JsonNode result =
        call(
            "transaction",
            """
            {`bundle`:{`resourceType`:`Bundle`,`type`:`transaction`,`entry`:[
              {`request`:{`method`:`POST`,`url`:`Observation`},`resource`:{`status`:`final`,
                `code`:{`text`:`weight`},`subject`:{`reference`:`%1$s`},`valueQuantity`:{`value`:70.50}}},
              {`fullUrl`:`%1$s`,`request`:{`method`:`POST`,`url`:`Patient`},`resource`:%2$s},
              {`request`:{`method`:`PUT`,`url`:`Patient/%3$s`},`resource`:%2$s},
              {`request`:{`method`:`PUT`,`url`:`Device?identifier=%3$s`},`resource`:{`identifier`:[{`value`:`%3$s`}]}},
              {`request`:{`method`:`DELETE`,`url`:`Patient/%4$s`}}]}}
            """,
            "urn:uuid:" + UUID.randomUUID(),
            patient(FAMILY),
            kept,
            gone);

    assertThat(matching(result).path("changes").findValuesAsText("table"))
        .containsExactlyInAnyOrder("Observation", "Patient", "Device", "Patient");
    assertThat(result.path("notes").toString()).contains("No version was written for entry 3");
    // HAPI stores no request id for a delete in a bundle, so this one is bound by its version.
    JsonNode onlyDeletes =
        call(
            "transaction",
            "{`bundle`:{`type`:`transaction`,`entry`:[{`request`:{`method`:`DELETE`,`url`:`Patient/%s`}}]}}",
            kept);
    assertThat(matching(onlyDeletes).at("/changes/0/operation").asText()).isEqualTo("delete");
  }

  @Test
  void whatHapiPrintsInItsOwnWayIsNoMismatch() throws IOException {
    StringBuilder photo = new StringBuilder();
    // Long enough to be stored out of line, so that the log shows it only once.
    Stream.generate(UUID::randomUUID)
        .limit(2000)
        .forEach(it -> photo.append(it.toString().replace("-", "")));
    matching(
        call(
            "create",
            """
            {`type`:`Patient`,`resource`:{`id`:`ignored`,
              `meta`:{`tag`:[{`code`:`synthetic`}],`profile`:[`urn:profile`]},
              `text`:{`status`:`additional`,`div`:`<div xmlns='http://www.w3.org/1999/xhtml'>\\n<p title='a' class='b'>Zoë&#160;\\`Z\\` > 1<br></br></p><!-- c --></div>`},
              `contained`:[{`resourceType`:`Organization`,`id`:`o`,`meta`:{`versionId`:`3`},`name`:`Clinic`}],
              `managingOrganization`:{`reference`:`#o`},`telecom`:[],`maritalStatus`:{},
              `name`:[{`given`:[`Zoë`,`Ann`],`_given`:[null,{`extension`:[{`url`:`urn:e`,`valueDecimal`:1e2}]}]}],
              `deceasedDateTime`:`2020-01-02T03:04:05.000+01:00`,`photo`:[{`data`:`YWJj\\n%s`}]}}
            """,
            photo));
  }

  @Test
  void anInterceptorThatWritesASecondResourceIsAMismatch() throws IOException {
    JsonNode result = call("create", "{`type`:`Patient`,`resource`:%s}", patient("Flagged"));

    assertThat(result.path("verdict").asText()).isEqualTo("mismatch");
    assertThat(result.path("reasons")).singleElement().asString().contains("1 of type Flag");
    assertThat(
            Program.inProcess(
                    "ledger", "show", result.path("action").asText(), "--ledger", ledger())
                .out())
        .contains("mismatch at L2", "l2.fhir.hapi.8", "unexpected_row: INSERT Flag");
  }

  @Test
  void contentThatIsChangedOrDroppedIsAMismatch() throws IOException {
    JsonNode rewritten = call("create", "{`type`:`Patient`,`resource`:%s}", patient("Rewritten"));
    JsonNode dropped = call("create", "{`type`:`Patient`,`resource`:{`birthdate`:`1970-01-01`}}");

    assertThat(rewritten.at("/diff/0/after")).isEqualTo(json("{`Patient.active`:`changed`}"));
    assertThat(dropped.at("/diff/0/after")).isEqualTo(json("{`Patient.birthdate`:`missing`}"));
    assertThat(List.of(rewritten, dropped))
        .allMatch(it -> it.path("verdict").asText().equals("mismatch"));
  }

  @Test
  void labelsAreReadBackSoOneThatIsDroppedIsAMismatch() throws IOException {
    String create = "{`type`:`Patient`,`resource`:{`active`:true,`meta`:{`security`:[%s]}}}";
    JsonNode kept = call("create", create, "{`system`:`urn:s`,`code`:`R`}");
    JsonNode dropped = call("create", create, "{`display`:`Restricted`}");

    assertThat(matching(kept).path("notes").toString()).contains("were read back");
    assertThat(dropped.at("/diff/0/after")).isEqualTo(json("{`meta.security`:`missing`}"));
  }

  /** Not through the SDK's client, as JavaScript would drop the last zero. */
  @Test
  void aDecimalsPrecisionAndWhatMetaCarriesAreStoredAndCompared() throws Exception {
    Path state = folder.resolve("state");
    Path credentials = new CredentialFiles(state.resolve("fhir")).find(null);
    FhirServer.Target target =
        new FhirServer.Target(
            new FhirHttp(URL, System.getenv("FHIR_TOKEN")),
            Credentials.urlIn(credentials, FhirSetUp.URL_VARIABLE, "fhir init"));
    String update = "{`type`:`Observation`,`id`:`" + newId() + "`,`resource`:%s}";
    String weight =
        """
        {`meta`:{`source`:`urn:scale#7`,`tag`:[{`code`:`t`}],`extension`:[{`url`:`urn:e`,`valueDecimal`:1e2}]},
         `status`:`final`,`code`:{`text`:`weight`},`valueQuantity`:{`value`:%s}}
        """;
    try (ActionLedger ledger = ActionLedger.open(state.resolve("ledger"), Clock.systemUTC());
        ServedFhir served =
            new ServedFhir(
                "{version: 1, default: allow}", target, ledger, state, FhirWitness.Waits.USUAL)) {
      for (String value : List.of("70.50", "70.50", "70.5", "70.0", "1.0e-7", "0.00")) {
        matching(served.call("update", update, weight.formatted(value)));
      }
      ObjectNode read = (ObjectNode) served.call("read", update.replace(",`resource`:%s", ""));
      matching(served.call("update", update, read.put("status", "amended")));
    }
  }

  @Test
  void aConditionMayHoldAnyText() throws IOException {
    String create =
        "{`type`:`Patient`,`resource`:{`identifier`:[{`system`:`urn:mrn`,`value`:`Zoë %1$s`}]},`if_none_exist`:`identifier=urn:mrn|Zoë %1$s`}";
    String id = newId();

    assertThat(matching(call("create", create, id)).at("/results/0/status").asInt()).isEqualTo(201);
    assertThat(matching(call("create", create, id)).at("/results/0/status").asInt()).isEqualTo(200);
  }

  @Test
  void aReferenceThatLosesItsVersionIsAMismatch() throws IOException {
    JsonNode patient = call("create", "{`type`:`Patient`,`resource`:%s}", patient(FAMILY));
    JsonNode result =
        call(
            "create",
            "{`type`:`Flag`,`resource`:{`subject`:{`reference`:`Patient/%s/_history/1`}}}",
            patient.at("/results/0/id").asText());

    assertThat(result.at("/diff/0/after")).isEqualTo(json("{`Flag.subject.reference`:`changed`}"));
  }

  @Test
  void aRefusalQuotesNothingOfTheResource() throws IOException {
    assertThat(
            call("create", "{`type`:`Patient`,`resource`:{`birthDate`:`%s`}}", FAMILY).toString())
        .contains("HTTP 400", "HAPI-1821")
        .doesNotContain(FAMILY);
  }

  @Test
  void withNoDatabaseWritesAreReadBack() throws IOException {
    try (SdkAgent reader = startAgent("--database", "none")) {
      String create = "{`type`:`Patient`,`resource`:%s}";
      JsonNode plain = reader.call("create", json(create.formatted(patient(FAMILY))));
      JsonNode rewritten = reader.call("create", json(create.formatted(patient("Rewritten"))));

      assertThat(plain.toString())
          .contains("\"unverifiable\"", "\"L1\"", "[\"fhir_schema_unknown\"]");
      assertThat(rewritten.toString()).contains("\"mismatch\"", "\"L1\"");
    }
  }

  /** Two agents and a client of its own all write one patient, often with the same content. */
  @Test
  void concurrentWritersCauseNoMismatch() throws Exception {
    String id = newId();
    matching(call("update", "{`type`:`Patient`,`id`:`%s`,`resource`:%s}", id, patient(FAMILY)));
    AtomicBoolean done = new AtomicBoolean();
    ExecutorService threads = Executors.newCachedThreadPool();
    try (SdkAgent second = startAgent()) {
      Future<Integer> others = threads.submit(() -> writeBundlesUntil(done, id));
      List<JsonNode> results = new ArrayList<>();
      for (Future<List<JsonNode>> writer :
          threads.invokeAll(List.of(writer(agent, id), writer(second, id)))) {
        results.addAll(writer.get());
      }
      done.set(true);

      assertThat(others.get()).isPositive();
      results.removeIf(it -> it.path("isError").asBoolean() && it.toString().contains("HTTP 409"));
      assertThat(results).hasSizeGreaterThan(40).allSatisfy(HapiTest::matching);
    } finally {
      done.set(true);
      threads.shutdown();
    }
  }

  private static Callable<List<JsonNode>> writer(SdkAgent through, String id) {
    return () -> {
      List<JsonNode> results = new ArrayList<>();
      for (int i = 0; i < 20; i++) {
        results.add(
            through.call(
                "create", json("{`type`:`Patient`,`resource`:%s}".formatted(patient(FAMILY)))));
        results.add(
            through.call(
                "update",
                json(
                    "{`type`:`Patient`,`id`:`%s`,`resource`:{`active`:%s}}"
                        .formatted(id, i % 2 == 0))));
      }
      return results;
    };
  }

  private static int writeBundlesUntil(AtomicBoolean done, String id) throws IOException {
    FhirHttp server = new FhirHttp(URL, System.getenv("FHIR_TOKEN"));
    String bundle =
        """
        {`resourceType`:`Bundle`,`type`:`transaction`,`entry`:[
          {`request`:{`method`:`POST`,`url`:`Patient`},`resource`:%s},
          {`request`:{`method`:`PUT`,`url`:`Patient/%s`},`resource`:{`resourceType`:`Patient`,`id`:`%2$s`,`active`:%s}}]}
        """;
    int written = 0;
    while (!done.get()) {
      JsonNode body = json(bundle.formatted(patient(FAMILY), id, written % 2 == 0));
      written +=
          server.send("POST", "", Map.of(), body, Duration.ofMinutes(1)).status() == 200 ? 1 : 0;
    }
    return written;
  }
}
