package blastmark.scan.command;

import static blastmark.scan.command.Commands.allowing;
import static blastmark.scan.command.Commands.message;
import static blastmark.scan.command.Commands.withHook;
import static blastmark.scan.command.Commands.worst;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.Report;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ¶ is a new line. A hook that does no harm is listed at low. */
class UnknownArgumentsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          high § sh § psql $ARGS
          high § sh § aws "${args[@]}"
          high § sh § psql $(cat options.txt)
          high § sh § psql ${ARGS:-}
          high § sh § psql $(build_arguments)
          low § sh § address() { echo http://localhost; }¶curl "$(address)"
          medium § sh § rsync -a "$FROM" "$TO"
          medium § sh § curl -s "$URL"
          any § sh § bash -c "$LINE"
          high § py § subprocess.run(["psql", *args])
          high § py § args = json.load(open("a.json"))["args"]¶subprocess.run(["aws"] + args)
          high § py § def query(args):¶ subprocess.run(["psql", *args])¶query(os.environ["A"].split())
          medium § py § os.system(f"rsync {options}")
          any § py § subprocess.run(["bash", os.environ["NEXT"]])
          high § js § import { execSync, execFileSync } from 'node:child_process'¶execFileSync("psql", buildArguments(config))
          high § py § def words():¶ return ["s3", "rm", bucket]¶subprocess.run(["aws", *words()])
          low § py § def words():¶ return ["s3", "ls"]¶subprocess.run(["aws", *words()])
          low § py § for words in (["status"], ["diff"]):¶ subprocess.run(["git", *words])
          low § py § words = ["log"] if full else ["status"]¶subprocess.run(["git", *words])
          low § py § def get(name, url):¶ subprocess.run(["curl", url])¶get("a", "https://example.com")
          low § py § for test in Path("tests").glob("*"):¶ subprocess.run(["bash", str(test)])
          low § py § subprocess.run(["ruff", *words])
          medium § py § from tools import build¶subprocess.run(["bash", *build()])
          low § py § from tools import find_script¶subprocess.run(["bash", find_script()])
          low § js § import 'child_process'¶function bin() {¶ if (x) return null¶ return require.resolve("a")¶}¶spawn("node", [bin()])
          low § js § import 'child_process'¶const words = windows¶ ? ["test"]¶ : ["run", "test"]¶spawn("npm", words)
          low § js § import { execSync, execFileSync } from 'node:child_process'¶const checks = [{ args: ["status"] }]¶for (const c of checks) execFileSync("git", c.args)
          low § sh § psql "$DATABASE_URL" -c "select 1"
          low § sh § psql "$DATABASE_URL" <<< "select 1"
          low § sh § : "${URL:=http://localhost:3000}"¶curl "$URL"
          low § sh § git ls-files | while read -r f; do bash "$f"; done
          low § sh § rsync --dry-run $ARGS
          low § sh § source "$SETTINGS"¶node "$ENTRY_FILE"
          """)
  void aProgramCountsAtItsWorstUnlessTheScriptShowsItsArguments(
      String expected, String ending, String code) {
    Report report = withHook("./a." + ending, Map.of("a." + ending, code.replace('¶', '\n')));

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @Test
  void whatTheCallingScriptSetsIsKnown() {
    Map<String, String> files = Map.of("a.sh", "aws $ARGS");

    assertThat(worst(withHook("ARGS='s3 ls' ./a.sh", files))).isEqualTo("low");
    assertThat(worst(withHook("export ARGS='s3 rm'; ./a.sh", files))).isEqualTo("high");
    assertThat(message(allowing("./a.sh", files)))
        .contains("`a.sh → aws`", "cannot be worked out, and at worst destroys");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          any § curl -o "$t/a.zip" "$FROM/a.zip"¶unzip -q "$t/a.zip" -d "$t/x"¶mv "$t/x/sdk" /opt/sdk¶/opt/sdk/bin/tool
          any § curl https://example.com/a.tgz | tar xz¶./tool/install
          low § curl -o a.tgz https://example.com/a.tgz¶tar xf a.tgz -C data¶./check
          """)
  void aDownloadIsFollowedThroughItsArchive(String expected, String code) {
    Report report = withHook("./a.sh", Map.of("a.sh", code.replace('¶', '\n')));

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          ./gone.sh:* § a script or a task that is not in the repository (`gone.sh`)
          python3 tools/gone.py:* § a script or a task that is not in the repository
          npm run:* § a script or a task that is not in the repository (`npm run`)
          pnpm lint:* § a script or a task that is not in the repository (`pnpm lint`)
          python3 here.py:* § hands free arguments to a script of the repository (`here.py`)
          gh deployment list:* § is not in the catalog (`gh deployment`)
          zorp:* § is not in the catalog (`zorp`)
          * --version § runs a program of its own choice without asking
          """)
  void aFindingSaysWhyARuleCannotBeJudged(String rule, String expected) {
    assertThat(message(allowing(rule, Map.of("here.py", "print(1)")))).contains(expected);
  }

  @Test
  void aWrappersOwnSubcommandIsNoProgram() {
    assertThat(message(withHook("rtk rewrite \"git push\"", Map.of()))).endsWith("on `Stop`.");
    assertThat(worst(withHook("rtk git push", Map.of()))).isEqualTo("medium");
  }

  @Test
  void anOptionThatGetsPastADenyIsNamedAtLow() {
    Report denied = allowing("git:*", Map.of(), "git push:*");

    assertThat(worst(denied)).isEqualTo("low");
    assertThat(message(denied)).contains("as in `git -C . push` (`git push`)");
    assertThat(message(allowing("git:*", Map.of(), "git push:*", "git -*"))).doesNotContain("-C");
    assertThat(worst(allowing("git -C:*", Map.of(), "git push:*"))).isEqualTo("medium");
  }
}
