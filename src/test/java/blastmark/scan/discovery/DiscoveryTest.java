package blastmark.scan.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.client.ServerListReader;
import blastmark.scan.server.DeclaredConfig;
import blastmark.scan.tree.DiskTree;
import blastmark.scan.tree.Exclusions;
import blastmark.testing.Repo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiscoveryTest {
  @TempDir Path temp;
  private final List<DeclaredConfig> configs = new ArrayList<>();

  private Repo projects(int count, int servers) {
    Repo repo = new Repo(temp);
    String list =
        IntStream.range(0, servers)
            .mapToObj(number -> "'s" + number + "': {}")
            .collect(Collectors.joining(","));
    for (int number = 100; number < 100 + count; number++) {
      repo.withJson("p" + number + "/.mcp.json", "{'mcpServers': {" + list + "}}");
    }
    return repo;
  }

  private ReadContext discover() throws IOException {
    return new Discovery()
        .with(new ServerListReader(), configs::add)
        .run(new DiskTree(temp, new Exclusions(List.of()), 1000), null);
  }

  @Test
  void manyFilesComeOutInTheOrderOfTheirPaths() throws IOException {
    projects(300, 1).with("p250/.mcp.json", "{");

    ReadContext found = discover();

    assertThat(configs).map(DeclaredConfig::path).hasSize(299).isSorted();
    assertThat(found.problems())
        .map(each -> each.location().path())
        .containsExactly("p250/.mcp.json");
  }

  @Test
  void aTotalRefusesTheLastFilesWhicheverThreadIsFastest() throws IOException {
    projects(100, 200);

    List<String> refused =
        discover().problems().stream().map(each -> each.location().path()).distinct().toList();

    assertThat(refused)
        .hasSizeBetween(1, 50)
        .containsExactlyElementsOf(
            IntStream.range(200 - refused.size(), 200)
                .mapToObj(number -> "p" + number + "/.mcp.json")
                .toList());
  }
}
