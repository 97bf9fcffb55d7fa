package blastmark.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Program;
import blastmark.testing.Repo;
import blastmark.testing.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;

/**
 * Follows a page as its reader would. It saves each block that has a title, runs each line of an
 * {@code sh} block, and compares the output in a {@code console} block with the real one. There,
 * "…" stands for any text in a line, and on a line of its own for any lines.
 */
final class Terminal {
  /** Such as {@code json title=".mcp.json"}. */
  private static final Pattern TITLE = Pattern.compile("title=\"(.+)\"");

  /** Such as "$ echo a", and the lines up to the next prompt. */
  private static final Pattern STEP = Pattern.compile("(?m)^\\$ (.+)\n((?:(?!\\$ ).*\n)*)");

  private static final Set<String> TAKE_A_FOLDER = Set.of("scan", "fix", "init");
  private static final String GIT_IDENTITY =
      "export GIT_AUTHOR_NAME=Test GIT_COMMITTER_NAME=Test EMAIL=test@example.com\n";

  private final Function<String, Program.Result> runner;
  private final Map<String, String> realValues;
  private Path folder;

  Terminal(Path folder) {
    this.folder = folder;
    this.runner = this::run;
    this.realValues = Map.of();
  }

  /**
   * For a page whose commands need more than a folder.
   *
   * @param realValues by the page's examples of them; the runner may add more as it goes
   */
  Terminal(Path folder, Function<String, Program.Result> runner, Map<String, String> realValues) {
    this.folder = folder;
    this.runner = runner;
    this.realValues = realValues;
  }

  void follow(List<FencedCodeBlock> blocks) {
    assertThat(blocks).anyMatch(block -> STEP.matcher(block.getLiteral()).find());
    for (FencedCodeBlock block : blocks) {
      Matcher title = TITLE.matcher(block.getInfo());
      if (title.find()) {
        new Repo(folder).with(title.group(1), block.getLiteral());
      } else if (block.getInfo().equals("sh")) {
        block.getLiteral().lines().forEach(command -> check(command, ""));
      } else if (block.getInfo().equals("console")) {
        STEP.matcher(block.getLiteral())
            .results()
            .forEach(step -> check(step.group(1), step.group(2)));
      }
    }
  }

  private String withRealValues(String text) {
    String real = text;
    for (Map.Entry<String, String> value : realValues.entrySet()) {
      real = real.replace(value.getKey(), value.getValue());
    }
    return real;
  }

  private void check(String command, String example) {
    Program.Result result = runner.apply(withRealValues(command));
    String shown = withRealValues(example);
    String real =
        (result.out() + result.err()).replace(" --dir " + folder, "").replace(folder + "/", "");
    assertThat(pattern(shown).matcher(real).matches())
        .as("The page shows:%n$ %s%n%s%nThe real output is:%n%s", command, shown, real)
        .isTrue();
    boolean showsAFailedGate = shown.lines().anyMatch(line -> line.startsWith("blastmark: "));
    assertThat(result.exitCode()).as(command).isEqualTo(showsAFailedGate ? 1 : 0);
  }

  private static Pattern pattern(String shown) {
    return Pattern.compile(
        shown
            .lines()
            .map(line -> line.equals("…") ? "(?:.*\n)*?" : linePattern(line))
            .collect(joining()));
  }

  /** In a table, spaces pad the "…" to the width of its column. */
  private static String linePattern(String line) {
    return Stream.of(line.split("…(?: {2,})?", -1))
        .map(Pattern::quote)
        .collect(joining(".*", "", "\n"));
  }

  private Program.Result run(String command) {
    if (command.startsWith("cd ")) {
      folder = folder.resolve(command.substring("cd ".length())).normalize();
      return new Program.Result(0, "", "");
    }
    if (command.startsWith("blastmark ")) {
      return inProcess(command.substring("blastmark ".length()));
    }
    return Shell.in(folder).run(GIT_IDENTITY + command);
  }

  /**
   * Starting a JVM for each command would be slow. This one cannot change its working folder, so
   * the command is given whole paths.
   */
  private Program.Result inProcess(String arguments) {
    List<String> words = new ArrayList<>();
    for (String word : Shell.in(folder).run("printf '%s\\n' " + arguments).out().lines().toList()) {
      boolean isPath = word.contains("/") && !word.startsWith("OWNER/");
      words.add(isPath ? folder.resolve(word).toString() : word);
    }
    if (TAKE_A_FOLDER.contains(words.get(0)) && !words.contains("--dir")) {
      words.addAll(List.of("--dir", folder.toString()));
    }
    return Program.inProcess(words.toArray(String[]::new));
  }
}
