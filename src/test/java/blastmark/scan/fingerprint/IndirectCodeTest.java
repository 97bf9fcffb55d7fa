package blastmark.scan.fingerprint;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server's code counts also where another script starts it, or a workspace holds it. */
class IndirectCodeTest {
  private static final Map<String, String> WORKSPACES =
      Map.ofEntries(
          Map.entry(
              "package.json",
              "{'workspaces': ['packages/*'], 'scripts': {'sync': 'sh tools/sync.sh'}}"),
          Map.entry(
              "packages/db/package.json",
              "{'name': '@shop/db', 'exports': {'.': {'import': './dist/index.js'}, './*': './src/*.ts'}, 'scripts': {'serve': 'node serve.js'}}"),
          Map.entry("packages/db/src/index.ts", "export * from './pool'"),
          Map.entry("packages/ui/package.json", "{'name': 'ui', 'main': 'lib/bundle.js'}"),
          Map.entry("solo/package.json", "{'dependencies': {'kit': 'file:../kit'}}"),
          Map.entry("pyproject.toml", "[tool.uv.workspace]\nmembers = ['libs/*']\n"),
          Map.entry("libs/db/pyproject.toml", "[project.scripts]\nserve = 'shopdb.cli:main'\n"),
          Map.entry("solo/pyproject.toml", "[tool.uv.sources]\nkit = {path = '../kit'}\n"),
          Map.entry("solo/go.mod", "module a.test/mcp\nreplace (\n\ta.test/db => ../godb\n)\n"),
          Map.entry("go.work", "use (\n\t./goui\n)\n"),
          Map.entry("goui/go.mod", "module a.test/ui\n"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      h/a.py | import subprocess; subprocess.run(["bash", "tools/b.sh"])                  | tools/b.sh | other/b.sh
      h/a.py | import os; os.system("tools/deploy --now")                                | tools/deploy | tools/b.sh
      h/a.py | import subprocess; d = here / "utils" / "tts"; subprocess.run(d / "say.py") | h/utils/tts/say.py | h/old/say.py
      h/a.py | import subprocess; subprocess.run(f"{root}/tools/b.sh")                   | tools/b.sh | h/b.sh
      h/a.py | import subprocess; subprocess.run([sys.executable, "-m", "tools.b"])      | tools/b.py | tools/c.py
      h/a.py | import subprocess; subprocess.run(here / "steps" / f"{name}.py")          | h/steps/b.py | steps/b.py
      h/a.py | import sys; sys.path.append(root / "lib"); import notify                  | lib/notify.py | app/notify.py
      h/a.py | import b; print("tools/b.sh")                                             | h/b.py | tools/b.sh
      h/a.js | require('child_process').spawn('node', [join(__dirname, 'b.js')])         | h/b.js | app/b.js
      h/a.js | import {execSync} from 'node:child_process'; execSync('npm run sync')     | tools/sync.sh | tools/b.sh
      h/a.js | import {execSync} from 'child_process'; execSync(`bash ${root}/tools/b.sh`) | tools/b.sh | h/c.sh
      h/a.php | <?php use App\\Db\\Orders; new Orders();                                  | src/Db/Orders.php | src/Db/Users.php
          h/a.pl | use lib "lib"; use Shop::Orders;                                          | lib/Shop/Orders.pm | lib/Shop/Users.pm
          h/a.rb | require "shop/orders"                                                     | lib/shop/orders.rb | lib/shop/users.rb
          h/a.lua | local orders = require("shop.orders")                                    | h/shop/orders.lua | h/shop/users.lua
          h/a.rb | require_relative 'b'                                                      | h/b.rb | b.rb
      h/a.rb | system("sh tools/b.sh")                                                   | tools/b.sh | b.sh
      h/a.sh | DIR=$(cd "$(dirname "$0")" && pwd); . "$DIR/lib/b.sh"                     | h/lib/b.sh | h/lib/c.sh
      h/a.sh | for f in "$DIR"/steps/*.sh; do sh "$f"; done                              | h/steps/b.sh | tools/b.sh
      h/a.sh | for f in "$ROOT"/tools/steps/*.sh; do sh "$f"; done                       | tools/steps/b.sh | h/b.sh
      h/a.sh | ls tests; for f in *.sh; do sh "$f"; done                                 | h/b.sh | h/tests/b.sh
      h/a.sh | case $f in *.py) sh h/b.sh;; esac; [[ $f == *.py ]]                       | h/b.sh | h/c.py
      h/a.sh | echo "Run tools/c.sh next"; X=$(echo tools/b.sh)                          | tools/b.sh | tools/c.sh
      h/a.sh | printf '%s' "See tools/c.sh" >&2; echo "true; tools/b.sh" > run          | tools/b.sh | tools/c.sh
      h/a.sh | [[ -f "$ROOT/h/list.json" ]] && h/b                                       | h/b | h/list.json
      h/a.sh | while read f; do h/b; done < h/list.md; python3 - h/list.md               | h/b | h/list.md
      h/a.sh | deny "Blocked: use tools/c.sh for this task"; retry "nice tools/b.sh -v"  | tools/b.sh | tools/c.sh
      h/a.sh | . .env; . tools/setup                                                     | tools/setup | .env
      h/a.ps1 | & "$PSScriptRoot/b.ps1"                                                  | h/b.ps1 | h/c.ps1
      h/a.js | import {pool} from '@shop/db'                                             | packages/db/src/pool.ts | packages/db/src/admin.ts
      h/a.js | import {wipe} from '@shop/db/admin'                                       | packages/db/src/admin.ts | packages/db/src/pool.ts
      h/a.js | require('ui')                                                             | packages/ui/src/any.ts | packages/ui/src/any.test.ts
      h/a.sh | pnpm --filter @shop/db serve                                              | packages/db/serve.js | packages/ui/serve.js
      solo/a.js | require('kit')                                                         | kit/index.js | kit/other.js
      h/a.py | from shopdb import queries                                                | libs/db/src/shopdb/queries.py | libs/db/src/shopdb/cli.py
      h/a.sh | uv run --package db serve                                                 | libs/db/src/shopdb/cli.py | libs/db/src/shopdb/queries.py
      solo/a.py | import kit                                                             | kit/kit/__init__.py | kit/kit/other.py
      solo/a.go | import "a.test/db/store"                                               | godb/store/a.go | godb/admin/a.go
      solo/a.go | import "a.test/ui"                                                     | goui/a.go | godb/a.go
      """)
  void onlyWhatTheScriptLeadsToCounts(String script, String code, String own, String unrelated) {
    Map<String, String> files = new HashMap<>();
    WORKSPACES.forEach((path, text) -> files.put(path, text.replace('\'', '"')));
    String program =
        Map.of(
                "py", "python", "js", "node", "go", "go run", "rb", "ruby", "php", "php", "pl",
                "perl", "lua", "lua")
            .getOrDefault(script.substring(script.indexOf('.') + 1), "sh");
    files.put(
        ".mcp.json",
        "{\"mcpServers\": {\"s\": {\"command\": \"%s %s\"}}}".formatted(program, script));
    files.putAll(Map.of(script, code, own, "list()", unrelated, "list()"));
    String before = fingerprint(files);

    files.put(unrelated, "edited()");
    assertThat(fingerprint(files)).isEqualTo(before);
    files.put(own, "edited()");
    assertThat(fingerprint(files)).isNotEqualTo(before);
  }

  @Test
  void aScriptThatIsTooLongToParseDoesNotRunWhatItsCommentsName() {
    Map<String, String> files = new HashMap<>(Map.of("b.sh", "list()", "c.sh", "list()"));
    files.put(".mcp.json", "{\"mcpServers\": {\"s\": {\"command\": \"sh a.sh\"}}}");
    files.put("a.sh", "# Tested by c.sh\nsh b.sh\n" + " ".repeat(200_000));
    String before = fingerprint(files);

    files.put("c.sh", "edited()");
    assertThat(fingerprint(files)).isEqualTo(before);
    files.put("b.sh", "edited()");
    assertThat(fingerprint(files)).isNotEqualTo(before);
  }

  private static String fingerprint(Map<String, String> files) {
    return MemoryScan.of(files).facts().inventory().servers().get(0).fingerprint();
  }
}
