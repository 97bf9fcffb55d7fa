package blastmark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.discovery.launch.Endpoint;
import blastmark.discovery.launch.Target;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("/test-classes/") && !location.contains("/dev/test/"))
          .importPackages("blastmark");

  /** The packages that run servers. No row below lets a scan reach them. */
  private static final String RUN_TIME = "mcp probe witness";

  private static String[] packages(String names) {
    return Arrays.stream(names.split(" ", -1))
        .map(name -> "blastmark." + name + "..")
        .toArray(String[]::new);
  }

  @ParameterizedTest
  @CsvSource({
    "model, model",
    "secret, model",
    "mcp, mcp",
    "guard, model secret source catalog policy mcp",
    "probe, model secret source catalog sql postgres mcp scan report",
    "sql, model",
    "witness, model secret source sql policy postgres mcp guard",
    "source, model",
    "discovery, model secret source",
    "policy, model source sql",
    "catalog, model secret source discovery policy",
    "postgres, model secret",
    "aws, model secret source",
    "reach, model secret discovery",
    "rules, model",
    "score, model secret",
    "scan, model secret source discovery catalog policy postgres aws reach rules score",
    "base, model source discovery scan report change",
    "change, model secret source policy report",
    "report, model secret source",
    "github, probe model secret source scan base postgres report change"
  })
  void eachPackageKnowsOnlyWhatComesBeforeIt(String name, String allowed) {
    List<String> known = List.of((name + " " + allowed).split(" ", -1));
    Set<String> used =
        CLASSES.stream()
            .filter(type -> top(type.getPackageName()).equals(name))
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(
                use ->
                    use.getTargetClass().getPackageName().startsWith("blastmark.")
                        && !known.contains(top(use.getTargetClass().getPackageName())))
            .map(use -> use.getOriginClass().getName() + " -> " + use.getTargetClass().getName())
            .collect(Collectors.toSet());
    assertThat(used).isEmpty();
  }

  private static String top(String packageName) {
    return packageName.replaceFirst("^blastmark\\.?(\\w*).*", "$1");
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("blastmark.(*)..").should().beFreeOfCycles().check(CLASSES);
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
        .resideOutsideOfPackages(packages("postgres github " + RUN_TIME))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.net\\.(http\\..*|.*Socket.*|URL|.*URLConnection|InetAddress)|java\\.nio\\.channels\\..*(Socket|Datagram).*|javax\\.net\\..*|java\\.sql\\..*|org\\.postgresql\\..*|org\\.eclipse\\.jgit\\.transport\\.Transport.*")
        .check(CLASSES);
  }

  @Test
  void judgingDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("model policy reach rules score"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.(File.*|Print.*)")
        .check(CLASSES);
  }

  @Test
  void rawValuesReachOnlyTheCatalog() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("discovery catalog"))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Target.class, Endpoint.class)
        .check(CLASSES);
  }
}
