package blastmark.scan.reach.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.MemoryScan;
import blastmark.scan.model.Finding;
import blastmark.scan.model.Report;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a workflow of one job, and reads its report. */
final class Jobs {
  static final String PATH = ".github/workflows/a.yml";

  private Jobs() {}

  /** Claude's action, open to anyone. */
  static String claude(String tools, String moreInputs) {
    return "{uses: anthropics/claude-code-action@v1, with: {prompt: go, allowed_non_write_users: '*',"
        + " github_token: '${{ github.token }}', anthropic_api_key: '${{ secrets.MODEL_KEY }}',"
        + " claude_args: '--allowedTools \""
        + tools
        + "\"'"
        + moreInputs
        + "}}";
  }

  /** The job comes last, so that more keys can be appended to it. */
  static String workflow(String on, String permissions, String... steps) {
    return "on: "
        + on
        + "\npermissions: {"
        + permissions
        + "}\njobs:\n  a:\n    steps:\n"
        + Stream.of(steps).map(step -> "    - " + step + "\n").collect(Collectors.joining());
  }

  static Report scan(String on, String permissions, String... steps) {
    return MemoryScan.of(Map.of(PATH, workflow(on, permissions, steps)));
  }

  /** A step that runs a script, in which {@code ¶} stands for a line's end. */
  static String run(String script, String moreKeys) {
    return "{run: " + quoted(script) + moreKeys + "}";
  }

  static String githubScript(String script, String moreKeys) {
    return "{uses: actions/github-script@v8, with: {script: "
        + quoted(script)
        + "}"
        + moreKeys
        + "}";
  }

  private static String quoted(String script) {
    return '"' + script.replace("\\", "\\\\").replace("\"", "\\\"").replace("¶", "\\n") + '"';
  }

  /** Scans a workflow with further files, each given as its path and its text. */
  static Report scanWith(String workflow, String... files) {
    Map<String, String> all = new HashMap<>(Map.of(PATH, workflow));
    for (int i = 0; i < files.length; i += 2) {
      all.put(files[i], files[i + 1].replace('¶', '\n'));
    }
    return MemoryScan.of(all);
  }

  static Optional<Finding> finding(Report report, String rule) {
    assertThat(report.facts().coverage().problems()).isEmpty();
    return report.findings().stream().filter(finding -> finding.id().equals(rule)).findFirst();
  }

  /** The finding's severity and the repository's grade, such as "high F". */
  static String verdict(Report report, String rule) {
    return finding(report, rule).map(it -> it.severity().label()).orElse("none")
        + " "
        + report.score().grade();
  }

  static String message(Report report, String rule) {
    return finding(report, rule).orElseThrow().message();
  }
}
