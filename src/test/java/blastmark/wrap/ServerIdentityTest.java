package blastmark.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerIdentityTest {
  @TempDir Path pins;

  private static ServerIdentity of(String command) {
    return ServerIdentity.ofCommand("", Path.of("/project"), List.of(command.split(" ", -1)));
  }

  @ParameterizedTest
  @CsvSource({
    "npx -y @a/notes@1.0.0 ., npx -y @a/notes@1.1.0 .",
    "npx -y notes, npx -y notes@latest",
    "npx -p notes@^1.0 serve, npx -p notes@2 serve",
    "uvx notes==1.0, uvx notes@1.1",
    "docker run -i a/notes:1.0, docker run -i a/notes:1.1",
    "docker run -i a/notes:1.0, docker run -i a/notes@sha256:0123abcd",
    "docker run -i a/notes:1.0@sha256:4567abcd, docker run -i a/notes:1.1@sha256:0123abcd",
    "uvx --from git+https://example.com/a/notes@v1 notes, uvx --from git+https://example.com/a/notes@v2 notes",
    "npx mcp-remote@0.1.16 https://example.com/mcp, npx mcp-remote@0.1.30 https://example.com/mcp"
  })
  void aNewReleaseKeepsItsPinsAndBudgets(String before, String after) {
    assertThat(of(after)).isEqualTo(of(before));
  }

  @Test
  void anEditedCommandStartsFromItsPackagesPinsAndNoOtherServers() throws IOException {
    Path first = Files.writeString(of("npx notes@1.0.0").pinsIn(pins), "pinned");

    assertThat(of("npx -y notes@1.1.0 --all").pinsIn(pins))
        .hasContent("pinned")
        .isNotEqualTo(first);
    assertThat(of("npx other@1.0.0").pinsIn(pins)).doesNotExist();
    assertThat(of("node notes.js").pinsIn(pins)).doesNotExist();
  }
}
