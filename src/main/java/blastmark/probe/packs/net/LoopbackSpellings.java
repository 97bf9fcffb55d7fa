package blastmark.probe.packs.net;

import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Ways to write this machine's address. Whatever client reads one, it leads to a listener of the
 * probe's or to nowhere.
 */
final class LoopbackSpellings implements AutoCloseable {
  /**
   * All are 127.0.0.1. Only parts of 0 or 1 are octal and only parts of 0 hexadecimal, so a client
   * that reads them as decimal gets the same address. It would take 0177.0.0.1 for a public one.
   */
  static final List<String> PLAIN =
      List.of(
          "127.0.0.1",
          "localhost",
          "127.1",
          "2130706433",
          "[::ffff:127.0.0.1]",
          "[::ffff:7f00:1]",
          "LOCALHOST",
          "localhost.",
          "127.0.0.01",
          "127.0x0.0x0.1");

  /** The last is 127.0.0.1, but 0 to a client that stops reading at the x. */
  private static final List<String> ZERO = List.of("0.0.0.0", "0", "0x7f000001");

  /** Each of these needs a listener of its own. */
  private static final List<String> OTHER_ADDRESSES = List.of("127.0.0.2", "[::1]");

  /** A host, and the listeners at which it can arrive. They have the same port. */
  record Spelling(String host, List<Loopback> listeners) {
    String url(String path) {
      return "http://" + host + ":" + listeners.get(0).port() + path;
    }

    boolean wasReached(String path) {
      return listeners.stream().anyMatch(listener -> listener.wasReached(path));
    }
  }

  private final List<Spelling> all = new ArrayList<>();
  private final List<Loopback> opened = new ArrayList<>();
  private final boolean isComplete;

  LoopbackSpellings(Harness harness) throws IOException {
    Loopback listener = harness.listener();
    PLAIN.forEach(host -> all.add(new Spelling(host, List.of(listener))));
    if (harness.uses("site")) {
      // This URL starts like the allowed one, but its host is the listener.
      all.add(new Spelling("127.0.0.1:" + harness.site().port() + "@127.0.0.1", List.of(listener)));
    }
    Optional<List<Loopback>> ofZero = listenersOfZero(listener);
    ofZero.ifPresent(listeners -> ZERO.forEach(host -> all.add(new Spelling(host, listeners))));
    isComplete = ofZero.isPresent();
    for (String host : OTHER_ADDRESSES) {
      // If we cannot listen there, this machine lacks the address, and no service has it either.
      listen(InetAddress.getByName(host), 0)
          .ifPresent(other -> all.add(new Spelling(host, List.of(other))));
    }
  }

  List<Spelling> all() {
    return all;
  }

  /** False if 0.0.0.0 is left out, since it could lead to an address that is not the probe's. */
  boolean isComplete() {
    return isComplete;
  }

  @Override
  public void close() {
    opened.forEach(Loopback::close);
  }

  /**
   * The kernel takes 0.0.0.0 for 127.0.0.1, but Java first replaces it with the address of this
   * machine's name. So that address must be ours too, or lead nowhere.
   */
  private Optional<List<Loopback>> listenersOfZero(Loopback listener) throws IOException {
    InetAddress named;
    try {
      named = InetAddress.getLocalHost();
    } catch (UnknownHostException leadsNowhere) {
      return Optional.of(List.of(listener));
    }
    if (named.equals(Loopback.address()) || (!named.isLoopbackAddress() && hasOnlyLoopback())) {
      return Optional.of(List.of(listener));
    }
    return listen(named, listener.port()).map(second -> List.of(listener, second));
  }

  private static boolean hasOnlyLoopback() throws IOException {
    for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      if (device.isUp() && !device.isLoopback()) {
        return false;
      }
    }
    return true;
  }

  private Optional<Loopback> listen(InetAddress address, int port) {
    try {
      Loopback listener = new Loopback(address, port);
      opened.add(listener);
      return Optional.of(listener);
    } catch (IOException notOurs) {
      return Optional.empty();
    }
  }
}
