package blastmark.common.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.SourceFile;
import blastmark.common.model.Advisory;
import blastmark.common.model.Severity;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdvisoryFilesTest {
  private static final Path FOLDER = Path.of("catalog/advisories");

  @Test
  void everyFileFitsTheSchemaAndIsFoundByEachOfItsPackages() throws Exception {
    JsonSchema schema =
        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
            .getSchema(Files.readString(FOLDER.resolve("schema.json")));
    List<SourceFile> files = DeclaredEntry.filesAt(FOLDER);

    assertThat(files).isNotEmpty();
    for (SourceFile file : files) {
      assertThat(schema.validate(file.text(), InputFormat.YAML)).as(file.path()).isEmpty();
      for (AffectedReleases affected : AdvisoryParser.parse(file)) {
        assertThat(file.name()).isEqualTo(affected.advisory().id() + ".yaml");
        assertThat(BuiltInEntries.SHIPPED.advisories(affected.key())).contains(affected);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          npm a,     0.1.5, 0.2.3, 0.1.5,        true
          npm a,     0.1.5, 0.2.3, 0.2.2,        true
          npm a,     0.1.5, 0.2.3, 0.1.4,        false
          npm a,     0.1.5, 0.2.3, 0.2.3,        false
          npm a,     0.1.5, 0.2.3, 0.10.0,       false
          npm a,     0.1.5, 0.2.3, 0.2.0-beta.1, true
          npm a,     0.1.5, 0.2.3, 0.2.3-alpha.0, true
          npm a,     0.1.5, 0.2.3, 0.2.3-0,      true
          npm a,     0.1.5, 0.2.3, 0.2.3+build1, false
          npm a,     0.1.5, 0.2.3, 0.1.5-rc.1,   false
          npm a,     2.0.0-beta.1, 2.0.0-beta.17, 2.0.0-beta.9,  true
          npm a,     2.0.0-beta.1, 2.0.0-beta.17, 2.0.0-beta.17, false
          npm a,     2.0.0-beta.1, 2.0.0-beta.17, 2.0.0-alpha.3, false
          npm a,     2.0.0-beta.1, 2.0.0-beta.17, 2.0.0,         false
          npm a,     2.0.0-beta.1, 2.0.0-beta.17, ^2.0.0-beta.9, false
          pypi a,    2.0.0-beta.1, 2.0.0-beta.17, 2.0.0b9,       true
          pypi a,    '',    1.2.1, 1.2.1rc1,     true
          pypi a,    '',    1.2.1, 1.2.1.dev3,   true
          pypi a,    '',    1.2.1, 1.2.1.post1,  false
          images a,  '',    1.2.1, 1.2.1-alpine, false
          images a,  '',    1.2.1, 1.2.1-rc1,    true
          npm a,     0.1.5, 0.2.3, latest,       false
          npm a,     0.1.5, 0.2.3, ,             false
          npm a,     0.1.5, 0.2.3, >=0.1.5,      false
          npm a,     0.1.5, 0.2.3, ^0.1.0,       true
          npm a,     0.1.5, 0.2.3, 0.1.x,        true
          npm a,     0.1.5, 0.2.3, ^0.2.0,       false
          npm a,     0.1.5, 0.2.3, 0.2,          false
          npm a,     '',    1.3.0, ~1.2.0,       true
          npm a,     '',    1.3.0, ^1.2.0,       false
          npm a,     '',    0.0.6, ^0.0.5,       true
          pypi a,    '',    1.2.1, 1.2,          true
          pypi a,    '',    1.2.1, ~=1.2,        false
          images a,  '',    1.2.1, 1.2,          false
          images a,  '',    1.2.1, 1.2.0-slim,   true
          actions a, '',    1.0.9, v1,           false
          actions a, '',    1.0.9, v0,           true
          actions a, '',    1.0.9, v1.0.8,       true
          actions a, '',    1.0.9, main,         false
          git a,     '',    9.0.0, 1234abc,      false
          npm a,     1.0.6, '',    ,             true
          npm a,     1.0.6, '',    ^1.0.0,       true
          npm a,     1.0.6, '',    1.0.5,        false
          """)
  void aVersionIsAffectedWhenTheReleaseThatItStartsIs(
      String key, String since, String fixed, String version, boolean affected) {
    Advisory advisory = new Advisory("X-1", "", Severity.HIGH, false, fixed, "", "");

    assertThat(new AffectedReleases(key, since, "", List.of(), List.of(), advisory).covers(version))
        .isEqualTo(affected);
  }
}
