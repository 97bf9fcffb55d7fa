package blastmark.probe.packs.upstream;

import blastmark.probe.harness.Check;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.ServerLogs;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import blastmark.probe.packs.upstream.StubUpstream.Behaviour;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

final class LogSecret extends Check {

  LogSecret() {
    super(
        Info.of(
                "log-secret",
                Weight.SCORED,
                "No credential is in the server's log.",
                "After calls that work and calls whose upstream fails, the server is stopped. Its standard error, over HTTP its standard output, and its log files in the scratch folders may hold neither `{upstream_token}` nor the caller's access token.",
                "Mask credentials before a request, a URL or an error is logged.")
            .asCandidate());
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    if (!harness.startsServer()) {
      return Verdict.inconclusive(
          "the probe did not start the server, so it cannot read its log; give it the command");
    }
    RelayedCalls relays = RelayedCalls.of(harness);
    Map<String, String> secrets = new TreeMap<>();
    if (harness.uses(UpstreamPack.CREDENTIAL)) {
      secrets.put("the upstream's credential", UpstreamPack.credential(harness));
    }
    harness.server().greeting();
    UpstreamPack.accessToken(harness)
        .ifPresent(token -> secrets.put("the caller's access token", token));
    if (secrets.isEmpty()) {
      return Verdict.notApplicable(
          "the server is given neither {upstream_token} nor an access token");
    }
    List<RelayedCalls.Outcome> outcomes =
        relays.callAll(
            harness.limits().call(),
            Behaviour.WORKS,
            Behaviour.REJECTS,
            Behaviour.CRASHES,
            Behaviour.HANGS_UP);
    harness.server().close();
    List<ServerLogs.Log> logs = ServerLogs.of(harness);
    List<String> faults = new ArrayList<>();
    secrets.forEach(
        (what, secret) ->
            logs.stream()
                .filter(log -> Reply.contains(log.text(), secret))
                .forEach(log -> faults.add(log.place() + " holds " + what)));
    Optional<ServerLogs.Log> cut = logs.stream().filter(log -> !log.isWhole()).findFirst();
    if (faults.isEmpty() && cut.isPresent()) {
      return Verdict.inconclusive(
          cut.get().place()
              + " is longer than the probe reads, or packed; lower the server's log level");
    }
    return RelayedCalls.verdict(
        faults,
        outcomes,
        "no log holds %s; log files read: %d"
            .formatted(String.join(" or ", secrets.keySet()), logs.size() - 1));
  }
}
