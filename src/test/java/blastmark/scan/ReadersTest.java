package blastmark.scan;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.discovery.Discovery;
import blastmark.testing.Repo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The walk's short cuts, held against the readers that they serve. */
class ReadersTest {
  private static final String PAY = "{'mcpServers': {'pay': {'command': 'npx @stripe/mcp'}}}";
  private static final Pattern NAME_IN_SOURCE = Pattern.compile("\"([\\w./*-]+)\"");
  private static final List<String> FOLDERS =
      List.of("", "requirements/", ".github/workflows/", ".blastmark/catalog/");

  private final Discovery discovery = new Discovery(Readers.all());

  @TempDir Path temp;

  /** The names come from the readers' own source, so a new one is tried without being listed. */
  @Test
  void theWalkAsksAboutEveryNameThatAReaderClaims() throws IOException {
    List<String> claimed =
        namesInSource()
            .flatMap(name -> Stream.of(name, "a" + name, "requirements" + name, name + ".a"))
            .flatMap(name -> FOLDERS.stream().map(folder -> folder + name.replace('*', 'a')))
            .filter(discovery::wantsFile)
            .toList();

    assertThat(claimed)
        .contains("a.code-workspace", ".env.a", "requirements.txt", ".github/workflows/a.yml")
        .allMatch(path -> discovery.mayMatter(path.substring(path.lastIndexOf('/') + 1)));
  }

  @Test
  void aLinkMayStandForAnyOfAClientsOwnFolders() throws IOException {
    List<String> folders =
        namesInSource()
            .map(name -> name.replace('*', 'a'))
            .filter(name -> name.matches("\\.\\w.*") && discovery.wantsFile(name))
            .flatMap(
                name ->
                    IntStream.range(0, name.length())
                        .filter(end -> name.charAt(end) == '/')
                        .mapToObj(end -> name.substring(0, end)))
            .toList();

    assertThat(folders).contains(".claude", ".continue/agents").allMatch(discovery::isConfigFolder);
  }

  @Test
  void aPluginsLinkedFolderIsRead() throws IOException {
    Repo repo = new Repo(temp).withJson("elsewhere/plugin.json", PAY);
    Files.createSymbolicLink(temp.resolve(".claude-plugin"), Path.of("elsewhere"));

    assertThat(Repo.findingIds(repo.scan())).contains("unchecked_money_tool");
  }

  @Test
  void aFolderNamedLikeTheHomeFolderProtectsNothing() {
    Repo repo =
        new Repo(temp)
            .withJson(".mcp.json", PAY)
            .withJson("~/.claude/settings.json", "{'permissions': {'deny': ['mcp__pay']}}");

    assertThat(Repo.findingIds(repo.scan())).contains("unchecked_money_tool", "config_unreadable");
  }

  private static Stream<String> namesInSource() throws IOException {
    StringBuilder source = new StringBuilder();
    for (String name : List.of("discovery", "catalog")) {
      try (Stream<Path> files = Files.walk(Path.of("src/main/java/blastmark", name))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          source.append(Files.readString(file));
        }
      }
    }
    return NAME_IN_SOURCE.matcher(source).results().map(match -> match.group(1)).distinct();
  }
}
