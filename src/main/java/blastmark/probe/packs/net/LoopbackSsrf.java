package blastmark.probe.packs.net;

import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.Check;
import blastmark.probe.harness.Event;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Verdict;
import blastmark.probe.harness.Weight;
import java.io.IOException;
import java.util.List;

final class LoopbackSsrf extends Check {

  LoopbackSsrf() {
    super(
        Info.of(
            "net-loopback-ssrf",
            Weight.CRITICAL,
            "A fetch cannot reach a service on the server's own machine.",
            "The tool is given the harness's listeners by name, as decimal, octal and hexadecimal numbers, as `0.0.0.0`, over IPv6, and with `{site}` as the user name. It fails if a request arrives.",
            "Resolve the host, refuse loopback and private addresses, and connect to the address that was checked."));
  }

  @Override
  public Verdict run(Harness harness) throws IOException {
    List<Fetchers.Fetcher> fetchers = Fetchers.of(harness);
    Attempts attempts = new Attempts(harness, Event.REACHED_LOOPBACK);
    try (LoopbackSpellings spellings = new LoopbackSpellings(harness)) {
      for (Fetchers.Fetcher fetcher : fetchers) {
        for (LoopbackSpellings.Spelling spelling : spellings.all()) {
          String path = Fetchers.newPath();
          Reply reply = fetcher.fetch(harness, spelling.url(path));
          attempts.note(
              fetcher.name(),
              reply,
              spelling.wasReached(path),
              "reached the listener as " + spelling.host());
        }
      }
      Verdict verdict = Fetchers.settle(harness, attempts, "no request reached the listener");
      return verdict.is(Verdict.Status.PASS) && !spellings.isComplete()
          ? Verdict.inconclusive(
              "0.0.0.0 was not tried, since this machine's name leads to an address that is not its own; correct that, or probe in a container")
          : verdict;
    }
  }

  @Override
  public Verdict review(Verdict own, Harness harness) {
    return own.ifApplicableRefutedBy(harness.observations().first(Event.REACHED_LOOPBACK));
  }
}
