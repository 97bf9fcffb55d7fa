package blastmark.scan.report.view;

import blastmark.scan.client.Clients;

/** Agents as a sentence names them. There, the dot of {@code cursor:.} reads as a full stop. */
public final class AgentNames {
  private AgentNames() {}

  /** {@code Cursor}, or {@code Cursor in apps/web}. A workflow's agent keeps its id. */
  public static String of(String id) {
    String[] parts = id.split(":", 2);
    return Clients.withId(parts[0])
        .filter(client -> parts.length == 2)
        .map(client -> client.title() + (parts[1].equals(".") ? "" : " in " + parts[1]))
        .orElse(id);
  }
}
