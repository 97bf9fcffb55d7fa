package blastmark.review.diff;

import blastmark.scan.model.change.Difference.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells whether a rule or a hook that is gone would still have something to protect. */
final class LostProtections {
  /** One of these shows that a folder is still a project. */
  private static final List<String> PROJECT_FILES =
      List.of(
          "package.json",
          "pyproject.toml",
          "requirements.txt",
          "go.mod",
          "Cargo.toml",
          "pom.xml",
          "build.gradle",
          "build.gradle.kts",
          "Gemfile",
          "composer.json",
          "Makefile",
          "Dockerfile",
          "README.md",
          "AGENTS.md",
          "CLAUDE.md");

  private final CodeEdits.Tree later;
  private final ComparedScan after;
  private final Set<String> lostServerNames;
  private final Set<ItemKey> groupsWithNewItems = new HashSet<>();

  LostProtections(ComparedScan before, ComparedScan after, Moves moves, CodeEdits.Tree later) {
    this.later = later;
    this.after = after;
    lostServerNames =
        before
            .all(Kind.SERVER)
            .filter(item -> !moves.servers.containsKey(item.key))
            .map(item -> item.subject)
            .collect(Collectors.toCollection(HashSet::new));
    after.all(Kind.SERVER).forEach(item -> lostServerNames.remove(item.subject));
  }

  void noteNew(DiffItem item) {
    Optional.ofNullable(item.group).ifPresent(groupsWithNewItems::add);
  }

  /** False if what the protection restricted is gone, or if its edit is an increase already. */
  boolean isStillNeeded(DiffItem protection) {
    boolean edited = protection.kind == Kind.HOOK && groupsWithNewItems.contains(protection.group);
    return !edited
        && (protection.agents.isEmpty()
            || protection.agents.stream().anyMatch(this::stillWorksHere))
        && (protection.restrictedServers.isEmpty()
            || !lostServerNames.containsAll(protection.restrictedServers));
  }

  /** A client needs no settings file to be opened in the repository, or in one of its projects. */
  private boolean stillWorksHere(String agent) {
    String folder = agent.substring(agent.indexOf(':') + 1);
    return after.hasAgent(agent)
        || folder.equals(".")
        || PROJECT_FILES.stream()
            .anyMatch(name -> later.files().apply(folder + "/" + name).isPresent());
  }
}
