package blastmark.connector.fhir;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.Daemons;
import blastmark.common.mcp.Rpc;
import blastmark.common.policy.PolicyReader;
import blastmark.connector.ledger.ActionLedger;
import blastmark.wrap.StateFolder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/** {@code fhir serve} in this process, with the test as its client. */
final class ServedFhir implements AutoCloseable {
  final List<String> notices = new CopyOnWriteArrayList<>();
  final List<String> questions = new ArrayList<>();
  boolean approves = true;

  private final FhirServer server;
  private final OutputStream toServer;
  private final BufferedReader fromServer;
  private final FutureTask<Void> serving;
  private int calls;

  ServedFhir(
      String policy,
      FhirServer.Target target,
      ActionLedger ledger,
      Path state,
      FhirWitness.Waits waits)
      throws Exception {
    server =
        FhirServer.open(
            PolicyReader.parse(policy), target, ledger, StateFolder.at(state), notices::add, waits);
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    toServer = Channels.newOutputStream(in.sink());
    fromServer = new BufferedReader(Channels.newReader(out.source(), UTF_8));
    serving =
        new FutureTask<>(
            () -> {
              try (OutputStream replies = Channels.newOutputStream(out.sink())) {
                server.serve(Channels.newInputStream(in.source()), replies, "1");
              }
              return null;
            });
    Daemons.start("fhir serve", serving);
    request(
        "initialize",
        json("{`capabilities`:{`elicitation`:{}},`clientInfo`:{`name`:`editor`,`version`:`1`}}"));
  }

  /** Backticks stand for JSON's quotes. */
  static JsonNode json(String text) throws IOException {
    return Rpc.parse(text.replace('`', '"').getBytes(UTF_8));
  }

  /** Returns the structured content, or the whole result if it has none. */
  @SuppressWarnings("AnnotateFormatMethod") // The tests keep their formats in variables.
  JsonNode call(String tool, String arguments, Object... values) throws IOException {
    JsonNode result =
        request(
            "tools/call",
            Rpc.object().put("name", tool).set("arguments", json(arguments.formatted(values))));
    return result.has("structuredContent") ? result.get("structuredContent") : result;
  }

  JsonNode request(String method, JsonNode params) throws IOException {
    send(Rpc.object().put("id", ++calls).put("method", method).set("params", params));
    while (true) {
      JsonNode message = Rpc.parse(fromServer.readLine().getBytes(UTF_8));
      if (!message.has("method")) {
        return message.has("result") ? message.get("result") : message;
      }
      questions.add(message.at("/params/message").asText());
      send(
          Rpc.result(
              message.get("id"),
              json("{`action`:`accept`,`content`:{`approve`:" + approves + "}}")));
    }
  }

  private void send(ObjectNode message) throws IOException {
    toServer.write((message.put("jsonrpc", "2.0") + "\n").getBytes(UTF_8));
  }

  @Override
  public void close() throws Exception {
    toServer.close();
    serving.get();
    fromServer.close();
    server.close();
  }
}
