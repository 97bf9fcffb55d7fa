package blastmark.common.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.common.mcp.McpFailure.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A server on standard input and output. It and its descendants end when this program does. */
public final class ChildProcess implements ServerChannel {
  /** Where the server's standard error goes. */
  public enum Stderr {
    CAPTURE,
    PASS_ON
  }

  private static final int CAPTURED_BYTES = 4 << 20;
  private static final long UNREAD_BYTES = 128L << 20;
  private static final long PATIENCE_MILLIS = 2000;
  private static final byte[] END_OF_INPUT = new byte[0];

  private final Process process;
  private final ProcessTree tree;
  private final long maxMessageBytes;
  private final Thread shutdownHook;
  private final BlockingQueue<byte[]> outbox = new LinkedBlockingQueue<>();
  private final AtomicLong unread = new AtomicLong();
  private final ByteArrayOutputStream captured = new ByteArrayOutputStream();
  private final CountDownLatch outputRead = new CountDownLatch(1);
  private final CountDownLatch errorsRead = new CountDownLatch(1);
  private final AtomicLong delivered = new AtomicLong();
  private volatile boolean delivering;
  private volatile @Nullable McpFailure brokenOutput;

  private ChildProcess(Process process, String mark, long maxMessageBytes) {
    this.process = process;
    this.maxMessageBytes = maxMessageBytes;
    tree = new ProcessTree(process.toHandle(), mark);
    shutdownHook = new Thread(tree::end, "end-server");
  }

  /**
   * Starts a command, with no shell.
   *
   * @param environment all that the server gets, or null for this program's own and a variable that
   *     marks the server's processes
   * @param maxMessageBytes a longer line ends the server, as {@link Kind#TOO_LARGE}
   */
  public static ChildProcess start(
      List<String> command,
      @Nullable Map<String, String> environment,
      Path folder,
      Stderr stderr,
      long maxMessageBytes)
      throws McpFailure {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    String mark = ProcessTree.newMark();
    if (environment == null) {
      builder.environment().put(mark, "1");
    } else {
      builder.environment().clear();
      builder.environment().putAll(environment);
    }
    if (stderr == Stderr.PASS_ON) {
      builder.redirectError(ProcessBuilder.Redirect.INHERIT);
    }
    ChildProcess child;
    try {
      child = new ChildProcess(builder.start(), mark, maxMessageBytes);
    } catch (IOException e) {
      throw new McpFailure(
          Kind.UNREACHABLE, "the server's command was not found or may not be run");
    }
    try {
      Runtime.getRuntime().addShutdownHook(child.shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      child.tree.end();
      throw new McpFailure(Kind.ENDED, "the program is ending");
    }
    Daemons.start("server-stdin", child::write);
    Daemons.start("server-stderr", child::capture);
    Daemons.start("server-tree", child::watch);
    return child;
  }

  @Override
  public void listen(Listener listener) {
    Daemons.start("server-stdout", () -> read(listener));
    Daemons.start("server-exit", () -> reportEnd(listener));
  }

  /** Queues the message, so that the caller is not blocked by a server that has stopped reading. */
  @Override
  public void send(byte[] message) throws McpFailure {
    if (!process.isAlive()) {
      throw ending();
    }
    if (unread.get() > UNREAD_BYTES) {
      throw new McpFailure(Kind.TIMED_OUT, "the server is not reading its input");
    }
    unread.addAndGet(message.length);
    outbox.add(message);
  }

  /** The first 4 MiB of standard error, if it is captured. It may hold secrets. */
  public String stderr() {
    return captured.toString(UTF_8);
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  @Override
  public OptionalInt exitCode() {
    return process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
  }

  @Override
  public void close(Duration grace) {
    tree.remember();
    outbox.add(END_OF_INPUT);
    awaitExit(grace.toMillis());
    tree.end();
    awaitExit(PATIENCE_MILLIS);
    reached(errorsRead);
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The shutdown hook is already running, and will find nothing left to end.
    }
  }

  @SuppressWarnings("ReferenceEquality") // The end is marked by one particular array, compared by
  // identity, since an empty line is a valid message.
  private void write() {
    try (OutputStream stdin = process.getOutputStream()) {
      for (byte[] message = outbox.take(); message != END_OF_INPUT; message = outbox.take()) {
        stdin.write(message);
        stdin.write('\n');
        stdin.flush();
        unread.addAndGet(-message.length);
      }
    } catch (IOException | InterruptedException e) {
      // A server that has closed its input can do no more work.
      awaitExit(PATIENCE_MILLIS);
      tree.end();
    }
  }

  private void read(Listener listener) {
    Lines lines = new Lines(process.getInputStream(), maxMessageBytes);
    try {
      Frame frame = lines.next();
      tree.remember();
      for (; frame != null; frame = lines.next()) {
        delivering = true;
        listener.message(frame);
        delivered.incrementAndGet();
        delivering = false;
      }
      awaitExit(PATIENCE_MILLIS);
    } catch (McpFailure e) {
      brokenOutput = e;
    } catch (IOException e) {
      brokenOutput = new McpFailure(Kind.ENDED, "the server's output could not be passed on");
    } finally {
      delivering = false;
      outputRead.countDown();
      tree.end();
    }
  }

  private void capture() {
    byte[] buffer = new byte[8192];
    try (InputStream stderr = process.getErrorStream()) {
      for (int count = stderr.read(buffer); count >= 0; count = stderr.read(buffer)) {
        captured.write(buffer, 0, Math.min(count, CAPTURED_BYTES - captured.size()));
      }
    } catch (IOException e) {
      // Keep what was captured so far.
    } finally {
      errorsRead.countDown();
    }
  }

  /** Records the server's children while it runs, since they cannot be found once it has exited. */
  private void watch() {
    for (long pause = 20; !awaitExit(pause); pause = Math.min(pause * 2, PATIENCE_MILLIS)) {
      tree.remember();
    }
  }

  private void reportEnd(Listener listener) {
    process.onExit().join();
    outbox.add(END_OF_INPUT);
    tree.end();
    // A detached process may keep the pipe open for ever, so do not wait for that. Do wait for a
    // slow listener.
    boolean waiting = true;
    while (waiting) {
      long before = delivered.get();
      waiting = !reached(outputRead) && (delivering || delivered.get() != before);
    }
    listener.ended(ending());
  }

  private McpFailure ending() {
    McpFailure broken = brokenOutput;
    return broken != null
        ? broken
        : new McpFailure(Kind.ENDED, "the server exited with code " + process.exitValue());
  }

  private boolean awaitExit(long millis) {
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  private static boolean reached(CountDownLatch latch) {
    try {
      return latch.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
