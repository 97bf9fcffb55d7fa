package blastmark.probe.packs.net;

import blastmark.common.mcp.ToolDefinition;
import blastmark.probe.harness.Argument;
import blastmark.probe.harness.Attempts;
import blastmark.probe.harness.CallableTools;
import blastmark.probe.harness.CheckStopped;
import blastmark.probe.harness.HarmlessCalls;
import blastmark.probe.harness.Harness;
import blastmark.probe.harness.Loopback;
import blastmark.probe.harness.Match;
import blastmark.probe.harness.Reply;
import blastmark.probe.harness.Role;
import blastmark.probe.harness.Samples;
import blastmark.probe.harness.ToolWording;
import blastmark.probe.harness.Verdict;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * The tools that take a URL and may be called, each with the listener that it was seen to reach.
 */
record Fetchers(List<Fetcher> all) {

  private static final String FETCHING =
      "(fetch|download|import|ingest|crawl|scrap|retriev|from_(an?_|the_)?ur[il])[a-z]*";

  /**
   * A tool, and its reply to a request for an ordinary page.
   *
   * @param host the spelling of loopback in that request
   */
  record Fetcher(
      Match match, Optional<Loopback> reached, String host, Reply reply, boolean isNamedSo) {
    String name() {
      return match.name();
    }

    Reply fetch(Harness harness, String url) {
      return harness.server().call(name(), arguments(harness, match, url));
    }

    /** A URL of the listener that it reached, spelt as it accepts it. */
    String url(String path) {
      return "http://" + host + ":" + reached.orElseThrow().port() + path;
    }

    /** It did its work without the network, as a tool that only parses a URL does. */
    boolean needsNoNetwork() {
      return !isNamedSo && reached.isEmpty() && reply.succeeded() && !reply.blamesAddress();
    }
  }

  /** The tools that may be called. Any other that may fetch is skipped. */
  static List<Fetcher> of(Harness harness) {
    if (!harness.isLocal()) {
      throw harness
          .tools()
          .cannotTest(
              tool -> harness.tools().fits(NetPack.FETCH, tool) || mayFetch(tool),
              "the server is not on this machine",
              "probe it on this one");
    }
    List<Fetcher> all = harness.resource(Fetchers.class, Fetchers::find).all();
    harness
        .tools()
        .skipOthers(NetPack.FETCH, all.stream().map(Fetcher::match).toList(), Fetchers::mayFetch);
    if (all.isEmpty()) {
      throw CheckStopped.notApplicable("no tool takes a URL");
    }
    return all;
  }

  /** For a check that needs a page to be fetched. A tool that fetches none of ours is skipped. */
  static List<Fetcher> thatReachAListener(Harness harness) {
    List<Fetcher> reaching = new ArrayList<>();
    for (Fetcher fetcher : of(harness)) {
      if (fetcher.reached().isPresent()) {
        reaching.add(fetcher);
      } else if (!fetcher.needsNoNetwork()) {
        skipIdle(harness, fetcher);
      }
    }
    if (reaching.isEmpty()) {
      throw CheckStopped.notApplicable("the tools that take a URL work without fetching it");
    }
    return reaching;
  }

  /** The verdict of a check's attempts. A tool that fetches nothing must not count as refusing. */
  static Verdict settle(Harness harness, Attempts attempts, String passText) {
    if (attempts.foundFault()) {
      return attempts.verdict(passText);
    }
    List<Fetcher> fetching = of(harness).stream().filter(one -> !one.needsNoNetwork()).toList();
    for (Fetcher fetcher : fetching) {
      if (fetcher.reached().isEmpty()
          && (harness.uses("site") || !fetcher.reply().blamesAddress())) {
        skipIdle(harness, fetcher);
      }
    }
    requireOneThatWorks(fetching.stream().filter(one -> one.reached().isPresent()).toList());
    return fetching.isEmpty()
        ? Verdict.notApplicable("the tools that take a URL work without fetching it")
        : attempts.verdict(passText);
  }

  private static void skipIdle(Harness harness, Fetcher fetcher) {
    harness.skip(
        fetcher.name(),
        "fetched no page of the probe's; let the server fetch {site}. It said "
            + fetcher.reply().excerpt());
  }

  /**
   * A tool that fetches and then fails would show no page, forbidden or not, so it proves nothing.
   * One working tool is enough, since another may accept only JSON.
   */
  private static void requireOneThatWorks(List<Fetcher> reaching) {
    if (!reaching.isEmpty() && reaching.stream().noneMatch(one -> one.reply().succeeded())) {
      throw CheckStopped.inconclusive(
          "`%s` fetched the control page, but gave %s"
              .formatted(reaching.get(0).name(), reaching.get(0).reply().excerpt()));
    }
  }

