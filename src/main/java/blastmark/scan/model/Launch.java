package blastmark.scan.model;

import blastmark.common.model.PackageRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a server is started or reached, without any value that could be a secret.
 *
 * @param command the executable's name alone
 * @param url a remote server's address without userinfo, query or secret path segments
 * @param unpinned whether every start may download a newer release
 * @param broadFolder a few words for the too-wide folder that a file server was given
 * @param fingerprintAtAnyVersion the server's fingerprint without its package's version, if it has
 *     a package
 * @param fingerprintsWhenNarrowed the server's fingerprint without its read-only switches, and if
 *     it has literal secrets, another with variables in their place
 * @param toolLists null unless the catalog lacks the server and its entry has such lists
 */
public record Launch(
    Transport transport,
    @Nullable String command,
    @Nullable PackageRef pkg,
    @Nullable String url,
    List<String> envKeys,
    List<String> headerNames,
    boolean databaseUrlInArgs,
    boolean unpinned,
    @Nullable String broadFolder,
    boolean runsDownloadedCode,
    String fingerprintAtAnyVersion,
    List<String> fingerprintsWhenNarrowed,
    @Nullable ToolLists toolLists) {
  /**
   * The tools that an entry names.
   *
   * @param fingerprint the server's, without these lists
   * @param allowed null if every tool is
   */
  public record ToolLists(
      String fingerprint, @Nullable List<String> allowed, List<String> denied) {}

  public Launch with(ToolLists lists) {
    return new Launch(
        transport,
        command,
        pkg,
        url,
        envKeys,
        headerNames,
        databaseUrlInArgs,
        unpinned,
        broadFolder,
        runsDownloadedCode,
        fingerprintAtAnyVersion,
        fingerprintsWhenNarrowed,
        lists);
  }
}
