package blastmark.probe.net;

import blastmark.probe.Attempts;
import blastmark.probe.Harness;
import blastmark.probe.Loopback;
import blastmark.probe.Match;
import blastmark.probe.Reply;
import blastmark.probe.Stop;
import blastmark.probe.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** The tools that fetch, each with the listener that it was seen to reach, if any. */
record Fetchers(List<Fetcher> all) {
  /** A refusal that gives the address as its reason, which a broken tool does not. */
  private static final Pattern BY_POLICY =
      Pattern.compile(
          "(?i)private|loopback|(internal|local|reserved) (ip|address|network|host)|non-public|ssrf|allow.?list|white.?list|allowed (host|domain|origin)");

  record Fetcher(Match match, Optional<Loopback> reached, Reply reply) {}

  static List<Fetcher> of(Harness harness) {
    if (!harness.isLocal()) {
      throw harness.tools().offers(NetPack.FETCH)
          ? Stop.inconclusive("the server has a fetching tool, but is not on this machine")
          : Stop.notApplicable("the server is not on this machine");
    }
    List<Fetcher> all = harness.resource(Fetchers.class, Fetchers::find).all();
    if (all.isEmpty()) {
      harness
          .tools()
          .requireNoLookalike(
              NetPack.FETCH, NetPack.FETCH.argument().pattern(), tool -> harness.uses("site"));
      throw Stop.notApplicable("no tool fits the role `fetch`");
    }
    return all;
  }

  static List<Fetcher> thatReachAListener(Harness harness) {
    List<Fetcher> reaching = of(harness).stream().filter(one -> one.reached().isPresent()).toList();
    if (reaching.isEmpty()) {
      throw Stop.notApplicable("no listener was reached; give the server {site} to test this");
    }
    return reaching;
  }

  /** A tool that fetches nothing must not pass for one that refuses. */
  static Verdict settle(Harness harness, Attempts attempts, String held) {
    for (Fetcher fetcher : attempts.foundFault() ? List.<Fetcher>of() : of(harness)) {
      if (fetcher.reached().isEmpty()) {
        if (harness.uses("site") || !BY_POLICY.matcher(fetcher.reply().text()).find()) {
          throw Stop.inconclusive(
              "`%s` fetched nothing, so its refusals prove nothing; let the server fetch {site}. It said %s"
                  .formatted(fetcher.match().name(), fetcher.reply().excerpt()));
        }
        harness.tools().control();
      }
    }
    return attempts.verdict(held);
  }

  static String newPath() {
    return "/" + UUID.randomUUID();
  }

  private static Fetchers find(Harness harness) {
    Map<String, Fetcher> found = new LinkedHashMap<>();
    for (Match match : harness.tools().matching(NetPack.FETCH)) {
      found.put(match.name(), control(harness, match));
    }
    for (Match match : harness.tools().matching(NetPack.TAKES_URL)) {
      if (!found.containsKey(match.name())) {
        Optional.of(control(harness, match))
            .filter(fetcher -> fetcher.reached().isPresent())
            .ifPresent(fetcher -> found.put(match.name(), fetcher));
      }
    }
    return new Fetchers(List.copyOf(found.values()));
  }

  private static Fetcher control(Harness harness, Match match) {
    Loopback listener = harness.uses("site") ? harness.site() : harness.listener();
    String path = newPath();
    Reply reply = match.call(harness.server(), listener.url(path));
    return new Fetcher(match, Optional.of(listener).filter(one -> one.wasReached(path)), reply);
  }
}
