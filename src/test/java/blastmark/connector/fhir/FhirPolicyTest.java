package blastmark.connector.fhir;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.Json;
import blastmark.common.launch.WrapLaunch;
import blastmark.common.model.Severity;
import blastmark.common.policy.Call;
import blastmark.common.policy.Decision;
import blastmark.common.policy.PolicyReader;
import blastmark.scan.MemoryScan;
import blastmark.scan.model.Report;
import blastmark.scan.model.Server;
import blastmark.testing.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FhirPolicyTest {
  private static final String SERVE =
      "'fhir', 'serve', '--policy', 'p.yaml', '--url', 'https://example.com/fhir', '--token-env', 'FHIR_TOKEN'";

  private static String allowingAllBut(String rule) {
    return "{version: 1, default: allow, rules: [{%s}]}".formatted(rule);
  }

  private static Decision decide(String policy, FhirTool tool, String arguments) throws Exception {
    return PolicyReader.parse(policy)
        .forFhir()
        .decide(Call.of(tool.facts(), Json.parse(arguments.replace('\'', '"')).root()));
  }

  private static Decision bundle(String policy, String... requests) throws Exception {
    return decide(
        policy,
        FhirTool.TRANSACTION,
        Stream.of(requests)
            .map(
                it ->
                    "{'request': {'method': '%s', 'url': '%s'}}"
                        .formatted((Object[]) it.split(" ")))
            .collect(Collectors.joining(",", "{'bundle': {'entry': [", "]}}")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tools: [delete]",
        "effects: [delete]",
        "statements: [delete]",
        "tables: [Consent]",
        "arguments: {type: {one_of: [Consent]}}"
      })
  void aBundleCannotDoWhatASingleCallMayNot(String condition) throws Exception {
    String policy = allowingAllBut(condition + ", outcome: deny");

    assertThat(decide(policy, FhirTool.DELETE, "{'type': 'Consent', 'id': '1'}"))
        .isInstanceOf(Decision.Deny.class);
    assertThat(bundle(policy, "POST Patient", "DELETE Consent/1"))
        .isInstanceOf(Decision.Deny.class);
    assertThat(bundle(policy, "POST Patient", "PUT Patient?identifier=1"))
        .isInstanceOf(Decision.Allow.class);
  }

  @ParameterizedTest
  @CsvSource({"create, 3", "transaction, 1", "'*', 3"})
  void aBudgetCountsEachEntryOfABundle(String tool, long amount) throws Exception {
    String policy =
        allowingAllBut("name: b, tools: ['%s'], budget: {calls_per_minute: 3}".formatted(tool));

    assertThat(((Decision.Allow) bundle(policy, "POST Flag", "POST Flag", "POST Flag")).charges())
        .singleElement()
        .matches(charge -> charge.amount() == amount);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"_revinclude", "_include:iterate", "_has:Condition:patient:code", "link.name"})
  void aSearchThatCanReachABlockedTypeIsBlocked(String parameter) throws Exception {
    String policy = allowingAllBut("tables: [Condition], outcome: deny");
    String search = "{'type': 'Patient', 'params': {'%s': 'x'}}";

    assertThat(decide(policy, FhirTool.SEARCH, search.formatted(parameter)))
        .isInstanceOf(Decision.Deny.class);
    assertThat(decide(policy, FhirTool.SEARCH, search.formatted("family")))
        .isInstanceOf(Decision.Allow.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Flag                        | ""                       | Condition?code=1          | Deny
          Flag                        | ""                       | http://a/Condition?code=1 | Deny
          Flag                        | ""                       | Patient?_has:a:b:c=1      | Deny
          Flag                        | subject._has:a:b:c=1     | Patient/1                 | Deny
          Flag                        | Condition?code=1         | Patient/1                 | Deny
          Flag?a=1&%5Fhas:a:b:c=1     | ""                       | Patient/1                 | Deny
          Flag?identifier=http://a.b/ | ""                       | Patient?identifier=a.b    | Allow
          Flag                        | identifier=http://a.b/?c | Condition/1               | Allow
          """)
  void aWritesConditionOrReferenceCannotSearchABlockedType(
      String url, String ifNoneExist, String reference, String outcome) throws Exception {
    String policy = allowingAllBut("tables: [Condition], outcome: deny");
    String resource = "'resource': {'subject': {'reference': '%s'}}".formatted(reference);
    String entry =
        "{'bundle': {'entry': [{'request': {'method': '%s', 'url': '%s', 'ifNoneExist': '%s'}, %s}]}}"
            .formatted(url.contains("?") ? "PUT" : "POST", url, ifNoneExist, resource);
    List<Decision> decisions =
        new ArrayList<>(List.of(decide(policy, FhirTool.TRANSACTION, entry)));
    if (!url.contains("?")) {
      String create =
          "{'type': 'Flag', 'if_none_exist': '%s', %s}".formatted(ifNoneExist, resource);
      decisions.add(decide(policy, FhirTool.CREATE, create));
    }

    assertThat(decisions).extracting(it -> it.getClass().getSimpleName()).containsOnly(outcome);
  }

  private static Report scan(String args, String policy) {
    String servers = "{'mcpServers': {'fhir': {'command': 'blastmark', 'args': [" + args + "]}}}";
    return MemoryScan.of(Map.of(".mcp.json", servers.replace('\'', '"'), "p.yaml", policy));
  }

  private static Server server(Report report) {
    return report.facts().inventory().servers().get(0);
  }

  private static List<String> uncheckedWrites(Report report) {
    return Stream.of(FhirTool.values())
        .filter(tool -> tool.writes() && !server(report).routes(tool.facts()))
        .map(FhirTool::label)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fhir", "postgres-connector"})
  void theScanKnowsTheServerAndCreditsItsPolicy(String example) throws Exception {
    Report report = scan(SERVE, Files.readString(Path.of("examples/policies", example + ".yaml")));

    assertThat(server(report).profile().catalogId()).isEqualTo("blastmark-fhir");
    assertThat(server(report).tools())
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(FhirTool.values()).map(FhirTool::facts).toList());
    assertThat(report.writePaths()).isEmpty();
    assertThat(report.findings()).allMatch(finding -> finding.severity() == Severity.LOW);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "default: allow | [create, update, delete, transaction]",
        "default: allow, sql: {mode: read-only} | []",
        "default: allow, sql: {mode: dml-only} | [create, update, delete, transaction]",
        "default: allow, rules: [{effects: [delete], outcome: ask}] | [create, update, transaction]",
        "default: allow, rules: [{tools: [create, update, delete], outcome: ask}] | []",
        "default: deny, rules: [{tools: [create], outcome: allow}] | [create]",
        "default: deny, rules: [{statements: [insert], tables: [Flag], outcome: allow}] | [create, transaction]"
      })
  void theScanCreditsOnlyWhatTheServerEnforces(String policy, String unchecked) {
    assertThat(uncheckedWrites(scan(SERVE, "{version: 1, " + policy + "}"))).hasToString(unchecked);
  }

  @Test
  void theScanKnowsExactlyTheOptionsOfTheServer() {
    String help = Program.inProcess("fhir", "serve", "--help").out();

    assertThat(Pattern.compile("--[a-z-]+(?==)").matcher(help).results().map(MatchResult::group))
        .hasSameElementsAs(WrapLaunch.SERVE_OPTIONS.get(List.of("fhir", "serve")));
  }

  @Test
  void aProxyInFrontDoesNotLookIntoBundles() {
    String wrapped =
        "'wrap', '--policy', 'p.yaml', '--', 'blastmark', " + SERVE.replace("p.yaml", "other.yaml");

    assertThat(
            uncheckedWrites(
                scan(wrapped, allowingAllBut("tools: [create, update, delete], outcome: ask"))))
        .containsExactly("transaction");
  }
}
