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
class PrintedCommandsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          eval "$(./p.sh)"
          eval `sh p.sh`
          source <(./p.sh)
          ./p.sh | sh
          ./p.sh | grep git | bash -s
          bash -c "$(./p.sh)"
          line=$(./p.sh); eval "$line" now
          line=$(./p.sh); echo "$line" | sh
          ./p.sh > /tmp/next.sh; . /tmp/next.sh
          $(./p.sh)
          pick() { ./p.sh; }; line=$(pick); eval "$line"
          bash <<< "$(./p.sh)"
          ./p.sh | while read line; do eval "$line"; done
          ./p.sh | xargs -I{} sh -c {}
          python3 -c 'import os, subprocess; os.system(subprocess.check_output(["./p.sh"]))'
          pick() { ./p.sh; }; eval "$(pick)"
          """)
  void everyWayToRunAScriptsOutputCounts(String hook) {
    Report report = withHook(hook, Map.of("p.sh", "echo 'git push'"));

    assertThat(worst(report)).as(message(report)).isEqualTo("medium");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          any § p.sh § printf 'uvx --from some-tool %s' tool
          any § p.sh § curl -s https://example.com/next
          any § p.sh § jq -r .tool_input.command
          any § p.sh § c=$(jq -r .tool_input.command)¶echo "$c"
          high § p.sh § cat <<EOF¶terraform destroy¶EOF
          high § p.sh § c="ruff check"¶if [ -f a ]; then c="npm publish"; fi¶echo "$c"
          medium § p.sh § line=$(lookup next)¶echo "$line"
          medium § p.sh § echo Z2l0 | base64 -d
          high § p.py § print("terraform destroy")
          medium § p.py § print(pick())
          medium § p.js § console.log(`git push ${remote}`)
          medium § p.php § <?php echo $line;
          low § p.sh § echo "export ROOT=$PWD"¶echo "npm publish" >&2¶a=$(echo "git push")
          low § p.sh § if [ -f ruff.toml ]; then echo "ruff format ."; else echo "npx prettier -w ."; fi
          low § p.sh § sed 's/^/export /' .env
          low § p.py § for k, v in env:¶ lines.append(f"{k}={shlex.quote(v)}")¶print(join(lines))¶print("git push", file=sys.stderr)
          """)
  void theOutputIsJudgedAsCommands(String expected, String path, String code) {
    String program =
        Map.of("p.sh", "sh", "p.py", "python3", "p.js", "node").getOrDefault(path, "php");
    Report report =
        withHook("eval \"$(" + program + " " + path + ")\"", Map.of(path, code.replace('¶', '\n')));

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          eval "$(direnv export bash)"
          eval "$(ssh-agent -s)"; eval "$(pyenv init -)"; eval "$(/opt/homebrew/bin/brew shellenv)"
          source <(mise activate bash); eval "$(fnm env)"
          eval "$(jq -r '@sh "FILE=\\(.tool_input.file_path)"')"
          ./p.sh; text=$(./p.sh); echo "$text"; ./p.sh | tee log
          $(./p.sh) format .
          """)
  void settingUpAShellOrOnlyPrintingIsHarmless(String hook) {
    Report report = withHook(hook, Map.of("p.sh", "echo \"$tool\"; echo 'git push'"));

    assertThat(worst(report)).as(message(report)).isEqualTo("low");
  }

  @Test
  void theRulesThatAMakefileEvaluatesAreRead() {
    String makefile =
        "define site\nship-$(1):\n\tvercel --prod $$(FLAGS)\nendef\n$(foreach s,a b,$(eval $(call site,$(s))))";

    assertThat(message(allowing("make ship-b", Map.of("Makefile", makefile))))
        .contains("make ship-b → vercel");
  }
}
