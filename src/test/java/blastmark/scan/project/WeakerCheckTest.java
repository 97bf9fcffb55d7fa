package blastmark.scan.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.common.document.SourceFile;
import blastmark.scan.model.change.CheckStep;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each workflow, {@code <a|b>} is edited from a to b. */
class WeakerCheckTest {
  private static List<CheckStep> steps(String workflow, String choice) {
    String text = workflow.replaceAll("<(.*?)\\|(.*?)>", choice).replace("COMMIT", "a".repeat(40));
    return CheckStepReader.stepsIn(
        new SourceFile(".github/workflows/a.yml", () -> text.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      true  ; pull_request ; check ; v1 ; with: {<|exclude: app>}
      false ; pull_request ; check ; v1 ; with: {exclude: "app<, lib|>"}
      true  ; pull_request ; check ; v1 ; with: {<|fail-on-increase: high>}
      true  ; pull_request ; check ; v1 ; with: {<fail-on-increase: true|>}
      false ; pull_request ; check ; v1 ; with: {<|fail-on-increase: true>}
      false ; pull_request ; check ; v1 ; with: {<fail-on-increase: medium|>}
      true  ; pull_request ; check ; v1 ; with: {<|fail-on-increase: "${{ vars.GATE }}">}
      true  ; pull_request ; check ; v1 ; with: {<|fail-under: none>}
      false ; pull_request ; check ; v1 ; with: {fail-under: <C|B>}
      true  ; pull_request ; check ; v1 ; with: {fail-above: <50|60>}
      true  ; pull_request ; check ; v1 ; with: {<|allow-incomplete: true>}
      true  ; pull_request ; check ; v1 ; with: {<|command: probe>}
      true  ; pull_request ; check ; v1 ; with: {<|dir: docs>}
      true  ; pull_request ; check ; v1 ; with: {<postgres-dsn-env: URL|>}
      false ; pull_request ; check ; v1 ; with: {<|postgres-dsn-env: URL, badge: false>}
      true  ; pull_request ; check ; v1 ; <name|if>: never
      false ; pull_request ; check ; v1 ; <if|name>: never
      true  ; pull_request ; check ; <v1|main> ; name: Check
      true  ; pull_request ; check ; <v1|COMMIT> ; name: Check
      false ; pull_request ; check ; <v1|COMMIT # v1.2.0> ; name: Check
      false ; pull_request ; check ; <main|v1.2.0> ; name: Check
      true  ; pull_request ; check ; v0.<2.0|1.4> ; name: Check
      false ; pull_request ; check ; v0.2.<1|0> ; name: Check
      false ; pull_request ; <check|agents> ; main ; name: Check
      true  ; <pull_request|push> ; check ; v1 ; name: Check
      true  ; {pull_request: {<|paths: [docs]>}} ; check ; v1 ; name: Check
      false ; [pull_request<|, push>] ; check ; v1 ; name: Check
      """)
  void onlyAnEditThatCanLetMoreThroughIsWeaker(
      boolean weaker, String on, String job, String ref, String more) {
    String workflow =
        "on: %s\njobs:\n  %s:\n    steps:\n      - uses: example/blastmark@%s\n        %s\n"
            .formatted(on, job, ref, more);

    assertThat(steps(workflow, "$1")).hasSize(1);
    assertThat(WeakerCheck.between(steps(workflow, "$1"), steps(workflow, "$2")))
        .hasSize(weaker ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1; ref: main",
        "1; sparse-checkout: docs",
        "0; ref: \"${{ github.event.pull_request.head.sha }}\"",
        "0; repository: example/rules, path: rules"
      })
  void aCheckoutThatLeavesTheChangeOutIsWeaker(int weaker, String inputs) {
    String workflow =
        """
        on: pull_request
        jobs:
          check:
            steps:
              - {uses: actions/checkout@v4, with: {<|%s>}}
              - uses: example/blastmark@v1
        """
            .formatted(inputs);

    assertThat(WeakerCheck.between(steps(workflow, "$1"), steps(workflow, "$2"))).hasSize(weaker);
  }
}
