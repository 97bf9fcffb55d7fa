package blastmark.scan.command;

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
class FunctionValuesTest {
  private static final String PYTHON_TOOL =
      """
      def run(line):
          subprocess.run(line, shell=True)
      def push():
          run("git push")
      def status(*more):
          run("git status")
      def later():
          def inner():
              pass
          push()
      def using(go):
          go("git push")
      HANDLERS = {"push": push, "status": status}
      alias = push
      def dispatch(name):
          HANDLERS[name]()
      LISTENERS = []
      def listens(f):
          LISTENERS.append(f)
      @listens
      def on_stop():
          push()
      def fire(event):
          [f() for f in LISTENERS]
      app = Typer()
      @app.command()
      def wipe():
          run("dropdb shop")
      def main(argv=None):
          if argv[0] == "status":
              status()
          elif argv[0] == "push":
              push()
          elif argv[0] == "wipe":
              wipe()
      if __name__ == "__main__":
          app()
      """;

  private static final String NODE_TOOL =
      """
      import { execSync } from 'node:child_process'
      export const run = (line) => execSync(line)
      export function push() { run('git push') }
      export function status() { run('git status') }
      export function later() {
        const inner = () => 1
        push()
      }
      export function using(options) { options.runner('git push') }
      export const handlers = {
        status,
        sync: () => push(),
      }
      export { push as renamed }
      export default function start() { push() }
      export const program = new Command()
      program
        .command('wipe')
        .action(() => { run('dropdb shop') })
      export function main(argv) {
        switch (argv[0]) {
          case 'status':
            return status()
          case 'wipe':
            return run('dropdb shop')
        }
      }
      const isStarted = process.argv[1] === fileURLToPath(import.meta.url)
      if (isStarted) {
        main(process.argv.slice(2))
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          medium § js § import { execSync, execFileSync } from 'node:child_process'¶function run(c) {¶ execSync(c)¶}¶function main(options) {¶ const f = options.runner ?? run; f("git push")¶}
          medium § js § import { execSync, execFileSync } from 'node:child_process'¶function run(c) {¶ execSync(c)¶}¶function main({ go = run } = {}) {¶ go("git push")¶}
          medium § js § import { execSync, execFileSync } from 'node:child_process'¶function run(c) {¶ execSync(c)¶}¶const ways = { shell: run }¶ways[kind]("git push")
          medium § js § import { execSync, execFileSync } from 'node:child_process'¶function run(c) {¶ execSync(c)¶}¶const deps = { run }¶deps.run("git push")
          medium § js § import { execSync, execFileSync } from 'node:child_process'¶function run(c) {¶ execSync(c)¶}¶function using(dir, cb) {¶ cb("git push")¶}¶using(".", run)
          medium § js § import { execSync, execFileSync } from 'node:child_process'¶function run(c) {¶ execSync(c)¶}¶const steps = ["git add .", "git push"]¶steps.forEach(run)
          medium § js § import { execSync, execFileSync } from 'node:child_process'¶function run(c) {¶ execSync(c)¶}¶function pick() {¶ return run¶}¶const f = pick()¶f("git push")
          medium § js § import { execSync, execFileSync } from 'node:child_process'¶const go = promisify(exec)¶await go("git push")
          medium § js § import { execSync as go } from 'child_process'¶go("git push")
          medium § ts § import { execSync, execFileSync } from 'node:child_process'¶function git(args: string[], go: Exec = execFileSync) {¶ go("git", args)¶}¶git(["push"])
          medium § py § def sync(go: Runner = subprocess.run):¶ go(["git", "push"])
          medium § py § def run(c):¶ subprocess.run(c, shell=True)¶class A:¶ def __init__(self, r=None):¶  self.go = r or run¶ def sync(self):¶  self.go("git push")
          medium § py § def run(c):¶ subprocess.run(c, shell=True)¶WAYS = {"sh": run}¶f = WAYS.get(kind)¶f("git push")
          medium § py § if kind in ("file", ""):¶ pass¶elif kind == "git":¶ os.system("git push")
          medium § js § import 'child_process'¶function main(o) {¶ const go = o.go || ((c) => execSync(c))¶ go("git push")¶}
          medium § js § function log({ get = fetch }) {¶ get(address, { method: "POST" })¶}
          medium § py § def main(r):¶ go = r or (lambda c: os.system(c))¶ go("git push")
          medium § py § pool.submit(subprocess.run, ["git", "push"])
          medium § py § import requests¶tell = requests.post¶tell(address)
          medium § sh § up() { git push; }¶declare -A ways=([stop]=up)¶"${ways[$EVENT]}"
          medium § sh § up() { git push; }¶pick() { echo up; }¶f=$(pick)¶$f
          low § sh § up() { git push; }¶mode=up¶"$PYTHON" -V
          medium § py § for c in ["git add .", "git push"]:¶ os.system(c)
          medium § py § cmd = ["git"]¶cmd.append("push")¶if dry:¶ cmd.append("--dry-run")¶subprocess.run(cmd)
          low § js § import { execSync, execFileSync } from 'node:child_process'¶function run(c) {¶ execSync(c)¶}¶function main(options) {¶ const f = options.runner ?? run¶ const say = options.log¶ f("git status")¶ say("git push")¶}
          low § py § def run(c):¶ subprocess.run(c, shell=True)¶def guard(go, deny):¶ go("git status")¶ deny("git push")¶guard(run, print)
          """)
  void aFunctionThatStartsCommandsIsKnownUnderAnyName(String expected, String ending, String code) {
    Report report = withHook("./a." + ending, Map.of("a." + ending, code.replace('¶', '\n')));

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          medium § py § from cli import push¶f = options.get("f") or push¶f()
          medium § py § import cli¶def main(step=cli.push):¶ step()
          medium § py § from cli import dispatch¶dispatch(event)
          medium § py § from cli import later¶later()
          medium § py § from cli import alias¶alias()
          medium § py § from cli import fire¶fire(event)
          medium § py § from cli import using, run¶using(run)
          high § py § import cli¶getattr(cli, name)()
          medium § py § from cli import main¶main(["push"])
          high § py § from cli import main¶main()
          low § py § from cli import status¶status()
          low § py § from cli import status, push¶def f(push):¶ return status(push)
          low § py § from cli import main¶main(["status"])
          low § py § from cli import dispatch¶dispatch("status")
          low § py § from cli import HANDLERS¶HANDLERS["status"]()
          medium § js § import { push } from './cli.js'¶const f = options.f ?? push
          medium § js § import { handlers } from './cli.js'¶handlers[event]()
          medium § js § import { later } from './cli.js'¶later()
          medium § js § import { renamed } from './cli.js'¶renamed()
          medium § js § import go from './cli.js'¶go()
          medium § js § import { using, run } from './cli.js'¶using({ runner: run })
          high § js § import { program } from './cli.js'¶program.parse()
          high § js § import { main } from './cli.js'¶main(process.argv)
          low § js § import { status, push } from './cli.js'¶status()
          low § js § import * as cli from './cli.js'¶cli.status()
          low § js § import { handlers } from './cli.js'¶handlers.status()
          low § js § import { main } from './cli.js'¶main(['status'])
          """)
  void aHookIsChargedForWhatItUsesOfACommandLineTool(String expected, String ending, String code) {
    Map<String, String> files =
        Map.of("a." + ending, code.replace('¶', '\n'), "cli.py", PYTHON_TOOL, "cli.js", NODE_TOOL);

    Report report = withHook("./a." + ending, files);

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          low § if [[ "${BASH_SOURCE[0]}" == "$0" ]]; then¶ git push¶fi
          low § [ "$0" != "$BASH_SOURCE" ] && return¶git push
          medium § [[ "${BASH_SOURCE[0]}" == "$0" ]] && ls¶git push
          medium § if [[ "${BASH_SOURCE[0]}" == "$0" ]]; then¶ ls¶else¶ git push¶fi
          """)
  void aSourcedScriptDoesNotRunItsOwnCommandLine(String expected, String code) {
    Map<String, String> files = Map.of("a.sh", "source ./b.sh", "b.sh", code.replace('¶', '\n'));

    assertThat(worst(withHook("./a.sh", files))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " § ",
      quoteCharacter = '~',
      textBlock =
          """
          medium § def stop(o):¶ f = o.f or send¶ f()¶def send():¶ os.system("git push")¶stop(o)
          medium § if a == "stop":¶ pass¶elif a == "start":¶ pass¶os.system("git push")
          medium § if a == "stop":¶ if mode == "full":¶  os.system("git push")
          medium § if a == "stop":¶ pass¶if a == "start" or force:¶ os.system("git push")
          low § if a == "stop":¶ pass¶elif a in ("start", "sync"):¶ if mode == "full":¶  os.system("git push")
          low § def go(job):¶ os.system(job["line"])¶def stop():¶ go({"line": "ls"})¶def send():¶ go({"line": "git push"})
          medium § def go(job):¶ os.system(job["line"])¶def stop():¶ go({"line": "git push"})
          low § def stop():¶ pass¶def send():¶ os.system("git push")¶{"stop": stop, "send": send}[a]()
          """)
  void aSubcommandRulesOutOnlyTheOthers(String expected, String code) {
    Report report = withHook("./a.py stop", Map.of("a.py", code.replace('¶', '\n')));

    assertThat(worst(report)).as(message(report)).isEqualTo(expected);
  }

  @Test
  void aRecipeCanCallTheFunctionsOfAnExportedVariable() {
    String makefile =
        "define HELP\nup() { git push; }\nendef\nexport HELP\na:\n\t@eval \"$$HELP\"; up\n";

    assertThat(message(withHook("make a", Map.of("Makefile", makefile)))).contains("git push");
  }
}
