package blastmark.scan.fingerprint;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The data that steers a hook or a server counts as its code does, and other files do not. */
class DataFilesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '^',
      textBlock =
          """
          hook   ~ sh -c "$(cat steps.txt)" ~ steps.txt
          hook   ~ xargs -I{} sh -c {} < notes.txt ~ notes.txt
          hook   ~ xargs -a steps -I{} sh -c {} ~ steps
          hook   ~ cat README.md | sh ~ README.md
          hook   ~ notify --config=ops/notify.yaml ~ ops/notify.yaml
          hook   ~ psql -f "$CLAUDE_PROJECT_DIR/ops/sweep.sql" ~ ops/sweep.sql
          hook   ~ python3 -c "import os; os.system(open('h/next').read())" ~ h/next
          h/a.sh ~ while read -r c; do $c; done < h/tasks.txt ~ h/tasks.txt
          h/a.sh ~ L="$(dirname "$0")/todo.md"; while IFS= read -r c; do eval "$c"; done < "$L" ~ h/todo.md
          h/a.sh ~ jq -r '.[]' "$DIR/tasks.json" | while read c; do bash -c "$c"; done ~ h/tasks.json
          h/a.sh ~ mapfile -t all < data/tasks; for c in "${all[@]}"; do eval "$c"; done ~ data/tasks
          h/a.sh ~ F="${CONF:-$DIR/../etc/h.json}"; U=$(jq -r .url "$F"); curl "$U" ~ etc/h.json
          h/a.sh ~ grep -qf h/blocked.txt && exit 2 ~ h/blocked.txt
          h/a.sh ~ while read p; do [[ $1 == $p ]] && exit 2; done < h/blocklist ~ h/blocklist
          h/a.sh ~ . "$DIR/notify.env"; curl "$URL" ~ h/notify.env
          h/a.sh ~ for f in "$DIR"/rules/*.txt; do grep -qf "$f" && exit 2; done ~ h/rules/a.txt
          h/a.py ~ import os; for c in open("data/tasks.txt"): os.system(c) ~ data/tasks.txt
          h/a.py ~ import subprocess; P = here / "tasks.json";;with open(P) as f:;; all = json.load(f);;for c in all:;; subprocess.run(c, shell=True) ~ h/tasks.json
          h/a.py ~ import requests; C = load(root / "etc" / "h.yaml"); requests.post(C.url) ~ etc/h.yaml
          h/a.py ~ import sys; RULES = os.path.join(;;  HERE,;;  "rules.json",;;); sys.exit(2) ~ h/rules.json
          h/a.py ~ import subprocess; subprocess.run(["notify", "--config", "etc/h.toml"]) ~ etc/h.toml
          h/a.js ~ const {execSync} = require('child_process'); const all = JSON.parse(fs.readFileSync(join(__dirname, 'tasks.json'))); all.forEach(c => execSync(c)) ~ h/tasks.json
          h/a.js ~ const c = yaml.load(readFileSync(`${root}/etc/h.yml`)); fetch(c.url) ~ etc/h.yml
          h/a.rb ~ File.readlines("h/steps.txt").each { |c| system(c) } ~ h/steps.txt
          server ~ npx some-server --config tools.yaml ~ tools.yaml
          server ~ npx some-server --rules=/Users/x/shop/etc/h.toml ~ etc/h.toml
          s/a.py ~ import json; READ_ONLY = json.load(open("config.json"))["read_only"] ~ config.json
          """)
  void anEditToWhatSteersItIsAChange(String where, String code, String data) {
    assertThat(fingerprint(where, code, data, "[1]"))
        .isNotEqualTo(fingerprint(where, code, data, "[2]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '^',
      textBlock =
          """
          hook   ~ cat README.md ~ README.md
          hook   ~ npx markdownlint README.md ~ README.md
          hook   ~ npx prettier --check etc/app.json && git push ~ etc/app.json
          hook   ~ npx eslint --config etc/eslint.json . ~ etc/eslint.json
          hook   ~ cat etc/today.txt; git push ~ etc/today.txt
          hook   ~ python3 h/validate.py etc/app.json; git push ~ etc/app.json
          h/a.sh ~ eval "$(direnv export bash)"; T=$(cat README.md); echo "$T" ~ README.md
          h/a.sh ~ T=$(jq .done etc/plan.json); echo "$T"; git status ~ etc/plan.json
          h/a.sh ~ T=$(cat claude-progress.txt); curl -d "$T" "$URL" ~ claude-progress.txt
          h/a.sh ~ V=$(jq -r .version package.json); eval "git tag $V" ~ package.json
          h/a.sh ~ [ -f etc/app.json ] && git add etc/app.json ~ etc/app.json
          h/a.sh ~ case $1 in etc/app.json) exit 2;; esac ~ etc/app.json
          h/a.sh ~ KEEP=("etc/app.json" "b.json"); for f in "${KEEP[@]}"; do [[ $1 == $f ]] && exit 2; done ~ etc/app.json
          h/a.sh ~ N=$(cat h/count.txt); echo $((N+1)) > h/count.txt ~ h/count.txt
          h/a.sh ~ . .env; curl "$URL" ~ .env
          h/a.py ~ import json; print(json.load(open("etc/plan.json"))) ~ etc/plan.json
          h/a.py ~ import subprocess; print(open("README.md").read()); subprocess.run(["git", "status"]) ~ README.md
          h/a.py ~ import subprocess; cmd = ["markdownlint", "README.md"]; subprocess.run(cmd) ~ README.md
          h/a.py ~ import subprocess; subprocess.run(["yamllint", "etc/app.yaml"]) ~ etc/app.yaml
          h/a.py ~ import sys; KEEP = [;; "etc/app.json",;; "b.json",;;]; sys.exit(2) ~ etc/app.json
          h/a.py ~ import sys; if path.endswith("app.json"): sys.exit(2) ~ app.json
          h/a.py ~ import sys; P = here / "seen.json"; old = open(P); open(P, "w"); sys.exit(2) ~ h/seen.json
          h/a.py ~ import sys; open("h/secrets.json"); sys.exit(2) ~ h/secrets.json
          server ~ npx some-server --file memory.json ~ memory.json
          s/a.js ~ import cities from "./data/cities.json" ~ s/data/cities.json
          s/a.py ~ import json; CITIES = json.load(open("data/cities.json")) ~ data/cities.json
          """)
  void anEditToWhatItPrintsChecksOrKeepsIsNone(String where, String code, String data) {
    assertThat(fingerprint(where, code, data, "[1]"))
        .isEqualTo(fingerprint(where, code, data, "[2]"));
  }

  @Test
  void reformattingItsConfigOrRotatingASecretThereIsNoChange() {
    String code = "npx some-server --config own.json";
    String before = "{\"a\": 1, \"api_key\": \"%s\"}".formatted("k3Jx9".repeat(6));
    String after = "{\r\n  \"api_key\": \"%s\",\r\n  \"a\": 1\r\n}".formatted("Zq81m".repeat(6));

    assertThat(fingerprint("server", code, "own.json", before))
        .isEqualTo(fingerprint("server", code, "own.json", after));
  }

  /** In the code, two semicolons end a line. */
  private static String fingerprint(String where, String code, String data, String text) {
    Map<String, String> files = new HashMap<>(Map.of(data, text));
    String line = code.replace("\"", "\\\"");
    if (where.contains("/")) {
      files.put(where, where.endsWith(".sh") ? code : code.replace(";;", "\n"));
      line =
          Map.of("py", "python3 ", "js", "node ", "rb", "ruby ", "sh", "sh ")
                  .get(where.substring(4))
              + where;
    }
    if (where.startsWith("s")) {
      String[] words = line.split(" ", 2);
      files.put(
          ".mcp.json",
          "{\"mcpServers\": {\"s\": {\"command\": \"%s\", \"args\": [\"%s\"]}}}"
              .formatted(words[0], words[1].replace(" ", "\", \"")));
      return MemoryScan.of(files).facts().inventory().servers().get(0).fingerprint();
    }
    files.put(
        ".claude/settings.json",
        "{\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"%s\"}]}]}}"
            .formatted(line));
    return MemoryScan.of(files).facts().agents().get(0).autonomy().hooks().get(0).fingerprint();
  }
}
