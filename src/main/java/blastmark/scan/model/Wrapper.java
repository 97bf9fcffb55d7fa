package blastmark.scan.model;

import blastmark.common.model.Protection;
import blastmark.common.model.UnlistedTool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code blastmark wrap} that a server's entry starts, or seems to.
 *
 * @param policyPath null unless the policy is in the scanned tree
 * @param protection null unless the proxy is shown to start with a valid policy
 * @param shortfall why it earns nothing, as a clause; null when it earns something
 * @param lock null unless its command names a lock file
 * @param unlisted what its policy allows although the server's catalog entry lacks it
 */
public record Wrapper(
    @Nullable String policyPath,
    @Nullable Protection protection,
    @Nullable String shortfall,
    @Nullable Lock lock,
    List<UnlistedTool> unlisted) {

  public Wrapper(
      @Nullable String policyPath,
      @Nullable Protection protection,
      @Nullable String shortfall,
      @Nullable Lock lock) {
    this(policyPath, protection, shortfall, lock, List.of());
  }

  public Wrapper allowing(List<UnlistedTool> tools) {
    return new Wrapper(policyPath, protection, shortfall, lock, tools);
  }

  /**
   * The file in which the proxy pins the server's tools.
   *
   * @param path null unless the file is in the scanned tree
   * @param digest of what it pins; empty if it could not be read
   * @param unstated the tools whose effect it does not state
   */
  public record Lock(@Nullable String path, String digest, List<String> unstated) {}
}
