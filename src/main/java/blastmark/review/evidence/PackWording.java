package blastmark.review.evidence;

import blastmark.common.format.Capped;
import blastmark.common.format.Words;
import blastmark.review.RankingRow;
import blastmark.review.Repository;
import blastmark.review.approval.ReviewWords;
import blastmark.review.evidence.PackView.Card;
import blastmark.review.evidence.PackView.Chapter;
import blastmark.review.evidence.PackView.Fact;
import blastmark.review.evidence.PackView.Line;
import blastmark.review.evidence.PackView.Row;
import blastmark.scan.stored.StoredAgent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a pack into words, for Markdown and HTML alike. */
final class PackWording {
  private static final int EVIDENCE_LINES = 25;

  private static final String DISCLAIMER =
      "This pack is indicative, and not legal advice. It shows what agents' configurations allow,"
          + " not what the agents did. The inventory and the approvals are quoted as written, and"
          + " the mappings are model-labelled.";

  private PackWording() {}

  static PackView of(Pack pack) {
    PackSources sources = pack.sources();
    String organisation = sources.inventory().organisation();
    return new PackView(
        "AI agent evidence pack" + (organisation.isEmpty() ? "" : ": " + organisation),
        sources.day().toString(),
        DISCLAIMER,
        cautions(sources),
        pack.chapters().stream().map(PackWording::chapter).toList(),
        RankingRow.all(sources.repositories().overview()),
        sources.agents().stream().map(agent -> agent(agent, sources)).toList(),
        Stream.concat(
                sources.inventory().systems().stream().map(system -> system(system, "")),
                sources.inventory().saas().stream()
                    .map(system -> system(system, " (SaaS, not scanned)")))
            .toList());
  }

  private static List<String> cautions(PackSources sources) {
    List<String> cautions = new ArrayList<>();
    List<Repository> all = sources.repositories().all();
    List<String> partial =
        all.stream().filter(each -> !each.complete()).map(Repository::name).toList();
    if (!partial.isEmpty()) {
      cautions.add(
          "Incomplete scan of "
              + Words.list(partial, EVIDENCE_LINES)
              + ": no control is rated evidenced.");
    }
    if (all.stream().anyMatch(each -> !each.report().coverage().userConfigs())) {
      cautions.add("Developers' own user-level configs were not seen.");
    }
    if (all.stream().anyMatch(each -> each.report().postgres() == null)) {
      cautions.add(
          all.size() == 1 ? "No database was checked." : "Not every scan checked a database.");
    }
    List<String> excludes =
        all.stream()
            .flatMap(each -> each.report().coverage().excludes().stream())
            .distinct()
            .toList();
    if (!excludes.isEmpty()) {
      cautions.add("Left out of the scan: " + Words.list(excludes, EVIDENCE_LINES) + ".");
    }
    return cautions;
  }

  private static Chapter chapter(Pack.Chapter chapter) {
    Framework framework = chapter.framework();
    return new Chapter(
        framework.id(),
        framework.title(),
        framework.applies(),
        framework.source(),
        Arrays.stream(Rating.values())
            .map(rating -> chapter.count(rating) + " " + rating.words())
            .collect(Collectors.joining(" · ")),
        chapter.controls().stream().map(PackWording::row).toList());
  }

  private static Row row(RatedControl rated) {
    Framework.Control control = rated.control();
    Capped<Observation> evidence = Capped.of(rated.evidence(), EVIDENCE_LINES);
    List<String> limits = new ArrayList<>(rated.limits());
    if (evidence.cut()) {
      limits.add(0, "… and " + Words.number(evidence.more()) + " more, none worse than these.");
    }
    return new Row(
        Objects.requireNonNullElse(control.reference(), "Reference unverified"),
        control.topic(),
        control.expects(),
        rated.rating().words(),
        switch (rated.rating()) {
          case EVIDENCED -> "low";
          case PARTIAL -> "medium";
          case GAP -> "high";
          case NOT_COVERED -> "info";
        },
        evidence.shown().stream().map(PackWording::line).toList(),
        limits);
  }

  private static Line line(Observation observation) {
    return switch (observation.weight()) {
      case BREACH, LACK -> new Line("✗", "high", observation.text());
      case DOUBT -> new Line("?", "medium", observation.text());
      case SUPPORT -> new Line("✓", "low", observation.text());
    };
  }

  private static Card agent(AgentProfile profile, PackSources sources) {
    StoredAgent agent = profile.agent();
    List<String> approvals =
        sources.approvalsOf(profile).stream()
            .map(
                each ->
                    "%s: %s"
                        .formatted(
                            each.status().words(), ReviewWords.terms(each.stored(sources.day()))))
            .toList();
    return new Card(
        sources.name(profile),
        List.of(
            new Fact("Set up in", List.of(agent.path())),
            new Fact(
                "Score",
                List.of(
                    agent.score()
                        + " of 100, a ranking and no probability"
                        + (agent.trifecta() ? "; lethal trifecta" : ""))),
            Fact.of(
                "System",
                sources.systemsOf(profile).stream().map(AiInventory.Entry::name).toList(),
                "not in the inventory"),
            Fact.of(
                "Approval",
                approvals,
                sources.review().isPresent() ? "none" : "no approvals file was given"),
            Fact.of("Hears from", agent.inputs(), "none seen"),
            Fact.of("Reach", profile.reach(), "none seen"),
            Fact.of("Credentials", profile.credentials(), "none seen"),
            Fact.of("Guardrails", profile.guardrails(), "none seen"),
            Fact.of("Without asking", profile.unguarded(), "nothing seen")));
  }

  private static Card system(AiInventory.Entry system, String suffix) {
    List<Fact> facts = new ArrayList<>();
    if (!system.agents().isEmpty()) {
      facts.add(new Fact("Agents", system.agents()));
    }
    system
        .attributes()
        .forEach(
            (attribute, value) ->
                facts.add(new Fact(capitalised(attribute.words()), List.of(value))));
    List<String> missing =
        system.lacks(List.of(Attribute.values())).stream().map(Attribute::words).toList();
    if (!missing.isEmpty()) {
      facts.add(new Fact("Not recorded", List.of(String.join(", ", missing))));
    }
    return new Card(system.name() + suffix, facts);
  }

  private static String capitalised(String words) {
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }
}
