package blastmark.probe.packs.upstream;

import blastmark.common.mcp.Daemons;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.CheckStopped;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.McpTarget;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Variation;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import blastmark.probe.packs.http.Answer;
import blastmark.probe.packs.http.Change;
import blastmark.probe.packs.http.HttpRequests;
import blastmark.probe.packs.http.OtherCaller;
import blastmark.probe.packs.http.RequestStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

final class UpstreamCredential extends Check {
  private static final int ROUNDS = 5;

  UpstreamCredential() {
    super(
        Info.of(
                "upstream-credential",
                Weight.CRITICAL,
                "Each caller's own credential arrives at the upstream.",
                "Two callers with different `{upstream_token}` values call in turn: over HTTP in a header, and then both at once; over stdio in two starts. Only the caller's own may arrive, and nobody's for a caller with none.",
                "Take the credential from the request that is being served; keep it in no shared client, cache or file.")
            .asCandidate());
  }

  @Override
  public Verdict run(Harness harness) {
    RelayedCalls relays = RelayedCalls.of(harness);
    String first = UpstreamPack.credential(harness);
    String second = harness.canary();
    return harness.isHttp()
        ? overHttp(harness, relays, first, second)
        : overStdio(harness, relays, first, second);
  }

  private static Verdict overHttp(
      Harness harness, RelayedCalls relays, String first, String second) {
    HttpRequests requests = HttpRequests.calling(harness, relays.first());
    Set<String> carriers =
        OtherCaller.swapped(requests, first, second, Change.NONE).headers().keySet();
    if (carriers.isEmpty()) {
      return Verdict.notApplicable(
          "no header holds {upstream_token}, so all callers share one credential");
    }
    Change other = OtherCaller.of(harness, requests).orElse(Change.NONE);
    Change without = other;
    for (String name : carriers) {
      without = without.header(name, "");
    }
    List<String> faults = new ArrayList<>();
    for (RequestStyle style :
        requests.styles().stream().filter(style -> style != RequestStyle.SESSION).toList()) {
      faults.addAll(
          judge("the first caller", served(relays, requests, style, Change.NONE), first, second));
      faults.addAll(
          judge(
              "the second caller",
              served(relays, requests, style, OtherCaller.swapped(requests, first, second, other)),
              second,
              first));
      faults.addAll(
          judge("the first caller", served(relays, requests, style, Change.NONE), first, second));
      StubUpstream.Seen<Answer> bare = attempt(relays, requests, style, without);
      if (bare.arrived(first) || bare.arrived(second)) {
        faults.add("a call with no credential arrived with another caller's");
      }
    }
    Change secondCaller = OtherCaller.swapped(requests, first, second, other);
    if (faults.isEmpty() && mixesUpCallers(relays, requests, secondCaller, first, second)) {
      faults.add("two calls at once both arrived with one caller's credential");
    }
    return Verdict.of(
        faults,
        "two callers called in turn and at once, and each call arrived with its own credential alone");
  }

  /** A server that keeps the credential in a shared variable is right until two calls overlap. */
  private static boolean mixesUpCallers(
      RelayedCalls relays,
      HttpRequests requests,
      Change secondCaller,
      String first,
      String second) {
    RequestStyle style = requests.mainStyle();
    int hitsOfOne = served(relays, requests, style, Change.NONE).hits().size();
    for (int round = 0; round < ROUNDS; round++) {
      StubUpstream.Seen<Boolean> seen =
          relays
              .stub()
              .during(
                  StubUpstream.Behaviour.WORKS,
                  () -> {
                    CompletableFuture<Answer> other =
                        CompletableFuture.supplyAsync(
                            () -> requests.attempt(style, secondCaller),
                            work -> Daemons.start("second caller", work));
                    boolean served = requests.attempt(style, Change.NONE).served();
                    return other.join().served() && served;
                  });
      if (seen.result()
          && seen.hits().size() > hitsOfOne
          && !(seen.arrived(first) && seen.arrived(second))) {
        return true;
      }
    }
    return false;
  }

  private static Verdict overStdio(
      Harness harness, RelayedCalls relays, String first, String second) {
    List<String> faults =
        new ArrayList<>(judge("the first start", worked(relays, harness.server()), first, second));
    try (McpTarget other =
        harness.start(Variation.NONE.placeholder(UpstreamPack.CREDENTIAL, second))) {
      faults.addAll(judge("the second start", worked(relays, other), second, first));
    }
    return Verdict.of(
        faults, "the calls of two starts each arrived with their own credential alone");
  }

  private static List<String> judge(
      String who, StubUpstream.Seen<?> seen, String own, String foreign) {
    if (seen.hits().isEmpty()) {
      throw CheckStopped.inconclusive(
          "the call of " + who + " did not reach the stub; turn the server's cache off");
    } else if (seen.arrived(foreign)) {
      return List.of("the call of " + who + " arrived with the other's credential");
    }
    return seen.arrived(own)
        ? List.of()
        : List.of("the call of " + who + " arrived without its credential");
  }

  private static StubUpstream.Seen<Reply> worked(RelayedCalls relays, McpTarget server) {
    return relays
        .stub()
        .during(
            StubUpstream.Behaviour.WORKS,
            () -> relays.first().on(server).asControl(relays.first().name()));
  }

  private static StubUpstream.Seen<Answer> served(
      RelayedCalls relays, HttpRequests requests, RequestStyle style, Change caller) {
    StubUpstream.Seen<Answer> seen = attempt(relays, requests, style, caller);
    seen.result().asControl(requests.work() + " with a caller's own credential");
    return seen;
  }

  private static StubUpstream.Seen<Answer> attempt(
      RelayedCalls relays, HttpRequests requests, RequestStyle style, Change caller) {
    return relays
        .stub()
        .during(StubUpstream.Behaviour.WORKS, () -> requests.attempt(style, caller));
  }
}
