package blastmark.review.evidence;

import static blastmark.review.approval.ApprovalFixture.DOCS;
import static blastmark.review.approval.ApprovalFixture.STRIPE;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.review.approval.ApprovalFixture;
import blastmark.testing.Program;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackTest {
  private static final String[] ALL = {"--framework", String.join(",", Framework.ids())};

  @TempDir Path root;
  private ApprovalFixture office;
  private Path inventory;

  @BeforeEach
  void oneAgent() {
    office = new ApprovalFixture(root.resolve("shop")).servers(DOCS);
    inventory = root.resolve("inventory.yaml");
  }

  private String template() {
    return office.run("compliance", "--inventory-template").out();
  }

  private String filledIn() {
    return template().replace("saas_reviewed_on: \"\"\n", "").replace("\"\"", "\"Recorded\"");
  }

  private Program.Result pack(String text, String... options) throws IOException {
    Files.writeString(inventory, text);
    return office.run(
        "compliance", ApprovalFixture.with(List.of("--inventory", inventory.toString()), options));
  }

  private String mas(String text, String... options) throws IOException {
    return pack(text, ApprovalFixture.with(List.of("--framework", "mas-airm"), options)).out();
  }

  private static String rating(String pack, String topic) {
    return pack.lines()
        .filter(line -> line.startsWith("| **" + topic + "**"))
        .map(line -> line.split(" \\| ", -1)[1].replace("*", ""))
        .findFirst()
        .orElse("absent");
  }

  @Test
  void theTemplateListsEachAgentWithItsServersAndFollowsTheSchema() throws IOException {
    office.servers(DOCS, "'a: \\'b\\' # %s': {'command': 'x'}");
    Files.writeString(inventory, template());

    AiInventory.Entry system = Inventories.read(inventory).systems().get(0);

    assertThat(system.agents()).containsExactly(ApprovalFixture.AGENT);
    assertThat(system.attributes()).containsOnlyKeys(Attribute.DEPENDENCIES);
    assertThat(system.attributes().get(Attribute.DEPENDENCIES)).contains("docs", "a: \"b\" # %s");
    ApprovalFixture.assertFollows(
        "ai-inventory",
        new ObjectMapper().valueToTree(new org.yaml.snakeyaml.Yaml().load(template())));
  }

  @Test
  void attributesAreEvidencedOnlyOnceEveryOneIsAnswered() throws IOException {
    String topic = "Inventory attributes";

    assertThat(rating(mas(template()), topic)).isEqualTo("gap");
    assertThat(rating(mas(filledIn().replace("owner: \"Recorded\"", "owner: TODO ask")), topic))
        .isEqualTo("partial");
    assertThat(rating(mas(filledIn()), topic)).isEqualTo("evidenced");
  }

  @Test
  void anAgentThatTheInventoryLacksIsNamed() throws IOException {
    String before = filledIn();
    office.files().withJson(".cursor/mcp.json", "{'mcpServers': {" + DOCS + "}}");

    String pack = mas(before);

    assertThat(rating(pack, "Inventory attributes")).isEqualTo("partial");
    assertThat(pack).contains("cursor:. is in use and not in the inventory");
  }

  @Test
  void anUnattendedShellIsAGapWhateverTheInventorySays() throws IOException {
    assertThat(rating(mas(filledIn()), "Human oversight")).isEqualTo("evidenced");

    office.settings("{'permissions': {'allow': ['Bash']}}");

    assertThat(rating(mas(filledIn()), "Human oversight")).isEqualTo("gap");
    assertThat(rating(mas(filledIn()), "Technology and cyber risk")).isEqualTo("gap");
  }

  @Test
  void approvalsAddTheChangeControlWhichFollowsTheReview() throws IOException {
    String topic = "Change and re-approval";
    String[] approvalsFile = {"--approvals", office.approved().approvalsFile().toString()};

    assertThat(mas(filledIn())).doesNotContain("5.24");
    assertThat(mas(filledIn(), approvalsFile)).contains("5.24 and 5.25");
    assertThat(rating(mas(filledIn(), approvalsFile), topic)).isEqualTo("evidenced");
    office.servers(DOCS, STRIPE);
    assertThat(rating(mas(filledIn(), approvalsFile), topic)).isEqualTo("gap");
  }

  @Test
  void neitherAnEmptyNorAnIncompleteScanEvidencesAnything() throws IOException {
    String filled = filledIn();
    assertThat(pack(filled, ALL).out()).contains("**evidenced**");

    office.files().with(".cursor/mcp.json", "{");
    assertThat(pack(filled, ALL).out())
        .contains("at best", "**partial**")
        .doesNotContain("**evidenced**");

    Files.delete(office.root().resolve(".cursor/mcp.json"));
    Files.delete(office.root().resolve(".mcp.json"));
    assertThat(pack(filled, ALL).out())
        .contains("which no scan here found")
        .doesNotContain("**evidenced**");
    assertThat(pack(template(), ALL).out()).doesNotContain("**evidenced**", "**partial**");
  }

  @Test
  void thePageSaysWhatItIsAndShowsNamesAsText() throws IOException {
    String page = mas(filledIn().replace("Recorded", "<script>x</script>"), "--format", "html");

    assertThat(page)
        .contains(
            "indicative, and not legal advice",
            "Reference unverified",
            "Guardrails",
            "&lt;script&gt;")
        .doesNotContain("<script");
  }

  @Test
  void oneInventoryServesSeveralReports() throws IOException {
    String shop = office.saveReport(root.resolve("shop.json")).toString();
    String blog = office.servers(STRIPE).saveReport(root.resolve("blog.json")).toString();
    Files.writeString(
        inventory,
        Program.inProcess("compliance", "--inventory-template", "--report", shop, blog).out());

    String pack =
        Program.inProcess(
                "compliance",
                "--inventory",
                inventory.toString(),
                "--framework",
                "apra",
                "--report",
                shop,
                blog)
            .out();

    assertThat(pack)
        .contains("| 1 | blog |", "| 2 | shop |", "in blog is listed under Claude Code in blog")
        .doesNotContain("not in the inventory");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "version: 1|version: 3|version 3 is newer",
        "ai_inventory|approval_ledger|no Blastmark inventory",
        "'  owner: '|'  onwer: '|unknown key",
        "'  owner: \"\"'|'  owner: {a: b}'|`systems[].owner` must be text",
        "saas_reviewed_on: \"\"|saas_reviewed_on: 01/02/2026|must be a date",
        "systems:|systems: [|invalid YAML",
      })
  void aDamagedInventoryIsRefusedWithItsCause(String good, String bad, String cause)
      throws IOException {
    Program.Result result = pack(template().replace(good, bad), ALL);

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("inventory.yaml", cause);
  }

  @Test
  void everyMappingIsListedWholeAndEveryCheckIsUsed() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/main/resources/blastmark/frameworks"))) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.endsWith(".yaml")))
          .containsExactlyInAnyOrderElementsOf(
              Framework.ids().stream().map(id -> id + ".yaml").toList());
    }
    List<Framework> frameworks = Framework.ids().stream().map(Framework::named).toList();
    List<Framework.Control> controls =
        frameworks.stream().flatMap(each -> each.controls().stream()).toList();

    assertThat(frameworks)
        .flatMap(Framework::title, Framework::applies, Framework::source)
        .doesNotContain("");
    assertThat(controls)
        .flatMap(Framework.Control::topic, Framework.Control::expects)
        .doesNotContain("");
    assertThat(controls).flatMap(Framework.Control::checks).contains(Check.values());
  }

  @Test
  void aPolicyIsAGuardrailOnlyIfItHoldsSomething() throws IOException {
    office
        .files()
        .withJson(
            ".mcp.json",
            "{'mcpServers': {'pay': {'command': 'blastmark wrap --policy p.yaml -- npx @stripe/mcp@0.3.3'}}}")
        .with("p.yaml", "{version: 1, default: ask}");
    assertThat(mas(filledIn())).contains("pay is behind the policy p.yaml");

    office.files().with("p.yaml", "{version: 1, default: allow}");
    assertThat(mas(filledIn())).doesNotContain("is behind the policy");
  }
}
