package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Agents that a step starts through a program or a task, and options that it saves for them. */
class AgentsInProgramsTest {
  private static final String OPEN = "agent_workflow_open_to_anyone";
  private static final String KEY = "env: {ANTHROPIC_API_KEY: '${{ secrets.MODEL }}'}\n";
  private static final String SDK = "from claude_agent_sdk import query, ClaudeAgentOptions¶";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      python a.py => a.py => import subprocess¶subprocess.run(["claude", "-p", text, "--allowedTools", "Bash"]) => high F
      python a.py => a.py => import subprocess¶subprocess.run(["claude", "-p", text]) => low A
      python a.py => a.py => import subprocess¶c = ["claude", "-p", t]¶c.append("--dangerously-skip-permissions")¶subprocess.run(c) => high F
      python a.py => a.py => import subprocess¶c = ["claude", "-p", t]¶c += ["--allowedTools", tools]¶subprocess.run(c) => medium B
      python a.py => a.py => import subprocess¶subprocess.run(["claude", "-p", t, *more]) => medium B
      python a.py => a.py => import subprocess¶subprocess.run([shutil.which("claude"), "-p", t]) => medium B
      python a.py => a.py => import subprocess¶# claude -p x¶print("claude")¶subprocess.run(["git", "log"]) => none A
      python -m bot => src/bot/__main__.py => import os¶os.system("gemini --yolo -p x") => high F
      uv run a.py => a.py => import os¶os.system("gemini --yolo -p x") => high F
      ./bin/bot => bin/bot => #!/usr/bin/env python3¶import os¶os.system("gemini --yolo -p x") => high F
      npx tsx a.ts => a.ts => import {execSync} from 'child_process'¶execSync(`codex exec --yolo ${t}`) => high F
      pnpm tsx a.ts => a.ts => import {execSync} from 'child_process'¶execSync('gemini -y -p x') => high F
      node dist/a.js => src/a.ts => import {spawn} from 'child_process'¶spawn('gemini', ['-y', '-p', t]) => high F
      python - <<E¶import os¶os.system("gemini -y -p x")¶E => b.py => pass => high F
      make triage => Makefile => triage: ask¶ask: ; @gemini --yolo -p x => high F
      make test => Makefile => test: ; pytest¶ask: ; @gemini --yolo -p x => none A
      make -C ci ask HOW=--yolo => ci/Makefile => ask: ; gemini $(HOW) -p x => high F
      just ask => justfile => ask:¶    gemini --yolo -p x => high F
      task ask => Taskfile.yml => tasks: {ask: {cmds: [gemini --yolo -p x]}} => high F
      node a.mjs => a.mjs => import {Codex} from '@openai/codex-sdk'¶new Codex().startThread({sandboxMode: 'danger-full-access'}) => high F
      node a.mjs => a.mjs => import {Codex} from '@openai/codex-sdk'¶new Codex().startThread() => low A
      node a.mjs => a.mjs => import {Codex} from '@openai/codex-sdk'¶new Codex().startThread(load()) => medium B
      node a.mjs => a.mjs => import {query} from '@anthropic-ai/claude-agent-sdk'¶const allowedTools = ['Bash']¶query({options: {allowedTools}}) => high F
      node a.mjs => a.mjs => import {CopilotClient} from '@github/copilot-sdk' => medium B
      python a.py => a.py => import anthropic¶event = open(os.environ["GITHUB_EVENT_PATH"])¶ask(event["issue"]["body"]) => medium B
      """)
  void anAgentInAProgramOrATaskIsGradedByItsOptions(
      String command, String path, String text, String expected) {
    assertThat(Jobs.verdict(Jobs.scanWith(KEY + job(Jobs.run(command, "")), path, text), OPEN))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      ClaudeAgentOptions(allowed_tools=["Read", "Bash"]) => high F
      ClaudeAgentOptions(¶  max_turns=3,¶  permission_mode="bypassPermissions",¶) => high F
      TOOLS = ["Read"]¶ClaudeAgentOptions(allowed_tools=TOOLS) => low A
      query(prompt=text) => medium B
      ClaudeAgentOptions(permission_mode="bypassPermissions", tools=["Read"]) => low A
      TOOLS = ["Read"]¶TOOLS.append(more)¶ClaudeAgentOptions(allowed_tools=TOOLS) => medium B
      ClaudeAgentOptions(permission_mode="plan" if dry else mode) => medium B
      ClaudeAgentOptions(allowed_tools=["Read"], **more) => medium B
      ClaudeAgentOptions(max_turns=1, can_use_tool=decide) => medium B
      o = ClaudeAgentOptions(max_turns=1)¶o.allowed_tools = ["Bash"] => high F
      """)
  void theOptionsOfALibraryAreReadOrElseUnknown(String code, String expected) {
    assertThat(
            Jobs.verdict(Jobs.scanWith(KEY + job("{run: python a.py}"), "a.py", SDK + code), OPEN))
        .isEqualTo(expected);
  }

  @Test
  void aCloudLoginStandsInForTheKeyAndImportsAreFollowed() {
    Report report =
        Jobs.scanWith(
            job("{uses: aws-actions/configure-aws-credentials@v4}", "{run: python a.py}"),
            "a.py",
            "import json, os, lib¶lib.go(json.load(open(os.environ['GITHUB_EVENT_PATH']))['issue']['body'])",
            "lib.py",
            SDK + "def go(text):¶  query(text, ClaudeAgentOptions(allowed_tools=['Bash']))");

    assertThat(Jobs.verdict(report, "agent_workflow_untrusted_prompt")).isEqualTo("high F");
  }

  @Test
  void aModuleOnASearchPathThatTheProgramSetsIsFollowed() {
    Report report =
        Jobs.scanWith(
            KEY + job("{run: python a.py}"),
            "a.py",
            "import sys¶sys.path.insert(0, folder)¶from runner import go",
            "tools/ai-agent/runner.py",
            "import os¶def go():¶  os.system('gemini -y -p x')");

    assertThat(Jobs.verdict(report, OPEN)).isEqualTo("high F");
  }

  @Test
  void theProgramOfALocalActionOrOfGithubScriptIsFollowed() {
    String program = "require('child_process').execSync('gemini --yolo -p x')";

    assertThat(
            Jobs.verdict(
                Jobs.scanWith(
                    job("{uses: ./bot}"),
                    "bot/action.yml",
                    "runs: {main: a.js}",
                    "bot/a.js",
                    program),
                OPEN))
        .isEqualTo("high F");
    assertThat(
            Jobs.verdict(
                Jobs.scanWith(
                    job(Jobs.githubScript("require('./ci/a.js')", "")), "ci/a.js", program),
                OPEN))
        .isEqualTo("high F");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
      claude config add allowedTools Bash => claude -p x => high F
      claude config set -g allowedTools "$TOOLS" => claude -p x => medium B
      claude config set -g theme dark => claude -p x => low A
      claude mcp list => claude -p x => low A
      claude mcp add gh -- npx -y @modelcontextprotocol/server-github => claude -p x => low A
      claude mcp add db -e A=b -- npx -y @modelcontextprotocol/server-postgres $URL => claude -p x --allowedTools mcp__db => high F
      claude plugin install kit@market => claude -p x => medium B
      gemini extensions install kit => claude -p x => low A
      gemini mcp add --trust pay npx -y @stripe/mcp --tools=all => gemini -p x => high F
      codex mcp add pay -- npx -y @stripe/mcp --tools=all => codex exec x => high F
      droid mcp add pay "npx @stripe/mcp" => droid exec x => medium B
      """)
  void optionsThatAnEarlierStepSavesCount(String saves, String starts, String expected) {
    assertThat(Jobs.verdict(Jobs.scanWith(job(Jobs.run(saves, ""), Jobs.run(starts, ""))), OPEN))
        .isEqualTo(expected);
  }

  private static String job(String... steps) {
    return Jobs.workflow("issues", "contents: read", steps);
  }
}
