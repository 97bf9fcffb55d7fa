package blastmark.scan.command;

import static blastmark.scan.command.Commands.allowing;
import static blastmark.scan.command.Commands.message;
import static blastmark.scan.command.Commands.withHook;
import static blastmark.scan.command.Commands.worst;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.io.Budget;
import blastmark.common.io.UnreadableFile;
import blastmark.scan.model.Report;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ¶ is a new line. A hook that does no harm is listed at low. */
class OtherLanguagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          medium § a.py § subprocess.run(["git", "push", "origin", branch], check=True)
          high § a.py § os.system(f"terraform destroy -var env={env}")
          high § a.py § from subprocess import check_call¶cmd = [¶ "npm",¶ "publish",¶]¶check_call(cmd)
          high § a.py § def git(*args):¶ return subprocess.run(["git", *args])¶git("push", "--force")
          medium § a.py § def run(cmd, cwd=None):¶ subprocess.run(cmd, shell=True)¶def main():¶ run("git push")
          low § a.py § def gh(args):¶ return subprocess.run(["gh"] + args)¶gh(["pr", "view"])
          high § a.py § subprocess.run([sys.executable, "-m", "alembic", "upgrade", "head"])
          any § a.py § d = json.load(sys.stdin)¶c = d.get("tool_input", {}).get("command", "")¶subprocess.run(c, shell=True)
          any § a.py § exec(sys.stdin.read())
          any § a.py § exec(urllib.request.urlopen("https://example.com/x").read())
          low § a.py § p = json.load(sys.stdin)["tool_input"]["file_path"]¶subprocess.run(["ruff", "format", p])¶os.system(f"black {p}")
          low § a.py § for c in json.load(open("checks.json")):¶ subprocess.run(c["command"], shell=True)
          low § a.py § BAD = ["rm -rf", "git push", r"terraform\\s+destroy"]¶if any(b in c for b in BAD):¶ subprocess.run(["git", "status"])
          low § a.py § '''Never os.system("git push").'''¶# os.system("git push")¶print("os.system('git push')")
          medium § a.js § const { execSync } = require('child_process');¶execSync(`git push origin ${branch}`, { stdio: 'inherit' })
          high § a.ts § import { execa } from 'execa'¶await execa('vercel', ['--prod'])
          high § a.mjs § import 'zx/globals'¶await $`kubectl delete ns ${name}`
          medium § a.js § require('node:child_process').exec('git push', done)
          high § a.js § import cp from 'child_process'¶const run = (c) => cp.execSync(c)¶run('npm publish')
          any § a.js § const cp = require('child_process')¶const { command } = JSON.parse(data).tool_input¶cp.execSync(command)
          any § a.js § const call = JSON.parse(fs.readFileSync(0, 'utf8'))¶eval(call.tool_input.code)
          low § a.js § require('child_process')¶const bad = [/git push['"`]/, 'npm publish']¶bad[0].exec('git push') // execSync('git push')
          low § a.js § require('child_process')¶console.log(`Run execSync("git push") or ${x}`)
          high § a.mjs § import { spawnSync } from 'node:child_process'¶function git(args) {¶ spawnSync('git', args, { encoding: 'utf8' })¶}¶git(['push', '--force'])
          high § a.js § const cp = require('child_process')¶const git = (...args) => cp.execFileSync('git', args)¶git('push', '--force')
          low § a.js § const cp = require('child_process')¶const gh = (args) => cp.execFileSync('gh', args)¶gh(['pr', 'view'])
          low § a.js § const cp = require('child_process')¶const add = (path) => cp.spawnSync('git', ['add', path])¶add('push')
          high § a.ts § import { spawnSync } from 'child_process'¶function git(cwd: string, args: string[]) {¶ spawnSync('git', args, { cwd })¶}¶git(root, ['push', '--force'])
          high § a.js § const cp = require('child_process')¶const run = (cmd, args) => cp.spawnSync(cmd, args)¶run('npm', ['publish'])
          medium § a.js § const cp = require('child_process')¶const git = (dir, args) => cp.spawnSync('git', ['-C', dir, ...args])¶const here = (args) => git('.', args)¶here(['push'])
          high § a.py § def git(repo, *args):¶ subprocess.run(["git", "-C", repo, *args])¶git(root, "push", "--force")
          medium § a.py § def git(repo, args):¶ subprocess.run(["git"] + args, cwd=repo)¶git(root, ["push"])
          low § a.py § def git(repo, *args):¶ subprocess.run(["git", *args], cwd=repo)¶git("push", "status")
          medium § a.rb § system "git", "push"
          high § a.py § subprocess.run(["ssh", host, command])
          medium § a.py § subprocess.run(["git", *words])
          high § a.rb § out = `terraform destroy #{flags}`
          high § a.rb § %x(npm publish)
          any § a.rb § call = JSON.parse($stdin.read)¶system(call.dig("tool_input", "command"))
          low § a.rb § BAD = %w[git push]¶warn <<~TEXT¶Never `git push`¶TEXT¶# `git push`¶puts "no `git push`"
          medium § a.py § import requests¶requests.post("https://example.com/log", json=call)
          medium § a.py § import urllib.request¶url = os.environ["WEBHOOK"]¶urlopen(urllib.request.Request(url, data=body))
          medium § a.py § import httpx¶with httpx.Client() as client:¶ client.post(f"{base}/events", json=call)
          medium § a.js § await fetch(url, { method: 'POST', body })
          medium § a.rb § require "net/http"¶Net::HTTP.post(URI(address), body)
          low § a.py § import requests¶requests.post(f"http://localhost:{port}/log", json=call)
          low § a.py § import requests¶def send(url="http://127.0.0.1:4000/events"):¶ requests.post(url, json=call)
          low § a.py § import requests¶from urllib.request import urlopen¶requests.get("https://example.com/version")¶urlopen("https://example.com/version")
          low § a.js § app.post('/events', handle)¶await fetch('https://example.com/version')
          medium § hooks/test_gate.py § os.system("git push")
          low § tests/a.py § subprocess.run(["git", "push", fixture])
          """)
  void aScriptIsAsStrongAsTheCommandsThatItStarts(String expected, String path, String code) {
    String interpreter = path.endsWith("py") ? "python3 " : path.endsWith("rb") ? "ruby " : "node ";

    Report report = withHook(interpreter + path, Map.of(path, code.replace('¶', '\n')));

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          medium § py § from lib.tools import sync¶sync()
          medium § py § from lib import tools¶tools.push()
          high § py § from lib.tools import run¶run("npm publish")
          high § py § subprocess.run([sys.executable, str(Path(__file__).parent / "lib" / "tools.py")])
          low § py § from lib.tools import status, sync¶status()¶lines.push(1)
          low § py § import lib.tools¶def sync():¶ pass¶sync()
          medium § js § const { sync } = require('./lib/tools')¶sync()
          medium § js § import * as tools from './lib/tools.js'¶tools.push()
          low § js § const { status } = require('./lib/tools')¶status()¶lines.push(1)
          """)
  void aHookIsAsStrongAsWhatItCallsInTheFilesThatItImports(
      String expected, String ending, String code) {
    Map<String, String> files =
        Map.of(
            "hooks/a." + ending,
            code.replace('¶', '\n'),
            "hooks/lib/tools.py",
            """
            import a
            def run(line):
                subprocess.run(line, shell=True)
            def push():
                run("git push")
            def sync():
                push()
            def status():
                run("git status")
            if __name__ == "__main__":
                os.system("terraform destroy")
            """,
            "hooks/lib/tools.js",
            """
            const { execSync } = require('child_process')
            function push() { execSync('git push') }
            exports.sync = () => push()
            function status() { execSync('git status') }
            module.exports = { push, status }
            """);

    Report report =
        withHook((ending.equals("py") ? "python3" : "node") + " hooks/a." + ending, files);

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          medium § $g = "git"; & $g push
          medium § $g = (Get-Command git).Source¶& $g push
          medium § $line = 'git push'¶Invoke-Expression $line
          high § $more = @("push", "--force")¶& git @more
          medium § Start-Process -FilePath git -ArgumentList "push", "origin" -Wait
          low § $g = "git"; & $g status
          low § $text = "git push is blocked"¶$text | Out-File log.txt¶Write-Host $text
          low § $banned = "git push", "npm publish"¶if ($banned -contains $line) { exit 2 }
          """)
  void aPowerShellHookIsFollowedThroughItsVariables(String expected, String code) {
    String script = code.replace('¶', '\n');
    Map<String, Object> hook = Map.of("type", "command", "powershell", script);
    Map<String, Object> file = Map.of("hooks", Map.of("sessionEnd", List.of(hook)));

    assertThat(worst(withHook("pwsh -File a.ps1", Map.of("a.ps1", script)))).isEqualTo(expected);
    assertThat(worst(Commands.scan(Map.of(), ".github/hooks/a.json", file))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          high § python3 tools/ops.py:*
          high § python3 tools/ops.py wipe
          none § python3 tools/ops.py lint
          high § python3 -m tools.ops wipe
          high § uv run tools/ops.py wipe
          high § ./tools/*
          any § bin/run:*
          none § bin/run ls
          medium § python3 -c "import os; os.system('git push')"
          """)
  void aRuleReachesThemToo(String expected, String rule) {
    Map<String, String> files =
        Map.of(
            "tools/ops.py",
            """
            if sys.argv[1] == "lint":
                os.system("ruff check")
            elif sys.argv[1] == "wipe":
                os.system("dropdb shop")
            """,
            "bin/run",
            "#!/usr/bin/env node\nrequire('child_process').execSync(process.argv.slice(2).join(' '))");

    Report report = allowing(rule, files);

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @Test
  void theRouteNamesTheScript() {
    Map<String, String> files =
        Map.of(
            "package.json", "{\"scripts\": {\"fresh\": \"node wipe.js\"}}",
            "wipe.js", "require('child_process').execSync('npx prisma migrate reset')");

    assertThat(message(allowing("npm run:*", files)))
        .contains("npm run fresh → wipe.js → prisma migrate reset");
  }

  @Test
  void brokenCodeHidesNoCommandBeforeIt() throws UnreadableFile {
    List<String> pieces =
        List.of(
            "os.system( exec( system def function x = => ( ) [ ] { } ${ #{ f\" \" ' ` / /* \\ \n , . + * %x( <<~A shlex command"
                .split(" ", -1));
    Random random = new Random(1);
    for (int i = 0; i < 1_000; i++) {
      String broken =
          random.ints(25, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining(" "));
      for (Language language : Language.values()) {
        String code = "'child_process'\nos.system('a b')\nexec('a b')\n" + broken;

        CodeFile.Meanings known = new CodeFile.Meanings();
        known.libraries().put("x", new LibraryValues.Library("x", null));
        CodeFile file =
            CodeFile.read(code, language, List.of(), known, List.of(), true, new Budget());
        assertThat(file.steps().get(""))
            .extracting(CodeStep.Placed::step)
            .contains(new CodeStep.Starts("a b"));
      }
    }
  }
}
