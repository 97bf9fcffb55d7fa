package blastmark.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Runs a script in which {@code blastmark} is the program, as a container would have it: under the
 * C locale, with 256 MiB of memory, and bound by file modes even if the tests run as root.
 */
public final class Shell {
  private static final String HEAP = "-Xmx256m";

  /** The binary takes no heap option, so the kernel caps it, and counts 8 MiB for each thread. */
  private static final long NATIVE_BYTES =
      (256L + 8L * Runtime.getRuntime().availableProcessors()) << 20;

  private static final String FUNCTION =
      """
      [ "$(id -u)" != 0 ] || drop='setpriv --bounding-set=-dac_override,-dac_read_search --inh-caps=-all'
      blastmark() { exec $drop %s "$@"; }
      """;

  private final Path directory;

  private Shell(Path directory) {
    this.directory = directory;
  }

  public static Shell in(Path directory) {
    return new Shell(directory);
  }

  /** Makes what Java cannot: pipes, and names that are not text. */
  public void prepare(String script) {
    Program.Result run = run("set -e\n" + script);
    assertThat(run.exitCode()).as(run.err()).isZero();
  }

  /** The program takes the shell's place, so it is the script's last command. */
  public Program.Result run(String script) {
    List<String> command = new ArrayList<>(Program.command());
    if (command.get(0).endsWith("-runner")) {
      command.addAll(0, List.of("prlimit", "--data=" + NATIVE_BYTES));
    }
    String words = command.stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    Program.Result run =
        Program.in(directory)
            .env("PATH", System.getenv("PATH"))
            .env("LANG", "C")
            .env("JAVA_TOOL_OPTIONS", HEAP)
            .start(List.of("sh", "-c", FUNCTION.formatted(words) + script));
    return new Program.Result(
        run.exitCode(), run.out(), run.err().replaceFirst("Picked up JAVA_TOOL_OPTIONS.*\n", ""));
  }
}
