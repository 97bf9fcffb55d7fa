package blastmark.scan.model.permission;

import blastmark.common.model.Credential;
import blastmark.common.model.Location;
import blastmark.scan.model.agent.Hook;
import blastmark.scan.model.agent.Plugin;
import org.jspecify.annotations.Nullable;

/** One entry of a settings file that bears on what an agent may do. */
public sealed interface Setting
    permits Grant,
        Setting.StartMode,
        Setting.Toggle,
        Setting.Sandboxed,
        Setting.Unsandboxed,
        Setting.ServerAllowlist,
        Setting.HookApproval,
        Setting.RunsHook,
        Setting.UsesPlugin,
        Setting.RunsHelper,
        Setting.NewlyRead,
        Setting.SavedSecret {

  /** Whether it restricts the agent. If so, it counts only in a file that the client accepts. */
  default boolean protects() {
    return false;
  }

  /**
   * What happens to the actions that no rule covers.
   *
   * @param name the setting, in our words or the vendor's and never the file's
   */
  record StartMode(Mode mode, String name, Scope scope, Location location) implements Setting {
    @Override
    public boolean protects() {
      return mode == Mode.ASK || mode == Mode.REFUSE;
    }
  }

  /** An option that is on or off. The file with the highest precedence decides. */
  record Toggle(Feature feature, boolean on, Location location) implements Setting {
    @Override
    public boolean protects() {
      return on == feature.protective();
    }
  }

  /** Actions that are approved because they run in a sandbox. */
  record Sandboxed(ActionPattern pattern, Location location) implements Setting {}

  /** Commands that the sandbox leaves out. */
  record Unsandboxed(ActionPattern pattern, Location location) implements Setting {}

  /** The servers that may start. The lists of several files add up. */
  record ServerAllowlist(ActionPattern pattern, Location location) implements Setting {
    @Override
    public boolean protects() {
      return true;
    }
  }

  /** What a hook always approves. It acts as an allow rule for as long as hooks run. */
  record HookApproval(Grant grant) implements Setting {}

  /**
   * A hook.
   *
   * @param command its shell text, which may hold a secret and must reach no report; empty for a
   *     hook that calls a URL or a tool
   */
  record RunsHook(Hook hook, Scope scope, String command) implements Setting {
    @Override
    public String toString() {
      return hook.toString();
    }
  }

  /** A plugin. What it grants is in other entries. */
  record UsesPlugin(Plugin plugin) implements Setting {}

  /** A literal credential in a rule, a hook or the settings' environment. */
  record SavedSecret(Credential credential) implements Setting {}

  /** A command in a setting, such as one that fetches a key. Turning hooks off does not stop it. */
  record RunsHelper(RunsHook hook) implements Setting {}

  /**
   * Marks a setting that Blastmark 0.1 overlooked, so that what follows from it is no increase over
   * a report of that release.
   *
   * @param line null for the whole file
   */
  record NewlyRead(String path, @Nullable Integer line) implements Setting {}
}
