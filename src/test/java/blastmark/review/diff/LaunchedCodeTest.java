package blastmark.review.diff;

import static blastmark.review.diff.Edits.edit;
import static blastmark.review.diff.Edits.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server's code is found behind the less usual launchers and imports too. */
class LaunchedCodeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      medium ; python -mlib.a ; lib/a.py ; README.md ; a
      medium ; env PYTHONPATH=lib python -m a ; lib/a.py ; README.md ; a
      medium ; .venv/bin/shop ; lib/a.py ; pyproject.toml ; project.scripts.shop = 'lib.a:run'
      medium ; shop ; lib/a.py ; pyproject.toml ; project.scripts.shop = 'lib.a:run'
      none   ; other ; lib/a.py ; pyproject.toml ; project.scripts.shop = 'lib.a:run'
      medium ; uv run shop ; b.py ; pyproject.toml ; project.scripts.shop = 'lib.a:<run|other>'
      medium ; pdm run shop ; lib/a.py ; pyproject.toml ; tool.pdm.scripts.shop = 'python -m lib.a'
      medium ; mise run shop ; lib/a.py ; mise.toml ; tasks.shop.run = 'python lib/a.py'
      medium ; python s.py ; lib/a.py ; s.py ; importlib.import_module('lib.a')
      medium ; python s.py ; lib/a.py ; s.py ; importlib.import_module(f'lib.{name}')
      none   ; python s.py ; other/a.py ; s.py ; importlib.import_module(f'lib.{name}')
      medium ; sh s.sh ; lib/a.py ; s.sh ; cd lib && python a.py
      medium ; sh s.sh ; lib/app/a.py ; s.sh ; cd lib && cd app && python -m a
      medium ; sh s.sh ; lib/a.py ; s.sh ; uv --directory lib run a.py
      medium ; sh s.sh ; lib/a.py ; s.sh ; PYTHONPATH=lib python -m a
      medium ; sh bin/s.sh ; lib/a.py ; bin/s.sh ; cd "$(dirname "$0")/../lib" && python a.py
      none   ; sh s.sh ; other/a.py ; s.sh ; cd lib && python a.py
      medium ; npm start ; lib/a.js ; package.json ; {'scripts': {'start': 'cd lib && node a.js'}}
      medium ; node s.js ; lib/a.js ; s.js ; import(`./lib/${name}.js`)
      medium ; node s.js ; lib/a.js ; s.js ; require(path.join(__dirname, 'lib', 'a'))
      medium ; node s.js ; lib/a.js ; s.js ; new Worker(new URL('./lib/a.js', import.meta.url))
      medium ; node --run shop ; lib/a.js ; package.json ; {'scripts': {'shop': 'node lib/a.js'}}
      medium ; npm exec shop ; lib/a.js ; package.json ; {'bin': {'shop': 'lib/a.js'}}
      none   ; npx -y shop ; lib/a.js ; package.json ; {'bin': {'shop': 'lib/a.js'}}
      none   ; uvx shop ; lib/a.py ; pyproject.toml ; project.scripts.shop = 'lib.a:run'
      medium ; uvx --from . shop ; lib/a.py ; pyproject.toml ; project.scripts.shop = 'lib.a:run'
      medium ; npx shop ; b.js ; .npmrc ; <|registry=https://a.test>
      none   ; npx shop ; b.js ; .npmrc ; <|@other:registry=https://a.test>
      medium ; bun s.js ; lib/a.js ; bunfig.toml ; preload = ['./lib/a.js']
      medium ; go run ./cmd/... ; cmd/a/a.go ; go.mod ; module shop
      medium ; docker build -t a lib ; lib/a.py ; lib/Dockerfile ; CMD python a.py
      medium ; docker run -v ./lib:/app python python /app/a.py ; lib/a.py ; README.md ; a
      """)
  void anEditToItIsAChangeToTheServer(
      String expected, String command, String edited, String path, String text) {
    assertThat(rows(edit(".mcp.json", server(command), edited, "a = <1|2>", path, text)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "medium, SHELL := ./a",
    "medium, A := $(shell a)",
    "none, A := b",
    "none, A := $(shell git describe --tags)"
  })
  void whatMakeRunsWithEveryTargetCounts(String expected, String line) {
    assertThat(rows(edit(".mcp.json", server("make a"), "Makefile", "<|" + line + ">\na:\n\tb\n")))
        .isEqualTo(expected);
  }

  @Test
  void aRecipeMayChangeToAnotherFolderFirst() {
    String recipe = "a:\n\t@cd lib && uv run python a.py\n";
    assertThat(
            rows(edit(".mcp.json", server("make a"), "Makefile", recipe, "lib/a.py", "a = <1|2>")))
        .isEqualTo("medium");
  }

  @Test
  void aProgramThatAConfigInAnotherFolderNamesIsARelease() {
    assertThat(
            rows(
                edit(
                    "plugin/.mcp.json",
                    server("shop"),
                    "pyproject.toml",
                    "project.scripts.shop = 'lib.a:run'",
                    "lib/a.py",
                    "a = <1|2>")))
        .isEqualTo("none");
  }

  @Test
  void theScriptOfAHookInAWorkflowCounts() {
    String workflow =
        """
        on: push
        jobs:
          a:
            steps:
              - uses: anthropics/claude-code-action@v1
                with:
                  settings: |
                    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh a.sh"}]}]}}
        """;
    assertThat(rows(edit(".github/workflows/a.yml", workflow, "a.sh", "echo <1|2>")))
        .isEqualTo("medium");
  }

  private static String server(String command) {
    String[] words = command.split(" ", -1);
    return "{'mcpServers': {'a': {'command': '%s', 'args': [%s]}}}"
        .formatted(
            words[0],
            Stream.of(words)
                .skip(1)
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(", ")));
  }
}
