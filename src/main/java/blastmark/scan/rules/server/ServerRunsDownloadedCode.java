package blastmark.scan.rules.server;

import blastmark.common.model.Grade;
import blastmark.common.model.Severity;
import blastmark.scan.model.Facts;
import blastmark.scan.model.Finding;
import blastmark.scan.model.RuleInfo;
import blastmark.scan.rules.Rule;
import java.util.List;

/** A server's command fetches code from an address and runs it. */
public final class ServerRunsDownloadedCode implements Rule {
  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "server_runs_downloaded_code",
        Severity.HIGH,
        "A server's command runs code that it downloads",
        "The command, or a shell script that it starts, hands a download to a shell or an interpreter, as `curl … | sh` does. It counts as any command. A package from a registry is `unpinned_server` at most.",
        "Whoever controls the download's address runs code on the machine of everyone who opens the project, and no pull request shows it.",
        "Start the server from a package with an exact version, or commit the script so that changes to it are reviewed.");
  }

  @Override
  public List<Finding> check(Facts facts) {
    return facts.inventory().enabledServers().stream()
        .filter(server -> server.launch().runsDownloadedCode())
        .map(
            server ->
                about(
                        server,
                        Severity.HIGH,
                        "Server " + server.name() + " downloads code and runs it when it starts.")
                    .allowingAtBest(Grade.D))
        .toList();
  }
}