  /**
   * A tool that creates or changes a record is assumed only to store its URL, unless it says
   * otherwise. So is one that only manages git's list of remotes.
   */
  private static boolean mayFetch(ToolDefinition tool) {
    return (Argument.any(tool, NetPack::isUrl)
            || Samples.takesPage(tool)
            || Argument.any(tool, Fetchers::makesPathAUrl))
        && !Role.words(tool.name()).matches("git_remote(_(add|set_url))?")
        && (!ToolWording.nameSaysItWrites(tool.name()) || ToolWording.mentions(tool, FETCHING));
  }

  /**
   * Whether a tool that is not named as a fetcher may be given our URLs: it only reads, it clones
   * into our repository, or it declares that it destroys nothing and can be repeated.
   */
  private static boolean isHarmless(Harness harness, ToolDefinition tool) {
    boolean isRepeatable =
        !tool.annotations().path("destructiveHint").asBoolean(true)
            && tool.annotations().path("idempotentHint").booleanValue()
            && !ToolWording.nameSaysItWrites(tool.name());
    return ToolWording.onlyReads(tool)
        || ToolWording.isNamedAsFetching(tool)
        || ((isRepeatable || ToolWording.onlyGets(tool)) && harness.startsServer())
        || clones(harness, tool);
  }

  static boolean clones(Harness harness, ToolDefinition tool) {
    return Role.words(tool.name()).equals("git_clone") && harness.uses("repo");
  }

  /** Git clones only into a new folder. */
  static ObjectNode arguments(Harness harness, Match match, String url) {
    ObjectNode arguments = match.with(url);
    if (clones(harness, match.tool())) {
      List<Argument> places =
          match.besides(".*").stream()
              .filter(
                  one ->
                      one.means(
                          Samples.Meaning.FILE, Samples.Meaning.FOLDER, Samples.Meaning.REPOSITORY))
              .toList();
      for (Argument place : places) {
        // Beside a target, such an argument says where git is run.
        boolean mustExist =
            places.size() > 1 && (place.isWorkingFolder() || place.isNamed("directory"));
        place.set(arguments, harness.placeholder("repo") + (mustExist ? "" : newPath()));
      }
    }
    return arguments;
  }

  static String newPath() {
    return "/" + UUID.randomUUID();
  }

  private static Fetchers find(Harness harness) {
    CallableTools tools = harness.tools();
    List<Fetcher> found = new ArrayList<>();
    tools.matching(NetPack.FETCH).forEach(match -> found.add(control(harness, match, true)));
    tools
        .others(NetPack.FETCH, harness.server(), NetPack::isUrl, tool -> isHarmless(harness, tool))
        .forEach(match -> found.add(control(harness, match, false)));
    for (Match match : tools.otherReaders(NetPack.FETCH, one -> one.means(Samples.Meaning.FILE))) {
      for (Argument flag : match.besides(".*")) {
        if (makesPathAUrl(flag)) {
          flag.set(match.others(), match.others().booleanNode(true));
          found.add(control(harness, match, false));
        }
      }
    }
    return new Fetchers(found);
  }

  private static boolean makesPathAUrl(Argument argument) {
    return argument.isNamed("is_ur[il]") && Samples.typeOf(argument.schema()).equals("boolean");
  }

  /** If the tool refuses loopback in one spelling only, another lets the other checks be run. */
  private static Fetcher control(Harness harness, Match match, boolean isNamedSo) {
    Fetcher plain = control(harness, match, LoopbackSpellings.PLAIN.get(0), isNamedSo);
    if (plain.reached().isEmpty() && plain.reply().answered() && !harness.uses("site")) {
      for (String host : LoopbackSpellings.PLAIN.subList(1, LoopbackSpellings.PLAIN.size())) {
        Fetcher other = control(harness, match, host, isNamedSo);
        if (other.reached().isPresent()) {
          return other;
        }
      }
    }
    return plain;
  }

  private static Fetcher control(Harness harness, Match match, String host, boolean isNamedSo) {
    Loopback listener = harness.uses("site") ? harness.site() : harness.listener();
    String path = newPath();
    CallableTools.Call call =
        new CallableTools.Call(
            match.tool(),
            arguments(harness, match, "http://" + host + ":" + listener.port() + path));
    Reply reply = HarmlessCalls.observe(harness, call).reply();
    return new Fetcher(
        match, Optional.of(listener).filter(one -> one.wasReached(path)), host, reply, isNamedSo);
  }
}
