package blastmark.scan.model.agent;

import blastmark.common.model.Effect;
import blastmark.common.model.Location;
import blastmark.common.model.Severity;
import blastmark.common.model.Tool;
import blastmark.scan.model.Server;
import blastmark.scan.model.permission.Extension;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that an agent's settings let it do without asking. */
public sealed interface Unattended {
  Approval approval();

  /**
   * The setting that approves something.
   *
   * @param blanket names the mode or default behind it, which is one cause however much it
   *     approves; null for a rule of its own
   * @param byDefault whether no setting says so, and the client just does not ask
   */
  record Approval(
      Location location, @Nullable String blanket, boolean byDefault, Extension extension) {}

  /** Every tool of an unknown server of which nothing suggests harm: no finding, yet a fact. */
  record TrustedServer(Server server, Approval approval) implements Unattended {}

  /**
   * Tools that a known server's entry lacks.
   *
   * @param byPolicy whether the server's policy allows them; if not, a client's rule does, and
   *     their names suggest no write
   */
  record UnknownTools(Server server, List<Tool> tools, boolean byPolicy, Approval approval)
      implements Unattended {}

  /** Approvals are off altogether. */
  record Bypass(String setting, Approval approval) implements Unattended {}

  /**
   * Any command at all.
   *
   * @param sandboxed whether it starts in a sandbox, which the agent may choose to leave
   */
  record Shell(boolean sandboxed, Approval approval) implements Unattended {}

  /** What one rule about commands leads to, worst first. There is at least one use. */
  record Commands(List<CommandUse> uses, Approval approval) implements Unattended {
    public Severity severity() {
      return uses.get(0).effect().severity();
    }

    public boolean runsAnyCommand() {
      return uses.get(0).effect().isAnyCommand();
    }
  }

  /**
   * A server's write tools.
   *
   * @param tools none when the catalog lacks the server and all of its tools are approved
   */
  record WriteTools(Server server, List<Tool> tools, Approval approval) implements Unattended {
    /** Whether a tool runs SQL that can write, deletes, moves money or runs code. */
    public static boolean isGrave(Tool tool) {
      return tool.effect().isWritePath() && (tool.sql() || tool.effect() != Effect.WRITE);
    }
  }
}
