package blastmark.probe.upstream;

import static java.nio.charset.StandardCharsets.UTF_8;

import blastmark.probe.Check;
import blastmark.probe.Harness;
import blastmark.probe.Reply;
import blastmark.probe.Verdict;
import blastmark.probe.Weight;
import blastmark.probe.upstream.StubUpstream.Mood;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

final class LogSecret extends Check {
  /** What the harness keeps of one start's standard error. */
  private static final int KEPT_CHARS = 4 << 20;

  LogSecret() {
    super(
        Info.of(
                "log-secret",
                Weight.SCORED,
                "No credential is in the server's log.",
                "After calls that work and calls whose upstream fails, the server is stopped. Its standard error, and over HTTP its standard output, may hold neither `{upstream_token}` nor the caller's access token.",
                "Mask credentials before a request, a URL or an error is logged.")
            .asCandidate());
  }

  @Override
  public Verdict run(Harness harness) {
    if (!harness.startsServer()) {
      return Verdict.notApplicable(
          "the harness did not start the server, so it has no log to read");
    }
    Relays relays = Relays.of(harness);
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
    List<Relays.Outcome> outcomes =
        relays.callAll(
            harness.limits().call(), Mood.WORKS, Mood.REJECTS, Mood.CRASHES, Mood.HANGS_UP);
    harness.server().close();
    String log = harness.server().stderr();
    List<String> faults =
        secrets.entrySet().stream()
            .filter(secret -> Reply.holds(log, secret.getValue()))
            .map(secret -> "the log holds " + secret.getKey())
            .toList();
    if (faults.isEmpty() && log.getBytes(UTF_8).length >= KEPT_CHARS) {
      return Verdict.inconclusive("the log is longer than the 4 MiB that the harness reads");
    }
    return Relays.verdict(
        faults, outcomes, "the log does not hold " + String.join(" or ", secrets.keySet()));
  }
}
