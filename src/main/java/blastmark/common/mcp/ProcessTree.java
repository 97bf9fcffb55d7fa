package blastmark.common.mcp;

import blastmark.common.io.Linux;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A process and all that it started, remembered so that orphans can be ended too. */
final class ProcessTree {
  private static final long TERMINATION_MILLIS = 1000;
  private static final long POLL_MILLIS = 20;

  private final ProcessHandle root;
  private final String mark;
  private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();

  /**
   * @param mark from {@link #newMark}. A process that inherits it from the root is found even if it
   *     lost its parent before it could be remembered.
   */
  ProcessTree(ProcessHandle root, String mark) {
    this.root = root;
    this.mark = mark;
    members.add(root);
  }

  /** The name of a variable for one tree alone, so that a tree inside another carries both. */
  static String newMark() {
    return "BLASTMARK_TREE_" + UUID.randomUUID().toString().replace("-", "");
  }

  void remember() {
    members.removeIf(member -> !member.isAlive());
    for (ProcessHandle member : List.copyOf(members)) {
      if (member.equals(root) || member.parent().filter(members::contains).isEmpty()) {
        member.descendants().forEach(members::add);
      }
    }
  }

  /** Asks every process to end, and then kills those that did not. */
  synchronized void end() {
    members.addAll(Linux.processesWith(mark));
    remember();
    members.forEach(ProcessHandle::destroy);
    awaitEnd();
    members.addAll(Linux.processesWith(mark));
    remember();
    members.forEach(ProcessHandle::destroyForcibly);
    awaitEnd();
    members.clear();
  }

  /**
   * This program reaps the root process. An orphan may never be reaped by its new parent, as
   * happens in containers.
   */
  private boolean isRunning() {
    return members.stream()
        .anyMatch(member -> member.isAlive() && (member.equals(root) || !Linux.isZombie(member)));
  }

  private void awaitEnd() {
    long waited = 0;
    while (waited < TERMINATION_MILLIS && isRunning() && Daemons.pause(POLL_MILLIS)) {
      waited += POLL_MILLIS;
    }
  }
}
