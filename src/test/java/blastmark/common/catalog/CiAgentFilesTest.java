package blastmark.common.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.catalog.ci.CiAgent;
import blastmark.common.catalog.ci.CiAgentParser;
import blastmark.common.document.SourceFile;
import blastmark.scan.client.Clients;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CiAgentFilesTest {
  private static final Path FOLDER = Path.of("catalog/ci-agents");

  @Test
  void everyFileFitsTheSchemaAndIsFoundByEachOfItsNames() throws Exception {
    JsonSchema schema =
        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
            .getSchema(Files.readString(FOLDER.resolve("schema.json")));
    List<SourceFile> files = DeclaredEntry.filesAt(FOLDER);

    assertThat(files).hasSizeGreaterThanOrEqualTo(30);
    for (SourceFile file : files) {
      CiAgent agent = CiAgentParser.parse(file);
      assertThat(schema.validate(file.text(), InputFormat.YAML)).as(file.path()).isEmpty();
      assertThat(file.name()).isEqualTo(agent.id() + ".yaml");
      assertThat(agent.client().isEmpty() || Clients.withId(agent.client()).isPresent())
          .as(file.path())
          .isTrue();
      agent
          .names()
          .libraries()
          .forEach(name -> assertThat(CiAgents.ofLibrary(name)).contains(agent));
      agent.names().actions().forEach(name -> assertThat(CiAgents.ofAction(name)).contains(agent));
      agent
          .names()
          .programs()
          .forEach(name -> assertThat(CiAgents.ofProgram(name)).contains(agent));
    }
  }
}
