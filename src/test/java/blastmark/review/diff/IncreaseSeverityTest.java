package blastmark.review.diff;

import static blastmark.review.diff.Edits.edit;
import static blastmark.review.diff.Edits.rows;
import static blastmark.review.diff.Setups.DOCS;
import static blastmark.review.diff.Setups.OWN;
import static blastmark.review.diff.Setups.STRIPE;
import static blastmark.review.diff.Setups.servers;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.model.Severity;
import blastmark.scan.model.change.Cause;
import blastmark.scan.model.change.Change;
import blastmark.scan.model.change.Difference;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IncreaseSeverityTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String SERVERS = ".mcp.json";
  private static final String PAYMENTS =
      "{'command': 'npx', 'args': ['-y', '@stripe/mcp@0.3.3'], 'env': {'STRIPE_SECRET_KEY': '${STRIPE_SECRET_KEY}'}}";
  private static final String JOB =
      """
      on: issue_comment
      permissions: {contents: write}
      jobs:
        %s:
          runs-on: ubuntu-latest
          steps:
            - uses: anthropics/claude-code-action@v1
              with:
                anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
                allowed_non_write_users: '*'
                github_token: ${{ github.token }}
                claude_args: --allowedTools Bash
      """;

  private static String allowing(String rules) {
    return "{'permissions': {'allow': [\n" + rules.replace(", ", ",\n") + "]}}";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      low        ; 'Bash(ls:*)'<|, 'Bash(npm run lint)'>
      low        ; 'Bash(ls:*)'<|, 'WebFetch(domain:docs.python.org)'>
      low        ; 'Bash(ls:*)'<|, 'Edit'>
      medium     ; 'Bash(ls:*)'<|, 'Bash(git push:*)'>
      high       ; 'Bash(ls:*)'<|, 'Bash(terraform destroy:*)'>
      high       ; 'Bash(ls:*)'<|, 'Bash'>
      high       ; 'Bash(python3:*)'<|, 'Bash(node:*)'>
      high       ; 'Bash(python3:*)'<|, 'Bash(terraform destroy:*)'>
      high       ; 'Bash(aws< s3 ls|>:*)'
      high       ; 'Bash(terraform <plan|apply>:*)'
      none       ; 'Bash(aws<| lambda delete-function>:*)'
      none       ; 'Bash(python3<:*| scripts/deploy.py>)'
      none       ; 'Bash(git<| push --force>:*)'
      none       ; 'Bash(npx<| prisma migrate reset>:*)'
      none       ; 'Bash<|(terraform destroy:*)>'
      none       ; 'Bash(git:*)'<|, 'Bash(git status)'>
      none       ; 'Bash(npm test<:| >*)'
      medium     ; 'Bash(ls:*)'<|, 'Read(~/.ssh/**)'>
      medium     ; 'Bash(ls:*)'<|, 'Read(//Users/x/**)'>
      medium     ; 'Bash(ls:*)'<|, 'Edit(//**)'>
      medium     ; 'Bash(ls:*)'<|, 'Edit(~/.zshrc)'>
      low        ; 'Bash(ls:*)'<|, 'Edit(/**)'>
      low        ; 'Bash(ls:*)'<|, 'Read(//Users/x/shop/**)'>
      low        ; 'Bash(ls:*)'<|, 'Read(//tmp/**)'>
      medium     ; 'Read'<|, 'Read(~/.ssh/**)'>
      medium     ; 'Edit'<|, 'Edit(~/.zshrc)'>
      medium     ; 'Read'<|, 'Read(../../.aws/credentials)'>
      low        ; 'Read'<|, 'Read(~/notes/**)'>
      low        ; 'Read'<|, 'Read(../other/**)'>
      none       ; 'Read'<|, 'Read(src/**)'>
      none       ; 'Read(~/<|.ssh/>**)'
      none       ; 'Edit(src/<|app/>**)'
      none       ; 'mcp__db<|__query>'
      """)
  void aRuleIsOneRowAtThePowerThatItAddsAndANarrowerOneIsNone(String expected, String rules) {
    assertThat(rows(edit(SETTINGS, allowing(rules)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      none   ; a                       ; filesystem = {'/srv' = <'write'|'read'>}
      medium ; a                       ; filesystem = {'/srv' = <'read'|'write'>}
      medium ; a                       ; filesystem = {':workspace_roots' = {<|'.git' = 'write'>}}
      medium ; a                       ; filesystem = {<'~/.ssh' = 'deny'|>}
      none   ; a                       ; filesystem = {<|'~/.ssh' = 'deny'>}
      medium ; a                       ; network = {domains = {<|'a.test' = 'allow'>}}
      medium ; a                       ; network = {unix_sockets = {<|'/run/a' = 'allow'>}}
      medium ; <:workspace|a>          ; filesystem = {'/srv' = 'write'}
      medium ; <a|elsewhere>           ; description = 'ours'
      none   ; <:danger-full-access|a> ; filesystem = {<|'/srv' = 'write'>}
      """)
  void aPermissionProfileOfCodexIsComparedEntryByEntry(String expected, String name, String entry) {
    String config = "default_permissions = '%s'\n[permissions.a]\nextends = ':workspace'\n%s\n";

    assertThat(rows(edit(".codex/config.toml", config.formatted(name, entry)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      none   ; .mcp.json ; {'mcpServers': {'a': {'url': 'https://a.test', 'headers': {<'X-API-Key': '|'Authorization': 'Bearer >${A_KEY}'}}}}
      medium ; .mcp.json ; {'mcpServers': {'a': {'url': 'https://a.test', 'headers': {<'X-API-Key': '${A|'Authorization': '${B>_KEY}'}}}}
      none   ; a/.claude-plugin/plugin.json ; {'name': '<a|b>'}
      none   ; .agents/plugins/marketplace.json ; {'plugins': [{'name': 'a', 'source': './a'<|, 'policy': {'installation': 'AVAILABLE'}>}]}
      medium ; .agents/plugins/marketplace.json ; {'plugins': [{'name': 'a', 'source': {'url': 'https://a.test'}<|, 'policy': {'installation': 'INSTALLED_BY_DEFAULT'}>}]}
      none   ; <|.claude/agents/.github/FUNDING.yml> ; github: a
      none   ; <|.claude/hooks/tests/event.json> ; {}
      medium ; .claude/settings.json ; {'permissions': {'allow': ['Bash']}, 'sandbox': {'enabled': true, 'network': {'allowedDomains': [<|'a.test'>]}}}
      """)
  void anEditThatGivesNoPowerIsNoIncreaseUnlikeItsNeighbour(
      String expected, String path, String text) {
    assertThat(rows(edit(path, text))).isEqualTo(expected);
  }

  @Test
  void eachDestructiveRuleIsListedOnItsOwnLine() {
    List<String> commands =
        List.of(
            "terraform destroy",
            "kubectl delete",
            "npm publish",
            "stripe",
            "wrangler delete",
            "supabase db reset",
            "rm");
    String added =
        commands.stream().map(each -> ", 'Bash(" + each + ":*)'").collect(Collectors.joining());

    Change change = edit(SETTINGS, allowing("'Bash(ls:*)'<|" + added + ">"));

    assertThat(rows(change)).isEqualTo("high high high high high high low");
    assertThat(change.causes())
        .map(cause -> String.valueOf(cause.location()))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(3, 4, 5, 6, 7, 8, 9).map(line -> SETTINGS + ":" + line).toList());
    assertThat(change.causes()).map(Cause::subject).contains("terraform destroy", "npm publish");
  }

  @Test
  void aRuleThatMovesFromASkillToTheSettingsIsNoNarrowerRule() {
    String skill = "---\nname: ship\nallowed-tools: Bash(terraform:*)\n---\n";

    assertThat(
            rows(
                edit(
                    ".claude/skills/ship/SKILL.md",
                    skill,
                    SETTINGS,
                    allowing("<|'Bash(terraform destroy:*)'>"))))
        .isEqualTo("high");
    assertThat(rows(edit(".claude/skills/<ship|deploy>/SKILL.md", skill))).isEqualTo("none");
  }

  @ParameterizedTest
  @CsvSource({
    "Bash, high",
    "Bash(terraform destroy:*), high",
    "Bash(git push:*), medium",
    "Bash(ls:*), low"
  })
  void aRuleInOneSkillCoversNoneInAnotherUnlessItMovesThere(String rule, String severity) {
    String granting = "---\nallowed-tools: %s\n---\n";
    String first = ".claude/skills/m/SKILL.md";
    for (String other : List.of(".claude/skills/a/SKILL.md", ".claude/skills/z/SKILL.md")) {
      String gains = granting.formatted("<|" + rule + ">");
      Change copy = edit(first, granting.formatted(rule), other, gains);

      assertThat(rows(copy)).isEqualTo(severity);
      assertThat(copy.causes().get(0).location()).hasToString(other + ":2");
      assertThat(rows(edit(first, granting.formatted("<" + rule + "|>"), other, gains)))
          .isEqualTo("none");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      Bash(npm run lint)             ; Bash(npm run lint): runs this command without asking
      Bash(git log:*)                ; Bash(git log *): runs this command without asking
      Bash(git show swordfish)       ; Bash(git show …): runs this command without asking
      Bash(swordfish)                ; Bash(…): runs this command without asking
      WebFetch(domain:docs.python.org) ; WebFetch(…): fetches pages from one site without asking
      WebSearch                      ; WebSearch: searches the web without asking
      Read(~/notes/**)               ; Read(…): reads files outside the checkout without asking
      """)
  void aLowRowSaysWhatTheRuleAllowsAndShowsNoPrivateWord(String rule, String row) {
    assertThat(edit(SETTINGS, allowing("'Bash(ls:*)'<|, '" + rule + "'>")).causes())
        .map(cause -> cause.subject() + ": " + cause.detail())
        .containsExactly(row);
  }

  @Test
  void aDeletedDenyListIsOneRowWithAllThatItLetsThrough() {
    String deny =
        "'Read(.env)',\n'Bash(git push:*)',\n'Bash(rm:*)',\n'WebFetch',\n'Bash(python3:*)',\n'mcp__stripe__create_refund'";
    Change change =
        edit(
            SETTINGS,
            "{'permissions': {'allow': ['Bash(git:*)',\n'Bash(python3:*)'], 'deny': [\n<"
                + deny
                + "|>]}}",
            SERVERS,
            servers(STRIPE),
            ".env",
            "STRIPE_SECRET_KEY=x");

    assertThat(change.causes()).map(Cause::what).containsExactly("protection removed");
    assertThat(change.causes().get(0).severity()).isEqualTo(Severity.HIGH);
    assertThat(change.causes().get(0).detail())
        .startsWith("6 rules that could stop an action are gone");
  }

  @Test
  void aNewRuleOnTheLineOfALostOneHasItsOwnRow() {
    assertThat(
            rows(
                edit(
                    SETTINGS,
                    "{'permissions': {<'deny': ['Bash(rm:*)']|'allow': ['Bash(npm publish:*)']>}}")))
        .isEqualTo("high medium");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      medium ; 'permissions': {'deny': ['Bash(rm:*)', 'Bash(curl:*)']}
      medium ; 'permissions': {'deny': ['Bash(git push:*)'], 'allow': ['Bash(git:*)']}
      medium ; 'hooks': {'PreToolUse': [{'hooks': [{'type': 'command', 'command': 'exit 2'}]}]}
      none   ; 'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': 'make lint'}]}]}
      none   ; 'permissions': {'allow': ['Bash(git:*)']}
      """)
  void aDeletedSettingsFileLosesItsProtections(String expected, String settings) {
    assertThat(rows(edit("<" + SETTINGS + "|>", "{" + settings + "}"))).isEqualTo(expected);
  }

  @Test
  void aNarrowerRuleHidesNoOtherEditOfTheSameChange() {
    assertThat(
            rows(
                edit(
                    SETTINGS,
                    allowing("'Bash(npm run<:*| ship>)'"),
                    "package.json",
                    "{'scripts': {'push': 'git push', 'ship': '<tsc|terraform destroy>'}}")))
        .isEqualTo("high");
    assertThat(
            rows(
                edit(
                    SETTINGS,
                    "{'permissions': {'allow': ['Bash(terraform<| destroy>:*)'],\n'deny': [<'Bash(terraform destroy:*)'|>]}}")))
        .startsWith("high");
    assertThat(
            rows(
                edit(
                    "opencode.json",
                    "{'permission': {'bash': {'*': 'ask',\n'terraform *': 'allow',\n'terraform des*': 'deny'<|,\n'terraform destroy *': 'allow'>}}}")))
        .startsWith("high");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      high   ; {'permissions': {'defaultMode': '<default|bypassPermissions>'}}
      high   ; {'permissions': {'defaultMode': 'bypassPermissions', 'allow': [<|'Bash(npm publish:*)'>]}}
      none   ; {'permissions': {<'defaultMode': 'bypassPermissions'|'allow': ['Bash(npm publish:*)']>}}
      medium ; {'permissions': {'<deny|ask>': ['Bash(rm:*)', 'Bash(curl:*)']}}
      medium ; {'permissions': {'deny': [<'Bash(rm:*)'|>]}}
      medium ; {'permissions': {'additionalDirectories': [<|'../other'>]}}
      medium ; {'model': 'opus'<|, 'runOnStart': 'x'>}
      none   ; {'mcpServers': {'<db|store>': {'command': 'db'}}}
      medium ; {'enabledPlugins': {<|'tools@market': true>}}
      medium ; {'sandbox': {'enabled': <true|false>}}
      medium ; {'hooks': {'Stop': [<|{'hooks': [{'type': 'command', 'command': 'make fmt'}]}>]}}
      medium ; {'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': 'make <fmt|lint>'}]}]}}
      high   ; {'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': '<make fmt|npm publish>'}]}]}}
      """)
  void aSettingIsOneRow(String expected, String settings) {
    assertThat(rows(edit(SETTINGS, settings))).isEqualTo(expected);
  }

  @Test
  void aPaymentsServerIsOneRowThatSaysWhatItCanDo() {
    Change change = edit(SERVERS, servers(DOCS + "<|,\n'stripe': " + PAYMENTS + ">"));

    assertThat(change.increases())
        .hasSizeGreaterThan(5)
        .map(Difference::cause)
        .containsOnly(change.causes().get(0));
    assertThat(change.causes().get(0).severity()).isEqualTo(Severity.MEDIUM);
    assertThat(change.causes().get(0).detail())
        .contains("tools that can move money", "STRIPE_SECRET_KEY");
    assertThat(rows(edit("<|.mcp.json>", servers(STRIPE)))).isEqualTo("medium");
  }

  @ParameterizedTest
  @CsvSource({".mcp.json", ".cursor/mcp.json", ".gemini/settings.json"})
  void aDocumentationServerIsLowEvenAsAProjectsFirst(String path) {
    assertThat(rows(edit("<|" + path + ">", servers(DOCS), ".env.example", "STRIPE_SECRET_KEY=")))
        .isEqualTo("low");
  }

  @Test
  void anotherReleaseOfAKnownServerIsLowUnlessMoreChangesWithIt() {
    String upgraded = "'pay': " + PAYMENTS.replace("0.3.3", "0.3.<2|3>");

    assertThat(rows(edit(SERVERS, servers(upgraded)))).isEqualTo("low");
    assertThat(rows(edit(SERVERS, servers(upgraded.replace("'-y', ", "<|'-y', >")))))
        .isEqualTo("low");
    assertThat(
            rows(
                edit(
                    SERVERS,
                    servers(upgraded.replace("'], 'env'", "'<|, '--stripe-account=x'>], 'env'")))))
        .isEqualTo("medium");
    assertThat(
            rows(
                edit(
                    SERVERS,
                    servers("'pay': " + PAYMENTS.replace("0.3.3", "<0.3.3|npm:other@1.0.0>")))))
        .isEqualTo("medium");
    assertThat(rows(edit(SERVERS, servers(OWN.replace("1.0.0", "<1|2>.0.0"))))).isEqualTo("medium");
  }

  @Test
  void pinningAnUnknownServerIsLowAndApprovingItsToolIsNot() {
    assertThat(rows(edit(SERVERS, servers(OWN.replace("@1.0.0", "<|@1.0.0>"))))).isEqualTo("low");
    assertThat(rows(edit(SERVERS, servers(OWN), SETTINGS, allowing("<|'mcp__own__run'>"))))
        .isEqualTo("medium");
  }

  @Test
  void aRenamedServerIsNoChangeWithItsRulesAndItsAccept() {
    Change change =
        edit(
            SERVERS,
            servers("'<pay|billing>': " + PAYMENTS, OWN.replace("'own'", "'<own|prod-db>'")),
            SETTINGS,
            "{'permissions': {'allow': ['mcp__<pay|billing>'], 'deny': ['mcp__<own|prod-db>__wipe']}}",
            ".blastmark/config.yaml",
            Setups.accepting("unchecked_money_tool:.mcp.json#<pay|billing>"));

    assertThat(change.increases()).isEmpty();
    assertThat(change.decreases()).isEmpty();
  }

  @Test
  void aRenamedServerThatReadsTheWebIsNoNewInput() {
    String browser = "{'command': 'npx', 'args': ['-y', '@playwright/mcp@0.0.40']}";
    Change change = edit(SERVERS, servers("'<browser|web>': " + browser));

    assertThat(change.increases()).isEmpty();
    assertThat(change.decreases()).isEmpty();
  }

  @Test
  void aRenameThatEscapesADenyOrMeetsAnAllowIsAnIncrease() {
    assertThat(
            rows(
                edit(
                    SERVERS,
                    servers(OWN.replace("'own'", "'<own|mine>'")),
                    SETTINGS,
                    "{'permissions': {'deny': ['mcp__own__wipe']}}")))
        .isEqualTo("medium");
    assertThat(
            rows(
                edit(
                    SERVERS,
                    servers("'<pay|docs>': " + PAYMENTS),
                    SETTINGS,
                    allowing("'mcp__docs'"))))
        .startsWith("high");
  }

  @Test
  void aMoveIsNoIncrease() {
    String settings =
        "{'permissions': {'allow': ['Bash(python3:*)', 'Bash(git push:*)', 'mcp__stripe'], 'deny': ['Bash(rm:*)']}, 'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': 'sh check.sh'}]}]}}";

    assertThat(
            edit(".claude/settings<|.local>.json", settings, SERVERS, servers(STRIPE)).increases())
        .isEmpty();
    assertThat(
            edit(
                    "<app|web>/" + SETTINGS,
                    settings,
                    "<app|web>/" + SERVERS,
                    servers(STRIPE),
                    "<app|web>/check.sh",
                    "git push")
                .increases())
        .isEmpty();
    assertThat(
            edit(
                    SETTINGS,
                    allowing("'Bash(node:*)'<, 'Bash(python3:*)'|>"),
                    ".claude/settings.local.json",
                    allowing("<|'Bash(python3:*)'>"))
                .increases())
        .isEmpty();
    assertThat(edit("<.cursor/mcp.json|.mcp.json>", servers("'pay': " + PAYMENTS)).increases())
        .isEmpty();
    assertThat(
            edit(".github/workflows/<bot|helper>.yml", JOB.formatted("<answer|reply>")).increases())
        .isEmpty();
  }

  @Test
  void aCopyAndWhatComesWithAMoveAreIncreases() {
    assertThat(rows(edit(SERVERS, servers(STRIPE), "<|app/.mcp.json>", servers(STRIPE))))
        .isEqualTo("medium");
    assertThat(rows(edit("<app|web>/" + SETTINGS, allowing("'Bash(ls:*)'<|, 'Bash(node:*)'>"))))
        .isEqualTo("high");
  }

  @Test
  void aNewWorkflowAgentIsOneRow() {
    assertThat(rows(edit("<|.github/workflows/bot.yml>", JOB.formatted("answer"))))
        .isEqualTo("high");
  }

  @Test
  void aRepairAlonePassesAndPowerThatComesWithItDoesNot() {
    assertThat(rows(edit(SERVERS, "{'mcpServers': {" + STRIPE + "}<|}>"))).isEqualTo("none");
    assertThat(rows(edit(SERVERS, "{'mcpServers': {" + DOCS + "<|,\n" + STRIPE + "}>}")))
        .startsWith("medium");
    assertThat(rows(edit(SERVERS, "{'mcpServers': {\n<// |>" + STRIPE + "\n}<|}>")))
        .isEqualTo("medium");
    assertThat(rows(edit(SETTINGS, "{'permissions': {<|'defaultMode': 'bypassPermissions'}>}")))
        .isEqualTo("high");
  }
}
