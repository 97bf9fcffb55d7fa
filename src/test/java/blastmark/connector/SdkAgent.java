package blastmark.connector;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.Rpc;
import blastmark.testing.Program;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The official SDK's client, connected to a connector that it started. */
public final class SdkAgent implements AutoCloseable {
  private final Process node;
  private final BufferedReader results;
  private final ProcessHandle connector;

  public SdkAgent(Path folder, Path credentials, Path ledger) throws IOException {
    this(
        folder,
        List.of(
            "db",
            "serve",
            "--policy="
                + Files.writeString(
                    folder.resolve("p.yaml"), "version: 1\ndefault: allow\nsql: {mode: dml-only}"),
            "--credentials=" + credentials,
            "--ledger=" + ledger));
  }

  /** The state folder is {@code state} in the folder. */
  public SdkAgent(Path folder, List<String> arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "node",
                Path.of("src/test/resources/mcp/sdk-bridge.cjs").toAbsolutePath().toString()));
    command.add(System.getProperty("blastmark.servers"));
    command.addAll(Program.command());
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("BLASTMARK_STATE_DIR", folder.resolve("state").toString());
    node = builder.start();
    results = node.inputReader(UTF_8);
    connector = ProcessHandle.of(Long.parseLong(results.readLine())).orElseThrow();
  }

  void send(String sql) throws IOException {
    send("execute", Rpc.object().put("sql", sql));
  }

  /** Returns the structured content, or the whole result if it has none. */
  public JsonNode call(String tool, JsonNode arguments) throws IOException {
    send(tool, arguments);
    return result();
  }

  private void send(String tool, JsonNode arguments) throws IOException {
    ObjectNode call = Rpc.object().put("name", tool).set("arguments", arguments);
    node.getOutputStream().write((call + "\n").getBytes(UTF_8));
    node.getOutputStream().flush();
  }

  JsonNode result() throws IOException {
    JsonNode result = Rpc.parse(results.readLine().getBytes(UTF_8));
    return result.has("structuredContent") ? result.get("structuredContent") : result;
  }

  public JsonNode execute(String sql) throws IOException {
    send(sql);
    return result();
  }

  void signal(String name) throws IOException, InterruptedException {
    new ProcessBuilder("sh", "-c", "kill -" + name + " " + connector.pid()).start().waitFor();
  }

  /** SIGKILL. */
  void kill() {
    connector.destroyForcibly();
    connector.onExit().join();
  }

  @Override
  public void close() {
    kill();
    node.destroyForcibly().onExit().join();
  }
}
