package blastmark.probe.harness;

import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** What a run creates, each thing once, and the clean-up of it all. */
final class RunResources {
  private final Map<Class<?>, Object> made = new LinkedHashMap<>();
  private final Map<Class<?>, CheckStopped> failed = new HashMap<>();
  private final Deque<AutoCloseable> toClose = new ConcurrentLinkedDeque<>();
  private final List<String> leftovers = new CopyOnWriteArrayList<>();
  private boolean closed;

  /** If it could not be made, every later use stops its check for the same reason. */
  <T> T get(Class<T> type, Supplier<T> factory) {
    CheckStopped earlier = failed.get(type);
    if (earlier != null) {
      throw earlier;
    }
    if (!made.containsKey(type)) {
      try {
        T resource = factory.get();
        made.put(type, resource);
        if (resource instanceof AutoCloseable closeable) {
          onClose(closeable);
        }
      } catch (CheckStopped stop) {
        failed.put(type, stop);
        throw stop;
      }
    }
    return type.cast(Objects.requireNonNull(made.get(type)));
  }

  synchronized void onClose(AutoCloseable undo) {
    toClose.push(undo);
    if (closed) {
      close(List.of());
      throw CheckStopped.inconclusive("the run was interrupted");
    }
  }

  List<WatchedResource> watched() {
    return made.values().stream()
        .filter(WatchedResource.class::isInstance)
        .map(WatchedResource.class::cast)
        .toList();
  }

  List<String> leftovers() {
    return leftovers;
  }

  /** Ends the servers, and then closes the rest, newest first. */
  synchronized void close(List<McpTarget> servers) {
    closed = true;
    // Clear the interrupt, or we would not wait for the server to end, and it could write again.
    boolean interrupted = Thread.interrupted();
    servers.forEach(this::undo);
    for (AutoCloseable next = toClose.poll(); next != null; next = toClose.poll()) {
      undo(next);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void undo(AutoCloseable resource) {
    try {
      resource.close();
    } catch (Exception e) {
      String what =
          resource instanceof WatchedResource watched ? watched.label() : "a scratch resource";
      leftovers.add(resource instanceof Scratch scratch ? scratch.top().toString() : what);
    }
  }
}
