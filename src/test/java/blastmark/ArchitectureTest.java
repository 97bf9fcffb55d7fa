package blastmark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import blastmark.common.launch.Endpoint;
import blastmark.common.launch.Target;
import blastmark.scan.client.AgentClient;
import blastmark.scan.model.Client;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("/test-classes/") && !location.contains("/dev/test/"))
          .importPackages("blastmark");

  /** The other top-level packages that each one may use. */
  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          entry("common", List.of()),
          entry("scan", List.of("common")),
          entry("review", List.of("common", "scan")),
          entry("wrap", List.of("common")),
          entry("probe", List.of("common")),
          entry("connector", List.of("common", "wrap")),
          entry("action", List.of("common", "scan", "review", "probe")),
          entry(
              "cli", List.of("common", "scan", "review", "wrap", "probe", "connector", "action")));

  /** The packages that gather a scan's facts. */
  private static final String[] SOURCES =
      packages(
          "scan.tree scan.discovery scan.code scan.fingerprint scan.command scan.client scan.server scan.workflow scan.project scan.postgres scan.aws");

  /** The stages that follow, in order. */
  private static final List<String> STAGES =
      List.of("scan.model", "scan.reach", "scan.rules", "scan.score", "scan.stored", "scan.report");

  /** What runs servers or talks to them. A scan reaches none of it. */
  private static final String RUN_TIME = "common.mcp wrap probe connector";

  private static String[] packages(String names) {
    return Arrays.stream(names.split(" ", -1))
        .map(name -> "blastmark." + name + "..")
        .toArray(String[]::new);
  }

  private static String top(JavaClass type) {
    return type.getPackageName().replaceFirst("^blastmark\\.?(\\w*).*", "$1");
  }

  @Test
  void everyTopLevelPackageHasARule() {
    assertThat(CLASSES.stream().map(ArchitectureTest::top).distinct())
        .containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
  }

  @Test
  void productsAreIndependentOfEachOther() {
    Stream<String> forbidden =
        CLASSES.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(use -> use.getTargetClass().getPackageName().startsWith("blastmark."))
            .filter(use -> !mayUse(top(use.getOriginClass()), top(use.getTargetClass())))
            .map(use -> use.getOriginClass().getName() + " -> " + use.getTargetClass().getName());
    assertThat(forbidden.distinct()).isEmpty();
  }

  private static boolean mayUse(String user, String used) {
    return user.equals(used) || MAY_USE.getOrDefault(user, List.of()).contains(used);
  }

  @Test
  void theConnectorUsesOnlyTheGateOfWrap() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("connector"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("blastmark\\.wrap\\.(Wrap|Proxy|RemoteServer|OpenRequests|ReadBacks).*")
        .check(CLASSES);
  }

  @Test
  void thePartsOfCommonAndOfAScanFormNoCycle() {
    slices().matching("blastmark.common.(*)..").should().beFreeOfCycles().check(CLASSES);
    slices().matching("blastmark.scan.(*)..").should().beFreeOfCycles().check(CLASSES);
    slices().matching("blastmark.review.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void aScanFlowsOneWay() {
    noClasses()
        .that()
        .resideInAnyPackage(SOURCES)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(stagesAfter(0))
        .check(CLASSES);
    for (int stage = 0; stage < STAGES.size() - 1; stage++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(STAGES.get(stage)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(stagesAfter(stage))
          .check(CLASSES);
    }
  }

  private static String[] stagesAfter(int stage) {
    return packages(String.join(" ", STAGES.subList(stage + 1, STAGES.size())));
  }

  @Test
  void nothingOutsideItsPackageNamesAClient() {
    List<String> shared =
        List.of(
            "AgentClient",
            "Clients",
            "ClientEdits",
            "ClientEdits$Contents",
            "ClientEdits$Rule",
            "ClientEdits$WithVariables",
            "CredentialFiles",
            "Embedded",
            "ExtensionFiles",
            "Extensions",
            "Flags",
            "ServerListReader",
            "SettingsBuilder",
            "SettingsReader",
            "NotUnderstoodReader",
            "LimitReader",
            "SettingsSource",
            "StepKeys",
            "WorkflowStep",
            "WorkflowSyntax",
            "OlderGrants");
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("scan.client cli"))
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideInAnyPackage(packages("scan.client"))
                .and(
                    DescribedPredicate.describe(
                        "are not common to all clients",
                        type ->
                            !shared.contains(
                                type.getName().replace("blastmark.scan.client.", "")))))
        .check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("scan.client"))
        .should()
        .beAssignableTo(AgentClient.class)
        .orShould()
        .implement(Client.class)
        .check(CLASSES);
  }

  @Test
  void aScanReachesNothingThatRunsAServer() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("scan review common"))
        .and()
        .resideOutsideOfPackages(packages(RUN_TIME))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(RUN_TIME))
        .check(CLASSES);
  }

  @Test
  void nothingAScanReachesStartsAProcess() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(RUN_TIME))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.lang\\.Process(Builder)?(\\$.*)?")
        .check(CLASSES);
  }

  @Test
  void aScanOpensNoSocketButThePostgresConnection() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("common.pg scan.postgres action " + RUN_TIME))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.net\\.(http\\..*|.*Socket.*|URL|.*URLConnection|InetAddress)|java\\.nio\\.channels\\..*(Socket|Datagram).*|javax\\.net\\..*|java\\.sql\\..*|org\\.postgresql\\..*|org\\.eclipse\\.jgit\\.transport\\.Transport.*")
        .check(CLASSES);
  }

  @Test
  void oneClassKnowsLinuxsOwnFiles() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(files.filter(Files::isRegularFile))
          .filteredOn(file -> contentOf(file.toFile()).contains("\"/proc"))
          .containsExactly(Path.of("src/main/java/blastmark/common/io/Linux.java"));
    }
  }

  @Test
  void judgingDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAnyPackage(
            packages("common.model common.policy scan.model scan.reach scan.rules scan.score"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.(File.*|Print.*)")
        .check(CLASSES);
  }

  @Test
  void aServersRawArgumentsGoNoFurtherThanTheCatalog() {
    noClasses()
        .that()
        .resideOutsideOfPackages(SOURCES)
        .and()
        .resideOutsideOfPackages(packages("common.launch common.catalog"))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Target.class, Endpoint.class)
        .check(CLASSES);
  }

  /** A JVM reflects on anything, so only the native binary would show a record that is missing. */
  @Test
  void aRecordInsideOneThatIsReflectedOnIsRegisteredToo() {
    Stream<String> missing =
        CLASSES.stream()
            .filter(type -> type.isRecord() && isRegistered(type))
            .flatMap(type -> type.getFields().stream())
            .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
            .flatMap(field -> field.getAllInvolvedRawTypes().stream())
            .filter(type -> type.isRecord() && !isRegistered(type))
            .map(JavaClass::getName);
    assertThat(missing.distinct()).isEmpty();
  }

  private static boolean isRegistered(JavaClass type) {
    return type.isAnnotatedWith(RegisterForReflection.class)
        || type.getEnclosingClass().filter(ArchitectureTest::isRegistered).isPresent();
  }
}
