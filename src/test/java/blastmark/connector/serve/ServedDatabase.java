package blastmark.connector.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.Daemons;
import blastmark.common.mcp.Protocol;
import blastmark.common.mcp.Rpc;
import blastmark.common.mcp.ToolResult;
import blastmark.common.policy.Policy;
import blastmark.common.policy.PolicyReader;
import blastmark.connector.Connector;
import blastmark.wrap.StateFolder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/**
 * {@code db serve} in this process, with the test as its client. Backticks stand for JSON's quotes.
 */
public final class ServedDatabase implements AutoCloseable {
  private static final String YES = "{`action`:`accept`,`content`:{`approve`:true}}";

  private final OutputStream toServer;
  private final BufferedReader fromServer;
  private final FutureTask<Void> serving;
  private final Path state;
  final List<String> notices = new CopyOnWriteArrayList<>();
  private int calls;

  public ServedDatabase(Connector connector, String policyText, Path state) throws Exception {
    this.state = state;
    Policy policy = PolicyReader.parse(policyText);
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    toServer = Channels.newOutputStream(in.sink());
    fromServer = new BufferedReader(Channels.newReader(out.source(), UTF_8));
    serving =
        new FutureTask<>(
            () -> {
              try (OutputStream replies = Channels.newOutputStream(out.sink())) {
                DbServer.serve(
                    policy,
                    connector,
                    StateFolder.at(state),
                    Channels.newInputStream(in.source()),
                    replies,
                    "1",
                    notices::add);
              }
              return null;
            });
    Daemons.start("db serve", serving);
    send(
        json(
            "{`id`:0,`method`:`initialize`,`params`:{`capabilities`:{`elicitation`:{}},`clientInfo`:{`name`:`editor`,`version`:`1.2`}}}"));
    next();
  }

  static ObjectNode json(String text) throws IOException {
    return (ObjectNode) Rpc.parse(text.replace('`', '"').getBytes(UTF_8));
  }

  private void send(ObjectNode message) throws IOException {
    toServer.write((message.put("jsonrpc", "2.0") + "\n").getBytes(UTF_8));
  }

  private JsonNode next() throws IOException {
    return Rpc.parse(fromServer.readLine().getBytes(UTF_8));
  }

  private JsonNode request(ObjectNode params) throws IOException {
    send(Rpc.object().put("id", ++calls).put("method", "tools/call").set("params", params));
    return next();
  }

  private static ObjectNode params(String tool, String arguments) throws IOException {
    return Rpc.object().put("name", tool).set("arguments", json(arguments));
  }

  /** For a call that nobody is asked about. */
  public ToolResult call(String tool, String arguments) throws IOException {
    JsonNode reply = request(params(tool, arguments));
    if (!reply.has("result")) {
      throw new AssertionError("no result, but " + reply);
    }
    return new ToolResult(reply.path("result"));
  }

  /** A question that waits for its answer. */
  interface Question {
    ToolResult approve() throws IOException;
  }

  record Asked(String text, Question question) {}

  /**
   * Calls {@code execute}, and expects a form, or in the new style a result that asks for input.
   */
  Asked ask(String arguments, boolean newStyle) throws IOException {
    ObjectNode params = params("execute", arguments);
    if (!newStyle) {
      JsonNode form = request(params);
      return new Asked(
          form.at("/params/message").asText(form.toString()),
          () -> {
            send(json("{`id`:" + form.get("id") + ",`result`:" + YES + "}"));
            return new ToolResult(next().path("result"));
          });
    }
    params
        .putObject("_meta")
        .put(Protocol.VERSION_KEY, Protocol.NEW_STYLE)
        .<ObjectNode>set(Protocol.CLIENT_KEY, json("{`name`:`newer editor`}"))
        .set(Protocol.CAPABILITIES_KEY, json("{`elicitation`:{}}"));
    JsonNode asked = request(params).path("result");
    String key = asked.path("inputRequests").fieldNames().next();
    params.set("requestState", asked.get("requestState"));
    params.putObject("inputResponses").set(key, json(YES));
    return new Asked(
        asked.path("inputRequests").path(key).at("/params/message").asText(),
        () -> new ToolResult(request(params).path("result")));
  }

  List<String> loggedOutcomes() throws IOException {
    List<String> outcomes = new ArrayList<>();
    for (String line : Files.readAllLines(state.resolve("decisions.jsonl"))) {
      outcomes.add(Rpc.parse(line.getBytes(UTF_8)).path("outcome").asText());
    }
    return outcomes;
  }

  @Override
  public void close() throws Exception {
    toServer.close();
    serving.get();
    fromServer.close();
  }
}
