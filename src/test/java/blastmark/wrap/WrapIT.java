package blastmark.wrap;

import static blastmark.wrap.ScriptedProxy.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.testing.Patience;
import blastmark.testing.Program;
import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The servers here are shell scripts, so that these tests need no Node. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WrapIT {
  private static final String ANSWERS =
      "while read -r l; do echo \"$l\" >> got; echo '{\"id\":1,\"result\":{}}'; done";

  @TempDir Path folder;
  private Program program;
  private final List<Process> started = new ArrayList<>();

  @BeforeEach
  void writePolicy() throws IOException {
    program = Program.in(folder).env("PATH", "/usr/bin:/bin");
    Files.writeString(
        folder.resolve("p.yaml"),
        """
        version: 1
        default: allow
        sql: {mode: dml-only}
        rules:
          - {tools: [send], outcome: ask}
          - {name: refunds, tools: [refund], budget: {argument: amount, sum_per_day: 25}}
        """);
  }

  @AfterEach
  void endProxies() {
    started.forEach(Process::destroy);
    // Their folder is deleted next.
    started.forEach(proxy -> proxy.onExit().join());
  }

  private Process start(String... server) throws IOException {
    Process proxy =
        program.start(
            Stream.concat(Stream.of("wrap", "--policy", "p.yaml"), Stream.of(server))
                .toArray(String[]::new));
    started.add(proxy);
    return proxy;
  }

  private static void call(Process proxy, int id, String tool, String arguments)
      throws IOException {
    String line = "{'id':%d,'method':'tools/call','params':{'name':'%s','arguments':%s}}\n";
    proxy.getOutputStream().write(json(line.formatted(id, tool, arguments)).getBytes(UTF_8));
    proxy.getOutputStream().flush();
  }

  @Test
  void withoutAValidPolicyTheServerNeverStarts() throws IOException {
    Files.writeString(folder.resolve("p.yaml"), "version: 1\ndefault: maybe\n");
    Program.Result result = program.run("wrap", "--policy", "p.yaml", "--", "touch", "started");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("p.yaml:2");
    assertThat(folder.resolve("started")).doesNotExist();
  }

  @Test
  void sqlIsGuardedAndAnotherTerminalApproves() throws Exception {
    Process proxy = start("sh", "-c", ANSWERS);
    BufferedReader replies = proxy.inputReader(UTF_8);
    call(proxy, 1, "send", "{'to':'ü'}");
    call(proxy, 2, "query", "{'sql':'COMMIT; DROP TABLE t'}");
    assertThat(replies.readLine()).contains("\"id\":2", "\"isError\":true");
    Patience.until("the call waits", () -> program.run("pending").out().contains("\"to\" : \"ü\""));
    String listed = program.run("pending", "list").out();
    assertThat(listed).containsPattern("^\\w{8}  waiting, with \\d+ s left to answer\n");
    String id = listed.substring(0, 8);
    assertThat(program.run("pending", "approve", id).exitCode()).isZero();
    assertThat(replies.readLine()).isEqualTo(json("{'id':1,'result':{}}"));
    proxy.getOutputStream().close();
    assertThat(proxy.waitFor()).isZero();
    assertThat(Files.readAllLines(folder.resolve("got")))
        .singleElement()
        .asString()
        .contains("send");
  }

  @Test
  void concurrentProxiesOfOneServerSpendOneBudgetExactlyAndAnotherServerHasItsOwn()
      throws Exception {
    List<Process> proxies = List.of(start("sh", "-c", ANSWERS), start("sh", "-c", ANSWERS));
    for (int id = 0; id < 20; id++) {
      for (Process proxy : proxies) {
        call(proxy, id, "refund", "{'amount':1}");
      }
    }
    for (Process proxy : proxies) {
      assertThat(proxy.inputReader(UTF_8).lines().limit(20).toList()).hasSize(20);
    }
    assertThat(Files.readAllLines(folder.resolve("got"))).hasSize(25);

    Process another = start("sh", "-c", ANSWERS, "another");
    call(another, 1, "refund", "{'amount':25}");
    assertThat(another.inputReader(UTF_8).readLine()).isEqualTo(json("{'id':1,'result':{}}"));
  }

  @Test
  void aToolThatChangedBetweenRunsIsShownInTheTerminalAndAcceptedThere() throws Exception {
    Files.writeString(
        folder.resolve("list"), json("{'id':1,'result':{'tools':[{'name':'a','title':'Old'}]}}\n"));
    assertThat(listedTools()).contains("Old");
    Files.writeString(
        folder.resolve("list"), Files.readString(folder.resolve("list")).replace("Old", "New"));
    assertThat(listedTools()).contains("Old");

    String shown = program.run("pending").out();
    assertThat(shown).contains("-   \"title\" : \"Old\"", "+   \"title\" : \"New\"");
    assertThat(program.run("pending", "approve", shown.split(" ", 2)[0]).exitCode()).isZero();
    assertThat(listedTools()).contains("New");
  }

  private String listedTools() throws IOException {
    Process proxy = start("sh", "-c", "read -r l; cat list");
    proxy.getOutputStream().write(json("{'id':1,'method':'tools/list'}\n").getBytes(UTF_8));
    proxy.getOutputStream().close();
    return new String(proxy.getInputStream().readAllBytes(), UTF_8);
  }

  @Test
  void aFullDiskTearsNoLineOfTheLogAndLetsNoCallThrough() throws Exception {
    // With a limit on a file's size, a write is cut short just as on a full disk.
    String full = "{}\n".repeat(100_000);
    Path state = Files.createDirectory(folder.resolve("state"));
    Path log = Files.writeString(state.resolve("decisions.jsonl"), full);
    List<String> command = new ArrayList<>(List.of("prlimit", "--fsize=" + (full.length() + 20)));
    command.addAll(Program.command());
    command.addAll(List.of("wrap", "--policy", "p.yaml", "sh", "-c", ANSWERS));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("BLASTMARK_STATE_DIR", state.toString());
    Process proxy = builder.start();
    started.add(proxy);

    call(proxy, 1, "echo", "{}");

    assertThat(proxy.inputReader(UTF_8).readLine()).contains("cannot be recorded");
    assertThat(Files.size(log)).isEqualTo(full.length());
    assertThat(folder.resolve("got")).doesNotExist();
  }

  @Test
  void aFiftyMegabyteResultPassesThroughASmallerHeapAndTheExitCodeIsTheServers() throws Exception {
    program.env("JAVA_TOOL_OPTIONS", "-Xmx32m");
    Files.writeString(
        folder.resolve("p.yaml"),
        "version: 1\ndefault: allow\nsql: {mode: read-only, timeout_seconds: 600}\n");
    String server =
        "read l; printf '{\"result\":{\"t\":\"'; head -c 50000000 /dev/zero | tr '\\0' x; echo '\"},\"id\":1}'; exit 7";
    Process proxy = start("--", "sh", "-c", server);
    call(proxy, 1, "query", "{'sql':'select 1'}");
    String reply = new String(proxy.getInputStream().readAllBytes(), UTF_8);
    assertThat(reply.equals(json("{'result':{'t':'" + "x".repeat(50_000_000) + "'},'id':1}\n")))
        .isTrue();
    assertThat(proxy.waitFor()).isEqualTo(7);
  }

  @Test
  void aSignalLeavesNoChildEvenOneThatIgnoresIt() throws Exception {
    Process proxy = start("--", "sh", "-c", "trap '' TERM; sleep 600 & echo ready; wait");
    assertThat(proxy.inputReader(UTF_8).readLine()).isEqualTo("ready");
    List<ProcessHandle> children = proxy.descendants().toList();
    assertThat(children).hasSize(2);
    proxy.toHandle().destroy();
    proxy.waitFor();
    Patience.until(
        "they are gone",
        () -> children.stream().allMatch(child -> child.info().command().isEmpty()));
  }

  @Test
  void aRemoteServerGetsItsHeaderFromTheEnvironment() throws Exception {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          boolean known = "Bearer t".equals(exchange.getRequestHeaders().getFirst("Authorization"));
          boolean broken =
              new String(exchange.getRequestBody().readAllBytes(), UTF_8).contains("broken");
          exchange.getResponseHeaders().add("Content-Type", "text/event-stream");
          exchange.sendResponseHeaders(known && !broken ? 200 : 500, 0);
          exchange.getResponseBody().write(json("data: {'id':1,'result':{}}\n\n").getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try {
      program.env("AUTH", "Bearer t");
      Process proxy =
          start(
              "--url",
              "http://127.0.0.1:" + server.getAddress().getPort(),
              "--header-env",
              "Authorization=AUTH");
      call(proxy, 1, "echo", "{}");
      assertThat(proxy.inputReader(UTF_8).readLine()).isEqualTo(json("{'id':1,'result':{}}"));
      call(proxy, 2, "broken", "{}");
      assertThat(proxy.inputReader(UTF_8).readLine()).contains("\"id\":2", "HTTP 500");
      proxy.getOutputStream().close();
      assertThat(proxy.waitFor()).isZero();
    } finally {
      server.stop(0);
    }
  }
}
