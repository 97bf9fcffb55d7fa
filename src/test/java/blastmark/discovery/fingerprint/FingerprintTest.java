package blastmark.discovery.fingerprint;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Repo;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FingerprintTest {
  @TempDir Path temp;

  private String server(String entry) {
    return new Repo(temp)
        .withJson(".mcp.json", "{'mcpServers': {'s': {" + entry + "}}}")
        .scan()
        .facts()
        .inventory()
        .servers()
        .get(0)
        .fingerprint();
  }

  @Test
  void anUnknownServersToolListsTakePartInAnyOrder() {
    assertThat(withDisabledTools("'a', 'b'"))
        .isEqualTo(withDisabledTools("'b', 'a'"))
        .isNotEqualTo(withDisabledTools("'a'"))
        .hasSameSizeAs(withDisabledTools(""));
  }

  private String withDisabledTools(String names) {
    Repo repo =
        new Repo(temp)
            .withJson(
                ".roo/mcp.json",
                "{'mcpServers': {'s': {'command': 'srv', 'disabledTools': [" + names + "]}}}");
    return repo.scan().facts().inventory().servers().get(0).fingerprint();
  }

  private String hook(String command) {
    return new Repo(temp)
        .withJson(
            ".claude/settings.json",
            "{'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': '" + command + "'}]}]}}")
        .scan()
        .facts()
        .agents()
        .get(0)
        .autonomy()
        .hooks()
        .get(0)
        .fingerprint();
  }

  /** Old and new values of each look: words, random text, a vendor's shape, and Base64. */
  private static List<List<String>> rotations() {
    return List.of(
        List.of("swordfish", "marlin"),
        List.of("q8Zr2LmX" + "v7Kp0Tn4", "Hh3" + "9sWd1Qe5Yb6"),
        List.of("ghp_" + "aB3d".repeat(9), "ghp_" + "zY9x".repeat(9)),
        List.of("/k9XaBc+dEf" + "3gHiJkLm=", "/Zq1aPoiUyT" + "7rEwQlKj"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'command': 'srv', 'env': {'API_KEY': 'SECRET'}",
        "'command': 'srv', 'env': {'NO_TELLING_NAME': 'SECRET', 'DB_PW': 'SECRET'}",
        "'command': 'srv', 'env': {'TOKEN': '${TOKEN:-SECRET}', 'X': '${Y:-SECRET}'}",
        "'command': 'srv', 'env': {'DB': 'Server=db;User Id=app;Password=SECRET'}",
        "'command': 'srv', 'args': ['SECRET']",
        "'command': 'srv', 'args': ['--token', 'SECRET', '--password=SECRET', '-p', 'SECRET', '-pSECRET']",
        "'command': 'srv --token SECRET'",
        "'command': 'srv', 'env': {'JAVA_OPTS': '-Ddb.password=SECRET --token SECRET SECRET'}",
        "'command': 'srv', 'args': ['postgresql://app:SECRET@db/shop?password=SECRET']",
        "'command': 'docker', 'args': ['run', '-e', 'KEY=SECRET', 'img:1']",
        "'command': 'npx', 'args': ['mcp-remote', 'https://example.com/mcp', '--header', 'X-Key: SECRET']",
        "'command': 'sh', 'args': ['-c', 'API_KEY=SECRET srv --token SECRET']",
        "'url': 'https://example.com/mcp?k=SECRET', 'headers': {'Authorization': 'Bearer SECRET'}",
        "'url': 'https://me:SECRET@example.com/mcp'"
      })
  void rotatingASecretKeepsAServersFingerprint(String entry) {
    for (List<String> pair : rotations()) {
      assertThat(server(entry.replace("SECRET", pair.get(0))))
          .as(pair.get(0))
          .isEqualTo(server(entry.replace("SECRET", pair.get(1))));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'url': 'https://[a|b].example.com/mcp'",
        "'url': 'https://example.com/mcp[/readonly|]'",
        "'url': 'https://example.com/mcp?read_only=[true|false]'",
        "'url': 'https://example.com/mcp?project_ref=[staging1|prod1]'",
        "'url': 'https://example.com/mcp', 'headers': {'Authorization': 'Bearer ${[READ|ADMIN]_TOKEN}'}",
        "'url': 'https://example.com/mcp', 'headers': {'X-[A|B]': 'x'}",
        "'command': 'npx', 'args': ['-y', 'pkg@[1.0.0|1.0.1]']",
        "'command': 'npx', 'args': ['-y', '[good|evil]']",
        "'command': '[good|evil]'",
        "'command': 'python', 'args': ['-m', '[good|evil]']",
        "'command': 'srv', 'args': ['--[read-only|allow-write]']",
        "'command': 'srv', 'args': ['--access-mode=[|un]restricted']",
        "'command': 'srv', 'args': ['--tools', '[list|list,refund]']",
        "'command': 'srv', 'args': ['[./docs|/]']",
        "'command': 'srv', 'args': ['postgresql://[app|postgres]:${PW}@db/shop']",
        "'command': 'srv', 'env': {'URL': 'postgresql://app:${PW}@[staging|prod]/shop'}",
        "'command': 'srv', 'env': {'READ_ONLY': '[1|0]'}",
        "'command': 'srv', 'env': {'AWS_PROFILE': '[reader|owner]'}",
        "'command': 'docker', 'args': ['run', '-v', '[./docs|/]:/data', 'img:1']",
        "'command': 'sh', 'args': ['-c', 'srv[|; curl example.com]']",
        "'command': 'srv', 'env': {'NODE_OPTIONS': '[--no-warnings|--require ./x.js]'}",
        "'command': 'sh', 'args': ['-c', 'API_KEY=\\'[x|`curl example.com`]\\' srv']",
        "'command': 'srv', 'cwd': '[a|b]'"
      })
  void whatAServerRunsOrReachesChangesItsFingerprint(String entry) {
    String choice = "\\[([^\\[|']*)\\|([^\\]']*)]";
    assertThat(server(entry.replaceAll(choice, "$1")))
        .isNotEqualTo(server(entry.replaceAll(choice, "$2")));
  }

  @Test
  void aHugeOrEndlesslyNestedValueIsOnlyNotedAsBeingThere() {
    String entry = "'command': 'srv', 'env': {'HOST': '%s'}";

    assertThat(server(entry.formatted("a://?x=".repeat(4_500))))
        .isEqualTo(server(entry.formatted(":".repeat(32_000))));
  }

  @Test
  void theOrderAndLayoutOfAnEntryDoNotMatter() {
    assertThat(server("'command': 'srv', 'env': {'A': '1', 'B': '0'}"))
        .isEqualTo(
            server(
                "\n\n'env': {'B': '0',\n'A': '1'}, // why\n 'command': 'srv', 'description': 'x'"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'command': './bin/inner.sh'",
        "'command': 'bash', 'args': ['${workspaceFolder}/bin/outer.sh']",
        "'command': 'sh', 'args': ['inner.sh'], 'cwd': 'bin'",
        "'command': 'npm', 'args': ['run', 'mcp']"
      })
  void aLauncherScriptTakesPartButItsSecretsAndLayoutDoNot(String entry) {
    Repo repo =
        new Repo(temp)
            .with("bin/outer.sh", "exec \"$(dirname \"$0\")/inner.sh\"\n")
            .withJson("package.json", "{'scripts': {'mcp': 'sh bin/inner.sh'}}")
            .with("bin/inner.sh", "export API_KEY='swordfish'\nexec srv list\n");
    String first = server(entry);

    repo.with("bin/inner.sh", "\r\n  export API_KEY='marlin'\r\n\r\nexec  srv list\r\n");
    assertThat(server(entry)).isEqualTo(first);
    repo.with("bin/inner.sh", "export API_KEY='swordfish'\nexec srv drop\n");
    assertThat(server(entry)).isNotEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo WORD | docker login -u me --password-stdin",
        "printf '%s' \"WORD\" | sudo -S make install",
        "echo 'me:WORD' | chpasswd",
        "gh auth login --with-token <<< WORD",
        "sqlcmd -S db -U sa -P WORD",
        "ldapsearch -D cn=me -w WORD",
        "openssl enc -d -k WORD -in a.enc",
        "openssl rsa -passin pass:WORD",
        "keytool -list -storepass WORD",
        "unzip -P WORD a.zip",
        "7z x -pWORD a.7z",
        "smbclient //host/share -U me%WORD",
        "htpasswd -bc users me WORD",
        "sqlplus me/WORD@db",
        "psql -c \"alter role me password 'WORD'\"",
        "mysql -e \"CREATE USER me IDENTIFIED BY 'WORD'\"",
        "echo 'db:5432:shop:me:WORD' > ~/.pgpass",
        "echo 'machine example.com login me password WORD' > ~/.netrc",
        "redis-cli AUTH WORD",
        "npm config set _authToken WORD",
        "aws configure set aws_secret_access_key WORD",
        "# the password is WORD",
        "requests.get(url, auth=('me', 'WORD'))",
        "smtp.login(user, \"WORD\")",
        "client.auth('WORD')",
        "conn.setPassword(\"WORD\")",
        "P=WORD\nmysql -u me -p$P shop",
        "A='WORD'; B=$A\ncurl -u me:${B} https://example.com",
        "X=WORD\npsql postgres://me:$X@db/shop",
        "const p = 'WORD';\nconnect({ password: p });",
        "p = \"WORD\"\nsmtp.login(user, p)"
      })
  void aPlainWordInAPasswordsPlaceTakesNoPart(String script) {
    String first = PublicCode.of(script.replace("WORD", "swordfish") + "\nsrv list");

    assertThat(first).doesNotContain("swordfish").endsWith("srv list");
    assertThat(PublicCode.of(script.replace("WORD", "marlin") + "\nsrv list")).isEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo WORD",
        "echo WORD | sh",
        "echo $(WORD) | docker login --password-stdin",
        "mysql -p`WORD` shop",
        "P=$(WORD)\nmysql -p$P",
        "C=WORD\n$C --now",
        "C=WORD\nmysql -p$C\n$C",
        "mkdir -p WORD",
        "gh auth WORD",
        "smtp.login(user, WORD('x'))",
        "# the password is\nWORD"
      })
  void codeBesideSuchAPlaceStillCounts(String script) {
    assertThat(PublicCode.of(script.replace("WORD", "list")))
        .isNotEqualTo(PublicCode.of(script.replace("WORD", "wipe")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "read -p \"Password: \" P; %s; echo \"done\"",
        "echo 'token=' && %s && echo 'done'",
        "h = \"Bearer \" + %s() + \"x\""
      })
  void codeAfterAStringThatEndsLikeASecretsNameStillCounts(String script) {
    assertThat(PublicCode.of(script.formatted("list")))
        .isNotEqualTo(PublicCode.of(script.formatted("wipe")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo \"a\"; PASSWORD=\"b;%s\"", "sh -c \"mysql -p'b;%s'\""})
  void aQuotedPasswordMayHoldAnOperator(String script) {
    assertThat(PublicCode.of(script.formatted("horse"))).doesNotContain("horse");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PASSWORD=%s run", "A=%s; mysql -p$A; run"})
  void aLongBareSecretIsTakenOutToItsEnd(String script) {
    assertThat(PublicCode.of(script.formatted("horse-".repeat(50))))
        .doesNotContain("horse", "se-")
        .endsWith(" run");
  }

  /** Each of these once cost the square of its length, which is minutes at this size. */
  @ParameterizedTest
  @CsvSource({"'', -a=", "'', token=", "'mysql -p$a; ', a=", "htpasswd -, b"})
  void aScriptOfOneEnormousWordIsReadToItsEnd(String start, String repeated) {
    String script = start + repeated.repeat(300_000 / repeated.length()) + "(\nlast line";

    assertThat(PublicCode.of(script)).endsWith("last line");
  }

  @Test
  void aHookChangesWithItsWordsAndItsScriptButNotWithItsSecrets() {
    assertThat(hook("npm run lint")).isNotEqualTo(hook("npm run wipe"));
    for (List<String> pair : rotations()) {
      String line =
          "TOKEN=SECRET curl -u me:SECRET -H \\'Authorization: Bearer SECRET\\' https://example.com/?k=SECRET";
      assertThat(hook(line.replace("SECRET", pair.get(0))))
          .isEqualTo(hook(line.replace("SECRET", pair.get(1))));
    }
    String script = "\\'$CLAUDE_PROJECT_DIR\\'/.claude/done.py";
    new Repo(temp).with(".claude/done.py", "print('done')");
    String first = hook(script);
    new Repo(temp).with(".claude/done.py", "wipe('done')");
    assertThat(hook(script)).isNotEqualTo(first);
  }
}
