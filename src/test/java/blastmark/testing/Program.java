package blastmark.testing;

import blastmark.cli.Blastmark;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Starts the program as a process, with its own folder and environment: the binary that the
 * property {@code blastmark.binary} names, else the jar.
 */
public final class Program {
  /** How a run ended. */
  public record Result(int exitCode, String out, String err) {
    public JsonNode json() {
      try {
        return new ObjectMapper().readTree(out);
      } catch (IOException e) {
        throw new AssertionError("not JSON: " + out + err, e);
      }
    }
  }

  private final Path directory;
  private final Map<String, String> environment = new HashMap<>();

  private Program(Path directory) {
    this.directory = directory;
    environment.put("HOME", directory.resolve("no-home").toString());
  }

  public static Program in(Path directory) {
    return new Program(directory);
  }

  public Program env(String name, String value) {
    environment.put(name, value);
    return this;
  }

  public Result run(String... args) {
    return start(Stream.concat(command().stream(), Arrays.stream(args)).toList());
  }

  Result start(List<String> words) {
    try {
      Path out = Files.createTempFile("blastmark", ".out");
      Path err = Files.createTempFile("blastmark", ".err");
      ProcessBuilder builder =
          new ProcessBuilder(words)
              .directory(directory.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder.environment().clear();
      builder.environment().putAll(environment);
      Process process = builder.start();
      try {
        process.getOutputStream().close();
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
          throw new AssertionError("the program hung");
        }
        return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Starts it for a test to talk to. Its standard error goes to the file stderr in its folder. */
  public Process start(String... args) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(command().stream(), Arrays.stream(args)).toList())
            .directory(directory.toFile())
            .redirectError(ProcessBuilder.Redirect.appendTo(directory.resolve("stderr").toFile()));
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder.start();
  }

  /** The same commands in this JVM, for tests that need no folder or environment of their own. */
  public static Result inProcess(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code = Blastmark.execute(args, new PrintWriter(out), new PrintWriter(err));
    return new Result(code, out.toString(), err.toString());
  }

  public static List<String> command() {
    String binary = System.getProperty("blastmark.binary", "");
    if (!binary.isEmpty()) {
      return List.of(Path.of(binary).toAbsolutePath().toString());
    }
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-jar",
        Path.of("target/quarkus-app/quarkus-run.jar").toAbsolutePath().toString());
  }
}
